#include "editor/edits/nesting.h"

#include "editor/edits/connectors.h"
#include "editor/edits/stacking.h"
#include "editor/queries/family.h"
#include "model/limits.h"

namespace elbowroom {
namespace {

/// How many levels the shape and its members take up.
qsizetype nestingHeight(const Document& document, const QString& id) {
    qsizetype below = 0;
    for (const QString& member : document.membersOf(id))
        below = std::max(below, nestingHeight(document, member));
    return below + 1;
}

/// Whether the nesting stays within the limit, past which the file could not be opened again.
bool fitsUnder(const Document& document, const QString& id, qsizetype levelsAbove) {
    return levelsAbove + nestingHeight(document, id) <= limits::depth;
}

/// A group keeps its members anywhere, and a plain shape those that still touch it.
bool isHeldFast(const Document& document, const Shape& shape) {
    const Shape* parent = shape.parent ? document.shape(*shape.parent) : nullptr;
    return parent && !isContainer(*parent) && (parent->group || boxesMeet(parent->box, shape.box));
}

QRectF boundsOfShapes(const Document& document, const QSet<QString>& ids) {
    QRectF bounds;
    for (const QString& id : ids)
        bounds |= document.shape(id)->box;
    return bounds;
}

QStringList commonAncestors(const Document& document, const QStringList& shapes) {
    QStringList common = ancestorsOf(document, shapes.first());
    for (const QString& id : shapes) {
        const QStringList ancestors = ancestorsOf(document, id);
        common.removeIf([&](const QString& ancestor) { return !ancestors.contains(ancestor); });
    }
    return common;
}

/// Members of another group stay in it, so that no group is left empty.
QStringList groupable(const Document& document) {
    const QStringList selected = outermostOf(document, document.selection().shapes);
    if (selected.isEmpty())
        return {};
    const QStringList common = commonAncestors(document, selected);
    QSet<QString> units;
    for (const QString& id : selected) {
        QStringList chain = groupChain(document, id);
        chain.removeIf([&](const QString& link) { return common.contains(link); });
        units.insert(chain.first());
    }
    return outermostOf(document, units);
}

} // namespace

void setParentOf(Document& document, const QString& id, const std::optional<QString>& parent) {
    Shape shape = *document.shape(id);
    if (shape.parent == parent ||
        (parent && !fitsUnder(document, id, ancestorsOf(document, *parent).size() + 1)))
        return;
    shape.parent = parent;
    document.put(shape);
}

void rehome(Document& document, const QSet<QString>& shapes) {
    const QSet<QString> carried = withMembers(document, shapes);
    for (const QString& id : outermostOf(document, shapes))
        if (const Shape& shape = *document.shape(id); !isHeldFast(document, shape))
            setParentOf(document, id, containerFor(document, shape, carried));
}

void gatherMembers(Document& document, const QString& container) {
    const Shape frame = *document.shape(container);
    if (!isContainer(frame) || frame.collapsed || frame.role == ContainerRole::Phase)
        return;
    QSet<QString> unsettled = document.membersOf(container);
    for (const Shape* shape : document.shapesIn(frame.box))
        if (shape->parent == frame.parent && shape->id != container && frame.box.contains(shape->box))
            unsettled.insert(shape->id);
    for (const QString& id : shapesInOrder(document, unsettled))
        rehome(document, {id});
    keepMembersInFront(document, unsettled);
}

QSet<QString> groupsHolding(const Document& document, const QSet<QString>& shapes) {
    QSet<QString> groups;
    for (const QString& id : shapes)
        if (const auto& parent = document.shape(id)->parent; parent && document.shape(*parent)->group)
            groups.insert(*parent);
    return groups;
}

void refitGroupsAbove(Document& document, const QSet<QString>& shapes) {
    for (auto level = groupsHolding(document, shapes); !level.isEmpty();
         level = groupsHolding(document, level)) {
        for (const QString& id : std::as_const(level)) {
            Shape group = *document.shape(id);
            group.box = boundsOfShapes(document, document.membersOf(id));
            document.put(group);
        }
    }
}

bool canGroup(const Document& document) {
    const QStringList members = groupable(document);
    if (members.size() < 2)
        return false;
    const qsizetype levelsAbove = commonAncestors(document, members).size() + 1;
    return std::ranges::all_of(members,
                               [&](const QString& id) { return fitsUnder(document, id, levelsAbove); });
}

void groupSelection(Document& document) {
    if (!canGroup(document))
        return;
    const QStringList members = groupable(document);
    Shape group{.id = document.unusedShapeId(),
                .kind = Kind::Container,
                .box = boundsOfShapes(document, {members.begin(), members.end()}),
                .group = true};
    if (const QStringList common = commonAncestors(document, members); !common.isEmpty())
        group.parent = common.first();
    document.put(group);
    for (const QString& id : members)
        setParentOf(document, id, group.id);
    stackBehind(document, group.id, members.first());
    document.select(Selection::ofShape(group.id));
}

void ungroupSelection(Workspace& workspace) {
    Document& document = workspace.document;
    Selection result = document.selection();
    for (const QString& id : shapesInOrder(document, result.shapes)) {
        const Shape group = *document.shape(id);
        if (!group.group)
            continue;
        const QSet<QString> members = document.membersOf(id);
        for (const QString& member : members)
            setParentOf(document, member, group.parent);
        for (const QString& connector : document.connectorsAt(id))
            document.put(loosened(workspace, connector, [&](const QString& shape) { return shape == id; }));
        document.remove(Selection::ofShape(id));
        rehome(document, members);
        keepMembersInFront(document, members);
        result.shapes += members;
    }
    document.select(result);
}

} // namespace elbowroom
