#pragma once

#include "routing/geometry/polyline.h"
#include "routing/search/a_star.h"

#include <elbowroom/recording.h>

namespace elbowroom::routing {

/// Writes down what the searches and the straightener do. They are handed one only on request.
class Recorder {
public:
    using Reason = Revision::Reason;
    struct Costs {
        Cost g;
        Cost h;
        Cost f;
    };

    void beginRun(SearchRun::Space space, Strategy strategy, const Rect& window, bool bounded = false,
                  Coord step = 0);
    /// For an offer that the search accepts.
    void open(AStar::State state, Vec point, Costs costs);
    void take(AStar::State state);
    void endRun(std::optional<AStar::State> goal);

    /// Adds the search for a detour: the nodes that it reached with their costs, cheapest first.
    void addDetourRun(const Rect& window, std::span<const std::pair<Cost, Vec>> reached);

    /// Starts on a new path: the one that the runs found, if there were any.
    void beginPath(const Polyline& path);
    /// Does nothing if the path is as it was, unless the reason is that it stays so.
    void revise(Reason reason, const Polyline& path, std::optional<Vec> at = {});

    Recording finish() { return std::move(recording_); }

private:
    /// Whether there is room for so many more nodes or points.
    bool spend(std::size_t count);

    Recording recording_;
    SearchRun run_;
    std::vector<std::size_t> nodeOf_; ///< The latest, by state.
    Polyline path_;
    std::size_t room_ = 2'000'000;
};

/// simplified(), which tells the recorder of each point that it drops, if there is one.
Polyline simplified(const Polyline& path, Recorder* recorder);

} // namespace elbowroom::routing
