#include "editor/edits/attachments.h"

#include "editor/edits/removal.h"
#include "editor/queries/family.h"
#include "model/as_drawn.h"
#include "model/lanes.h"

namespace elbowroom {
namespace {

/// The shapes with all that the drawing makes their members, titles or phases, at any depth.
QSet<QString> withDrawnMembers(const Document& document, const AsDrawn& drawn, QSet<QString> shapes) {
    QMultiHash<QString, QString> carried;
    for (const auto* links : {&drawn.members, &drawn.titles})
        for (const auto& [shape, carrier] : links->asKeyValueRange())
            if (!drawn.labels.contains(shape))
                carried.insert(carrier, shape);
    for (const LaneSet& pool : laneSetsOf(document.page())) {
        const auto idOf = [&](qsizetype band) { return document.page().shapes[band].id; };
        if (std::ranges::all_of(pool.lanes, [&](qsizetype lane) { return shapes.contains(idOf(lane)); }))
            for (const qsizetype phase : pool.phases)
                carried.insert(idOf(pool.lanes[0]), idOf(phase));
    }
    for (QSet<QString> level = shapes; !level.isEmpty(); shapes += level) {
        for (const QString& carrier : withMembers(document, std::exchange(level, {})))
            for (const QString& id : carried.values(carrier))
                if (!shapes.contains(id) && document.visibility().isInReach(*document.shape(id)))
                    level.insert(id);
    }
    return shapes;
}

} // namespace

Attachments::Attachments(const Workspace& workspace, const Selection& dragged) : moving_(dragged) {
    const Document& document = workspace.document;
    if (dragged.shapes.isEmpty())
        return;
    Routes routes;
    if (needsRoutesToRead(document.page()))
        for (const Connector& connector : document.page().connectors)
            if (const ConnectorGeometry* route = workspace.route(connector.id))
                routes.insert(connector.id, route->points);
    const AsDrawn drawn = readAsDrawn(document.page(), routes);
    moving_.shapes = withDrawnMembers(document, drawn, dragged.shapes);
    const QSet<QString> shapes = withMembers(document, moving_.shapes);
    const auto moves = [&](const End& end) { return end.shape && shapes.contains(*end.shape); };
    const QSet<QString> labelled(drawn.labels.cbegin(), drawn.labels.cend());
    // A text that is dragged itself is being put somewhere else, so it stays a text.
    QSet<QString> keepingTexts;
    for (const auto& [text, connector] : drawn.labels.asKeyValueRange())
        if (shapes.contains(text))
            keepingTexts.insert(connector);
    QSet<QString> reshaped;
    for (const Connector& connector : drawn.page.connectors)
        if (moves(connector.from) || moves(connector.to))
            reshaped.insert(connector.id);
    const auto isOnReshaped = [&](const End& end) {
        return end.connector && reshaped.contains(*end.connector);
    };
    QSet<QString> relabelled;
    for (Connector connector : drawn.page.connectors) {
        if (drawn.drawings.contains(connector.id) && shapes.contains(drawn.drawings[connector.id]))
            moving_.connectors.insert(connector.id);
        const bool isAffected =
            reshaped.contains(connector.id) || isOnReshaped(connector.from) || isOnReshaped(connector.to);
        if (!isAffected || (!drawn.glued.contains(connector.id) && !labelled.contains(connector.id)))
            continue;
        if (keepingTexts.contains(connector.id))
            connector.labels = document.connector(connector.id)->labels;
        else
            relabelled.insert(connector.id);
        connector.under = document.connector(connector.id)->under;
        connectors_.append(connector);
    }
    for (const auto& [text, connector] : drawn.labels.asKeyValueRange())
        if (relabelled.contains(connector))
            texts_.insert(text);
}

void Attachments::store(Document& document) const {
    for (const Connector& connector : connectors_)
        document.put(connector);
    if (!texts_.isEmpty())
        removeItems(document, {.shapes = texts_});
}

} // namespace elbowroom
