#include "routing/pipeline/dirty_tracker.h"

#include <utility>

namespace elbowroom::routing {

void DirtyTracker::add(JobSlot job) {
    entries_.resize(std::max<std::size_t>(entries_.size(), job + 1));
    stale_.resize(entries_.size());
    markAllStale(job);
}

void DirtyTracker::remove(JobSlot job) {
    index_.remove(job, entries_[job].indexed);
    entries_[job] = {};
    stale_[job] = {};
}

void DirtyTracker::markStale(JobSlot job, Stage stage) {
    const Stage turn = stage == Stage::Detour ? Stage::Refine : stage;
    if (!needsTurn(job, turn))
        waiting_[turn].push_back(job);
    stale_[job][stage] = true;
}

void DirtyTracker::markAllStale(JobSlot job) {
    for (const Stage stage : allStages)
        markStale(job, stage);
}

void DirtyTracker::markStaleAround(const Rect& area) {
    const PackedRect shape(area);
    forEachNear(area, [&](JobSlot job) {
        Seen there{shape, 0}; // One pass serves all stages.
        for (const Seen& part : entries_[job].seen)
            there.subjects |= part.area.touches(shape) ? part.subjects : 0;
        for (const Stage stage : allStages) {
            if ((there.subjectsOf(stage) & View::shapes) != 0)
                markStale(job, stage);
        }
    });
}

std::vector<JobSlot> DirtyTracker::takeStale(Stage stage) {
    std::vector<JobSlot> jobs = std::exchange(waiting_[stage], {});
    // A job that was removed is still listed, and listed twice if another took its slot.
    std::erase_if(jobs, [&](JobSlot job) { return !needsTurn(job, stage); });
    std::ranges::sort(jobs);
    jobs.erase(std::unique(jobs.begin(), jobs.end()), jobs.end());
    return jobs;
}

void DirtyTracker::markFresh(JobSlot job, Stage stage, const ReadRegion& shapes,
                             std::span<const View> traffic) {
    constexpr Coord spare = 40 * pixel;
    Entry& entry = entries_[job];
    stale_[job][stage] = false;
    const unsigned shift = Seen::shiftOf(stage);
    for (Seen& part : entry.seen)
        part.subjects &= ~(View::everything << shift);
    const auto note = [&](PackedRect area, unsigned subjects) {
        const auto known = std::ranges::find(entry.seen, area, &Seen::area);
        (known == entry.seen.end() ? entry.seen.emplace_back(Seen{area, 0}) : *known).subjects |= subjects
                                                                                                  << shift;
    };
    entry.seen.reserve(16);
    for (const PackedRect area : shapes.parts())
        note(area, View::shapes);
    for (const View& view : traffic)
        note(view.area, view.subjects);
    std::erase_if(entry.seen, [](const Seen& part) { return part.subjects == 0; });
    PackedRect bounds;
    for (const Seen& part : entry.seen)
        bounds = bounds.joined(part.area);
    const Rect all = bounds.rect();
    if (entry.indexed.holds(all) && all.grown(3 * spare).holds(entry.indexed))
        return;
    index_.remove(job, entry.indexed);
    entry.indexed = all.grown(spare);
    index_.insert(job, entry.indexed);
}

namespace {

/// A leg that keeps its line while its neighbours slide obstructs anew only where its ends have moved.
void addObstruction(const Obstruction& own, std::span<const Segment> others, std::vector<View>& areas) {
    for (const Segment& segment : others) {
        const Obstruction other(segment);
        Obstruction part = own;
        part.extent = other.extent;
        if (part != other)
            continue;
        for (const int end : {-1, 1}) {
            part.extent = Span::between(own.extent.edge(end), other.extent.edge(end));
            if (!part.extent.isPoint())
                areas.push_back(View::ofChannels(part.area()));
        }
        return;
    }
    areas.push_back(View::ofChannels(own.area()));
}

} // namespace

Change::Change(JobSlot changedJob, Stage changedRound, std::span<const Segment> before,
               std::span<const Segment> after)
    : job(changedJob), round(changedRound) {
    for (const auto& [own, others] : {std::pair(before, after), std::pair(after, before)}) {
        for (const Segment& segment : own) {
            if (std::ranges::find(others, segment) != others.end())
                continue;
            segments.reserve(2 * (before.size() + after.size()));
            obstructions.reserve(segments.capacity());
            bounds = bounds.joined(segment.area());
            segments.push_back({segment.channelArea, View::channelsAlong(segment.axis)});
            segments.push_back({segment.lineArea, View::linesAlong(segment.axis)});
            addObstruction(Obstruction(segment), others, obstructions);
        }
    }
}

} // namespace elbowroom::routing
