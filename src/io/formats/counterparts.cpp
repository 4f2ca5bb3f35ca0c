#include "io/formats/counterparts.h"

#include "model/matching.h"

#include <QHash>

#include <algorithm>
#include <functional>

namespace elbowroom {
namespace {

/// From an id in the page that was read back to the id in the page that was written.
using OriginalIds = QHash<QString, QString>;

template <class Item>
using Likeness = std::function<QString(const Item&)>;

/// Pairs items that are alike by the first measure, then those that are left by the next, and so on. Among
/// equals, the order of the lists decides.
template <class Item>
OriginalIds pairAlike(const QList<Item>& reread, const QList<Item>& written,
                      const QList<Likeness<Item>>& measures) {
    Matching matching(written, reread);
    for (const Likeness<Item>& measure : measures) // The list lets an empty text match too.
        matching.byKey([&](const Item& item) { return QStringList{measure(item)}; });
    const QList<qsizetype> matches = matching.matches();
    OriginalIds originals;
    for (qsizetype i = 0; i < reread.size(); ++i)
        if (matches[i] >= 0)
            originals.insert(reread[i].id, written[matches[i]].id);
    return originals;
}

OriginalIds originalShapeIds(QList<Shape> reread, QList<Shape> written) {
    const auto size = [](const Shape& shape) {
        return QStringLiteral("%1 %2").arg(qRound(shape.box.width())).arg(qRound(shape.box.height()));
    };
    QList<Likeness<Shape>> measures{
        [&](const Shape& shape) -> QString { return size(shape) + u' ' + shape.label; },
        [](const Shape& shape) -> QString { return shape.id + u' ' + shape.label; }, &Shape::label,
        &Shape::id, size};
    const auto kept = byId(reread);
    if (std::ranges::all_of(written, [&](const Shape& shape) { return kept.contains(shape.id); }))
        return pairAlike(reread, written, {measures[1], &Shape::id});
    // A format may move the whole page and reorder its shapes, but that leaves the order of their places.
    for (QList<Shape>* shapes : {&reread, &written})
        std::ranges::stable_sort(*shapes, {}, [](const Shape& shape) {
            return std::pair(qRound(shape.box.y()), qRound(shape.box.x()));
        });
    return pairAlike(reread, written, measures);
}

OriginalIds originalConnectorIds(const QList<Connector>& reread, const QList<Connector>& written) {
    const auto ends = [](const Connector& connector) -> QString {
        return connector.from.shape.value_or(QString()) + u'\n' + connector.to.shape.value_or(QString()) +
               u'\n';
    };
    return pairAlike<Connector>(
        reread, written,
        {[&](const Connector& connector) -> QString { return ends(connector) + connector.id; },
         [&](const Connector& connector) -> QString {
             return ends(connector) + connector.labels.value(0).text;
         },
         ends, &Connector::id});
}

void translateId(std::optional<QString>& id, const OriginalIds& originals) {
    if (id)
        id = originals.value(*id);
}

} // namespace

Page withOriginalIds(Page reread, const Page& written) {
    const OriginalIds layers = pairAlike<Layer>(reread.layers, written.layers, {&Layer::name, &Layer::id});
    for (Layer& layer : reread.layers)
        layer.id = layers.value(layer.id);
    const auto translateLayer = [&](CopyOnWrite<Extras>& extras) {
        if (!extras->layer.isEmpty())
            extras.edit().layer = layers.value(extras->layer);
    };

    const OriginalIds shapes = originalShapeIds(reread.shapes, written.shapes);
    for (Shape& shape : reread.shapes) {
        shape.id = shapes.value(shape.id);
        translateId(shape.parent, shapes);
        translateLayer(shape.extras);
    }
    for (Connector& connector : reread.connectors) {
        translateId(connector.from.shape, shapes);
        translateId(connector.to.shape, shapes);
        translateLayer(connector.extras);
    }

    const OriginalIds connectors = originalConnectorIds(reread.connectors, written.connectors);
    for (Connector& connector : reread.connectors) {
        connector.id = connectors.value(connector.id);
        translateId(connector.from.connector, connectors);
        translateId(connector.to.connector, connectors);
    }
    return reread;
}

} // namespace elbowroom
