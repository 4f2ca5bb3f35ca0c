#include "model/matching.h"

#include <utility>

namespace elbowroom {
namespace {

QStringList endsKey(const Connector& connector, bool withLabels) {
    QStringList key{connector.from.shape.value_or(QString()), connector.to.shape.value_or(QString())};
    if (pointsBackward(connector))
        key.swapItemsAt(0, 1);
    if (withLabels) {
        QStringList lines;
        for (const Label& label : connector.labels)
            lines.append(label.text);
        key.append(lines.join(u'\n'));
    }
    return key;
}

/// The ids of the shapes that `other` lacks.
QSet<QString> shapesOnlyOn(const Page& page, const Page& other) {
    const auto others = byId(other.shapes);
    QSet<QString> ids;
    for (const Shape& shape : page.shapes)
        if (!others.contains(shape.id))
            ids.insert(shape.id);
    return ids;
}

/// For each shape, what it is linked to and what it holds.
QHash<QString, QStringList> neighboursOn(const Page& page, const QSet<QString>& shapes) {
    QHash<QString, QStringList> neighbours;
    const auto add = [&](const QString& id, QChar role, const QString& other) {
        if (shapes.contains(id))
            neighbours[id].append(role + (other == id ? QString() : other));
    };
    for (const Connector& connector : page.connectors) {
        const QStringList ends = endsKey(connector, false);
        add(ends[0], u'>', ends[1]);
        add(ends[1], u'<', ends[0]);
    }
    for (const Shape& shape : page.shapes)
        if (shape.parent)
            add(*shape.parent, u'^', shape.id);
    for (QStringList& list : neighbours)
        list.sort();
    return neighbours;
}

enum class Trait { Label, Neighbours };

/// The ids of `shapes`, by a trait. A shape with nothing but its id has one too.
QMultiHash<QStringList, QString> byTrait(const Page& page, const QSet<QString>& shapes, Trait trait) {
    const QHash<QString, QStringList> neighbours = neighboursOn(page, shapes);
    QMultiHash<QStringList, QString> ids;
    for (const Shape& shape : page.shapes) {
        if (!shapes.contains(shape.id))
            continue;
        QStringList key = neighbours.value(shape.id);
        if (trait == Trait::Label)
            key = shape.label.isEmpty() ? QStringList() : QStringList{shape.label};
        if (!key.isEmpty() || (trait == Trait::Neighbours && shape.label == shape.id))
            ids.insert(key << (shape.kind == Kind::Container ? "container" : "shape"), shape.id);
    }
    return ids;
}

} // namespace

SharedShapes sharedShapes(const Page& first, const Page& second) {
    const auto others = byId(second.shapes);
    SharedShapes shared;
    for (const Shape& shape : first.shapes) {
        const Shape* same = others.value(shape.id);
        shared.ids += same ? 1 : 0;
        shared.labels += same && same->label == shape.label ? 1 : 0;
    }
    shared.areMost = 2 * shared.ids > std::min(first.shapes.size(), second.shapes.size());
    return shared;
}

// What stays is a longest increasing subsequence of the old ranks, found by patience sorting.
QSet<QString> movedKeys(const QStringList& before, const QStringList& after) {
    QHash<QString, qsizetype> oldRanks;
    for (const QString& key : before)
        oldRanks.insert(key, oldRanks.size());
    QSet<QString> moved;
    QList<qsizetype> lowestEnds; // For each length, the old rank that ends the best run so far.
    QList<qsizetype> previous(before.size(), -1);
    for (const QString& key : after) {
        const qsizetype rank = oldRanks.value(key, -1);
        if (rank < 0)
            continue;
        moved.insert(key);
        const qsizetype length = std::ranges::lower_bound(lowestEnds, rank) - lowestEnds.begin();
        previous[rank] = lowestEnds.value(length - 1, -1);
        lowestEnds.resize(std::max(lowestEnds.size(), length + 1));
        lowestEnds[length] = rank;
    }
    for (qsizetype rank = lowestEnds.value(lowestEnds.size() - 1, -1); rank >= 0; rank = previous[rank])
        moved.remove(before[rank]);
    return moved;
}

QStringList mergedOrder(const QStringList& base, const QStringList& ours, const QStringList& theirs) {
    const QSet<QString> movedByUs = movedKeys(base, ours);
    QSet<QString> placedByUs(ours.begin(), ours.end());
    placedByUs -= movedKeys(base, theirs) - movedByUs;

    // Each run of their keys goes before the key that follows it in their list and that nobody moved.
    QHash<QString, QStringList> runsBefore;
    QStringList run;
    for (const QString& key : theirs) {
        if (!placedByUs.contains(key))
            run.append(key);
        else if (!run.isEmpty() && !movedByUs.contains(key))
            runsBefore.insert(key, std::exchange(run, {}));
    }
    QStringList order;
    for (const QString& key : ours)
        if (placedByUs.contains(key))
            order << runsBefore.value(key) << key;
    return order + run;
}

void putContainersBehind(QList<Shape>& shapes, const std::function<bool(const Shape&)>& mustShow) {
    auto waiting = byId(shapes);
    QList<Shape> ordered;
    for (const Shape& shape : std::as_const(shapes)) {
        const qsizetype first = ordered.size();
        for (const Shape* next = waiting.take(shape.id); next;
             next = next->parent && mustShow(shape) ? waiting.take(*next->parent) : nullptr)
            ordered.append(*next);
        std::reverse(ordered.begin() + first, ordered.end());
    }
    shapes = ordered;
}

Connector pointingForward(Connector connector) {
    if (pointsBackward(connector)) {
        std::swap(connector.from, connector.to);
        Style& style = connector.style.edit();
        std::swap(style.startArrow, style.endArrow);
    }
    return connector;
}

QList<qsizetype> matchedByEnds(const QList<Connector>& before, const QList<Connector>& after) {
    return Matching(before, after)
        .byKey([](const Connector& connector) { return endsKey(connector, true); })
        .byKey([](const Connector& connector) { return endsKey(connector, false); })
        .matches();
}

QHash<QString, QString> renamedShapes(const Page& before, const Page& after) {
    QSet<QString> went = shapesOnlyOn(before, after);
    QSet<QString> came = shapesOnlyOn(after, before);
    QHash<QString, QString> renamed;
    for (const Trait trait : {Trait::Label, Trait::Neighbours}) {
        if (went.isEmpty() || came.isEmpty())
            break;
        const QMultiHash<QStringList, QString> gone = byTrait(before, went, trait);
        const QMultiHash<QStringList, QString> come = byTrait(after, came, trait);
        for (const QStringList& key : gone.uniqueKeys()) {
            if (gone.count(key) == 1 && come.count(key) == 1) {
                renamed.insert(gone.value(key), come.value(key));
                went.remove(gone.value(key));
                came.remove(come.value(key));
            }
        }
    }
    return renamed;
}

void renameConnectors(Page& page, const QHash<QString, QString>& renamed) {
    for (Connector& connector : page.connectors) {
        connector.id = renamed.value(connector.id, connector.id);
        for (End* end : {&connector.from, &connector.to})
            if (end->connector)
                end->connector = renamed.value(*end->connector, *end->connector);
    }
}

void renameShapes(Page& page, const QHash<QString, QString>& renamed) {
    if (renamed.isEmpty())
        return;
    const auto rename = [&](std::optional<QString>& id) {
        if (id)
            id = renamed.value(*id, *id);
    };
    for (Shape& shape : page.shapes) {
        shape.id = renamed.value(shape.id, shape.id);
        rename(shape.parent);
    }
    for (Connector& connector : page.connectors) {
        rename(connector.from.shape);
        rename(connector.to.shape);
        rename(connector.under);
    }
}

} // namespace elbowroom
