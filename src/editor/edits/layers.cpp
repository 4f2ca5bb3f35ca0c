#include "editor/edits/layers.h"

#include "editor/edits/connectors.h"
#include "editor/edits/stacking.h"
#include "editor/queries/family.h"
#include "model/visibility.h"

#include <algorithm>

namespace elbowroom {

QList<Layer> layersOf(const Page& page) {
    return page.layers.isEmpty() ? QList<Layer>{{.id = "layer1"}} : page.layers;
}

QString titleOf(const Layer& layer) {
    return layer.name.isEmpty() ? Document::tr("Unnamed layer") : layer.name;
}

QString addLayer(Document& document) {
    QList<Layer> layers = layersOf(document.page());
    qsizetype number = layers.size();
    QString id;
    do
        id = "layer" + QString::number(++number);
    while (std::ranges::find(layers, id, &Layer::id) != layers.end());
    layers.append({.id = id, .name = Document::tr("Layer %1").arg(number)});
    document.changePage([&](Page& page) { page.layers = layers; });
    return id;
}

void changeLayer(Document& document, const QString& layer, const std::function<void(Layer&)>& change) {
    QList<Layer> layers = layersOf(document.page());
    if (const auto found = std::ranges::find(layers, layer, &Layer::id); found != layers.end())
        change(*found);
    if (layers != layersOf(document.page()))
        document.changePage([&](Page& page) { page.layers = layers; });
}

void removeLayer(Document& document, const QString& layer) {
    if (document.page().layers.size() < 2)
        return;
    changeExtras(document, itemsOnLayer(document.page(), layer),
                 [](Extras& extras) { extras.layer.clear(); });
    document.changePage(
        [&](Page& page) { page.layers.removeIf([&](const Layer& one) { return one.id == layer; }); });
}

void moveLayer(Document& document, const QString& layer, qsizetype to) {
    QList<Layer> layers = document.page().layers;
    const qsizetype from = std::ranges::find(layers, layer, &Layer::id) - layers.begin();
    if (from == layers.size() || from == to || to < 0 || to >= layers.size())
        return;
    const QString first = layers.first().id; // Its items need not name it until another layer comes first.
    layers.move(from, to);
    if (layers.first().id != first)
        changeExtras(document, itemsOnLayer(document.page(), first),
                     [&](Extras& extras) { extras.layer = first; });
    document.changePage([&](Page& page) { page.layers = layers; });
    const Page page = document.page();
    stackBy(document, [&](const Extras& extras) { return layerOf(page, extras) - page.layers.constData(); });
}

void moveToLayer(Document& document, const Selection& items, const QString& layer) {
    const QSet<QString> shapes = withMembers(document, items.shapes);
    // The first layer is left unnamed, which keeps files short.
    const QString stored = layer == layersOf(document.page()).first().id ? QString() : layer;
    changeExtras(document, {shapes, items.connectors + connectorsAmong(document, shapes)},
                 [&](Extras& extras) { extras.layer = stored; });
}

Selection itemsOnLayer(const Page& page, const QString& layer) {
    const auto liesOnIt = [&](const Extras& extras) {
        const Layer* own = layerOf(page, extras);
        return !own || own->id == layer;
    };
    Selection items;
    for (const Shape& shape : page.shapes)
        if (liesOnIt(*shape.extras))
            items.shapes.insert(shape.id);
    for (const Connector& connector : page.connectors)
        if (liesOnIt(*connector.extras))
            items.connectors.insert(connector.id);
    return items;
}

void changeExtras(Document& document, const Selection& items, const std::function<void(Extras&)>& change) {
    const auto changed = [&](Extras extras) {
        change(extras);
        return extras;
    };
    for (const QString& id : items.shapes)
        document.change(id, [&](Shape& shape) { shape.extras = changed(*shape.extras); });
    changeConnectors(document, items.connectors,
                     [&](Connector& connector) { connector.extras = changed(*connector.extras); });
}

} // namespace elbowroom
