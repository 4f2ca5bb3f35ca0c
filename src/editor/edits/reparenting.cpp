#include "editor/edits/reparenting.h"

#include "arrange/make_room.h"
#include "arrange/next_place.h"
#include "arrange/tree_balance.h"
#include "editor/edits/connectors.h"
#include "editor/edits/placement.h"
#include "editor/edits/room.h"
#include "editor/queries/family.h"
#include "model/shape_type.h"

#include <algorithm>

namespace elbowroom {

namespace {

/// The shape and all that its connectors lead to, directly or not.
QSet<QString> subtreeOf(const Document& document, const QString& root) {
    QSet<QString> reached{root};
    for (QStringList open{root}; !open.isEmpty();) {
        for (const QString& id : document.connectorsAt(open.takeLast())) {
            if (const auto& target = document.connector(id)->to.shape; target && !reached.contains(*target))
                reached.insert(open.emplaceBack(*target));
        }
    }
    return reached;
}

} // namespace

bool canReparent(const Document& document, const QString& shape, const QString& parent) {
    const std::optional<QString> source = sourceOf(document, shape);
    if (!source || source == parent)
        return false;
    QSet<QString> ancestors{*source};
    QString root = *source;
    while (const std::optional<QString> above = sourceOf(document, root)) {
        if (ancestors.contains(*above))
            return false;
        ancestors.insert(root = *above);
    }
    const QSet<QString> tree = subtreeOf(document, root);
    const QSet<QString> links = connectorsOf(document, tree);
    const auto isPlainStep = [&](const QString& id) {
        return typeOf(*document.shape(id)).purpose != Purpose::Branch &&
               document.shape(id)->parent == document.shape(root)->parent;
    };
    const auto forks = [&](const QString& id) {
        return document.connectorsAt(id).size() > (id == root ? 1 : 2);
    };
    return links.size() == tree.size() - 1 && tree.contains(parent) &&
           !subtreeOf(document, shape).contains(parent) && std::ranges::all_of(tree, isPlainStep) &&
           std::ranges::any_of(tree, forks);
}

void reparent(Document& document, const QString& shape, const QString& parent) {
    const QRectF box = document.shape(shape)->box;
    const Side side = sideAhead(document.page(), document.shape(*sourceOf(document, shape))->box, box);
    const QSet<QString> subtree = subtreeOf(document, shape);
    const FloorPlan before(document.page());
    const int origin = before.unitOf(before.find(parent));
    const std::optional<DrawnTree> tree = DrawnTree::around(before, origin, side);
    const NextPlace place = placeAfter(before, origin, side, box.size());

    changeConnectors(document, document.connectorsAt(shape), [&](Connector& connector) {
        if (connector.to.shape == shape) {
            connector.from = {.shape = parent};
            resetRoute(connector);
        }
    });
    moveItems(document, {subtree}, place.box.topLeft() - box.topLeft());
    FloorPlan after(document.page());
    if (!tree || !tree->balance(after))
        for (const QString& id : shapesInOrder(document, subtree))
            makeRoom(after, after.find(id), QRectF(after.box(after.find(id))), place.push);
    putChange(document, after.change());
}

} // namespace elbowroom
