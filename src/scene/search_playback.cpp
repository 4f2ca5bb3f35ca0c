#include "scene/search_playback.h"

#include "base/polyline.h"

#include <QLineF>

#include <algorithm>
#include <span>

namespace elbowroom {

using routing::Revision;
using routing::SearchNode;
using routing::SearchRun;

SearchMoment::State SearchMoment::stateOf(std::size_t node) const {
    const SearchNode& known = run->nodes[node];
    if (known.opened > step)
        return State::Unseen;
    if (known.left > step)
        return State::Open;
    return known.left > 0 && run->taken[known.left - 1] == node ? State::Closed : State::Replaced;
}

qsizetype SearchMoment::countOpen() const {
    return std::ranges::count_if(
        run->nodes, [this](const SearchNode& node) { return node.opened <= step && step < node.left; });
}

const SearchNode* SearchMoment::current() const {
    return step == 0 ? nullptr : &run->nodes[run->taken[step - 1]];
}

QPolygonF SearchMoment::bestPath() const {
    QPolygonF path;
    for (std::size_t node = step == 0 ? SearchNode::none : run->taken[step - 1]; node != SearchNode::none;
         node = run->nodes[node].parent)
        path.prepend(toQt(run->nodes[node].point));
    return path;
}

QList<std::size_t> SearchMoment::nodesNear(QPointF point, double reach) const {
    QList<std::size_t> nearest;
    for (std::size_t node = 0; node < run->nodes.size(); ++node) {
        const double distance = QLineF(point, toQt(run->nodes[node].point)).length();
        if (distance > reach || (stateOf(node) != State::Open && stateOf(node) != State::Closed))
            continue;
        if (distance < reach)
            nearest.clear();
        reach = distance;
        nearest.append(node);
    }
    std::stable_sort(nearest.begin(), nearest.end(),
                     [this](std::size_t a, std::size_t b) { return run->nodes[a].f < run->nodes[b].f; });
    return nearest;
}

SearchPlayback::SearchPlayback(std::shared_ptr<const routing::Recording> recording)
    : recording_(std::move(recording)) {
    if (!recording_)
        return;
    for (const auto& event : recording_->events) {
        const auto* run = std::get_if<SearchRun>(&event);
        starts_.append(starts_.last() + 1 + (run ? static_cast<int>(run->taken.size()) : 0));
    }
}

bool SearchPlayback::shows(const routing::Recording* recording) const {
    return recording == recording_.get() || (recording && recording_ && *recording == *recording_);
}

qsizetype SearchPlayback::eventAt(int frame) const {
    return std::upper_bound(starts_.begin(), starts_.end(), frame) - starts_.begin() - 1;
}

int SearchPlayback::runsBefore(qsizetype event) const {
    int runs = 0;
    for (qsizetype each = 0; each < event; ++each)
        runs += std::holds_alternative<SearchRun>(recording_->events[each]) ? 1 : 0;
    return runs;
}

SearchPlayback::Moment SearchPlayback::at(int frame) const {
    const qsizetype event = eventAt(frame);
    if (const auto* run = std::get_if<SearchRun>(&recording_->events[event])) {
        SearchMoment moment{run, static_cast<std::size_t>(frame - starts_[event]), runsBefore(event) + 1};
        for (qsizetype each = 0; each < event; ++each)
            if (const auto* earlier = std::get_if<SearchRun>(&recording_->events[each]))
                moment.closedBefore += earlier->taken.size() - (earlier->found ? 1 : 0);
        return moment;
    }
    const auto& revision = std::get<Revision>(recording_->events[event]);
    const bool isNew =
        revision.reason == Revision::Reason::Found || revision.reason == Revision::Reason::Unsearched;
    const Revision* before = nullptr;
    for (qsizetype each = event - 1; each >= 0 && !isNew && !before; --each)
        before = std::get_if<Revision>(&recording_->events[each]);
    return RevisionMoment{&revision, before};
}

/// Dropped points come in long rows, of which only the last is a landmark.
bool SearchPlayback::isLandmark(int frame) const {
    const qsizetype event = eventAt(frame);
    const auto dropsPoint = [this](qsizetype each) {
        const auto* revision =
            each + 1 < starts_.size() ? std::get_if<Revision>(&recording_->events[each]) : nullptr;
        return revision && revision->reason == Revision::Reason::DroppedPoint;
    };
    return (frame == starts_[event] || frame + 1 == starts_[event + 1]) &&
           !(dropsPoint(event) && dropsPoint(event + 1));
}

int SearchPlayback::nextLandmark(int frame, int direction) const {
    do
        frame += direction;
    while (frame > 0 && frame + 1 < frameCount() && !isLandmark(frame));
    return std::clamp(frame, 0, std::max(0, frameCount() - 1));
}

} // namespace elbowroom
