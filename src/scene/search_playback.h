#pragma once

#include <QPolygonF>

#include <elbowroom/recording.h>

#include <memory>

namespace elbowroom {

/// A search after so many steps.
struct SearchMoment {
    enum class State { Unseen, Open, Closed, Replaced };

    const routing::SearchRun* run;
    std::size_t step;
    int number;                   ///< Of the run among the recording's, from 1.
    std::size_t closedBefore = 0; ///< The nodes that earlier runs expanded.

    [[nodiscard]] State stateOf(std::size_t node) const;
    [[nodiscard]] qsizetype countOpen() const;
    /// The nodes expanded so far, in this run and those before. The goal is taken but not expanded.
    [[nodiscard]] std::size_t countClosed() const {
        return closedBefore + step - (isLast() && run->found ? 1 : 0);
    }
    [[nodiscard]] bool isLast() const { return step == run->taken.size(); }
    /// The node that this step took. Null at the start.
    [[nodiscard]] const routing::SearchNode* current() const;
    /// The cheapest known way to that node.
    [[nodiscard]] QPolygonF bestPath() const;
    /// The open and closed nodes at the nearest point within `reach` that has any, least f first.
    [[nodiscard]] QList<std::size_t> nodesNear(QPointF point, double reach) const;
};

/// A path just after a change.
struct RevisionMoment {
    const routing::Revision* revision;
    const routing::Revision* before; ///< Null for a new path.
};

/// A recording as numbered frames: one for each step of a search, and one for each revision.
class SearchPlayback {
public:
    using Moment = std::variant<SearchMoment, RevisionMoment>;

    SearchPlayback() = default;
    explicit SearchPlayback(std::shared_ptr<const routing::Recording> recording);

    [[nodiscard]] int frameCount() const { return starts_.last(); }
    [[nodiscard]] int runCount() const { return runsBefore(starts_.size() - 1); }
    [[nodiscard]] bool isComplete() const { return !recording_ || recording_->complete; }
    [[nodiscard]] bool shows(const routing::Recording* recording) const;
    [[nodiscard]] Moment at(int frame) const;
    /// Whether a search begins or ends there, or a path changes shape.
    [[nodiscard]] bool isLandmark(int frame) const;
    /// `direction` is 1 or -1.
    [[nodiscard]] int nextLandmark(int frame, int direction) const;

private:
    [[nodiscard]] qsizetype eventAt(int frame) const;
    [[nodiscard]] int runsBefore(qsizetype event) const;

    std::shared_ptr<const routing::Recording> recording_;
    QList<int> starts_{0}; ///< Each event's first frame, and then the end.
};

} // namespace elbowroom
