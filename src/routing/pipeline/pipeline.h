#pragma once

#include "routing/pipeline/dirty_tracker.h"
#include "routing/pipeline/siblings.h"
#include "routing/pipeline/traffic_map.h"
#include "routing/pipeline/worker_pool.h"
#include "routing/place/spreader.h"

#include <unordered_set>
#include <utility>

namespace elbowroom::routing {

/// Reports an update's progress to the caller, and remembers whether the caller said stop.
class ProgressMeter {
public:
    explicit ProgressMeter(const Progress& progress) : progress_(progress) {}

    /// Call before each batch of jobs in the three searching stages, which take nearly all the time. The
    /// first batch is never stopped, so that every update gets somewhere.
    bool carryOn(Stage stage, std::size_t done, std::size_t remaining) {
        if (!progress_ || !std::exchange(begun_, true))
            return true;
        const double share = static_cast<double>(done) / static_cast<double>(done + remaining);
        // More work can turn up on the way, but a progress bar should not go backward.
        const double before = stage == Stage::Search ? 0 : (stage == Stage::Insert ? 1 : 2);
        reported_ = std::max(reported_, (before + share) / 3);
        return progress_(reported_);
    }

private:
    const Progress& progress_;
    bool begun_ = false;
    double reported_ = 0;
};

inline bool liesOnConnector(const End& end) {
    return end.connector && !end.shape;
}

/// Takes every stale connector through the stages. All that it stores is a cache of what routing
/// from nothing would give.
class Router::Pipeline {
public:
    explicit Pipeline(const Settings& settings);

    void setSettings(const Settings& settings) { setRules(settings, conventions_); }
    void setConventions(const Conventions& conventions) { setRules(settings_, conventions); }
    void setShape(const std::string& id, const Shape& shape);
    void removeShape(const std::string& id);
    void setConnector(const std::string& id, const Connector& connector, const Approaches& approaches = {});
    void removeConnector(const std::string& id);

    Update update(const Progress& progress);

    /// The pipeline that routes the connector: this one, or one for branches.
    const Pipeline& layerOf(const std::string& id) const {
        return branchLayer_ && branches_.contains(id) ? branchLayer_->layerOf(id) : *this;
    }
    const Job& job(const std::string& id) const { return jobs_[slots_.at(id)]; }
    bool isDangling(const std::string& id) const;
    const World& world() const { return world_; }
    Recording record(const std::string& id) const;
    Stages stages(const std::string& id) const;

private:
    /// What one thread needs for a job.
    struct Scratch {
        Workspace workspace;
        NearbyTraffic nearby;
        std::vector<View> views; ///< All that the turn's placements looked at.
        std::vector<View> detourViews;
        std::vector<JobSlot> others;
        std::vector<std::span<const Segment>> routes;
    };
    /// What a job's turn in a round is to do, and what it gives that other jobs may not see yet.
    struct Turn {
        JobSlot slot;
        Stage round;
        bool placementIsStale;
        bool detourIsStale;
        std::size_t changesKnown; ///< How many of the round's changes came before it began.

        std::optional<ReadRegion> seen = {}; ///< Set if it was placed anew.
        /// This and `change` are set if that differs from before.
        std::shared_ptr<const Placement> placement = {};
        std::optional<Change> change = {};
        std::optional<ReadRegion> seenByDetour = {}; ///< Set if that was sought anew.
    };
    struct Round;

    void setRules(const Settings& settings, const Conventions& conventions);
    void markStaleAt(const std::vector<std::string>& shapes);

    void removeJob(const std::string& id);
    void routeBranches(Update& result);
    void passOnRoute(const std::string& id);
    void passOnBranches();

    bool planAll(ProgressMeter& meter);
    void adoptPlan(JobSlot slot, Request request, Plan plan, const ReadRegion& seen);

    bool goesBefore(JobSlot a, JobSlot b, Stage round) const;
    auto comesLaterIn(Stage round) const {
        return [this, round](JobSlot a, JobSlot b) { return goesBefore(b, a, round); };
    }
    std::optional<Stage> roundSeen(JobSlot other, JobSlot viewer, Stage round) const;
    bool playRound(Stage stage, ProgressMeter& meter);
    std::size_t threadsFor(const Round& round) const;
    void enqueueStale(Round& round);
    void takeTurns(Round& round, Scratch& scratch);
    void commit(Turn& turn, const Scratch& scratch, Round& round);
    void noteDone(JobSlot slot, Round& round) const;
    void adoptPlacement(Turn& turn, Round& round);
    void announce(const Change& change);
    void tell(JobSlot viewer, const Change& change);
    void moveInQueue(JobSlot slot, Priority priority);
    void withdraw(JobSlot slot);

    void takeTurn(Turn& turn, Scratch& scratch);
    Placement placeAnew(Turn& turn, Scratch& scratch);
    /// Returns whether the job's detour now leads to anything else than before.
    bool seekDetour(Turn& turn, Scratch& scratch);
    /// What the job sees at its turn. Clear `scratch.nearby` before each turn.
    const Traffic& trafficIn(JobSlot slot, Stage round, std::span<const View> views, Scratch& scratch) const;
    void gatherTraffic(JobSlot slot, Stage round, PackedRect area, Scratch& scratch) const;

    void nudge(JobSlot slot);
    /// Returns whether the route changed.
    bool finish(JobSlot slot);
    Course spreadAlong(JobSlot slot, Axis axis, Course course) const;

    Settings settings_;
    Conventions conventions_;
    Rules rules_;
    World world_;
    SlotVector<Job> jobs_;
    TrafficMap traffic_;
    std::unordered_map<std::string, JobSlot> slots_;

    /// Connectors by the id of a shape that they name and the world lacks.
    std::unordered_map<std::string, std::unordered_set<std::string>> awaiting_;

    SiblingIndex siblings_;

    DirtyTracker dirty_;
    std::array<LineSet, 2> lines_; ///< By the axis that the segments run along.
    /// Connectors that end on others, and the pipeline that routes them once the rest are final.
    std::map<std::string, Connector> branches_;
    std::unique_ptr<Pipeline> branchLayer_;
    int depth_ = 0; ///< How many pipelines lie above this one.

    WorkerPool pool_;
    std::vector<Scratch> scratch_; ///< One for each thread.
    std::vector<JobSlot> searched_;
    AdaptiveLock roundLock_;           ///< Guards all that a commit writes during a round.
    mutable AdaptiveLock trafficLock_; ///< Guards `traffic_`. A commit takes it after `roundLock_`.
};

} // namespace elbowroom::routing
