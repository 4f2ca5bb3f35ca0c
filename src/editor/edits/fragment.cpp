#include "editor/edits/fragment.h"

#include "editor/edits/connectors.h"
#include "editor/edits/nesting.h"
#include "editor/queries/family.h"
#include "editor/queries/snapping.h"
#include "model/limits.h"

namespace elbowroom {
namespace {

/// Whether the fragment is a whole chart that was read from text, rather than a copied selection.
bool isImported(const Page& fragment) {
    return fragment.flow || !fragment.mermaid.isEmpty();
}

/// The new id of each of the fragment's shapes.
QHash<QString, QString> insertShapes(Document& document, const Page& fragment, QPointF offset) {
    const QList<Shape>& shapes = fragment.shapes;
    QHash<QString, QString> renamed;
    for (Shape shape : shapes) {
        const bool keepsId = isImported(fragment) && !document.shape(shape.id);
        shape.id = *renamed.insert(shape.id, keepsId ? shape.id : document.unusedShapeId());
        shape.box.translate(offset);
        shape.parent.reset();
        document.put(shape);
    }
    // A second pass, because a member may come before its parent.
    for (const Shape& original : shapes)
        if (original.parent)
            document.change(renamed[original.id],
                            [&](Shape& shape) { shape.parent = renamed[*original.parent]; });
    return renamed;
}

/// An empty page becomes the chart that is pasted on it, comments and all.
void adoptChart(Document& document, const Page& chart) {
    document.changePage([&](Page& page) {
        page.flow = chart.flow;
        page.trunks = chart.trunks;
        page.title = chart.title.isEmpty() ? page.title : chart.title;
        page.accessibleTitle = chart.accessibleTitle;
        page.description = chart.description;
        page.mermaid = chart.mermaid;
        page.background = chart.background ? chart.background : page.background;
    });
}

} // namespace

Page fragmentOf(const Workspace& workspace, const Selection& items) {
    const Document& document = workspace.document;
    const QSet<QString> shapes = withMembers(document, items.shapes);
    const auto leftBehind = [&](const QString& id) { return !shapes.contains(id); };

    Page fragment;
    for (const QString& id : shapesInOrder(document, shapes)) {
        Shape& shape = fragment.shapes.emplaceBack(*document.shape(id));
        if (shape.parent && leftBehind(*shape.parent))
            shape.parent.reset();
    }
    const QSet<QString> connectors = connectorsAmong(document, shapes) + items.connectors;
    const auto lineLeftBehind = [&](const QString& id) { return !connectors.contains(id); };
    for (const QString& id : connectorsInOrder(document, connectors))
        fragment.connectors.append(loosened(workspace, id, leftBehind, lineLeftBehind));
    return fragment;
}

QRectF fragmentBounds(const Page& fragment) {
    QRectF bounds;
    for (const Shape& shape : fragment.shapes)
        bounds |= shape.box;
    for (const Connector& connector : fragment.connectors)
        for (const End* end : {&connector.from, &connector.to})
            if (!end->shape && fragment.shapes.isEmpty())
                bounds |= squareAround(end->point, gridSize);
    return bounds;
}

bool hasRoomFor(const Document& document, const Page& fragment) {
    qsizetype count = fragment.shapes.size() + fragment.connectors.size();
    for (const Page& page : document.diagram().pages)
        count += page.shapes.size() + page.connectors.size();
    return count <= limits::items;
}

void insertFragment(Document& document, const Page& fragment, QPointF offset) {
    if (isImported(fragment) && document.page().shapes.isEmpty())
        adoptChart(document, fragment);
    const QHash<QString, QString> renamed = insertShapes(document, fragment, offset);
    Selection inserted;
    for (const Shape& shape : fragment.shapes)
        if (!shape.parent)
            inserted.shapes.insert(renamed[shape.id]);
    QHash<QString, QString> renamedLines;
    for (Connector connector : fragment.connectors) {
        const bool keepsId = isImported(fragment) && !document.connector(connector.id);
        connector.id =
            *renamedLines.insert(connector.id, keepsId ? connector.id : document.unusedConnectorId());
        for (End* end : {&connector.from, &connector.to})
            if (end->shape)
                end->shape = renamed[*end->shape];
        if (connector.under)
            connector.under =
                renamed.contains(*connector.under) ? std::optional(renamed[*connector.under]) : std::nullopt;
        translate(connector, offset);
        document.put(connector);
        inserted.connectors.insert(connector.id);
    }
    changeConnectors(document, inserted.connectors, [&](Connector& connector) {
        for (End* end : {&connector.from, &connector.to})
            if (end->connector)
                end->connector = renamedLines.value(*end->connector);
    });
    rehome(document, inserted.shapes);
    document.select(inserted);
}

void insertFragmentNear(Document& document, const Page& fragment, QPointF offset) {
    const QRectF bounds = fragmentBounds(fragment);
    insertFragment(document, fragment,
                   freeBoxNear(document, bounds.translated(offset)).topLeft() - bounds.topLeft());
}

} // namespace elbowroom
