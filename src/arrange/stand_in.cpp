#include "arrange/stand_in.h"

#include "arrange/lay_out.h"
#include "base/axis.h"
#include "model/lanes.h"
#include "model/outline.h"
#include "model/proximity.h"

namespace elbowroom {

Page withLegendsClosed(Page page, const AsDrawn& drawn) {
    const FloorPlan plan(drawn.page);
    for (const QString& id : drawn.drawings)
        if (const int frame = plan.find(id); plan.isFrame(frame) && !plan.shape(frame).role &&
                                             std::ranges::none_of(plan.members(frame), [&](int member) {
                                                 return plan.isLinked(member) || plan.isFrame(member);
                                             }))
            page.shapes[frame].kind = Kind::Process;
    return page;
}

bool isPicture(const FloorPlan& plan, int unit) {
    const auto isDrawnOnIt = [&](int member) {
        return !isBareText(plan.shape(member)) && plan.shape(member).kind != Kind::Note;
    };
    return unit != FloorPlan::none && std::ranges::any_of(plan.members(unit), isDrawnOnIt) &&
           !isBoxLike(plan.shape(unit).kind);
}

bool isLineAtPicture(const FloorPlan& plan, const Connector& connector) {
    const auto isAtPicture = [&](const End& end) {
        return isPicture(plan, plan.unitOf(plan.find(end.shape)));
    };
    return connector.route != RouteStyle::Orthogonal &&
           (isAtPicture(connector.from) || isAtPicture(connector.to));
}

Page withReversed(Page page, const QList<qsizetype>& connectors) {
    for (const qsizetype index : connectors)
        std::swap(page.connectors[index].from, page.connectors[index].to);
    return page;
}

QMap<int, int> stuckNotes(const FloorPlan& plan) {
    QMap<int, int> steps;
    for (int note = 0; note < plan.size(); ++note) {
        if (plan.shape(note).kind != Kind::Note || plan.unitOf(note) != note || plan.isLinked(note) ||
            plan.isLocked(note))
            continue;
        for (int step = 0; step < plan.size(); ++step)
            if (plan.isLinked(step) && !plan.isFrame(step) && plan.box(step).intersects(plan.box(note)))
                steps.insert(note, step);
    }
    return steps;
}

void stickNotes(Page& page) {
    const QMap<int, int> notes = stuckNotes(FloorPlan(page));
    for (const auto& [note, step] : notes.asKeyValueRange())
        page.shapes[note].parent = page.shapes.at(step).id;
}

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

std::optional<Flow> flowAlongDrawnLanes(const Page& standIn, const AsDrawn& drawn) {
    const QList<LaneSet> pools = laneSetsOf(standIn);
    const auto isDrawn = [&](qsizetype lane) { return !drawn.members.key(standIn.shapes[lane].id).isNull(); };
    if (pools.size() != 1 || axisThrough(downstreamSide(readingFlow(standIn))) == pools[0].runs ||
        !std::ranges::any_of(pools[0].lanes, isDrawn))
        return std::nullopt;
    return pools[0].runs == Qt::Horizontal ? Flow::Right : Flow::Down;
}

} // namespace elbowroom
