#include "editor/edits/creation.h"

#include "arrange/lay_out.h"
#include "arrange/make_room.h"
#include "arrange/next_place.h"
#include "arrange/tree_balance.h"
#include "editor/edits/appearance.h"
#include "editor/edits/connectors.h"
#include "editor/edits/containers.h"
#include "editor/edits/house_style.h"
#include "editor/edits/lanes.h"
#include "editor/edits/nesting.h"
#include "editor/edits/room.h"
#include "editor/queries/family.h"
#include "editor/queries/likeness.h"
#include "model/outline.h"
#include "model/resolved_style.h"

#include <QCoreApplication>

namespace elbowroom {
namespace {

/// A decision's first branch is its "yes" if it goes with the flow, and otherwise its "no". The second is the
/// opposite if the first still says so.
QString answerFor(const Document& document, const Shape& source, const End& to) {
    if (source.kind != Kind::Decision)
        return {};
    if (const QSet<QString> exits = exitsOf(document, source.id); !exits.isEmpty())
        return secondAnswer(document, exits);
    const Page& page = document.page();
    const Side side =
        sideToward({source.box.center(), to.shape ? document.shape(*to.shape)->box.center() : to.point});
    const bool setsFlow = !page.flow && page.connectors.isEmpty();
    return setsFlow || side == downstreamSide(readingFlow(page)) ? QCoreApplication::translate("Chart", "yes")
                                                                 : QCoreApplication::translate("Chart", "no");
}

/// Adds the shape at a place after `source`, with a connector from there, and makes room for it.
QString addChild(Document& document, const QString& source, Side side, Shape shape,
                 const std::function<NextPlace(const FloorPlan&, int origin)>& placeOf) {
    const Page before = document.page();
    const FloorPlan plan(before);
    const int origin = plan.unitOf(plan.find(source));
    const std::optional<DrawnTree> tree = DrawnTree::around(plan, origin, side);
    const NextPlace place = placeOf(plan, origin);
    shape.id = document.unusedShapeId();
    shape.box = place.box;
    shape.style = startingStyle(document, shape, source);
    if (place.parent != FloorPlan::none)
        shape.parent = plan.shape(place.parent).id;
    document.put(shape);
    document.put(branchFrom(document, {.shape = source}, {.shape = shape.id}));

    FloorPlan after(document.page());
    if (!tree || !tree->balance(after))
        makeRoom(after, after.find(shape.id), place.box, place.push);
    putChange(document, after.change());
    if (!shape.parent) {
        rehome(document, {shape.id});
        landMember(document, shape.id);
    }
    growParentsToHold(document, shape.id);
    document.select(Selection::ofShape(shape.id));
    return shape.id;
}

} // namespace

Shape blankShape(Kind kind) {
    return {.kind = kind, .box = {QPointF(), defaultSize(kind)}};
}

Shape blankStep(const Document& document, const QRectF& near, const std::optional<QString>& source) {
    const Shape* model = modelFor(document, {.box = near}, source, [](const Shape& other) {
        return other.kind == Kind::Process || other.kind == Kind::Rounded;
    });
    Shape step = blankShape(model ? model->kind : Kind::Process);
    // A much larger one is a backdrop or a banner.
    const QSizeF largest = 2 * step.box.size();
    if (model && source && isSizedByHand(*model) && model->box.size().boundedTo(largest) == model->box.size())
        step.box.setSize(model->box.size());
    return step;
}

Shape nextBlankShape(const Document& document, QPointF near) {
    return document.page().shapes.isEmpty() ? blankShape(Kind::Terminator)
                                            : blankStep(document, {near, near});
}

QString secondAnswer(const Document& document, const QSet<QString>& otherExits) {
    if (otherExits.size() != 1)
        return {};
    return oppositeAnswer(document.connector(*otherExits.begin())->labels.value(0).text.trimmed());
}

QString oppositeAnswer(const QString& answer) {
    const QStringList words =
        QStringList{QCoreApplication::translate("Chart", "yes"), QCoreApplication::translate("Chart", "no")} +
        QStringList{"yes", "no", "true", "false", "y", "n"};
    const qsizetype index = words.indexOf(answer.toLower());
    if (index < 0)
        return {};
    const QString& opposite = words[index ^ 1];
    if (answer == answer.toLower())
        return opposite;
    return answer == answer.toUpper() ? opposite.toUpper() : opposite.left(1).toUpper() + opposite.mid(1);
}

Connector branchFrom(const Document& document, const End& from, const End& to) {
    Connector connector = newConnector(document, from, to);
    if (const QString answer = from.shape ? answerFor(document, *document.shape(*from.shape), to) : QString();
        !answer.isEmpty())
        connector.labels = {{.text = answer}};
    return connector;
}

Kind kindForText(const Shape& shape, const QString& text) {
    const bool isNewStep =
        shape.label.isEmpty() && (shape.kind == Kind::Process || shape.kind == Kind::Rounded);
    if (isNewStep && text.compare(QCoreApplication::translate("Chart", "End"), Qt::CaseInsensitive) == 0)
        return Kind::Terminator;
    return isNewStep && (text.endsWith(u'?') || text.endsWith(u'？')) ? Kind::Decision : shape.kind;
}

QString addShape(Document& document, Shape shape, const std::optional<QString>& source) {
    shape.id = document.unusedShapeId();
    shape.style = startingStyle(document, shape, source);
    shape = nestedIfInContainer(document, shape);
    const std::optional<QString> holder = std::exchange(shape.parent, std::nullopt);
    if (shape.role == ContainerRole::Lane &&
        document.page().connectors.isEmpty()) { // Steps will follow the lane.
        const bool isRow = shape.box.width() > shape.box.height();
        document.changePage([&](Page& page) { page.flow = isRow ? Flow::Right : Flow::Down; });
    }
    document.put(shape);
    holder ? setParentOf(document, shape.id, holder) : rehome(document, {shape.id});
    isPlainContainer(shape) ? landContainer(document, shape.id) : gatherMembers(document, shape.id);
    growParentsToHold(document, shape.id);
    document.select(Selection::ofShape(shape.id));
    return shape.id;
}

QString addConnectedShape(Document& document, const QString& source, Side side) {
    if (const std::optional<QString> lane = addLaneBeside(document, source, side))
        return *lane;
    const Shape step = blankStep(document, document.shape(source)->box, source);
    return addChild(document, source, side, step, [&](const FloorPlan& plan, int origin) {
        return placeAfter(plan, origin, side, step.box.size());
    });
}

QString addStepAt(Document& document, const End& from, QPointF centre) {
    constexpr double nearness = 40;
    const QRectF source = document.shape(*from.shape)->box;
    Shape step = blankStep(document, {centre, centre}, from.shape);
    const Side side = sideToward({source.center(), centre});
    const Axis aside = across(axisThrough(side));
    step.box.moveCenter(centre);
    // A step that is nearly in line with its source goes exactly in line, for a straight connector.
    if (const double offset = coordinate(source.center() - centre, aside); std::abs(offset) < nearness)
        step.box.translate(onAxis(aside, offset));
    if (const QPointF way = outward(side); step.box.intersects(grownBy(source, nearness)))
        step.box.translate(way *
                           (extentToward(source, way).end + nearness - extentToward(step.box, way).start));
    step.id = document.unusedShapeId();
    step.style = startingStyle(document, step, from.shape);
    step.parent = containerFor(document, step);
    document.put(step);
    document.put(branchFrom(document, from, {.shape = step.id}));
    putChange(document, makeRoom(document.page(), {step.id, step.box, side}));
    growParentsToHold(document, step.id);
    document.select(Selection::ofShape(step.id));
    return step.id;
}

std::optional<QString> laneAhead(const Document& document, const QString& step, Side side) {
    const FloorPlan plan(document.page());
    const int lane = laneBeyond(plan, plan.unitOf(plan.find(step)), side);
    return lane == FloorPlan::none ? std::nullopt : std::optional(plan.shape(lane).id);
}

QString addStepInLane(Document& document, const QString& source, Side side, const QString& lane) {
    const Shape step = blankStep(document, document.shape(source)->box, source);
    return addChild(document, source, side, step, [&](const FloorPlan& plan, int origin) {
        return placeInLane(plan, origin, plan.find(lane), side, step.box.size());
    });
}

QString addSibling(Document& document, const QString& shape, const QString& source) {
    const Shape step = blankStep(document, document.shape(shape)->box, source);
    const Side side = sideAhead(document.page(), document.shape(source)->box, document.shape(shape)->box);
    return addChild(document, source, side, step, [&](const FloorPlan& plan, int) {
        return placeBeside(plan, plan.unitOf(plan.find(shape)), side, step.box.size());
    });
}

} // namespace elbowroom
