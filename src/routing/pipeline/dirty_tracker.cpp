#include "routing/pipeline/dirty_tracker.h"

#include <utility>

namespace elbowroom::routing {

void DirtyTracker::Entry::replace(Stage stage, std::span<const Rect> parts) {
    std::size_t known = 0;
    for (Seen& part : seen) {
        const bool stays = std::ranges::find(parts, part.area) != parts.end();
        part.stages = stays ? part.stages | bitOf(stage) : part.stages & ~bitOf(stage);
        known += stays ? 1 : 0;
    }
    std::erase_if(seen, [](const Seen& part) { return part.stages == 0; });
    if (known == parts.size())
        return;
    seen.reserve(seen.size() + parts.size() - known); // Growing by doubling would waste memory.
    for (const Rect& area : parts) {
        if (std::ranges::find(seen, area, &Seen::area) == seen.end())
            seen.push_back({area, bitOf(stage)});
    }
}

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
    forEachNear(area, [&](JobSlot job) {
        for (const Stage stage : allStages) {
            if (hasSeen(job, stage, area))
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

void DirtyTracker::markFresh(JobSlot job, Stage stage, const ReadRegion& seen) {
    constexpr Coord spare = 40 * pixel;
    Entry& entry = entries_[job];
    stale_[job][stage] = false;
    entry.replace(stage, seen.parts());
    Rect all;
    for (const Seen& part : entry.seen)
        all = all.joined(part.area);
    if (entry.indexed.holds(all) && all.grown(3 * spare).holds(entry.indexed))
        return;
    index_.remove(job, entry.indexed);
    entry.indexed = all.grown(spare);
    index_.insert(job, entry.indexed);
}

namespace {

/// A leg that keeps its line while its neighbours slide obstructs anew only where its ends have moved.
void addObstruction(const Obstruction& own, std::span<const Segment> others, std::vector<Rect>& areas) {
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
