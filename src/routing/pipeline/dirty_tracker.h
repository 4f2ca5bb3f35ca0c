#pragma once

#include "routing/pipeline/job.h"

#include <limits>

namespace elbowroom::routing {

/// A view's subjects for each stage, so that one test serves all stages.
class StageSubjects {
public:
    constexpr StageSubjects() = default;
    constexpr StageSubjects(Stage stage, unsigned subjects = View::everything)
        : bits_(subjects << View::subjectCount * static_cast<unsigned>(stage)) {}

    constexpr bool any() const { return bits_ != 0; }
    constexpr StageSubjects operator|(StageSubjects other) const { return ofBits(bits_ | other.bits_); }
    constexpr StageSubjects operator&(StageSubjects other) const { return ofBits(bits_ & other.bits_); }
    constexpr StageSubjects operator~() const { return ofBits(~bits_); }

private:
    static_assert(View::subjectCount * allStages.size() <= std::numeric_limits<unsigned>::digits);
    static constexpr StageSubjects ofBits(unsigned bits) {
        StageSubjects made;
        made.bits_ = bits;
        return made;
    }

    unsigned bits_ = 0;
};

/// An area, and what each stage looks at in it. It also stands for a thing that is there to be seen.
struct StageView {
    PackedRect area;
    StageSubjects subjects;
};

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

    /// Marks those of the job's `stages` that would have seen any of the things, which lie in `bounds`.
    void markIfSeen(JobSlot job, StageSubjects stages, PackedRect bounds, std::span<const StageView> things);

    /// Calls `visit(job)`, in no fixed order, for at least those jobs that have looked at `area`.
    template <class Visit>
    void forEachNear(const Rect& area, Visit&& visit) const {
        index_.forEachTouching(area, [&](JobSlot job, const Rect&) { visit(job); });
    }

private:
    struct Entry {
        std::vector<StageView> seen; ///< A job's stages mostly look at the same areas, so each is kept once.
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
    PackedRect bounds; ///< Empty if nothing differs.
    std::vector<StageView> things;
};

} // namespace elbowroom::routing
