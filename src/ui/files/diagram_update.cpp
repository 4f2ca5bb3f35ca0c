#include "ui/files/diagram_update.h"

#include "editor/document.h"
#include "review/json_form.h"
#include "ui/canvas/canvas.h"

namespace elbowroom {

void updateDiagram(const QWidget& window, Document& document, const QString& step, Diagram diagram) {
    Canvas& canvas = *window.findChild<Canvas*>();
    const QPointF centre = canvas.visibleArea().center();
    const double zoom = canvas.workspace().zoom;
    const Selection selection = document.selection();
    const QList<Page> pages = std::exchange(diagram.pages, {});
    const qsizetype same =
        pageKeys(document.diagram().pages, pages, "new").indexOf(QString::number(document.pageIndex()));
    const qsizetype shown = same < 0 ? std::min<qsizetype>(document.pageIndex(), pages.size() - 1) : same;
    document.edit(step, [&] {
        document.setPages(pages, static_cast<int>(shown));
        document.changeDiagram([&](Diagram& properties) { properties = diagram; });
    });
    if (same < 0)
        return;
    document.select(selection);
    canvas.setZoom(zoom);
    canvas.centreOn(centre);
}

} // namespace elbowroom
