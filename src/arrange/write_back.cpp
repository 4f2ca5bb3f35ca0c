#include "arrange/write_back.h"

#include "arrange/floor_plan.h"
#include "arrange/rerouting.h"
#include "arrange/stand_in.h"
#include "model/connector_places.h"
#include "model/crossings.h"
#include "model/end_labels.h"
#include "model/proximity.h"
#include "model/quantize.h"
#include "model/visibility.h"
#include "model/wording.h"
#include "scene/text/shape_label.h"

#include <QCoreApplication>

namespace elbowroom {
namespace {

struct ArrangeText {
    Q_DECLARE_TR_FUNCTIONS(ArrangeText)
};

/// Whether no segment slopes by more than that against the nearer axis. A long one that strays far from
/// the axis was slanted on purpose.
bool looksOrthogonal(const QPolygonF& route, double slope) {
    constexpr double farthest = 60;
    return std::ranges::adjacent_find(route, [&](QPointF a, QPointF b) {
               const auto [least, most] = std::minmax({std::abs(a.x() - b.x()), std::abs(a.y() - b.y())});
               return least > std::clamp(slope * most, 1.0, farthest);
           }) == route.end();
}

/// Whether the route leaves a shape and comes straight back, so that it looks like an arrow at that shape.
bool isFlatLoop(const Connector& connector) {
    const QRectF bounds = QPolygonF(connector.keptRoute).boundingRect();
    return connector.from.shape && connector.from.shape == connector.to.shape &&
           connector.keptRoute.size() > 2 && connector.keptRoute.first() == connector.keptRoute.last() &&
           std::min(bounds.width(), bounds.height()) < 1;
}

/// The router opens a loop whose ends are free or at one point, so they are pinned a hair apart.
void keepLoopFlat(Connector& connector, Side side) {
    makeOrthogonal(connector);
    connector.from.side = connector.to.side = side;
    connector.from.at = 0.49;
    connector.to.at = 0.5;
}

void carry(Connector& drawing, QPointF offset) {
    mapPlaces(drawing, [&](QPointF point) { return quantized(point + offset); });
}

class WriteBack {
public:
    WriteBack(const Page& page, const AsDrawn& drawn, Movement movement, QSet<QString> touched)
        : page_(page),
          drawn_(drawn),
          standIn_(withEndsOnShapes(drawn.page)),
          before_(standIn_),
          movement_(movement),
          touched_(std::move(touched)) {}

    Arranged run(Page moved) {
        const Page shown = shownPage(moved);
        const CrossingFinder after(shown);
        const FloorPlan now(moved);
        hasFewSlants_ = movement_ == Movement::Placed && 4 * countSlantedLines() < standIn_.connectors.size();
        for (qsizetype i = 0; i < moved.connectors.size(); ++i)
            settleRoute(i, moved.connectors[i], after, now);
        touchDependents();
        Page result = page_;
        result.flow = moved.flow;
        writeConnectors(result, moved, now);
        writeShapes(result, now);
        QSet<QString> texts;
        for (const auto& [text, connector] : drawn_.labels.asKeyValueRange())
            if (touched_.contains(connector))
                texts.insert(text);
        removeLoneShapes(result, texts);
        return {result, summary(texts.size()), result == page_ ? QStringList() : doubts()};
    }

private:
    [[nodiscard]] QPolygonF routeBefore(const Connector& connector) const {
        return sketchedRoute(connector, before_.shape(connector.from.shape),
                             before_.shape(connector.to.shape));
    }

    [[nodiscard]] qsizetype countSlantedLines() const {
        return std::ranges::count_if(standIn_.connectors, [&](const Connector& connector) {
            return connector.route == RouteStyle::Straight && !looksOrthogonal(routeBefore(connector), 0.25);
        });
    }

    [[nodiscard]] bool hasMoved(const End& end, const CrossingFinder& after) const {
        const Shape* shape = after.shape(end.shape);
        return shape && shape->box != before_.shape(end.shape)->box;
    }

    /// Notes whether the connector has changed. If its route is not the router's and would now be slanted or
    /// run through a shape, it is handed to the router.
    void settleRoute(qsizetype index, Connector& connector, const CrossingFinder& after,
                     const FloorPlan& now) {
        const Connector& old = standIn_.connectors.at(index);
        const Connector& stored = drawn_.page.connectors.at(index);
        const bool changed = connector != old || hasMoved(old.from, after) || hasMoved(old.to, after);
        if (changed)
            touched_.insert(connector.id);
        if (connector.keptRoute.isEmpty() && isFlatLoop(old))
            return keepLoopFlat(connector, sideNearest(*before_.shape(old.to.shape), old.keptRoute.last()));
        const bool isJoined = old.from.shape || old.to.shape;
        if (movement_ == Movement::Adjusted && old.style->curved == true && !old.keptRoute.isEmpty() &&
            connector.keptRoute.isEmpty())
            return keepBends(connector, old.keptRoute);
        if (!isJoined || (connector.keptRoute.isEmpty() && connector.route != RouteStyle::Straight))
            return;
        const QPolygonF was = routeBefore(stored);
        const QPolygonF is = sketchedRoute(connector, after.shape(old.from.shape), after.shape(old.to.shape));
        const bool isShown =
            (!old.from.shape || after.shape(old.from.shape)) && (!old.to.shape || after.shape(old.to.shape));
        const bool isRedrawn = changed && connector.keptRoute.isEmpty();
        const bool wasOrthogonal =
            looksOrthogonal(was, 0.25) || (hasFewSlants_ && old.from.shape && old.to.shape);
        const bool keepsAngle = isLineAtPicture(now, connector);
        const bool slants =
            isRedrawn &&
            (stored.from.connector || stored.to.connector ||
             (wasOrthogonal && !keepsAngle && (movement_ == Movement::Placed || !looksOrthogonal(is, 0))));
        const auto isNewlyCrossed = [&](const Shape* shape) {
            const Shape* earlier = before_.shape(shape->id);
            return (changed && movement_ == Movement::Placed) ||
                   ((isRedrawn || earlier->box != shape->box) &&
                    !runsThrough(was, closedOutline(*earlier), 1));
        };
        if (isShown && (slants || std::ranges::any_of(after.crossedBy(connector, is, isRedrawn ? -2 : 0),
                                                      isNewlyCrossed))) {
            makeOrthogonal(connector);
            if (keepsAngle && !slants)
                connector.route = RouteStyle::Direct;
            touched_.insert(connector.id);
        }
    }

    /// A connector that ends on a changed one changes too.
    void touchDependents() {
        QMultiHash<QString, QString> dependents;
        for (const Connector& connector : std::as_const(drawn_.page.connectors))
            for (const End* end : {&connector.from, &connector.to})
                if (end->connector)
                    dependents.insert(*end->connector, connector.id);
        for (QStringList open = touched_.values(); !open.isEmpty();) {
            const QString host = open.takeLast();
            touched_.insert(host);
            open += dependents.values(host);
            dependents.remove(host);
        }
    }

    [[nodiscard]] QPointF travelOf(const std::optional<QString>& id, const FloorPlan& now) const {
        return id ? now.box(now.find(id)).topLeft() - before_.shape(id)->box.topLeft() : QPointF();
    }

    void writeConnectors(Page& result, const Page& moved, const FloorPlan& now) {
        QSet<QString> relabelled; // Their labels' places may now lie on a trunk or past a junction.
        for (qsizetype i = 0; i < moved.connectors.size(); ++i) {
            const Connector& arranged = moved.connectors[i];
            Connector& connector = result.connectors[i];
            const auto carrier = drawn_.drawings.constFind(connector.id);
            if (!touched_.contains(connector.id)) {
                if (carrier != drawn_.drawings.cend())
                    carry(connector, travelOf(*carrier, now));
                continue;
            }
            const auto under = connector.under;
            connector = arranged;
            connector.under = under;
            const Connector& stored = drawn_.page.connectors.at(i);
            if (connector.route == RouteStyle::Orthogonal && connector.keptRoute.isEmpty() &&
                (bendCount(stored.keptRoute) > 0 ||
                 !before_.crossedBy(stored, stored.keptRoute, 1).isEmpty()))
                relabelled.insert(connector.id);
            for (const auto own : {&Connector::from, &Connector::to}) {
                End end = stored.*own;
                // Layout leaves no room on a line for an end that only touched it, so that goes to the shape.
                const bool wasLoose = !(page_.connectors.at(i).*own).connector;
                if (!end.connector || (wasLoose && movement_ == Movement::Placed && (arranged.*own).shape))
                    continue;
                // With no point to aim for, the router takes the place nearest to the other end.
                const bool isAimed = movement_ == Movement::Adjusted && !end.point.isNull() &&
                                     (stored.route != RouteStyle::Straight || !stored.via.isEmpty());
                end.point = isAimed ? quantized(end.point + travelOf((arranged.*own).shape, now)) : QPointF();
                connector.*own = end;
                relabelled.insert(*end.connector);
                if (!connector.keptRoute.isEmpty())
                    makeOrthogonal(connector);
            }
        }
        for (Connector& connector : result.connectors)
            if (movement_ == Movement::Adjusted && relabelled.contains(connector.id) &&
                !isOnLockedLayer(page_, *connector.extras))
                releaseLabels(connector);
    }

    void writeShapes(Page& result, const FloorPlan& now) {
        const QSet<QString> titled(drawn_.titles.cbegin(), drawn_.titles.cend());
        QSet<QString> containers;
        for (const Shape& shape : page_.shapes)
            if (shape.kind == Kind::Container)
                containers.insert(shape.id);
        for (Shape& shape : result.shapes) {
            if (drawn_.titles.contains(shape.id))
                placeTitle(shape, drawn_.titles[shape.id], now);
            const int index = now.find(shape.id);
            if (index == FloorPlan::none || now.shape(index) == *before_.shape(shape.id))
                continue;
            const Shape& moved = now.shape(index);
            shape.box = moved.box;
            if (moved.kind == shape.kind && !titled.contains(shape.id))
                shape.style = moved.style;
            if (moved.parent && drawn_.members.contains(shape.id)) {
                ++members_;
                if (containers.contains(*moved.parent) && !shape.role)
                    shape.parent = moved.parent;
            }
        }
    }

    /// A title stays at the left, in the middle or at the right of its frame's top edge.
    void placeTitle(Shape& text, const QString& frame, const FloorPlan& now) const {
        const QRectF& was = before_.shape(frame)->box;
        const QRectF& is = now.box(now.find(frame));
        const QRectF ink = layOutLabel(text).box;
        const double left = ink.left() - was.left();
        const double right = was.right() - ink.right();
        const double share = left < right / 2 ? 0 : right < left / 2 ? 1 : 0.5;
        if (movement_ != Movement::Placed || was.size() == is.size()) {
            text.box.translate(is.topLeft() - was.topLeft() + QPointF(share * (is.width() - was.width()), 0));
        } else {
            text.box.setSize({std::ceil(ink.width()) + 16, std::ceil(ink.height()) + 8});
            text.box.moveTopLeft(is.topLeft() + QPointF(4 + share * (is.width() - text.box.width() - 8), 2));
        }
        text.box = quantized(text.box);
    }

    [[nodiscard]] QString summary(qsizetype labels) const {
        QStringList parts;
        if (const qsizetype glued = (drawn_.glued & touched_).size(); glued > 0)
            parts << ArrangeText::tr("connectors glued to what they touched: %1").arg(glued);
        if (labels > 0)
            parts << ArrangeText::tr("texts made labels of their lines: %1").arg(labels);
        if (members_ > 0)
            parts << ArrangeText::tr("shapes kept with what they were drawn in or on: %1").arg(members_);
        return parts.isEmpty() ? QString() : wording::sentence(wording::clauses(parts));
    }

    [[nodiscard]] QStringList doubts() const {
        const auto name = [&](const QString& id) {
            const Shape* shape = before_.shape(id);
            return shape && !shape->label.isEmpty() ? shape->label.simplified().left(60) : id;
        };
        QStringList sentences;
        for (const Connector& connector : page_.connectors)
            if (drawn_.ambiguousConnectors.contains(connector.id))
                sentences << ArrangeText::tr(
                                 "The connector at “%1” has an end between two shapes, which was left loose.")
                                 .arg(name(connector.from.shape.value_or(
                                     connector.to.shape.value_or(connector.id))));
        for (const QString& id : drawn_.ambiguousShapes)
            sentences << (isBareText(*before_.shape(id))
                              ? ArrangeText::tr("“%1” lies between two lines, and was left a free text.")
                              : ArrangeText::tr(
                                    "The frame “%1” crosses another, so what is in them was left as it is."))
                             .arg(name(id));
        sentences.removeDuplicates();
        return sentences;
    }

    const Page& page_;
    const AsDrawn& drawn_;
    Page standIn_;
    CrossingFinder before_; ///< Of the stand-in.
    Movement movement_;
    QSet<QString> touched_; ///< The connectors that the command changes.
    int members_ = 0;
    bool hasFewSlants_ = false; ///< Layout then leaves no slanted line among the orthogonal ones.
};

} // namespace

Arranged writeBack(const Page& page, const AsDrawn& drawn, Page arranged, Movement movement,
                   const QSet<QString>& touched) {
    return WriteBack(page, drawn, movement, touched).run(std::move(arranged));
}

} // namespace elbowroom
