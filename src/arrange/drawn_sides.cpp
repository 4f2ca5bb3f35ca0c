#include "arrange/drawn_sides.h"

#include "arrange/floor_plan.h"
#include "arrange/route_cost.h"
#include "base/axis.h"
#include "model/matching.h"
#include "model/proximity.h"
#include "model/quantize.h"
#include "model/visibility.h"

namespace elbowroom {
namespace {

/// A local search: each connector has free ends or its author's sides, and changes over while that helps.
class SideSearch {
public:
    SideSearch(const Page& page, const Routes& drawn, const routing::Settings& settings, const Task& task)
        : shown_(shownPage(page)), routes_(shown_, settings), task_(task) {
        const FloorPlan plan(page);
        const auto stored = byId(page.connectors);
        cost_ = measure();
        for (qsizetype i = 0; i < shown_.connectors.size(); ++i) {
            const Connector& free = shown_.connectors.at(i);
            // An end at a member of a collapsed container is shown elsewhere than it is stored.
            const QPolygonF route = drawn.value(free.id);
            if (route.size() < 2 || *stored[free.id] != free)
                continue;
            const QPolygonF& routed = routes_.connector(free.id).points;
            const Connector sided = withSidesOf(route, routed, free, plan);
            choices_.append({i, free, sided, sided != withSidesOf(routed, routed, free, plan)});
        }
    }

    /// Returns the connectors that keep their sides.
    QList<Connector> run() {
        if (std::ranges::none_of(choices_, &Choice::differs))
            return {};
        // Some routes only get better together, so the first tries change many: those that the router drew
        // otherwise, and then all the rest.
        for (const bool all : {false, true}) {
            QList<Choice*> many;
            for (Choice& choice : choices_)
                if (!choice.isSided && (all || choice.differs))
                    many.append(&choice);
            tryChanging(many);
        }
        // Each try measures the whole page, so a large page gets fewer.
        qsizetype tries = 20000 / (shown_.connectors.size() + 1);
        for (bool improved = true; improved;) {
            improved = false;
            for (Choice& choice : choices_)
                improved |= --tries >= 0 && tryChanging({&choice});
        }
        QList<Connector> sided;
        for (const Choice& choice : std::as_const(choices_))
            if (choice.isSided)
                sided.append(choice.sided);
        return sided;
    }

private:
    struct Choice {
        qsizetype index = 0;
        Connector free;
        Connector sided;
        bool differs = false; ///< With all ends free, the router uses other sides than the author did.
        bool isSided = false;
    };

    /// An end on another connector has no side, and aims at the place where it met that one. An end on
    /// a long side, as of a frame, keeps its place too, since it seems to point at what lies there.
    static Connector withSidesOf(const QPolygonF& route, const QPolygonF& routed, Connector connector,
                                 const FloorPlan& plan) {
        constexpr double longSide = 200;
        constexpr double nearCorner = 24;
        for (const auto& [end, point, routedPoint] :
             {std::tuple(&connector.from, route.first(), routed.first()),
              {&connector.to, route.last(), routed.last()}}) {
            if (end->connector)
                end->point = quantized(point);
            const int shape = plan.find(end->shape);
            if (shape == FloorPlan::none || end->row)
                continue;
            // A corner belongs to two sides, of which the router's own choice suits best.
            const Side routedSide = sideNearest(plan.shape(shape), routedPoint);
            const bool liesThere =
                std::abs(coordinate(point - routedPoint, axisThrough(routedSide))) < nearCorner &&
                extentOf(plan.box(shape), axisThrough(routedSide)).length() > longSide;
            end->side = liesThere ? routedSide : sideNearest(plan.shape(shape), point);
            const Axis along = across(axisThrough(*end->side));
            if (const Extent side = extentOf(plan.box(shape), along); side.length() > longSide) {
                const double at = (coordinate(point, along) - side.start) / side.length();
                end->at = std::round(100 * std::clamp(at, 0.2, 0.8)) / 100;
            }
        }
        return connector;
    }

    double measure() {
        constexpr double sidedCost = 0.3; // Free ends adapt to later moves, so they win a close case.
        routes_.update(task_.withoutReports().forRouter());
        task_.check();
        return costOfRoutes(shown_, routes_) +
               sidedCost * static_cast<double>(std::ranges::count(choices_, true, &Choice::isSided));
    }

    void change(const QList<Choice*>& choices) {
        PageChange changed;
        for (Choice* choice : choices) {
            choice->isSided = !choice->isSided;
            shown_.connectors[choice->index] = choice->isSided ? choice->sided : choice->free;
            changed.connectors.append(shown_.connectors.at(choice->index));
        }
        routes_.apply(changed);
    }

    bool tryChanging(const QList<Choice*>& choices) {
        change(choices);
        const double cost = measure();
        if (cost >= cost_) {
            change(choices);
            return false;
        }
        cost_ = cost;
        return true;
    }

    Page shown_;
    PageRoutes routes_;
    const Task& task_;
    QList<Choice> choices_;
    double cost_ = 0;
};

} // namespace

int keepBetterSides(Page& page, const Routes& drawn, const routing::Settings& settings, const Task& task) {
    if (drawn.isEmpty())
        return 0;
    const QList<Connector> sided = SideSearch(page, drawn, settings, task).run();
    page = withChange(page, {.connectors = sided});
    return static_cast<int>(sided.size());
}

} // namespace elbowroom
