#include "routing/pipeline/agenda.h"

#include <utility>

namespace elbowroom::routing {

void Agenda::Entry::replace(Stage stage, std::span<const Footprint::Area> parts) {
    std::size_t known = 0;
    for (Seen& part : seen) {
        const bool stays = std::ranges::find(parts, part.area) != parts.end();
        part.stages = stays ? part.stages | bitOf(stage) : part.stages & ~bitOf(stage);
        known += stays ? 1 : 0;
    }
    std::erase_if(seen, [](const Seen& part) { return part.stages == 0; });
    if (known == parts.size())
        return;
    seen.reserve(seen.size() + parts.size() - known); // No more than that.
    for (const Footprint::Area& area : parts) {
        if (std::ranges::find(seen, area, &Seen::area) == seen.end())
            seen.push_back({area, bitOf(stage)});
    }
}

void Agenda::add(JobSlot job) {
    while (job >= entries_.size())
        entries_.grow();
    stale_.resize(entries_.size());
    markAllStale(job);
}

void Agenda::remove(JobSlot job) {
    index_.remove(job, entries_[job].indexed);
    entries_[job] = {};
    stale_[job] = {};
}

void Agenda::markStale(JobSlot job, Stage stage) {
    const Stage turn = stage == Stage::Detour ? Stage::Refine : stage;
    if (!needsTurn(job, turn))
        waiting_[turn].push_back(job);
    stale_[job][stage] = true;
}

void Agenda::markAllStale(JobSlot job) {
    for (const Stage stage : allStages)
        markStale(job, stage);
}

void Agenda::markStaleAround(const Rect& area) {
    forEachNear(area, [&, changed = Footprint::Area(area)](JobSlot job) {
        for (const Stage stage : allStages) {
            if (hasSeen(job, stage, changed))
                markStale(job, stage);
        }
    });
}

std::vector<JobSlot> Agenda::takeStale(Stage stage) {
    std::vector<JobSlot> jobs = std::exchange(waiting_[stage], {});
    // A job that was removed is still listed, and listed twice if another took its slot.
    std::erase_if(jobs, [&](JobSlot job) { return !needsTurn(job, stage); });
    std::ranges::sort(jobs);
    jobs.erase(std::unique(jobs.begin(), jobs.end()), jobs.end());
    return jobs;
}

void Agenda::markFresh(JobSlot job, Stage stage, const Footprint& seen) {
    constexpr Coord spare = 40 * pixel;
    Entry& entry = entries_[job];
    stale_[job][stage] = false;
    entry.replace(stage, seen.parts());
    Footprint::Area whole;
    for (const Seen& part : entry.seen)
        whole = whole.joined(part.area);
    const Rect all = entry.seen.empty() ? Rect() : whole.rect();
    if (entry.indexed.holds(all) && all.grown(3 * spare).holds(entry.indexed))
        return;
    index_.remove(job, entry.indexed);
    entry.indexed = all.grown(spare);
    index_.insert(job, entry.indexed);
}

} // namespace elbowroom::routing
