#include "routing/pipeline/change.h"

namespace elbowroom::routing {
namespace {

/// A leg that keeps its line while its neighbours slide obstructs anew only where its ends have moved.
void addObstruction(const Obstruction& own, std::span<const Segment> others,
                    std::vector<Footprint::Area>& areas) {
    for (const Segment& segment : others) {
        const Obstruction other(segment);
        Obstruction part = own;
        part.extent = other.extent;
        if (part != other)
            continue;
        for (const int end : {-1, 1}) {
            part.extent = Span::between(own.extent.edge(end), other.extent.edge(end));
            if (!part.extent.isPoint())
                areas.emplace_back(part.area());
        }
        return;
    }
    areas.emplace_back(own.area());
}

} // namespace

Change::Change(JobSlot changedJob, Stage changedRound, std::span<const Segment> before,
               std::span<const Segment> after)
    : job(changedJob), round(changedRound) {
    for (const auto& [own, others] : {std::pair(before, after), std::pair(after, before)}) {
        for (const Segment& segment : own) {
            if (std::ranges::find(others, segment) != others.end())
                continue;
            segments.reserve(before.size() + after.size());
            obstructions.reserve(segments.capacity());
            bounds = bounds.joined(segment.area());
            segments.emplace_back(segment.area());
            addObstruction(Obstruction(segment), others, obstructions);
        }
    }
}

} // namespace elbowroom::routing
