#include "editor/edits/containers.h"

#include "arrange/fitting.h"
#include "arrange/spacing.h"
#include "editor/edits/house_style.h"
#include "editor/edits/nesting.h"
#include "editor/edits/room.h"
#include "editor/edits/splicing.h"
#include "editor/edits/stacking.h"
#include "editor/queries/family.h"
#include "model/default_look.h"
#include "model/outline.h"

namespace elbowroom {
namespace {

const Shape* plainParentOf(const Document& document, const Shape& shape) {
    const Shape* parent = shape.parent ? document.shape(*shape.parent) : nullptr;
    return parent && isPlainContainer(*parent) && !parent->collapsed ? parent : nullptr;
}

/// The padding leaves room for a title that has yet to be typed.
QMarginsF titledPaddingOf(Shape container) {
    if (container.label.isEmpty())
        container.label = QStringLiteral("X");
    const QMarginsF padding = paddingOf(container);
    return {spacing::upToGrid(padding.left()), spacing::upToGrid(padding.top()), padding.right(),
            padding.bottom()};
}

QRectF boxToHold(const Shape& container, const QRectF& member, const QRectF& former) {
    const QRectF needed = member + titledPaddingOf(container);
    QRectF box = container.box;
    for (const Side side : fourSides) {
        const auto reach = [&](const QRectF& one) { return extentToward(one, outward(side)).end; };
        if (reach(needed) > reach(box) && (former.isNull() || reach(member) > reach(former)))
            box = withEdgeMoved(box, side, spacing::upToGrid(reach(needed) - reach(box)));
    }
    return box;
}

void takeInCovered(Document& document, const QString& id, const QSet<QString>& spared) {
    const QRectF frame = document.shape(id)->box;
    QSet<QString> covered = crowdedSiblings(document, id) - spared;
    covered.removeIf([&](const QString& other) {
        const Shape& shape = *document.shape(other);
        return !(isContainer(shape) ? frame.contains(shape.box) : frame.contains(shape.box.center()));
    });
    for (const QString& member : shapesInOrder(document, covered)) {
        setParentOf(document, member, id);
        document.change(id, [&](Shape& container) {
            container.box = boxToHold(container, boundsOf(*document.shape(member)), {});
        });
    }
    keepMembersInFront(document, covered);
}

void partFromSiblings(Document& document, const QString& id, const QSet<QString>& spared) {
    constexpr int mostPushes = 16; // Each push takes time in proportion to the page.
    for (int push = 0; push < mostPushes; ++push) {
        const QStringList crowded = shapesInOrder(document, crowdedSiblings(document, id) - spared);
        if (crowded.isEmpty())
            return;
        FloorPlan plan(document.page());
        pushApart(plan, plan.find(crowded.first()), plan.find(id));
        putChange(document, plan.change());
    }
}

/// A colour that was picked by hand, or by a theme, stays.
void tintApart(Document& document, const QString& id) {
    const Shape container = *document.shape(id);
    QSet<QString> adjoining = document.membersOf(id);
    if (container.parent)
        adjoining.insert(*container.parent);
    const auto clashes = [&](const Shape& shape) {
        return std::ranges::any_of(adjoining, [&](const QString& other) {
            return document.shape(other)->style->fill == shape.style->fill;
        });
    };
    if (!container.style->fill || withoutDefaultLook(container).style->fill || !clashes(container))
        return;
    const qsizetype depth = ancestorsOf(document, id).size();
    for (qsizetype turn = depth; turn <= depth + adjoining.size(); ++turn) {
        Shape tinted = container;
        tinted.style.edit().fill = tinted.style.edit().stroke = std::nullopt;
        if (applyTint(tinted, turn) && !clashes(tinted))
            return document.put(tinted);
    }
}

} // namespace

Shape nestedIfInContainer(const Document& document, Shape shape) {
    constexpr QSizeF nestedSize(180, 120);
    const std::optional<QString> holder = containerFor(document, {.box = {shape.box.center(), QSizeF(0, 0)}});
    if (holder && isPlainContainer(shape) && isPlainContainer(*document.shape(*holder))) {
        shape.parent = holder;
        shape.box = centredAt(shape.box.center(), shape.box.size().boundedTo(nestedSize));
    }
    return shape;
}

void growParentsToHold(Document& document, const QString& shape, Neighbours neighbours,
                       const QRectF& former) {
    const Shape* parent = plainParentOf(document, *document.shape(shape));
    if (!parent)
        return;
    Shape grown = *parent;
    const QRectF before =
        std::exchange(grown.box, boxToHold(grown, boundsOf(*document.shape(shape)), former));
    if (grown.box == before)
        return;
    neighbours == Neighbours::MakeRoom ? putWithRoom(document, {grown}) : document.put(grown);
    growParentsToHold(document, grown.id, neighbours, before);
}

QSet<QString> crowdedSiblings(const Document& document, const QString& shape) {
    const Shape& own = *document.shape(shape);
    QSet<QString> crowded;
    // A larger shape that lies under all of it is a backdrop.
    for (const Shape* other : document.shapesIn(grownBy(own.box, spacing::grid - 1)))
        if (other != &own && other->parent == own.parent && !other->role &&
            (isContainer(*other) || other->box == own.box || !other->box.contains(own.box)) &&
            document.visibility().isInReach(*other))
            crowded.insert(other->id);
    return crowded;
}

void landContainer(Document& document, const QString& container, const QSet<QString>& spared) {
    const Shape* shape = document.shape(container);
    if (!isPlainContainer(*shape) || (shape->parent && !isContainer(*document.shape(*shape->parent))))
        return;
    if (!shape->collapsed)
        takeInCovered(document, container, spared);
    partFromSiblings(document, container, spared);
    tintApart(document, container);
}

void landMember(Document& document, const QString& shape, const QSet<QString>& spared) {
    if (!canSplice(*document.shape(shape)) || !plainParentOf(document, *document.shape(shape)))
        return;
    partFromSiblings(document, shape, spared);
    growParentsToHold(document, shape);
}

QString wrapInContainer(Document& document, const QSet<QString>& shapes) {
    const QStringList members = outermostOf(document, shapes);
    const QRectF bounds = jointBounds(document, {members.begin(), members.end()});
    Shape container{.id = document.unusedShapeId(),
                    .kind = Kind::Container,
                    .box = bounds,
                    .parent = document.shape(members.first())->parent};
    container.style = startingStyle(document, container);
    container.box = bounds + titledPaddingOf(container);
    document.put(container);
    stackBehind(document, container.id, members.first());
    gatherMembers(document, container.id);
    landContainer(document, container.id);
    growParentsToHold(document, container.id);
    document.select(Selection::ofShape(container.id));
    return container.id;
}

} // namespace elbowroom
