#include "ui/files/layout_command.h"

#include "editor/edits/nesting.h"
#include "editor/queries/family.h"
#include "layout/auto/arrange.h"
#include "ui/canvas/canvas.h"
#include "ui/files/long_task.h"
#include "ui/files/notice_bar.h"

namespace elbowroom {

void layOutAutomatically(Canvas& canvas, NoticeBar& notices, Flow flow) {
    Document& document = canvas.workspace().document;
    ArrangeOptions options{.hints = {.flow = flow}};
    if (withMembers(document, document.selection().shapes).size() > 1)
        options.only = document.selection().shapes;

    std::optional<Arrangement> arrangement;
    const auto work = [&, page = document.page()](const routing::Progress& progress) {
        arrangement = arrange(page, options, progress);
    };
    if (!runLongTask(&canvas, Canvas::tr("Laying out…"), work) || !arrangement)
        return;

    document.edit(Canvas::tr("Layout"), [&] {
        for (const Shape& shape : std::as_const(arrangement->change.shapes))
            document.put(shape);
        for (const Connector& connector : std::as_const(arrangement->change.connectors))
            document.put(connector);
        refitGroupsAbove(document, document.selection().shapes);
    });
    if (options.only)
        canvas.revealSelection();
    else
        canvas.fit();
    const QString& problem = arrangement->problem;
    const QString warning = Canvas::tr("%1 The shapes were placed in plain rows.").arg(problem);
    notices.report(Notice::Topic::Result, {}, problem.isEmpty() ? QStringList() : QStringList(warning));
}

} // namespace elbowroom
