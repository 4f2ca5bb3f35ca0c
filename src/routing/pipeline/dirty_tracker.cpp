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
    const Stage turn = turnOf(stage);
    if (!needsTurn(job, turn))
        waiting_[turn].push_back(job);
    stale_[job][stage] = true;
}

void DirtyTracker::markAllStale(JobSlot job) {
    for (const Stage stage : allStages)
        markStale(job, stage);
}

void DirtyTracker::markStaleAround(const Rect& area) {
    StageView shape{PackedRect(area), {}};
    for (const Stage stage : allStages)
        shape.subjects = shape.subjects | StageSubjects(stage, View::shapes);
    forEachNear(area, [&](JobSlot job) { markIfSeen(job, shape.subjects, shape.area, {&shape, 1}); });
}

void DirtyTracker::markIfSeen(JobSlot job, StageSubjects stages, PackedRect bounds,
                              std::span<const StageView> things) {
    StageSubjects seen;
    for (const StageView& part : entries_[job].seen) {
        // Branch prediction fails on each of these tests, so they make one branch.
        bool matters = (part.subjects & stages).any();
        matters &= part.area.touches(bounds);
        if (!matters)
            continue;
        for (const StageView& thing : things)
            seen = seen | (part.area.touches(thing.area) ? part.subjects & thing.subjects : StageSubjects());
    }
    if (!(seen & stages).any())
        return;
    for (const Stage stage : allStages)
        if ((seen & stages & stage).any())
            markStale(job, stage);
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
    for (StageView& part : entry.seen)
        part.subjects = part.subjects & ~StageSubjects(stage);
    const auto note = [&](PackedRect area, unsigned subjects) {
        const auto known = std::ranges::find(entry.seen, area, &StageView::area);
        StageView& part = known == entry.seen.end() ? entry.seen.emplace_back(StageView{area, {}}) : *known;
        part.subjects = part.subjects | StageSubjects(stage, subjects);
    };
    entry.seen.reserve(16);
    for (const PackedRect area : shapes.parts())
        note(area, View::shapes);
    for (const View& view : traffic)
        note(view.area, view.subjects);
    std::erase_if(entry.seen, [](const StageView& part) { return !part.subjects.any(); });
    PackedRect bounds;
    for (const StageView& part : entry.seen)
        bounds = bounds.joined(part.area);
    const Rect all = bounds.rect();
    if (entry.indexed.holds(all) && all.grown(3 * spare).holds(entry.indexed))
        return;
    index_.remove(job, entry.indexed);
    entry.indexed = all.grown(spare);
    index_.insert(job, entry.indexed);
}

namespace {

StageSubjects inBothRounds(unsigned subjects) {
    return StageSubjects(Stage::Insert, subjects) | StageSubjects(Stage::Refine, subjects);
}

/// A leg that keeps its line while its neighbours slide obstructs anew only where its ends have moved.
void addObstruction(const Obstruction& own, std::span<const Segment> others, std::vector<StageView>& things) {
    const auto add = [&](const Obstruction& obstruction) {
        things.push_back({PackedRect(obstruction.area()), {Stage::Detour, View::everything & ~View::shapes}});
    };
    for (const Segment& segment : others) {
        const Obstruction other(segment);
        Obstruction part = own;
        part.extent = other.extent;
        if (part != other)
            continue;
        for (const int end : {-1, 1}) {
            part.extent = Span::between(own.extent.edge(end), other.extent.edge(end));
            if (!part.extent.isPoint())
                add(part);
        }
        return;
    }
    add(own);
}

} // namespace

Change::Change(JobSlot changedJob, Stage changedRound, std::span<const Segment> before,
               std::span<const Segment> after)
    : job(changedJob), round(changedRound) {
    for (const auto& [own, others] : {std::pair(before, after), std::pair(after, before)}) {
        for (const Segment& segment : own) {
            if (std::ranges::find(others, segment) != others.end())
                continue;
            things.reserve(3 * (before.size() + after.size()));
            things.push_back({segment.channelArea, inBothRounds(View::channelsAlong(segment.axis))});
            things.push_back({segment.lineArea, inBothRounds(View::linesAlong(segment.axis))});
            addObstruction(Obstruction(segment), others, things);
        }
    }
    for (const StageView& thing : things)
        bounds = bounds.joined(thing.area);
}

} // namespace elbowroom::routing
