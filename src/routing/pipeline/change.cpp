#include "routing/pipeline/change.h"

namespace elbowroom::routing {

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
            const Obstruction obstruction(segment);
            if (std::ranges::none_of(others,
                                     [&](const Segment& other) { return Obstruction(other) == obstruction; }))
                obstructions.emplace_back(obstruction.area());
        }
    }
}

} // namespace elbowroom::routing
