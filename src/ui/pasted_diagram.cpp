#include "ui/pasted_diagram.h"

#include "io/formats/dot/dot.h"
#include "io/formats/mermaid/fenced_blocks.h"
#include "io/formats/sheet/sheet.h"
#include "io/open.h"
#include "ui/canvas/canvas.h"
#include "ui/clipboard.h"
#include "ui/messages/long_task.h"
#include "ui/messages/notice_bar.h"
#include "ui/messages/prompt.h"

#include <QRegularExpression>

namespace elbowroom {

bool isDiagramText(const QString& text) {
    // A header that comes first and has its line to itself, so that "graph of sales" stays a label, and so
    // does a list of words that starts with "graph". Other types of diagram count, to be refused by name.
    static const QRegularExpression start(
        R"(\A\s*+(?:---\n(?s:.*?)\n[ \t]*+---\s++)?(?:%%\{(?s:.*?)\}%%\s*+|%%.*+\s*+)*+)"
        R"((?:(?:flowchart(?:-elk)?|graph)(?:[ \t]++(?:TB|TD|BT|LR|RL|[<>^v])|(?=(?s:.*?)(?:--|==|-\.|[\[({])))|)"
        R"(swimlane-beta(?:[ \t]++\w\w)?|[a-z]++Diagram(?:-v2)?)[ \t]*+(?:;|%%|\n))"
        R"(|\A(?:<\?xml[^>]*>\s*)?(?:<|%3C)(?:mxfile|mxGraphModel))");
    static const QRegularExpression json(R"x(\A\s*+\{(?s:.*?)"(?:shapes|nodes)"\s*+:\s*+\[)x");
    const QByteArray utf8 = withoutCodeFence(text.toUtf8());
    return text.contains(start) || QString::fromUtf8(utf8).contains(json) ||
           mermaid::mentionsMermaidFence(utf8) || isDot(utf8) ||
           (text.contains(u'\n') && delimiterOfSheet(utf8)) || !sheetOfNumberedList(text).isEmpty();
}

void pasteDiagramText(Canvas& canvas, const QString& text, std::optional<QPointF> at) {
    // draw.io puts its shapes on the clipboard percent-encoded.
    const QByteArray bytes =
        text.startsWith(u"%3C") ? QByteArray::fromPercentEncoding(text.toUtf8()) : text.toUtf8();
    const QByteArray steps = sheetOfNumberedList(text);
    pasteDiagram(canvas, {steps.isEmpty() ? bytes : steps}, at, OnUnreadable::Explain);
}

bool pasteDiagram(Canvas& canvas, const Input& input, std::optional<QPointF> at,
                  OnUnreadable unreadable) try {
    Loaded loaded;
    if (!runLongTask(&canvas, Canvas::tr("Reading the pasted diagram…"),
                     [&](const Task& task) { loaded = openDiagram(input, {task}); }))
        return true;
    placeFragment(canvas, loaded.diagram.pages.first(), Canvas::tr("Paste"), at);
    const Workspace& workspace = canvas.workspace();
    if (!canvas.visibleArea().contains(workspace.boundsOf(workspace.document.selection())))
        canvas.fit();
    if (loaded.diagram.pages.size() > 1)
        loaded.warnings.append(Canvas::tr("Only the first of its diagrams was pasted."));
    if (auto* notices = canvas.window()->findChild<NoticeBar*>())
        notices->report(Notice::Topic::Result, loaded.summary, loaded.warnings);
    return true;
} catch (const FileError& error) {
    if (unreadable == OnUnreadable::Explain)
        ask(&canvas, {.headline = Canvas::tr("The pasted diagram could not be read."),
                      .explanation = error.message()});
    return unreadable == OnUnreadable::Explain;
}

} // namespace elbowroom
