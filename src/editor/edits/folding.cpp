#include "editor/edits/folding.h"

#include "arrange/make_room.h"
#include "editor/edits/connectors.h"
#include "editor/edits/lanes.h"
#include "editor/edits/nesting.h"
#include "editor/edits/placement.h"
#include "editor/queries/family.h"
#include "model/lanes.h"
#include "model/outline.h"
#include "model/resolved_style.h"
#include "model/visibility.h"
#include "scene/text/text_block.h"

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

constexpr double foldedThickness = 30;
constexpr double foldMargin = 20;

/// The axis along which a lane runs. Unset for any other shape.
std::optional<Axis> laneAxis(const Document& document, const Shape& lane) {
    const std::optional<LaneSet> pool = laneSetWith(document.page(), document.shapeZIndex(lane.id));
    return pool && isLane(lane) ? std::optional(pool->runs) : std::nullopt;
}

QSizeF keepingLength(QSizeF size, const Shape& lane, Axis axis) {
    return axis == Qt::Horizontal ? QSizeF(lane.box.width(), size.height())
                                  : QSizeF(size.width(), lane.box.height());
}

void markCollapsed(Document& document, const QString& id, std::optional<QSizeF> expandedSize) {
    document.change(id, [&](Shape& shape) {
        shape.collapsed = expandedSize.has_value();
        shape.expandedSize = expandedSize;
    });
}

void collapse(Document& document, const Shape& shape) {
    if (const std::optional<Axis> axis = laneAxis(document, shape)) {
        const QSizeF size = keepingLength({foldedThickness, foldedThickness}, shape, *axis);
        resizeWithLanes(document, shape.id, {shape.box.topLeft(), size});
    } else {
        const ResolvedStyle look = resolvedStyle(shape);
        const QSizeF title = wrapText(shape.label, look, 30 * look.fontSize).size;
        const auto onGrid = [](double length) { return std::ceil(length / 10) * 10; };
        const QSizeF size(std::max(120.0, onGrid(title.width() + 2 * foldMargin)),
                          std::max(foldedThickness, onGrid(title.height() + 6)));
        resizeShape(document, shape.id, {shape.box.topLeft(), size});
    }
    markCollapsed(document, shape.id, shape.box.size());
}

/// Room is made on the visible page, so the members of a collapsed shape are moved with it here.
void growPushing(Document& document, const QString& id, const QRectF& box) {
    const QStringList ancestors = ancestorsOf(document, id);
    const auto isInTheWay = [&](const Shape* other) {
        return ancestors.contains(other->id) ? !other->group && !other->box.contains(box) : other->id != id;
    };
    if (std::ranges::none_of(document.shapesIn(box), isInTheWay)) {
        resizeShape(document, id, box);
        return;
    }
    for (const Shape& pushed : makeRoom(shownPage(document.page()), {id, box}).shapes) {
        const Shape& before = *document.shape(pushed.id);
        if (before.collapsed)
            moveItems(document, Selection::ofShape(pushed.id), pushed.box.topLeft() - before.box.topLeft());
        document.change(pushed.id, [&](Shape& shape) { shape.box = pushed.box; });
    }
}

void expand(Document& document, const Shape& shape) {
    const QRectF members = jointBounds(document, document.membersOf(shape.id));
    const QSizeF roomy = members.size() + QSizeF(2 * foldMargin, 2 * foldMargin + foldedThickness);
    const QSizeF size = shape.expandedSize.value_or(roomy.expandedTo(shape.box.size()));
    if (const std::optional<Axis> axis = laneAxis(document, shape)) {
        markCollapsed(document, shape.id, std::nullopt);
        resizeWithLanes(document, shape.id, {shape.box.topLeft(), keepingLength(size, shape, *axis)});
    } else {
        growPushing(document, shape.id, {shape.box.topLeft(), size});
        markCollapsed(document, shape.id, std::nullopt);
    }
    // Whatever moved the container without them, its members come back inside it.
    const Shape& opened = *document.shape(shape.id);
    if (const QRectF now = jointBounds(document, document.membersOf(shape.id));
        !now.isNull() && !grownBy(opened.box, foldMargin).contains(now))
        moveItems(document, {document.membersOf(shape.id)}, bodyArea(opened).center() - now.center());
}

} // namespace

bool canFold(const Document& document, const Shape& shape) {
    return shape.collapsed || (isContainer(shape) && !document.membersOf(shape.id).isEmpty());
}

void setCollapsed(Document& document, const QString& container, bool collapsed) {
    const Shape shape = *document.shape(container);
    if (shape.collapsed == collapsed || !canFold(document, shape))
        return;
    const QSet<QString> inside = withMembers(document, {container});
    changeConnectors(document, connectorsOf(document, inside) - connectorsAmong(document, inside),
                     [](Connector& connector) { connector.keptRoute.clear(); });
    collapsed ? collapse(document, shape) : expand(document, shape);
    refitGroupsAbove(document, {container});
}

} // namespace elbowroom
