#include "review/problems.h"

#include "base/box_index.h"
#include "model/as_drawn.h"
#include "model/crossings.h"
#include "model/lanes.h"
#include "model/outline.h"
#include "model/proximity.h"
#include "model/shape_type.h"
#include "model/visibility.h"
#include "model/wording.h"
#include "render/shape_painter.h"
#include "scene/ambiguities.h"
#include "scene/footprint.h"
#include "scene/text/shape_label.h"

namespace elbowroom {
namespace {

/// Shapes that are meant to touch may overlap by this much after rounding.
constexpr double overlapAllowed = 1;

bool isOnlyText(const Shape& shape) {
    const ResolvedStyle look = resolvedStyle(shape);
    return look.fill.none && look.stroke.none && look.labelPlace == LabelPlace::Inside &&
           shape.art->image.isNull();
}

/// A page as a reader follows it: along the arrowheads, ignoring notes and text.
class ChartGraph {
public:
    explicit ChartGraph(const Page& page) : page_(page), shapes_(byId(page.shapes)) {
        for (const Connector& connector : page.connectors)
            if (!isAnnotation(connector.from.shape) && !isAnnotation(connector.to.shape))
                add(connector);
    }

    /// The connectors by which a reader may leave the shape. One without an arrowhead leaves its `from`.
    [[nodiscard]] QList<const Connector*> exitsOf(const QString& shape) const { return exits_.value(shape); }

    /// The steps to which no start leads. A page without a start, such as a pure cycle, has none.
    [[nodiscard]] QStringList unreachable() const {
        if (std::ranges::none_of(page_.shapes, [this](const Shape& shape) { return isStart(shape); }))
            return {};
        QStringList waiting;
        for (const Shape& shape : page_.shapes)
            if (isStart(shape) || !isStep(shape) || isPartOfLinked(shape))
                waiting.append(shape.id);
        QSet<QString> reached;
        while (!waiting.isEmpty()) {
            if (const QString id = waiting.takeLast(); !reached.contains(id)) {
                reached.insert(id);
                waiting += next_.value(id);
            }
        }
        QStringList rest;
        for (const Shape& shape : page_.shapes)
            if (!reached.contains(shape.id))
                rest.append(shape.id);
        return rest;
    }

private:
    /// A picture may be a step or a logo, and only a connector would tell which.
    static bool isStep(const Shape& shape) {
        const Purpose purpose = typeOf(shape).purpose;
        return purpose != Purpose::Annotation && purpose != Purpose::Container && shape.kind != Kind::Image;
    }

    void add(const Connector& connector) {
        const ResolvedStyle look = resolvedStyle(connector);
        const auto& source = pointsBackward(connector) ? connector.to.shape : connector.from.shape;
        const auto& target = pointsBackward(connector) ? connector.from.shape : connector.to.shape;
        if (source)
            exits_[*source].append(&connector);
        if (source && target && source != target) {
            next_[*source].append(*target);
            entered_.insert(*target);
            if ((look.startArrow == Arrow::None) == (look.endArrow == Arrow::None))
                next_[*target].append(*source);
        }
    }

    [[nodiscard]] bool isAnnotation(const std::optional<QString>& id) const {
        return id && typeOf(*shapes_[*id]).purpose == Purpose::Annotation;
    }

    [[nodiscard]] bool isStart(const Shape& shape) const {
        return exits_.contains(shape.id) &&
               (typeOf(shape).purpose == Purpose::Terminal || !entered_.contains(shape.id));
    }

    /// A connector at a container stands for its members, and a group's members make one picture.
    [[nodiscard]] bool isPartOfLinked(const Shape& shape) const {
        for (auto above = shape.parent; above; above = shapes_[*above]->parent)
            if (entered_.contains(*above) || exits_.contains(*above) ||
                (shapes_[*above]->group && !entered_.contains(shape.id)))
                return true;
        return false;
    }

    const Page& page_;
    QHash<QString, const Shape*> shapes_;
    QHash<QString, QList<const Connector*>> exits_;
    QHash<QString, QStringList> next_;
    QSet<QString> entered_; ///< The shapes that a connector from another shape leads to.
};

class ProblemFinder {
public:
    /// `shown` is the page as it is stored, and `drawn` the same as it reads, with all ends on shapes.
    ProblemFinder(const Page& shown, const Page& drawn, const AsDrawn& reading)
        : shown_(shown),
          page_(drawn),
          reading_(reading),
          shapes_(byId(drawn.shapes)),
          names_(drawn),
          graph_(drawn),
          crossings_(drawn),
          titled_(reading.titles.cbegin(), reading.titles.cend()) {}

    QList<Problem> run(const QHash<QString, ConnectorGeometry>& layouts) {
        findOverlaps();
        for (const Connector& connector : page_.connectors) {
            checkEnds(connector);
            const ConnectorGeometry layout = layouts.value(connector.id);
            if (layout.status == routing::Status::Blocked)
                add(Rule::Blocked, connector.id,
                    ReviewText::tr("The connector %1 has no way round the shapes."));
            else
                checkCrossings(connector, layout.points);
        }
        std::ranges::for_each(shown_.connectors,
                              [this](const Connector& connector) { checkKeptRoute(connector); });
        for (const Shape& shape : page_.shapes) {
            if (shape.kind == Kind::Decision)
                checkDecision(shape);
            checkLabel(shape);
        }
        for (const QString& id : graph_.unreachable())
            add(Rule::Unreachable, id, ReviewText::tr("No start leads to %1."));
        findAmbiguities(layouts);
        std::ranges::stable_sort(problems_, {}, &Problem::rule);
        return problems_;
    }

private:
    void add(Rule rule, const QString& id, const QString& sentence) {
        problems_.append(
            {rule, {id}, sentence.arg(isAboutConnectors(rule) ? names_.connector(id) : names_.shape(id))});
    }

    /// Each shape is reported only with the first that it covers, so that a pile of n gives n problems, not
    /// n².
    void findOverlaps() {
        BoxIndex<const Shape*> below;
        for (const Shape& shape : page_.shapes) {
            if (shape.group || isPhase(shape))
                continue;
            const Shape* first = nullptr;
            below.visit(footprintOf(shape), [&](const Shape* other) {
                if ((!first || other < first) && overlap(*other, shape))
                    first = other;
            });
            if (first)
                problems_.append({Rule::Overlap,
                                  {first->id, shape.id},
                                  ReviewText::tr("%1 and %2 overlap.")
                                      .arg(names_.shape(first->id), names_.shape(shape.id))});
            below.insert(footprintOf(shape), &shape);
        }
    }

    [[nodiscard]] bool overlap(const Shape& first, const Shape& second) const {
        const QRectF shared = footprintOf(first) & footprintOf(second);
        const double allowed = isLane(first) && isLane(second) ? laneTolerance : overlapAllowed;
        return std::min(shared.width(), shared.height()) > allowed && !holds(first, second) &&
               !holds(second, first) && !areGrouped(first, second) && inkOf(first).intersects(inkOf(second));
    }

    static QPainterPath inkOf(const Shape& shape) {
        QPainterPath ink;
        if (!isOnlyText(shape))
            ink.addPolygon(closedOutline(shape));
        ink.setFillRule(Qt::WindingFill);
        if (isOnlyText(shape))
            ink.addRect(layOutLabel(shape).box);
        else if (const std::optional<Caption> caption = captionOf(shape);
                 caption && caption->role == Caption::Role::Outside)
            ink.addRect(caption->box);
        return ink;
    }

    [[nodiscard]] bool holds(const Shape& outer, const Shape& inner) const {
        for (auto above = inner.parent; above; above = shapes_[*above]->parent)
            if (*above == outer.id)
                return true;
        return typeOf(outer).purpose == Purpose::Container &&
               grownBy(outer.box, overlapAllowed).contains(inner.box);
    }

    /// The members of a group form one picture, so they may overlap.
    [[nodiscard]] bool areGrouped(const Shape& first, const Shape& second) const {
        return first.parent && first.parent == second.parent && shapes_[*first.parent]->group;
    }

    void checkEnds(const Connector& connector) {
        const ResolvedStyle look = resolvedStyle(connector);
        const bool isDrawing = !connector.from.shape && !connector.to.shape &&
                               look.startArrow == Arrow::None && look.endArrow == Arrow::None;
        if (!isDrawing && !reading_.drawings.contains(connector.id) &&
            (!connector.from.shape || !connector.to.shape))
            add(Rule::LooseEnd, connector.id, ReviewText::tr("The connector %1 has a loose end."));
    }

    void checkCrossings(const Connector& connector, const QPolygonF& route) {
        constexpr double graze = 2;
        if (route.size() < 2 || (!connector.from.shape && !connector.to.shape))
            return;
        for (const Shape* shape : crossings_.crossedBy(connector, route, graze))
            if (!isBareText(*shape))
                return problems_.append({Rule::ThroughShape,
                                         {connector.id, shape->id},
                                         ReviewText::tr("The connector %1 runs through %2.")
                                             .arg(names_.connector(connector.id), names_.shape(shape->id))});
    }

    void findAmbiguities(const QHash<QString, ConnectorGeometry>& layouts) {
        for (const Ambiguity& ambiguity : ambiguitiesOf(shown_, layouts)) {
            QStringList names;
            for (const QString& id : ambiguity.connectors)
                names.append(names_.connector(id));
            problems_.append(
                {Rule::Ambiguous, ambiguity.connectors,
                 wording::paragraph({describe(ambiguity.kind), wording::sentence(wording::clauses(names))})});
        }
    }

    void checkKeptRoute(const Connector& connector) {
        constexpr double reach = 16; // Other editors leave a gap round a shape on purpose.
        const auto misses = [&](const End& end, QPointF point) {
            const Shape* shape = crossings_.shape(end.shape);
            return shape && distanceBetween(footprintOf(*shape), QPolygonF{point, point}) > reach;
        };
        if (!connector.keptRoute.isEmpty() && (misses(connector.from, connector.keptRoute.first()) ||
                                               misses(connector.to, connector.keptRoute.last())))
            add(Rule::Detached, connector.id,
                ReviewText::tr("The route of the connector %1 does not reach its shape."));
    }

    void checkDecision(const Shape& decision) {
        const QList<const Connector*> exits = graph_.exitsOf(decision.id);
        if (exits.size() < 2) {
            add(Rule::DeadEnd, decision.id,
                exits.isEmpty() ? ReviewText::tr("The decision %1 has no way out.")
                                : ReviewText::tr("The decision %1 has only one way out."));
            return;
        }
        for (const Connector* branch : exits)
            if (std::ranges::all_of(branch->labels,
                                    [](const Label& label) { return label.text.trimmed().isEmpty(); }))
                add(Rule::UnlabelledBranch, branch->id, ReviewText::tr("The branch %1 has no label."));
    }

    void checkLabel(const Shape& shape) {
        const ResolvedStyle look = resolvedStyle(shape);
        const bool isShifted = look.labelDx != 0 || look.labelDy != 0;
        const bool hasFreeTitle = reading_.frames.contains(shape.id) || titled_.contains(shape.id);
        if (shape.label.isEmpty() || hasFreeTitle || shape.group || isOnlyText(shape) || isShifted ||
            look.labelPlace != LabelPlace::Inside)
            return;
        constexpr double leading = 2; // A line's box may cross the border where its letters do not.
        if (!grownBy(shape.box, leading).contains(layOutLabel(shape).box))
            add(Rule::LabelOverflow, shape.id, ReviewText::tr("The label %1 does not fit its shape."));
    }

    const Page& shown_;
    const Page& page_;
    const AsDrawn& reading_;
    QHash<QString, const Shape*> shapes_;
    ItemNames names_;
    ChartGraph graph_;
    CrossingFinder crossings_;
    QSet<QString> titled_; ///< The frames whose label is a free text on the stored page.
    QList<Problem> problems_;
};

} // namespace

QString ruleName(Rule rule) {
    return ruleNames().at(static_cast<qsizetype>(rule));
}

const QStringList& ruleNames() {
    static const QStringList names{"overlap",     "loose-end", "unlabelled-branch", "dead-end",
                                   "unreachable", "blocked",   "label-overflow",    "through-shape",
                                   "detached",    "ambiguous"};
    return names;
}

bool isAboutConnectors(Rule rule) {
    return rule == Rule::LooseEnd || rule == Rule::UnlabelledBranch || rule == Rule::Blocked ||
           rule == Rule::ThroughShape || rule == Rule::Detached || rule == Rule::Ambiguous;
}

QList<Problem> findProblems(const Page& page, const QHash<QString, ConnectorGeometry>& layouts) {
    Routes routes;
    for (const auto& [id, layout] : layouts.asKeyValueRange())
        routes.insert(id, layout.points);
    const Page shown = shownPage(page);
    const AsDrawn reading = readAsDrawn(shown, routes);
    return ProblemFinder(shown, withEndsOnShapes(reading.page), reading).run(layouts);
}

QList<Problem> findProblems(const Page& page, const routing::Settings& settings) {
    PageRoutes layout(shownPage(page), settings);
    layout.update();
    QHash<QString, ConnectorGeometry> layouts;
    for (const QString& id : layout.connectorIds())
        layouts.insert(id, layout.connector(id));
    return findProblems(page, layouts);
}

} // namespace elbowroom
