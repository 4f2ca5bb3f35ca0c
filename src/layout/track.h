#pragma once

#include "layout/box_index.h"
#include "layout/connector_layout.h"
#include "model/diagram.h"

#include <set>

namespace elbowroom {

struct LabelRequest {
    QSizeF size;                     ///< Empty if the label has no text.
    std::optional<RoutePlace> place; ///< If placed by hand.
};

/// A routed connector, as label placing and line jumps see it.
struct Track {
    QString id;
    std::optional<QString> source; ///< The shape that it starts at.
    QList<LabelRequest> labels;
    bool jumps = false;
    ConnectorLayout layout;

    [[nodiscard]] qsizetype segmentCount() const { return layout.points.size() - 1; }
    [[nodiscard]] QLineF segment(qsizetype index) const {
        return {layout.points[index], layout.points[index + 1]};
    }
};

/// One segment or one label of a track.
struct TrackPart {
    Track* track = nullptr;
    qsizetype index = 0;
    bool operator==(const TrackPart&) const = default;
};

/// Ordering by id keeps every result independent of the order of edits.
struct TracksById {
    bool operator()(const Track* a, const Track* b) const { return a->id < b->id; }
};
using TrackSet = std::set<Track*, TracksById>;

/// Every segment of every route.
using LineIndex = BoxIndex<TrackPart>;

} // namespace elbowroom
