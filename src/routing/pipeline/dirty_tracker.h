#pragma once

#include "routing/pipeline/job.h"

#include <limits>

namespace elbowroom::routing {

/// Knows what each stage of each job looked at, and where, and so which of them a change makes stale.
class DirtyTracker {
public:
    void add(JobSlot job);
    void remove(JobSlot job);

    void markStale(JobSlot job, Stage stage);
    void markAllStale(JobSlot job);
    /// Marks every stage that looked at the shapes in `area`.
    void markStaleAround(const Rect& area);

    /// The jobs that have come to need a turn since the last call, in no fixed order. They stay stale until
    /// markFresh().
    std::vector<JobSlot> takeStale(Stage stage);
    /// Hands back a job that was taken and not done.
    void putBack(JobSlot job, Stage stage) { waiting_[stage].push_back(job); }
    bool isStale(JobSlot job, Stage stage) const { return stale_[job][stage]; }
    /// A stale detour is sought again in the job's turn in Refine.
    bool needsTurn(JobSlot job, Stage stage) const {
        return isStale(job, stage) || (stage == Stage::Refine && isStale(job, Stage::Detour));
    }
    void markFresh(JobSlot job, Stage stage, const ReadRegion& shapes, std::span<const View> traffic = {});

    /// Whether the stage would have seen any of these.
    bool hasSeen(JobSlot job, Stage stage, std::span<const View> things) const {
        return std::ranges::any_of(entries_[job].seen, [&](const Seen& part) {
            const View view{part.area, part.subjectsOf(stage)};
            return view.subjects != 0 && view.showsAny(things);
        });
    }

    /// Calls `visit(job)`, in no fixed order, for at least those jobs that have looked at `area`.
    template <class Visit>
    void forEachNear(const Rect& area, Visit&& visit) const {
        index_.forEachTouching(area, [&](JobSlot job, const Rect&) { visit(job); });
    }

private:
    /// A job's stages mostly look at the same areas, so each is kept once.
    struct Seen {
        PackedRect area;
        unsigned subjects; ///< Those of each stage in turn.

        static_assert(View::subjectCount * allStages.size() <= std::numeric_limits<unsigned>::digits);
        static constexpr unsigned shiftOf(Stage stage) {
            return View::subjectCount * static_cast<unsigned>(stage);
        }
        unsigned subjectsOf(Stage stage) const { return subjects >> shiftOf(stage) & View::everything; }
    };
    struct Entry {
        std::vector<Seen> seen;
        Rect indexed; ///< Holds all of `seen`, with a little to spare so that it seldom changes.
    };

    std::vector<Entry> entries_;
    std::vector<ByStage<bool>> stale_; ///< Apart from the entries, as it is read far more often.
    ByStage<std::vector<JobSlot>> waiting_;
    SpatialIndex index_;
};

/// Where a job's segments in one round differ from those that it had before.
struct Change {
    Change(JobSlot changedJob, Stage changedRound, std::span<const Segment> before,
           std::span<const Segment> after);

    JobSlot job;
    Stage round;
    Rect bounds; ///< Empty if nothing differs.
    std::vector<View> segments;
    std::vector<View> obstructions; ///< The part of it that a search for a detour takes in.
};

} // namespace elbowroom::routing
