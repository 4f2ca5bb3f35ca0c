#include "arrange/stand_in.h"

#include "arrange/floor_plan.h"
#include "arrange/lay_out.h"
#include "base/axis.h"
#include "model/lanes.h"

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

void stickNotes(Page& page) {
    const Page given = page;
    const FloorPlan plan(given);
    for (int note = 0; note < plan.size(); ++note) {
        if (plan.shape(note).kind != Kind::Note || plan.unitOf(note) != note || plan.isLinked(note) ||
            plan.isLocked(note))
            continue;
        for (int step = 0; step < plan.size(); ++step)
            if (plan.isLinked(step) && !plan.isFrame(step) && plan.box(step).intersects(plan.box(note)))
                page.shapes[note].parent = plan.shape(step).id;
    }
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
