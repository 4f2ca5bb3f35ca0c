#include "base/polyline.h"
#include "model/as_drawn_reader.h"
#include "model/lanes.h"
#include "model/outline.h"
#include "model/proximity.h"

namespace elbowroom::drawn {
namespace {

constexpr double onOutline = 1.5; ///< An end this near to a step is on it, whatever line passes there.
constexpr double lineReach = 7;
constexpr double shapeReach = 15;
constexpr double aimReach = 40;    ///< How far short of a shape an arrow may stop if it points at it.
constexpr double framePenalty = 6; ///< Added to the distance to a frame, so that a step near its border wins.

/// One of the two ends of a connector.
struct EndRef {
    qsizetype connector = none;
    bool isTo = false;
};

/// What a loose end touches.
struct Contact {
    qsizetype shape = none;
    QList<qsizetype> lines; ///< The nearest first. These win over the shape if one leads anywhere.
    bool ambiguous = false;
};

class EndGluer {
public:
    explicit EndGluer(Reader& reader) : reader_(reader), contacts_(reader.routes.size()) {
        for (qsizetype i = 0; i < std::ssize(contacts_); ++i)
            connectors_.insert(reader.connector(i).id, i);
    }

    void run() {
        QList<qsizetype> loose;
        for (qsizetype i = 0; i < std::ssize(contacts_); ++i) {
            if (reader_.routes[i].isEmpty() || reader_.isLocked(*reader_.connector(i).extras))
                continue;
            for (const bool isTo : {false, true})
                if (isLoose({i, isTo}))
                    contactOf({i, isTo}) = contactAt({i, isTo});
            if (isLoose({i, false}) || isLoose({i, true}))
                loose.append(i);
        }
        // All contacts are known before any is stored, since a line may end on one that is loose itself.
        QList<std::pair<EndRef, End>> ends;
        for (const qsizetype connector : std::as_const(loose))
            decide(connector, ends);
        for (const auto& [ref, end] : std::as_const(ends))
            store(ref, end);
    }

private:
    [[nodiscard]] const End& endAt(EndRef ref) const {
        return ref.isTo ? reader_.connector(ref.connector).to : reader_.connector(ref.connector).from;
    }
    [[nodiscard]] bool isLoose(EndRef ref) const { return !endAt(ref).shape && !endAt(ref).connector; }
    Contact& contactOf(EndRef ref) { return contacts_[ref.connector].at(ref.isTo ? 1 : 0); }

    /// The last segment of the route, pointing at the end.
    [[nodiscard]] QLineF tipAt(EndRef ref) const {
        QPolygonF route = reader_.routes[ref.connector];
        if (ref.isTo)
            std::ranges::reverse(route);
        const auto before =
            std::ranges::find_if(route, [&](QPointF point) { return point != route.constFirst(); });
        return {before == route.end() ? route.constFirst() : *before, route.constFirst()};
    }

    /// The shapes that an end may mean, each with its distance, the likeliest first.
    [[nodiscard]] QList<std::pair<double, qsizetype>> shapesNear(EndRef ref) const {
        const QLineF tip = tipAt(ref);
        const QPolygonF aim{tip.p2(), tip.p2() + directionOf(tip) * aimReach};
        QList<std::pair<double, qsizetype>> near;
        for (const qsizetype index : reader_.shapesAt(grownBy({tip.p2(), tip.p2()}, aimReach))) {
            const Shape& shape = reader_.shape(index);
            if (shape.id == endAt({ref.connector, !ref.isTo}).shape || isPhase(shape) ||
                std::min(shape.box.width(), shape.box.height()) <= 2)
                continue;
            const QPolygonF border = closedOutline(shape);
            const bool isFrame = reader_.parts[index] == Part::Frame;
            const bool isInside = border.containsPoint(tip.p2(), Qt::WindingFill);
            const double distance = isInside && !isFrame ? 0 : distanceBetween(tip.p2(), border);
            if (distance <= shapeReach || (!isInside && distance <= aimReach && runsThrough(aim, border, -2)))
                near.emplaceBack(distance + (isFrame ? framePenalty : 0), index);
        }
        // Among shapes that all hold the end, the topmost comes first.
        std::ranges::sort(near, {}, [](const auto& entry) { return std::pair(entry.first, -entry.second); });
        return near;
    }

    [[nodiscard]] Contact contactAt(EndRef ref) const {
        const auto near = shapesNear(ref);
        Contact contact{.shape = near.isEmpty() ? none : near[0].second,
                        .ambiguous = near.size() > 1 && near[0].first > onOutline &&
                                     near[1].first - near[0].first < 2};
        if (!near.isEmpty() && near[0].first <= onOutline)
            return contact;
        const QPointF point = tipAt(ref).p2();
        const auto distance = [&](qsizetype line) { return distanceBetween(point, reader_.routes[line]); };
        contact.lines = reader_.linesAt(grownBy({point, point}, lineReach));
        // A line that ends loose at the same point is the last choice: two arrows often share a shape's port.
        const auto endsHere = [&](qsizetype line) {
            return std::ranges::any_of(std::array{false, true}, [&](bool isTo) {
                return isLoose({line, isTo}) && QLineF(tipAt({line, isTo}).p2(), point).length() <= lineReach;
            });
        };
        contact.lines.removeIf([&](qsizetype line) {
            return line == ref.connector || distance(line) > lineReach ||
                   (!near.isEmpty() && near[0].first <= shapeReach && endsHere(line));
        });
        std::ranges::stable_sort(contact.lines, {},
                                 [&](qsizetype line) { return std::pair(endsHere(line), distance(line)); });
        return contact;
    }

    /// The end of `host` that a reader goes on to from an end that lies on it: a head for a head.
    [[nodiscard]] EndRef continuation(EndRef ref, qsizetype host) const {
        return {host, ref.isTo == (pointsBackward(reader_.connector(ref.connector)) ==
                                   pointsBackward(reader_.connector(host)))};
    }

    /// The shape that an end stands for, and the line by way of which it does. Depth-first search.
    std::pair<qsizetype, qsizetype> follow(EndRef ref, QSet<qsizetype>& seen) {
        constexpr qsizetype mostLines = 100;
        if (endAt(ref).shape)
            return {reader_.find(endAt(ref).shape), none};
        seen.insert(ref.connector);
        const auto& stored = endAt(ref).connector;
        for (const qsizetype host :
             stored ? QList<qsizetype>{connectors_.value(*stored, none)} : contactOf(ref).lines)
            if (host != none && !seen.contains(host) && seen.size() < mostLines)
                if (const qsizetype shape = follow(continuation(ref, host), seen).first; shape != none)
                    return {shape, host};
        return {contactOf(ref).ambiguous ? none : contactOf(ref).shape, none};
    }

    void decide(qsizetype index, QList<std::pair<EndRef, End>>& ends) {
        const Connector& connector = reader_.connector(index);
        std::array<std::pair<qsizetype, qsizetype>, 2> found;
        for (const bool isTo : {false, true}) {
            QSet<qsizetype> seen;
            found.at(isTo ? 1 : 0) = follow({index, isTo}, seen);
        }
        if (isLoose({index, false}) && isLoose({index, true}) &&
            isDrawing(connector, found[0].first, found[1].first))
            return noteDrawing(index);
        for (const bool isTo : {false, true}) {
            const EndRef ref{index, isTo};
            const auto [shape, host] = found.at(isTo ? 1 : 0);
            if (!isLoose(ref))
                continue;
            if (shape != none)
                ends.emplaceBack(ref,
                                 End{.shape = reader_.shape(shape).id,
                                     .point = tipAt(ref).p2(),
                                     .connector = host == none ? std::nullopt
                                                               : std::optional(reader_.connector(host).id)});
            else if (contactOf(ref).ambiguous)
                reader_.result.ambiguousConnectors.append(connector.id);
        }
    }

    /// Whether a line with two loose ends is a divider, a sample in a legend, or part of a picture.
    [[nodiscard]] bool isDrawing(const Connector& connector, qsizetype from, qsizetype to) const {
        const auto isStep = [&](qsizetype shape) {
            return shape != none && reader_.parts[shape] == Part::Step;
        };
        const bool hasArrow = connector.style->endArrow != Arrow::None || pointsBackward(connector);
        if (from == to)
            return true;
        if (from == none || to == none)
            return !hasArrow || (!isStep(from) && !isStep(to));
        return !hasArrow && !isStep(from) && !isStep(to);
    }

    void noteDrawing(qsizetype connector) {
        const QRectF bounds = reader_.routes[connector].boundingRect();
        double least = std::numeric_limits<double>::infinity();
        for (const qsizetype index : reader_.shapesAt(bounds)) {
            const QRectF box = grownBy(boundsOf(reader_.shape(index)), laneTolerance);
            if (box.contains(grownBy(bounds, 0.01)) && box.width() * box.height() < least) {
                least = box.width() * box.height();
                reader_.result.drawings.insert(reader_.connector(connector).id, reader_.shape(index).id);
            }
        }
    }

    /// Whether the route of `line` follows that of `other`, through ends on connectors.
    [[nodiscard]] bool dependsOn(qsizetype line, qsizetype other) const {
        QList<qsizetype> open{line};
        QSet<qsizetype> seen{none};
        while (!open.isEmpty() && !seen.contains(other)) {
            if (const qsizetype at = open.takeLast(); !seen.contains(at)) {
                seen.insert(at);
                for (const bool isTo : {false, true})
                    if (const auto& host = endAt({at, isTo}).connector)
                        open.append(connectors_.value(*host, none));
            }
        }
        return seen.contains(other);
    }

    /// `end` holds both the shape and the line that lead there. The line is used unless that forms a cycle,
    /// or the end is on the shape's outline anyway.
    void store(EndRef ref, End end) {
        const Shape& shape = reader_.shape(reader_.find(end.shape));
        const bool touchesShape =
            !end.connector || distanceBetween(end.point, closedOutline(shape)) <= onOutline;
        if (!touchesShape && !dependsOn(connectors_[*end.connector], ref.connector)) {
            end.shape.reset();
        } else {
            if (touchesShape)
                end.side = sideNearest(shape, end.point);
            end.connector.reset();
            end.point = {};
        }
        Connector& connector = reader_.result.page.connectors[ref.connector];
        end.unknown = endAt(ref).unknown;
        (ref.isTo ? connector.to : connector.from) = end;
        reader_.result.glued.insert(connector.id);
    }

    Reader& reader_;
    std::vector<std::array<Contact, 2>> contacts_;
    QHash<QString, qsizetype> connectors_;
};

} // namespace

void glueEnds(Reader& reader) {
    EndGluer(reader).run();
}

} // namespace elbowroom::drawn
