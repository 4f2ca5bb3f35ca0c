#include "layout/labels/label_placer.h"

#include "layout/text/shape_label.h"
#include "model/outline.h"

namespace elbowroom {
namespace {

bool isAutomatic(const LabelRequest& label) {
    return !label.place && !label.size.isEmpty();
}

/// Zero if the track has no automatic label.
double reachOf(const Track& track) {
    double reach = 0;
    for (const LabelRequest& label : track.labels)
        if (isAutomatic(label))
            reach = std::max(reach, labelReach(label.size));
    return reach;
}

bool placedBefore(TrackPart a, TrackPart b) {
    if (a.track->labels[a.index].place)
        return true;
    return a.track == b.track ? a.index < b.index : a.track->id < b.track->id;
}

} // namespace

Landmark Landmark::of(const Shape& shape, bool solid) {
    Landmark landmark{.branches = shape.kind == Kind::Decision};
    const QRectF& box = shape.box;
    if (solid) {
        landmark.hindrances.push_back({Clutter::Shape, box});
    } else if (!shape.group) {
        for (const QLineF edge : {QLineF(box.topLeft(), box.topRight()),
                                  {box.topLeft(), box.bottomLeft()},
                                  {box.bottomLeft(), box.bottomRight()},
                                  {box.topRight(), box.bottomRight()}})
            landmark.hindrances.push_back({Clutter::Border, boundsOf(edge)});
        if (const QRectF band = titleBandArea(shape); !band.isEmpty())
            landmark.hindrances.push_back({Clutter::Border, band});
    }
    if (!shape.label.isEmpty() && (!solid || lookOf(shape).labelPlace != LabelPlace::Inside))
        landmark.hindrances.push_back({Clutter::Label, layOutLabel(shape).box});
    return landmark;
}

void LabelPlacer::setShape(const QString& id, Landmark landmark) {
    removeShape(id);
    for (const Hindrance& hindrance : (landmarks_[id] = std::move(landmark)).hindrances) {
        scenery_.insert(hindrance.box, &hindrance);
        markStaleNear(hindrance.box);
    }
}

void LabelPlacer::removeShape(const QString& id) {
    const auto node = landmarks_.extract(id);
    if (!node)
        return;
    for (const Hindrance& hindrance : node.mapped().hindrances) {
        scenery_.remove(hindrance.box, &hindrance);
        markStaleNear(hindrance.box);
    }
}

void LabelPlacer::add(Track& track) {
    markStaleAlong(track);
    track.layout.labels = QList<QRectF>(track.labels.size());
    for (qsizetype index = 0; index < track.labels.size(); ++index) {
        const auto& [size, place] = track.labels[index];
        if (place && !size.isEmpty()) {
            const QPointF centre = pointAt(track.layout.points, *place);
            setBox({&track, index}, {centre - QPointF(size.width(), size.height()) / 2, size});
        }
    }
    if (const double reach = reachOf(track); reach > 0) {
        for (qsizetype index = 0; index < track.segmentCount(); ++index)
            reaches_.insert(grownBy(boundsOf(track.segment(index)), reach), {&track, index});
        ++automaticTracks_;
        stale_.insert(&track);
    }
}

void LabelPlacer::remove(Track& track) {
    if (const double reach = reachOf(track); reach > 0) {
        for (qsizetype index = 0; index < track.segmentCount(); ++index)
            reaches_.remove(grownBy(boundsOf(track.segment(index)), reach), {&track, index});
        --automaticTracks_;
        stale_.erase(&track);
    }
    markStaleAlong(track);
    for (qsizetype index = 0; index < track.labels.size(); ++index)
        setBox({&track, index}, {});
}

void LabelPlacer::update(TrackSet& changed) {
    while (!stale_.empty()) {
        Track* track = stale_.extract(stale_.begin()).value();
        for (qsizetype index = 0; index < track->labels.size(); ++index) {
            if (!isAutomatic(track->labels[index]))
                continue;
            if (const QRectF box = bestBox({track, index}); box != track->layout.labels[index]) {
                setBox({track, index}, box);
                changed.insert(track);
            }
        }
    }
}

void LabelPlacer::markStaleNear(const QRectF& area, const Track* after) {
    if (automaticTracks_ == static_cast<qsizetype>(stale_.size()))
        return;
    reaches_.visit(area, [&](TrackPart near) {
        if (after == nullptr || after->id < near.track->id)
            stale_.insert(near.track);
    });
}

void LabelPlacer::markStaleAlong(const Track& track) {
    for (qsizetype index = 0; index < track.segmentCount(); ++index)
        markStaleNear(boundsOf(track.segment(index)));
}

void LabelPlacer::setBox(TrackPart label, const QRectF& box) {
    const Track* after = label.track->labels[label.index].place ? nullptr : label.track;
    const QRectF old = std::exchange(label.track->layout.labels[label.index], box);
    if (!old.isEmpty()) {
        boxes_.remove(old, label);
        markStaleNear(old, after);
    }
    if (!box.isEmpty()) {
        boxes_.insert(box, label);
        markStaleNear(box, after);
    }
}

QRectF LabelPlacer::bestBox(TrackPart label) const {
    const Track& track = *label.track;
    const auto findHindrances = [&](const QRectF& area, std::vector<Hindrance>& found) {
        scenery_.visit(area, [&](const Hindrance* hindrance) { found.push_back(*hindrance); });
        lines_.visit(area, [&](TrackPart line) {
            const QLineF segment = line.track->segment(line.index);
            if (line.track != &track)
                found.push_back({Clutter::OtherLine, boundsOf(segment), segment});
        });
        boxes_.visit(area, [&](TrackPart other) {
            if (placedBefore(other, label))
                found.push_back({Clutter::Label, other.track->layout.labels.at(other.index)});
        });
    };
    return findLabelBox(track.layout.points, track.labels[label.index].size, preferredDistance(label),
                        findHindrances);
}

double LabelPlacer::preferredDistance(TrackPart label) const {
    constexpr double branchGap = 24;
    const Track& track = *label.track;
    const double share = static_cast<double>(label.index + 1) / static_cast<double>(track.labels.size() + 1);
    const double even = share * polylineLength(track.layout.points);
    const auto source = track.source ? landmarks_.find(*track.source) : landmarks_.end();
    if (label.index > 0 || source == landmarks_.end() || !source->second.branches)
        return even;
    return std::min(even, branchGap + track.labels.first().size.width() / 2);
}

} // namespace elbowroom
