#pragma once

#include "routing/pipeline/agenda.h"
#include "routing/pipeline/change.h"
#include "routing/pipeline/siblings.h"
#include "routing/pipeline/spin_lock.h"
#include "routing/pipeline/traffic_map.h"
#include "routing/pipeline/worker_pool.h"
#include "routing/place/line_set.h"
#include "routing/place/nearby_traffic.h"

#include <unordered_set>

namespace elbowroom::routing {

class ProgressMeter;

/// Takes every stale connector through the stages. All that it stores is a cache of what routing
/// from nothing would give.
class Router::Pipeline {
public:
    explicit Pipeline(const Settings& settings);

    void setSettings(const Settings& settings);
    void setConventions(const Conventions& conventions);
    void setShape(const std::string& id, const Shape& shape);
    void removeShape(const std::string& id);
    void setConnector(const std::string& id, const Connector& connector);
    void removeConnector(const std::string& id);

    Update update(const Progress& progress);

    const Job& job(const std::string& id) const { return jobs_[slots_.at(id)]; }
    const World& world() const { return world_; }
    Recording record(const std::string& id) const;
    std::vector<Point> explored(const std::string& id) const;

private:
    /// What one thread needs for a job.
    struct Scratch {
        Workspace workspace;
        NearbyTraffic nearby;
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

        std::optional<Placement> placement = {}; ///< Set if it was placed anew.
        Footprint seen = {};
        std::optional<Footprint> seenByDetour = {}; ///< Set if that was sought anew.
    };
    struct Round;

    void refreshRules();
    void markStaleAt(const std::vector<std::string>& shapes);

    bool planAll(ProgressMeter& meter);
    void adoptPlan(JobSlot slot, Request request, Plan plan, const Footprint& seen);

    bool goesBefore(JobSlot a, JobSlot b, Stage round) const;
    auto comesLaterIn(Stage round) const {
        return [this, round](JobSlot a, JobSlot b) { return goesBefore(b, a, round); };
    }
    std::optional<Stage> roundSeen(JobSlot other, JobSlot viewer, Stage round) const;
    bool playRound(Stage stage, ProgressMeter& meter);
    void enqueueStale(Round& round);
    void takeTurns(Round& round, Scratch& scratch);
    void commit(Turn& turn, Round& round);
    void adoptPlacement(JobSlot slot, Placement placement, Round& round);
    void announce(const Change& change);
    void tell(JobSlot viewer, const Change& change);
    void moveInQueue(JobSlot slot, Rank rank);
    void withdraw(JobSlot slot);

    void takeTurn(Turn& turn, Scratch& scratch);
    /// Returns whether the job's detour now leads to anything else than before.
    bool seekDetour(Turn& turn, Scratch& scratch);
    /// What the job sees in `area` at its turn. Clear `scratch.nearby` before each turn.
    const Traffic& trafficIn(JobSlot slot, Stage round, const Rect& area, Scratch& scratch) const;

    void spread(Axis axis, Stage next);
    void level(JobSlot slot);
    /// Returns whether the route changed.
    bool finish(JobSlot slot);
    Course spreadAlong(JobSlot slot, Axis axis, Course course) const;

    Settings settings_;
    Conventions conventions_;
    Rules rules_;
    World world_;
    ChunkedVector<Job> jobs_;
    TrafficMap traffic_;
    std::unordered_map<std::string, JobSlot> slots_;
    std::vector<JobSlot> freeSlots_;
    /// Connectors by the id of a shape that they name and the world lacks.
    std::unordered_map<std::string, std::unordered_set<std::string>> awaiting_;

    SiblingIndex siblings_;

    Agenda agenda_;
    std::array<LineSet, 2> lines_; ///< By the axis that the segments run along.
    WorkerPool pool_;
    std::vector<Scratch> scratch_; ///< One for each thread.
    std::vector<JobSlot> searched_;
    SpinLock roundLock_;           ///< During a round, for all that a commit writes.
    mutable SpinLock trafficLock_; ///< Turns take only this one. A commit takes it second.
};

} // namespace elbowroom::routing
