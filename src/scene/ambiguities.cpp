#include "scene/ambiguities.h"

#include "model/proximity.h"
#include "model/resolved_style.h"

#include <QCoreApplication>

#include <map>

namespace elbowroom {

namespace {

class AmbiguityFinder {
    Q_DECLARE_TR_FUNCTIONS(Ambiguity)

public:
    AmbiguityFinder(const Page& page, const QHash<QString, ConnectorGeometry>& layouts)
        : page_(page), layouts_(layouts) {
        for (const Connector& connector : page.connectors) {
            const QPolygonF points = layouts.value(connector.id).points;
            if (points.size() < 2 || resolvedStyle(connector).stroke.none)
                continue;
            for (qsizetype index = 1; index < points.size(); ++index)
                lines_.insert(boundsOf(QLineF(points[index - 1], points[index])),
                              {routes_.size(), {points[index - 1], points[index]}});
            connectors_.append(&connector);
            routes_.append(points);
        }
        shared_.resize(routes_.size());
        forEachSharedEnd(routes_, [this](qsizetype a, qsizetype b, int end, const Parting& parting) {
            junctions_.at(end).try_emplace({parting.point.x, parting.point.y}, std::pair(a, b));
            for (const qsizetype route : {a, b})
                shared_[route].at(end) = std::max(shared_[route].at(end), parting.length);
        });
    }

    QList<Ambiguity> find() && {
        findFalseCrossings();
        findSharedCorners();
        for (qsizetype route = 0; route < routes_.size(); ++route) {
            findRung(route);
            findSharedLines(route);
            findStrayLabels(route);
        }
        std::stable_sort(found_.begin(), found_.end(),
                         [](const Ambiguity& a, const Ambiguity& b) { return a.kind < b.kind; });
        return std::move(found_);
    }

    static QString sentenceFor(Ambiguity::Kind kind) {
        return std::array{
            tr("The connector forks from one trunk and joins another at once, so it reads both ways."),
            tr("A fork and a join lie so close that they look like a crossing."),
            tr("Connectors with no end in common run on one line."),
            tr("Different answers leave the decision by one corner, though another is free."),
            tr("The label lies nearer to another line than to its own.")}
            .at(std::size_t(kind));
    }

private:
    using Problem = Ambiguity::Kind;
    using RoutePair = std::pair<qsizetype, qsizetype>;
    struct Piece {
        qsizetype route = 0;
        QLineF line;
    };

    void report(Problem kind, const QList<qsizetype>& routes, QPointF place) {
        QStringList ids;
        for (const qsizetype route : routes)
            ids.append(connectors_[route]->id);
        ids.removeDuplicates();
        found_.append({kind, ids, place});
    }

    /// The parts of the route's segments that lie between the trunks at its ends.
    [[nodiscard]] QList<QLineF> ownParts(qsizetype route) const {
        const QPolygonF& points = routes_[route];
        Stretch own{shared_[route][0], polylineLength(points) - shared_[route][1]};
        QList<QLineF> parts;
        for (qsizetype index = 1; index < points.size(); ++index) {
            const QLineF line(points[index - 1], points[index]);
            if (const Stretch part{std::max(own.from, 0.0), std::min(own.to, line.length())};
                part.from < part.to)
                parts.append(
                    {line.pointAt(part.from / line.length()), line.pointAt(part.to / line.length())});
            own = {own.from - line.length(), own.to - line.length()};
        }
        return parts;
    }

    void findRung(qsizetype route) {
        constexpr double leastOwnLength = 19.5;
        if (shared_[route][0] == 0 || shared_[route][1] == 0)
            return;
        const bool upright = page_.flow == Flow::Down || page_.flow == Flow::Up;
        double length = 0;
        for (const QLineF& part : ownParts(route))
            length += page_.flow ? std::abs(upright ? part.dy() : part.dx()) : part.length();
        if (length < leastOwnLength)
            report(Problem::Rung, {route}, pointAt(routes_[route], {.along = 0.5}));
    }

    void findFalseCrossings() {
        constexpr double leastGap = 11.5;
        BoxIndex<std::pair<QPointF, RoutePair>> joins;
        for (const auto& [place, pair] : junctions_[1]) {
            const QPointF point(place.first, place.second);
            joins.insert({point, point}, {point, pair});
        }
        for (const auto& [place, pair] : junctions_[0]) {
            const QPointF fork(place.first, place.second);
            std::optional<RoutePair> near;
            joins.visit(grownBy({fork, fork}, leastGap), [&](const std::pair<QPointF, RoutePair>& join) {
                if (QLineF(fork, join.first).length() < leastGap)
                    near = std::min(near.value_or(join.second), join.second);
            });
            if (near)
                report(Problem::FalseCrossing, {pair.first, pair.second, near->first, near->second}, fork);
        }
    }

    void findSharedLines(qsizetype route) {
        const QPolygonF& points = routes_[route];
        std::map<qsizetype, QPointF> others;
        for (qsizetype index = 1; index < points.size(); ++index) {
            const QLineF own(points[index - 1], points[index]);
            const QPointF ahead = directionOf(own);
            const auto along = [&](QPointF point) {
                return std::clamp(QPointF::dotProduct(point - own.p1(), ahead), 0.0, own.length());
            };
            const auto isInLine = [&](QPointF point) {
                return std::abs(QPointF::dotProduct(point - own.p1(), rightOf(ahead))) < 1;
            };
            lines_.visit(grownBy(boundsOf(own), 1), [&](const Piece& other) {
                const QPolygonF& theirs = routes_[other.route];
                if (other.route > route && isInLine(other.line.p1()) && isInLine(other.line.p2()) &&
                    std::abs(along(other.line.p1()) - along(other.line.p2())) > 2 &&
                    theirs.first() != points.first() && theirs.last() != points.last())
                    others.try_emplace(other.route, own.p1() + ahead * along(other.line.center()));
            });
        }
        for (const auto& [other, place] : others)
            report(Problem::SharedLine, {route, other}, place);
    }

    void findSharedCorners() {
        using Way = std::pair<long, long>;
        const auto wayOf = [](QPointF end, QPointF next) {
            const QPointF way = directionOf({end, next});
            return Way(std::lround(way.x()), std::lround(way.y()));
        };
        // For each shape, the directions in which connectors meet it, and the labelled exits in each.
        QHash<QString, std::map<Way, QMap<QString, qsizetype>>> corners;
        for (qsizetype route = 0; route < routes_.size(); ++route) {
            const Connector& connector = *connectors_[route];
            const QPolygonF& points = routes_[route];
            corners[connector.to.shape.value_or(QString())].try_emplace(
                wayOf(points.last(), points[points.size() - 2]));
            auto& exits = corners[connector.from.shape.value_or(QString())][wayOf(points[0], points[1])];
            if (!connector.labels.isEmpty() && connector.route == RouteStyle::Orthogonal)
                exits.insert(connector.labels.first().text, route);
        }
        const std::array<Way, 4> upstream{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
        for (const Shape& shape : page_.shapes) {
            if (shape.kind != Kind::Decision)
                continue;
            auto& taken = corners[shape.id];
            taken.try_emplace(upstream.at(std::size_t(page_.flow.value_or(Flow::Down))));
            for (const auto& [way, exits] : taken)
                if (exits.size() > 1 && taken.size() < upstream.size())
                    report(Problem::SharedCorner, exits.values(), routes_[exits.first()].first());
        }
    }

    void findStrayLabels(qsizetype route) {
        constexpr double reach = 200;
        // The box of a slanted line says little about the distance to it.
        const auto isLevel = [](const QLineF& line) { return line.dx() == 0 || line.dy() == 0; };
        for (const QRectF& label : layouts_.constFind(connectors_[route]->id)->labels) {
            double own = reach;
            for (const QLineF& part : ownParts(route))
                own = std::min(own, distanceBetween(label, boundsOf(part)));
            bool stray = false;
            lines_.visit(grownBy(label, own), [&](const Piece& other) {
                stray |= other.route != route && isLevel(other.line) &&
                         distanceBetween(label, boundsOf(other.line)) < own - 0.5;
            });
            if (stray && !label.isEmpty())
                report(Problem::StrayLabel, {route}, label.center());
        }
    }

    const Page& page_;
    const QHash<QString, ConnectorGeometry>& layouts_;
    QList<const Connector*> connectors_; ///< Those with a line that can be seen.
    QList<QPolygonF> routes_;
    QList<std::array<double, 2>> shared_; ///< How much of each route's start, and of its end, is a trunk.
    /// The forks, then the joins, by place.
    std::array<std::map<std::pair<double, double>, RoutePair>, 2> junctions_;
    BoxIndex<Piece> lines_;
    QList<Ambiguity> found_;
};

} // namespace

QList<Ambiguity> ambiguitiesOf(const Page& shown, const PageRoutes& layout) {
    QHash<QString, ConnectorGeometry> layouts;
    for (const Connector& connector : shown.connectors)
        layouts.insert(connector.id, layout.connector(connector.id));
    return ambiguitiesOf(shown, layouts);
}

QList<Ambiguity> ambiguitiesOf(const Page& shown, const QHash<QString, ConnectorGeometry>& layouts) {
    return AmbiguityFinder(shown, layouts).find();
}

QString describe(Ambiguity::Kind kind) {
    return AmbiguityFinder::sentenceFor(kind);
}

} // namespace elbowroom
