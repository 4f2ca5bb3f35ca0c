#include "scene/labels/label_placer.h"

#include "model/outline.h"
#include "model/shape_type.h"
#include "scene/labels/label_anchor.h"
#include "scene/text/shape_label.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace elbowroom {
namespace {

// Costs count in pixels of distance from the preferred place.

/// A line parallel to a segment, on which the label's centre may lie.
struct LabelRow {
    int side = 0;   ///< 0 is on the segment itself; 1 is above or right of it.
    double gap = 0; ///< Between the segment and the label.
    int cost = 0;
    double share =
        1; ///< Of half the label, by which its centre lies aside. Below 1, the line still runs through it.

    [[nodiscard]] bool isOnLine() const { return side == 0 || share < 1; }
};
// Rows that are partly on the line let a wide label pass between lines on both sides. The outer rows are for
// a label that is longer than the gap between its shapes.
constexpr std::array<LabelRow, 17> labelRows{{{0, 0, 0},
                                              {1, 2, 30},
                                              {-1, 2, 36},
                                              {1, 0, 100, 0.25},
                                              {-1, 0, 101, 0.25},
                                              {1, 0, 104, 0.5},
                                              {-1, 0, 105, 0.5},
                                              {1, 0, 108, 0.75},
                                              {-1, 0, 109, 0.75},
                                              {1, 14, 1500},
                                              {-1, 14, 1510},
                                              {1, 24, 1600},
                                              {-1, 24, 1610},
                                              {1, 34, 1700},
                                              {-1, 34, 1710},
                                              {1, 46, 1800},
                                              {-1, 46, 1810}}};

constexpr double farthestSlide = 1500;
constexpr std::size_t mostObstacles = 1000;
// Being this near a line costs a little more than stepping beside one's own. So the outer labels of a
// bundle leave its inner lines free for theirs, and labels keep off corners.
constexpr double lineMargin = 10;
constexpr int lineMarginCost = 45;
constexpr int onTrunkCost = 2500; ///< Beside a trunk, a label could belong to any of its connectors.
constexpr double startStub = 6;
constexpr double arrowStub = 14;

int costOf(Clutter clutter, const LabelRow& row) {
    const bool onLine = row.isOnLine();
    switch (clutter) {
    case Clutter::Border: return 1000;
    case Clutter::OwnLine: return 120;
    // A label that lies beside its own line and on another seems to belong to the other.
    case Clutter::OtherLine: return onLine ? 1700 : 2000;
    case Clutter::OwnEnd: return onLine ? 800 : 0;
    case Clutter::Label: return 20'000;
    case Clutter::Shape: return 10'000;
    }
    return 0;
}

double marginOf(Clutter clutter) {
    switch (clutter) {
    case Clutter::Shape: return 3;
    case Clutter::Border:
    case Clutter::Label: return 2;
    case Clutter::OwnLine:
    case Clutter::OtherLine: return 0.75;
    default: return 0;
    }
}

/// Where on `path` the label's centre would make the label cover the obstacle.
std::optional<Stretch> coveringStretch(const QLineF& path, QSizeF size, const LabelObstacle& obstacle,
                                       double margin) {
    const double x = size.width() / 2 + margin;
    const double y = size.height() / 2 + margin;
    std::optional<Stretch> stretch = stretchWithin(path, obstacle.box.adjusted(-x, -y, x, y));
    if (!stretch || !obstacle.line)
        return stretch;
    const QPointF normal = rightOf(directionOf(*obstacle.line));
    const double reach = halfExtent(size, normal) + margin;
    const double offset = QPointF::dotProduct(path.p1() - obstacle.line->p1(), normal);
    const double pace = QPointF::dotProduct(directionOf(path), normal);
    if (std::abs(pace) < 1e-9)
        return std::abs(offset) < reach ? stretch : std::nullopt;
    stretch->from = std::max(stretch->from, -offset / pace - reach / std::abs(pace));
    stretch->to = std::min(stretch->to, -offset / pace + reach / std::abs(pace));
    return stretch->from < stretch->to ? stretch : std::nullopt;
}

/// How far from its route anything can matter to a label of that size.
double labelReach(QSizeF size) {
    return std::hypot(size.width(), size.height()) + 2 * labelRows.back().gap + lineMargin;
}

/// Appends everything that meets the area, apart from the label's own route.
using ClutterFinder = std::function<void(const QRectF& area, std::vector<LabelObstacle>& found)>;

/// Finds the least harmful box for a label, on or beside its route and near `preferred`, a distance along it.
/// The label slides rather than steps, so it moves smoothly when a shape pushes it.
class LabelSearch {
public:
    /// `own` is the part of the route that no other connector shares.
    LabelSearch(const QPolygonF& route, Stretch own, QSizeF size, double preferred,
                const ClutterFinder& finder)
        : route_(route), own_(own), size_(size), preferred_(preferred), finder_(finder) {}

    QRectF run() {
        for (const Leg& leg : legsNearestFirst())
            if (leg.distance < std::min(bestCost_, farthestSlide))
                searchLeg(leg);
        return {bestCentre_ - QPointF(size_.width(), size_.height()) / 2, size_};
    }

private:
    struct Leg {
        qsizetype index = 0;
        QLineF segment;
        double preferred = 0; ///< From the segment's start; may lie beyond either end.
        double distance = 0;  ///< From there to the segment.
    };

    [[nodiscard]] std::vector<Leg> legsNearestFirst() const {
        std::vector<Leg> legs;
        double preferred = preferred_;
        for (qsizetype index = 0; index + 1 < route_.size(); ++index) {
            const QLineF segment(route_[index], route_[index + 1]);
            legs.push_back(
                {index, segment, preferred, std::max({0.0, -preferred, preferred - segment.length()})});
            preferred -= segment.length();
        }
        std::ranges::stable_sort(legs, {}, &Leg::distance);
        return legs;
    }

    void searchLeg(const Leg& leg) {
        const QPointF direction = directionOf(leg.segment);
        QPointF normal = rightOf(direction);
        if (normal.x() - normal.y() < 0)
            normal = -normal;
        const Stretch range{std::max(0.0, leg.preferred - farthestSlide),
                            std::min(leg.segment.length(), leg.preferred + farthestSlide)};
        const QPointF start = leg.segment.p1();
        gather(leg, boundsOf({start + direction * range.from, start + direction * range.to}));
        for (const LabelRow& row : labelRows) {
            if (leg.distance + row.cost >= bestCost_)
                break;
            if (row.share < 1 && std::abs(normal.x()) < 0.5) // A level line must meet the middle of the text.
                continue;
            const QPointF offset = normal * row.side * (halfExtent(size_, normal) * row.share + row.gap);
            searchRow(leg.segment.translated(offset), range, leg, row);
        }
    }

    void gather(const Leg& leg, const QRectF& area) {
        obstacles_.clear();
        finder_(grownBy(area, labelReach(size_)), obstacles_);
        if (obstacles_.size() > mostObstacles) // No place would be clear, and looking for one is slow.
            obstacles_.clear();
        for (qsizetype index = 0; index + 1 < route_.size(); ++index) {
            const QLineF segment(route_[index], route_[index + 1]);
            if (index != leg.index)
                obstacles_.push_back({Clutter::OwnLine, boundsOf(segment), segment});
        }
        const auto addEnd = [&](QPointF tip, QPointF inward, double length) {
            const QLineF stub(tip, tip + directionOf({tip, inward}) * length);
            obstacles_.push_back({Clutter::OwnEnd, boundsOf(stub), stub});
        };
        addEnd(route_.first(), route_[1], startStub);
        addEnd(route_.last(), route_[route_.size() - 2], arrowStub);
    }

    /// Sweeps along the row. The cost is level between the edges of the obstacles, so each level
    /// piece has one best point: the one nearest to the preferred place.
    void searchRow(const QLineF& path, Stretch range, const Leg& leg, const LabelRow& row) {
        const double preferred = leg.preferred;
        std::vector<std::pair<double, int>> steps{{range.to, 0}};
        const auto charge = [&](const LabelObstacle& obstacle, double margin, int cost) {
            const auto stretch = coveringStretch(path, size_, obstacle, margin);
            if (stretch && stretch->from < range.to && stretch->to > range.from) {
                steps.emplace_back(stretch->from, cost);
                steps.emplace_back(std::min(stretch->to, range.to), -cost);
            }
        };
        for (const LabelObstacle& obstacle : obstacles_) {
            // No other line may be nearer to the label than its own.
            const double nearer = obstacle.clutter == Clutter::OtherLine ? row.gap - 0.25 : 0;
            charge(obstacle, std::max(marginOf(obstacle.clutter), nearer), costOf(obstacle.clutter, row));
            if (obstacle.clutter == Clutter::OwnLine || obstacle.clutter == Clutter::OtherLine)
                charge(obstacle, lineMargin, lineMarginCost);
        }
        const double passed = preferred_ - preferred;
        const Stretch own{std::max(own_.from - passed, range.from), std::min(own_.to - passed, range.to)};
        if (own.from < own.to)
            steps.insert(steps.end(), {{own.from, -onTrunkCost}, {own.to, onTrunkCost}});
        std::ranges::sort(steps);
        double from = range.from;
        long long level = row.cost + onTrunkCost;
        for (const auto& [position, rise] : steps) {
            if (position > from) {
                const double along = std::clamp(preferred, from, position);
                consider(path.p1() + directionOf(path) * along, level + std::abs(along - preferred));
                from = position;
            }
            level += rise;
        }
    }

    void consider(QPointF centre, double cost) {
        if (cost < bestCost_) {
            bestCost_ = cost;
            bestCentre_ = centre;
        }
    }

    const QPolygonF& route_;
    Stretch own_;
    QSizeF size_;
    double preferred_;
    const ClutterFinder& finder_;
    std::vector<LabelObstacle> obstacles_;
    double bestCost_ = std::numeric_limits<double>::infinity();
    QPointF bestCentre_ = route_.first();
};

/// Roughly where a backdrop's own label lies. Measuring it would make other labels depend on fonts.
QRectF likelyLabelBox(const Shape& shape) {
    const ResolvedStyle look = resolvedStyle(shape);
    const QRectF area = labelArea(shape);
    const QSizeF size = wrapText(shape.label, look, area.width()).size;
    return {area.topLeft() +
                QPointF(static_cast<int>(look.align) * (area.width() - size.width()) / 2,
                        static_cast<int>(look.verticalAlign) * (area.height() - size.height()) / 2),
            size};
}

/// The connector's own branch, between the trunks at its ends. The whole route if they leave none.
Stretch ownStretchOf(const RoutedConnector& route) {
    const double length = polylineLength(route.layout.points);
    const Stretch own{route.shared[0], length - route.shared[1]};
    return own.from < own.to ? own : Stretch{0, length};
}

bool isAutomatic(const LabelRequest& label) {
    return !label.place && !label.size.isEmpty();
}

/// Zero if the route has no automatic label.
double reachOf(const RoutedConnector& route) {
    double reach = 0;
    for (const LabelRequest& label : route.labels)
        if (isAutomatic(label))
            reach = std::max(reach, labelReach(label.size));
    return reach;
}

bool placedBefore(RoutePart a, RoutePart b) {
    if (a.route->labels[a.index].place)
        return true;
    return a.route == b.route ? a.index < b.index : a.route->id < b.route->id;
}

} // namespace

Landmark::Landmark(const Shape& shape)
    : box_(boundsOf(shape)),
      band_(titleBandArea(shape)),
      group_(shape.group),
      branches_(typeOf(shape).purpose == Purpose::Branch) {
    if (const std::optional<Caption> caption = captionOf(shape)) {
        text_ = caption->box;
        textIsCaption_ = true;
    } else if (!shape.group && !shape.label.isEmpty()) {
        text_ = likelyLabelBox(shape);
    }
}

std::vector<LabelObstacle> Landmark::obstacles(bool solid) const {
    std::vector<LabelObstacle> found;
    if (solid) {
        found.push_back({Clutter::Shape, box_});
    } else if (!group_) {
        for (const QLineF edge : {QLineF(box_.topLeft(), box_.topRight()),
                                  {box_.topLeft(), box_.bottomLeft()},
                                  {box_.bottomLeft(), box_.bottomRight()},
                                  {box_.topRight(), box_.bottomRight()}})
            found.push_back({Clutter::Border, boundsOf(edge)});
        if (!band_.isEmpty())
            found.push_back({Clutter::Border, band_});
    }
    if (text_ && (textIsCaption_ || !solid))
        found.push_back({Clutter::Label, *text_});
    return found;
}

void LabelPlacer::setShape(const QString& id, const Landmark& landmark, bool solid) {
    removeShape(id);
    const Scenery& scenery = landmarks_[id] = {landmark.obstacles(solid), landmark.branches()};
    for (const LabelObstacle& obstacle : scenery.obstacles) {
        scenery_.insert(obstacle.box, &obstacle);
        markStaleNear(obstacle.box);
    }
}

void LabelPlacer::removeShape(const QString& id) {
    const auto node = landmarks_.extract(id);
    if (!node)
        return;
    for (const LabelObstacle& obstacle : node.mapped().obstacles) {
        scenery_.remove(obstacle.box, &obstacle);
        markStaleNear(obstacle.box);
    }
}

void LabelPlacer::add(RoutedConnector& route) {
    markStaleAlong(route);
    route.layout.labels = QList<QRectF>(route.labels.size());
    for (qsizetype index = 0; index < route.labels.size(); ++index) {
        if (const LabelRequest& label = route.labels[index]; label.place && !label.size.isEmpty())
            setBox({&route, index}, placedLabelBox(label, route.layout.points));
    }
    if (const double reach = reachOf(route); reach > 0) {
        for (qsizetype index = 0; index < route.segmentCount(); ++index)
            reaches_.insert(grownBy(boundsOf(route.segment(index)), reach), {&route, index});
        ++automaticRoutes_;
        stale_.insert(&route);
    }
}

void LabelPlacer::remove(RoutedConnector& route) {
    if (const double reach = reachOf(route); reach > 0) {
        for (qsizetype index = 0; index < route.segmentCount(); ++index)
            reaches_.remove(grownBy(boundsOf(route.segment(index)), reach), {&route, index});
        --automaticRoutes_;
        stale_.erase(&route);
    }
    markStaleAlong(route);
    for (qsizetype index = 0; index < route.labels.size(); ++index)
        setBox({&route, index}, {});
}

void LabelPlacer::reconsider(RoutedConnector& route) {
    if (reachOf(route) > 0)
        stale_.insert(&route);
}

void LabelPlacer::update(RouteSet& changed) {
    while (!stale_.empty()) {
        RoutedConnector* route = stale_.extract(stale_.begin()).value();
        for (qsizetype index = 0; index < route->labels.size(); ++index) {
            if (!isAutomatic(route->labels[index]))
                continue;
            if (const QRectF box = bestBox({route, index}); box != route->layout.labels[index]) {
                setBox({route, index}, box);
                changed.insert(route);
            }
        }
    }
}

void LabelPlacer::markStaleNear(const QRectF& area, const RoutedConnector* after) {
    if (automaticRoutes_ == static_cast<qsizetype>(stale_.size()))
        return;
    reaches_.visit(area, [&](RoutePart near) {
        if (after == nullptr || after->id < near.route->id)
            stale_.insert(near.route);
    });
}

void LabelPlacer::markStaleAlong(const RoutedConnector& route) {
    for (qsizetype index = 0; index < route.segmentCount(); ++index)
        markStaleNear(boundsOf(route.segment(index)));
}

void LabelPlacer::setBox(RoutePart label, const QRectF& box) {
    const RoutedConnector* after = label.route->labels[label.index].place ? nullptr : label.route;
    const QRectF old = std::exchange(label.route->layout.labels[label.index], box);
    if (!old.isEmpty()) {
        boxes_.remove(old, label);
        markStaleNear(old, after);
    }
    if (!box.isEmpty()) {
        boxes_.insert(box, label);
        markStaleNear(box, after);
    }
}

QRectF LabelPlacer::bestBox(RoutePart label) const {
    const RoutedConnector& route = *label.route;
    const auto findObstacles = [&](const QRectF& area, std::vector<LabelObstacle>& found) {
        scenery_.visit(area, [&](const LabelObstacle* obstacle) { found.push_back(*obstacle); });
        lines_.visit(area, [&](RoutePart line) {
            const QLineF segment = line.route->segment(line.index);
            if (line.route != &route)
                found.push_back({Clutter::OtherLine, boundsOf(segment), segment});
        });
        boxes_.visit(area, [&](RoutePart other) {
            if (placedBefore(other, label))
                found.push_back({Clutter::Label, other.route->layout.labels.at(other.index)});
        });
    };
    return LabelSearch(route.layout.points, ownStretchOf(route), route.labels[label.index].size,
                       preferredDistance(label), findObstacles)
        .run();
}

double LabelPlacer::preferredDistance(RoutePart label) const {
    constexpr double branchGap = 16;
    const RoutedConnector& route = *label.route;
    const double share = static_cast<double>(label.index + 1) / static_cast<double>(route.labels.size() + 1);
    const auto [start, finish] = ownStretchOf(route);
    const double even = start + share * (finish - start);
    const auto source = route.source ? landmarks_.find(*route.source) : landmarks_.end();
    if (label.index > 0 || source == landmarks_.end() || !source->second.branches)
        return even;
    const QPointF heading = directionAt(route.layout.points, start);
    return std::min(even, start + branchGap + halfExtent(route.labels.first().size, heading));
}

} // namespace elbowroom
