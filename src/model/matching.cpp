#include "model/matching.h"

#include <QSet>
#include <QStringList>

namespace elbowroom {
namespace {

bool pointsBack(const Connector& connector) {
    return connector.style->endArrow == Arrow::None &&
           connector.style->startArrow.value_or(Arrow::None) != Arrow::None;
}

QStringList endsKey(const Connector& connector, bool withLabels) {
    QStringList key{connector.from.shape.value_or(QString()), connector.to.shape.value_or(QString())};
    if (pointsBack(connector))
        key.swapItemsAt(0, 1);
    if (withLabels) {
        QStringList lines;
        for (const Label& label : connector.labels)
            lines.append(label.text);
        key.append(lines.join(u'\n'));
    }
    return key;
}

QSet<QString> shapeIdsOf(const Page& page) {
    QSet<QString> ids;
    for (const Shape& shape : page.shapes)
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

Connector pointingForward(Connector connector) {
    if (pointsBack(connector)) {
        std::swap(connector.from, connector.to);
        Style& style = connector.style.edit();
        std::swap(style.startArrow, style.endArrow);
    }
    return connector;
}

QList<qsizetype> matchedByEnds(const QList<Connector>& before, const QList<Connector>& after) {
    QList<qsizetype> matches(after.size(), -1);
    QList<bool> taken(before.size(), false);
    for (const bool withLabels : {true, false}) {
        QHash<QStringList, QList<qsizetype>> waiting;
        for (qsizetype i = 0; i < before.size(); ++i)
            if (!taken[i])
                waiting[endsKey(before[i], withLabels)].append(i);
        for (qsizetype i = 0; i < after.size(); ++i) {
            const auto found = matches[i] < 0 ? waiting.find(endsKey(after[i], withLabels)) : waiting.end();
            if (found != waiting.end() && !found->isEmpty()) {
                matches[i] = found->takeFirst();
                taken[matches[i]] = true;
            }
        }
    }
    return matches;
}

QHash<QString, QString> renamedShapes(const Page& before, const Page& after) {
    const QSet<QString> old = shapeIdsOf(before);
    const QSet<QString> present = shapeIdsOf(after);
    QSet<QString> went = old - present;
    QSet<QString> came = present - old;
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
