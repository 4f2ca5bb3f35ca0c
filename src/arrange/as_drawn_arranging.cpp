#include "arrange/as_drawn_arranging.h"

#include "arrange/phases.h"
#include "arrange/tidy.h"
#include "base/axis.h"
#include "base/polyline.h"
#include "layout/digraph.h"
#include "model/crossings.h"
#include "model/end_labels.h"
#include "model/proximity.h"
#include "model/quantize.h"
#include "model/visibility.h"
#include "model/wording.h"
#include "scene/page_router.h"
#include "scene/text/shape_label.h"

#include <QCoreApplication>

namespace elbowroom {
namespace {

struct ArrangeText {
    Q_DECLARE_TR_FUNCTIONS(ArrangeText)
};

Routes routesOn(const Page& page, const routing::Settings& settings, const Task& task) {
    const Page shown = shownPage(page);
    routing::Router router = routerFor(shown, settings);
    router.update(task.step(0, 20).forRouter());
    task.check();
    Routes routes;
    for (const Connector& connector : shown.connectors)
        for (const routing::Point point : router.route(connector.id.toStdString()).points)
            routes[connector.id].append({point.x, point.y});
    return routes;
}

/// Whether no segment slopes by more than that against the nearer axis.
bool looksOrthogonal(const QPolygonF& route, double slope) {
    return std::ranges::adjacent_find(route, [&](QPointF a, QPointF b) {
               const auto [least, most] = std::minmax({std::abs(a.x() - b.x()), std::abs(a.y() - b.y())});
               return least > std::max(1.0, slope * most);
           }) == route.end();
}

void makeOrthogonal(Connector& connector) {
    connector.route = RouteStyle::Orthogonal;
    connector.keptRoute.clear();
    connector.via.clear();
    if (connector.style->curved == true) { // A curve would cut the corners that keep the route clear.
        connector.style.edit().curved.reset();
        connector.style.edit().rounded = true;
    }
}

/// Makes a route a plain line through its own bends, which keeps its form while its ends move.
void keepBends(Connector& connector, const QList<QPointF>& route) {
    connector.route = RouteStyle::Straight;
    connector.via.clear();
    for (qsizetype i = 1; i + 1 < route.size(); ++i)
        connector.via.append({route[i].x(), route[i].y()});
    connector.keptRoute.clear();
}

void carry(Connector& drawing, QPointF offset) {
    for (QPointF& point : drawing.keptRoute)
        point = quantized(point + offset);
    for (End* end : {&drawing.from, &drawing.to})
        end->point = quantized(end->point + offset);
    for (Via& via : drawing.via) {
        via.x = via.x ? std::optional(quantized(*via.x + offset.x())) : std::nullopt;
        via.y = via.y ? std::optional(quantized(*via.y + offset.y())) : std::nullopt;
    }
}

/// Runs a command on a stand-in page that stores all that was drawn, and writes the result back.
class Arrangement {
public:
    enum class Scope {
        Adjusting, ///< Shapes move a little, so titles and junctions keep their places relative to them.
        Rerouting, ///< No shape moves, and junctions are placed anew.
        Placing,   ///< Shapes are placed anew, and so are titles and junctions.
    };

    Arrangement(const Page& page, const routing::Settings& settings, const Task& task)
        : page_(page),
          drawn_(readAsDrawn(page, needsRoutesToRead(page) ? routesOn(page, settings, task) : Routes())),
          standIn_(withEndsOnShapes(drawn_.page)),
          before_(standIn_) {}

    /// The page as it is drawn, with every end on a shape or loose. Its connectors are in the page's order.
    [[nodiscard]] const Page& standIn() const { return standIn_; }
    [[nodiscard]] const AsDrawn& drawn() const { return drawn_; }

    /// `moved` is the stand-in after the command.
    Arranged finish(Page moved, Scope scope) {
        scope_ = scope;
        const Page shown = shownPage(moved);
        const CrossingFinder after(shown);
        const FloorPlan now(moved);
        for (qsizetype i = 0; i < moved.connectors.size(); ++i)
            settleRoute(i, moved.connectors[i], after);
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

    /// Counts a connector as changed even if the command leaves it as it is.
    void touch(const QString& connector) { touched_.insert(connector); }

private:
    [[nodiscard]] bool hasMoved(const End& end, const CrossingFinder& after) const {
        const Shape* shape = after.shape(end.shape);
        return shape && shape->box != before_.shape(end.shape)->box;
    }

    /// Notes whether the connector has changed. If its route is not the router's and would now be slanted or
    /// run through a shape, it is handed to the router.
    void settleRoute(qsizetype index, Connector& connector, const CrossingFinder& after) {
        const Connector& old = standIn_.connectors.at(index);
        const Connector& stored = drawn_.page.connectors.at(index);
        const bool changed = connector != old || hasMoved(old.from, after) || hasMoved(old.to, after);
        if (changed)
            touch(connector.id);
        const bool isJoined = old.from.shape || old.to.shape;
        if (scope_ == Scope::Adjusting && old.style->curved == true && !old.keptRoute.isEmpty() &&
            connector.keptRoute.isEmpty())
            return keepBends(connector, old.keptRoute);
        if (!isJoined || (connector.keptRoute.isEmpty() && connector.route != RouteStyle::Straight))
            return;
        const QPolygonF was =
            sketchedRoute(stored, before_.shape(stored.from.shape), before_.shape(stored.to.shape));
        const QPolygonF is = sketchedRoute(connector, after.shape(old.from.shape), after.shape(old.to.shape));
        const bool isShown =
            (!old.from.shape || after.shape(old.from.shape)) && (!old.to.shape || after.shape(old.to.shape));
        const bool isRedrawn = changed && connector.keptRoute.isEmpty();
        const bool slants =
            isRedrawn &&
            (stored.from.connector || stored.to.connector ||
             (looksOrthogonal(was, 0.25) && (scope_ == Scope::Placing || !looksOrthogonal(is, 0))));
        const auto isNewlyCrossed = [&](const Shape* shape) {
            const Shape* earlier = before_.shape(shape->id);
            return (isRedrawn && scope_ == Scope::Placing) || ((isRedrawn || earlier->box != shape->box) &&
                                                               !runsThrough(was, closedOutline(*earlier), 1));
        };
        if (isShown && (slants || std::ranges::any_of(after.crossedBy(connector, is, isRedrawn ? -2 : 0),
                                                      isNewlyCrossed))) {
            makeOrthogonal(connector);
            touch(connector.id);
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
            touch(host);
            open += dependents.values(host);
            dependents.remove(host);
        }
    }

    [[nodiscard]] QPointF travelOf(const std::optional<QString>& id, const FloorPlan& now) const {
        return id ? now.box(now.find(id)).topLeft() - before_.shape(id)->box.topLeft() : QPointF();
    }

    void writeConnectors(Page& result, const Page& moved, const FloorPlan& now) {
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
            for (const auto own : {&Connector::from, &Connector::to}) {
                End end = drawn_.page.connectors.at(i).*own;
                // Layout leaves no room on a line for an end that only touched it, so that goes to the shape.
                const bool wasLoose = !(page_.connectors.at(i).*own).connector;
                if (!end.connector || (wasLoose && scope_ == Scope::Placing && (arranged.*own).shape))
                    continue;
                // With no point to aim for, the router takes the place nearest to the other end.
                const bool isAimed = scope_ == Scope::Adjusting && !end.point.isNull();
                end.point = isAimed ? quantized(end.point + travelOf((arranged.*own).shape, now)) : QPointF();
                connector.*own = end;
                if (!connector.keptRoute.isEmpty())
                    makeOrthogonal(connector);
            }
        }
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
        if (scope_ != Scope::Placing || was.size() == is.size()) {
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
    AsDrawn drawn_;
    Page standIn_;
    CrossingFinder before_; ///< Of the stand-in.
    Scope scope_ = Scope::Adjusting;
    QSet<QString> touched_; ///< The connectors that the command changes.
    int members_ = 0;
};

/// A container with sample lines and no connected member is a legend, which must move as one picture.
Page withLegendsClosed(Page page, const AsDrawn& drawn) {
    const FloorPlan plan(drawn.page);
    const auto isLinked = [&](int unit) {
        return !plan.sources(unit).empty() || !plan.targets(unit).empty();
    };
    for (const QString& id : drawn.drawings)
        if (const int frame = plan.find(id); plan.isFrame(frame) && !plan.shape(frame).role &&
                                             std::ranges::none_of(plan.members(frame), [&](int member) {
                                                 return isLinked(member) || plan.isFrame(member);
                                             }))
            page.shapes[frame].kind = Kind::Process;
    return page;
}

/// A note that has no connector and lies on a step is stuck to it, so Layout carries it along.
void stickNotes(Page& page) {
    const Page given = page;
    const FloorPlan plan(given);
    const auto isLinked = [&](int unit) {
        return !plan.sources(unit).empty() || !plan.targets(unit).empty();
    };
    for (int note = 0; note < plan.size(); ++note) {
        if (plan.shape(note).kind != Kind::Note || plan.unitOf(note) != note || isLinked(note) ||
            plan.isLocked(note))
            continue;
        for (int step = 0; step < plan.size(); ++step)
            if (isLinked(step) && !plan.isFrame(step) && plan.box(step).intersects(plan.box(note)))
                page.shapes[note].parent = plan.shape(step).id;
    }
}

/// Three or more equally long containers with titles at their left, stacked with small gaps, are lanes to a
/// reader. Layout treats them so.
void closeGapsBetweenBands(Page& page) {
    constexpr double widestGap = 40;
    QList<Shape*> bands;
    for (Shape& shape : page.shapes)
        if (shape.kind == Kind::Container && !shape.role && !shape.parent &&
            shape.style->titleBand == TitleBand::Left)
            bands.append(&shape);
    std::ranges::stable_sort(bands, {}, [](const Shape* band) { return band->box.top(); });
    const auto lieApart = [](const Shape* upper, const Shape* lower) {
        const double gap = lower->box.top() - upper->box.bottom();
        return gap < 0 || gap > widestGap ||
               std::abs(upper->box.left() - lower->box.left()) > laneTolerance ||
               std::abs(upper->box.right() - lower->box.right()) > laneTolerance;
    };
    if (bands.size() < 3 || std::ranges::adjacent_find(bands, lieApart) != bands.end())
        return;
    for (qsizetype i = 0; i < bands.size(); ++i) {
        bands[i]->role = ContainerRole::Lane;
        if (i > 0)
            bands[i - 1]->box.setBottom(bands[i]->box.top());
    }
}

/// The flow along lanes that were only drawn, if the page's own flow, which an importer guessed, crosses
/// them.
std::optional<Flow> flowAlongDrawnLanes(const Page& standIn, const AsDrawn& drawn) {
    const QList<LaneSet> pools = laneSetsOf(standIn);
    const auto isDrawn = [&](qsizetype lane) { return !drawn.members.key(standIn.shapes[lane].id).isNull(); };
    if (pools.size() != 1 || axisThrough(downstreamSide(readingFlow(standIn))) == pools[0].runs ||
        !std::ranges::any_of(pools[0].lanes, isDrawn))
        return std::nullopt;
    return pools[0].runs == Qt::Horizontal ? Flow::Right : Flow::Down;
}

/// Whether the chart turns round, as a snake does. The router would draw its steps back as loops.
bool runsAgainstItsFlow(const Page& page) {
    if (!page.flow)
        return false;
    const FloorPlan plan(page);
    layered::Digraph graph;
    for (int shape = 0; shape < plan.size(); ++shape)
        graph.push_back(plan.targets(shape));
    const std::vector<int> cycles = layered::strongComponents(graph);
    const QPointF downstream = outward(downstreamSide(*page.flow));
    int steps = 0;
    for (int from = 0; from < plan.size(); ++from)
        for (const int to : graph[from])
            steps += cycles[from] != cycles[to] && extentToward(plan.box(to), downstream).end <
                                                       extentToward(plan.box(from), downstream).start;
    return steps > 1;
}

} // namespace

Arranged layOutAsDrawn(const Page& page, const routing::Settings& settings, const LayoutOptions& options,
                       const Task& task) {
    Arrangement arrangement(page, settings, task);
    Page standIn = withLegendsClosed(arrangement.standIn(), arrangement.drawn());
    LayoutOptions chosen = options;
    if (!options.only) {
        stickNotes(standIn);
        closeGapsBetweenBands(standIn);
    }
    if (!chosen.flow)
        chosen.flow = flowAlongDrawnLanes(standIn, arrangement.drawn());
    return arrangement.finish(layOutWithPhases(standIn, chosen, task), Arrangement::Scope::Placing);
}

Arranged tidyAsDrawn(const Page& page, const routing::Settings& settings,
                     const std::optional<QSet<QString>>& only, const Task& task) {
    Arrangement arrangement(page, settings, task);
    const Page standIn = withLegendsClosed(arrangement.standIn(), arrangement.drawn());
    return arrangement.finish(tidied(standIn, only, task, arrangement.drawn().frames),
                              Arrangement::Scope::Adjusting);
}

Arranged rerouteAsDrawn(const Page& page, const routing::Settings& settings,
                        const std::optional<QSet<QString>>& only, const Task& task) {
    Arrangement arrangement(page, settings, task);
    Page freed = arrangement.standIn();
    for (Connector& connector : freed.connectors) {
        const Layer* layer = layerOf(page, *connector.extras);
        if ((only && !only->contains(connector.id)) || (layer && layer->locked))
            continue;
        arrangement.touch(connector.id);
        if (only || connector.from.shape || connector.to.shape) {
            makeOrthogonal(connector);
        } else if (!connector.keptRoute.isEmpty()) {
            // A line that joins nothing is a drawing, and keeps its form.
            keepBends(connector, connector.keptRoute);
            continue;
        }
        for (End* end : {&connector.from, &connector.to}) {
            end->side.reset();
            end->at.reset();
        }
        releaseLabels(connector);
    }
    if (!only && runsAgainstItsFlow(freed))
        freed.flow.reset();
    return arrangement.finish(freed, Arrangement::Scope::Rerouting);
}

} // namespace elbowroom
