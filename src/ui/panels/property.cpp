#include "ui/panels/property.h"

#include "editor/queries/family.h"

namespace elbowroom {

Subject::Subject(const Document& source) : document(source) {
    const Selection& selection = document.selection();
    for (const QString& id : withoutGroups(document, selection.shapes))
        shapeLooks.append(resolvedStyle(*shapes.emplaceBack(document.shape(id))));
    for (const QString& id : outermostOf(document, selection.shapes))
        outermost.append(document.shape(id));
    for (const QString& id : selection.connectors)
        connectorLooks.append(resolvedStyle(*connectors.emplaceBack(document.connector(id))));
}

QList<ResolvedStyle> looksOf(const Subject& subject, Applies applies) {
    if (applies == Applies::ToShapes || (applies == Applies::ToBoth && subject.connectors.isEmpty()))
        return subject.shapeLooks;
    return applies == Applies::ToBoth ? subject.shapeLooks + subject.connectorLooks : subject.connectorLooks;
}

void restyleSelection(Document& document, Applies applies, const std::function<void(Style&)>& change) {
    Selection items = document.selection();
    if (applies == Applies::ToShapes)
        items.connectors.clear();
    else if (applies == Applies::ToConnectors)
        items.shapes.clear();
    restyle(document, items, change);
}

void changeSelectedShapes(Document& document, const std::function<void(Shape&)>& change) {
    for (const QString& id : withoutGroups(document, document.selection().shapes))
        changeShape(document, id, change);
}

} // namespace elbowroom
