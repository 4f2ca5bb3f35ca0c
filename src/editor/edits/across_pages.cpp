#include "editor/edits/across_pages.h"

#include <QUndoStack>

#include <algorithm>
#include <utility>

namespace elbowroom {

void editPages(Document& document, const QString& name, const QList<int>& pages,
               const std::function<void()>& changes) {
    document.endOpenStep();
    const int home = document.pageIndex();
    const Selection selection = document.selection();
    // Undoing ends on the page that was changed first.
    QList<int> order = pages;
    std::ranges::stable_partition(order, [home](int page) { return page == home; });
    bool changed = false;
    bool failed = false;
    for (const int page : std::as_const(order)) {
        document.showPage(page);
        const Diagram before = document.diagram();
        document.beginStep();
        failed = !document.preview(changes);
        if (document.diagram() != before && !std::exchange(changed, true))
            document.history().beginMacro(name);
        document.commitStep(name);
        if (failed)
            break;
    }
    if (changed)
        document.history().endMacro();
    if (changed && failed)
        document.history().undo();
    document.showPage(home);
    document.select(selection);
}

} // namespace elbowroom
