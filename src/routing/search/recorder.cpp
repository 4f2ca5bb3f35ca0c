#include "routing/search/recorder.h"

#include <utility>

namespace elbowroom::routing {

bool Recorder::spend(std::size_t count) {
    recording_.complete = recording_.complete && count <= room_;
    room_ -= std::min(count, room_);
    return recording_.complete;
}

void Recorder::beginRun(SearchRun::Space space, Strategy strategy, const Rect& window, bool bounded,
                        Coord step) {
    const Box box{toPixels(window.x.lo), toPixels(window.y.lo), toPixels(window.x.size()),
                  toPixels(window.y.size())};
    run_ = {.space = space, .strategy = strategy, .window = box, .bounded = bounded, .step = toPixels(step)};
    nodeOf_.clear();
}

void Recorder::open(AStar::State state, Vec point, Costs costs) {
    if (!spend(1))
        return;
    const std::size_t step = run_.taken.size();
    nodeOf_.resize(std::max<std::size_t>(nodeOf_.size(), state + 1), SearchNode::none);
    if (const std::size_t dearer = std::exchange(nodeOf_[state], run_.nodes.size());
        dearer != SearchNode::none)
        run_.nodes[dearer].left = step;
    run_.nodes.push_back({toPoint(point), step == 0 ? SearchNode::none : run_.taken.back(), toPixels(costs.g),
                          toPixels(costs.h), toPixels(costs.f), step});
}

void Recorder::take(AStar::State state) {
    if (!recording_.complete)
        return;
    run_.taken.push_back(nodeOf_[state]);
    run_.nodes[nodeOf_[state]].left = run_.taken.size();
}

void Recorder::endRun(std::optional<AStar::State> goal) {
    run_.found = goal && recording_.complete;
    if (goal)
        take(*goal);
    if (!run_.nodes.empty())
        recording_.events.emplace_back(std::move(run_));
}

void Recorder::addDetourRun(const Rect& window, std::span<const std::pair<Cost, Vec>> reached) {
    if (!spend(reached.size()))
        return;
    beginRun(SearchRun::Space::Detour, Strategy::Dijkstra, window);
    for (const auto& [cost, point] : reached) {
        run_.taken.push_back(run_.nodes.size());
        const std::size_t step = run_.taken.size();
        run_.nodes.push_back({.point = toPoint(point),
                              .g = toPixels(cost),
                              .f = toPixels(cost),
                              .opened = step,
                              .left = step});
    }
    endRun(std::nullopt);
}

void Recorder::beginPath(const Polyline& path) {
    const bool searched = std::ranges::any_of(
        recording_.events, [](const auto& event) { return std::holds_alternative<SearchRun>(event); });
    path_ = path;
    recording_.events.emplace_back(Revision{searched ? Reason::Found : Reason::Unsearched, toPoints(path)});
}

void Recorder::revise(Reason reason, const Polyline& path, std::optional<Vec> at) {
    // Revisions without a place are few and lead to the final route, so they are always kept.
    if ((path == path_ && reason != Reason::KeptCorner) || (at && !spend(path.size())))
        return;
    path_ = path;
    recording_.events.emplace_back(
        Revision{reason, toPoints(path), at ? std::optional(toPoint(*at)) : std::nullopt});
}

Polyline simplified(const Polyline& path, Recorder* recorder) {
    if (!recorder)
        return simplified(path);
    return simplifiedTelling(path, [&](Vec dropped, const Polyline& kept, std::span<const Vec> rest) {
        Polyline now = kept;
        now.insert(now.end(), rest.begin(), rest.end());
        recorder->revise(Revision::Reason::DroppedPoint, now, dropped);
    });
}

} // namespace elbowroom::routing
