#pragma once

#include "layout/labels/label_search.h"
#include "layout/track.h"

namespace elbowroom {

/// A shape as labels see it.
struct Landmark {
    std::vector<Hindrance> hindrances;
    bool branches = false; ///< A decision: the labels of its branches belong near it.

    /// `solid` is false for a shape that routes may cross, whose inside is free for labels too.
    static Landmark of(const Shape& shape, bool solid);
};

/// Keeps the label boxes of all tracks. Labels placed by hand come first; the others are placed in the
/// order of their tracks' ids, each clear of those before it. A change therefore only reaches labels
/// nearby and, through them, later ones, and the result equals that of placing all labels afresh.
class LabelPlacer {
public:
    explicit LabelPlacer(const LineIndex& lines) : lines_(lines) {}

    void setShape(const QString& id, Landmark landmark);
    void removeShape(const QString& id);
    /// A track must not change between add() and remove().
    void add(Track& track);
    void remove(Track& track);
    /// Brings the labels up to date, and adds to `changed` the tracks whose labels moved.
    void update(TrackSet& changed);

private:
    void markStaleNear(const QRectF& area, const Track* after = nullptr);
    void markStaleAlong(const Track& track);
    void setBox(TrackPart label, const QRectF& box);
    [[nodiscard]] QRectF bestBox(TrackPart label) const;
    [[nodiscard]] double preferredDistance(TrackPart label) const;

    const LineIndex& lines_;
    std::unordered_map<QString, Landmark> landmarks_;
    BoxIndex<const Hindrance*> scenery_;
    BoxIndex<TrackPart> boxes_;   ///< Of labels.
    BoxIndex<TrackPart> reaches_; ///< For each segment with automatic labels, where they look.
    qsizetype automaticTracks_ = 0;
    TrackSet stale_;
};

} // namespace elbowroom
