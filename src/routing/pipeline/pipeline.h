#pragma once

#include "routing/pipeline/agenda.h"
#include "routing/place/spreader.h"

#include <deque>
#include <unordered_set>

namespace elbowroom::routing {

class Pace;

/// Takes every stale connector through the stages. All that it stores is a cache of what routing
/// from nothing would give.
class Router::Pipeline {
public:
    explicit Pipeline(const Settings& settings);

    void setSettings(const Settings& settings);
    void setShape(const std::string& id, const Shape& shape);
    void removeShape(const std::string& id);
    void setConnector(const std::string& id, const Connector& connector);
    void removeConnector(const std::string& id);

    Update update(const Progress& progress);

    const Job& job(const std::string& id) const { return jobs_[slots_.at(id)]; }
    const World& world() const { return world_; }
    Polyline explored(const std::string& id) const;

private:
    bool planAll(Pace& pace);
    void adoptPlan(JobSlot slot, Request request, Plan plan, const Footprint& seen);

    bool goesBefore(JobSlot a, JobSlot b, Stage round) const;
    std::optional<Stage> roundSeen(JobSlot other, JobSlot viewer, Stage round) const;
    bool playRound(Stage round, Pace& pace);
    void takeTurn(JobSlot slot, Stage round);
    void refreshDetour(JobSlot slot, const std::optional<DetourQuery>& query);
    void gatherTraffic(JobSlot slot, Stage round, const Rect& area, Traffic& traffic) const;
    void adoptPlacement(JobSlot slot, Stage round, Placement placement);
    void announceChanges(JobSlot slot, Stage round, const std::vector<Strand>& strands,
                         const std::vector<Strand>& others);
    void withdraw(JobSlot slot);

    void spread(Axis axis, Stage next);
    void level(JobSlot slot);
    /// Returns whether the route changed.
    bool finish(JobSlot slot);
    void setStrands(JobSlot slot, Axis axis, const std::vector<Strand>& strands);
    Course spreadAlong(JobSlot slot, Axis axis, Course course) const;

    Rules rules_;
    World world_;
    std::deque<Job> jobs_;
    std::vector<Presence> presences_;
    std::unordered_map<std::string, JobSlot> slots_;
    std::vector<JobSlot> freeSlots_;
    /// Connectors by the id of a shape that they name and the world lacks.
    std::unordered_map<std::string, std::unordered_set<std::string>> awaiting_;

    Agenda agenda_;
    std::array<Spreader, 2> spreaders_; ///< By the axis that the strands run along.
    std::vector<Workspace> workspaces_; ///< One for each thread.
    Traffic traffic_;                   ///< Kept for its memory.
    bool everythingStale_ = false;      ///< Then no change needs announcing.
    std::vector<JobSlot> searched_;
};

} // namespace elbowroom::routing
