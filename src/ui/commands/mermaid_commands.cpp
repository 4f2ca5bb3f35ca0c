#include "ui/commands/mermaid_commands.h"

#include "editor/edits/fragment.h"
#include "io/formats/mermaid/mermaid_writer.h"
#include "ui/commands/commands.h"
#include "ui/files/file_places.h"
#include "ui/files/source_watch.h"
#include "ui/messages/notice_bar.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace elbowroom {
namespace {

/// The selected shapes, or else the page.
void copyAsMermaid(const Workspace& workspace, NoticeBar& notices) {
    const Document& document = workspace.document;
    Page page = document.page();
    if (!document.selection().shapes.isEmpty()) {
        page = fragmentOf(workspace, document.selection());
        page.flow = document.page().flow;
    }
    const QByteArray text = writeMermaid(page);
    QGuiApplication::clipboard()->setText(QString::fromUtf8(text));
    notices.report(Notice::Topic::Result, {}, mermaidWarnings(page, text));
}

} // namespace

void addMermaidCommands(Commands& commands, NoticeBar& notices, QMenu& file, QMenu& edit) {
    QWidget& window = *commands.canvas().window();
    auto* watch = new SourceWatch(window, commands.document(), notices);
    file.insertAction(
        commands.action("export"),
        commands.add(file, {"update-from-source", Commands::tr("&Update from Source…")}, [&, watch] {
            const QString path = chooseFileToOpen(&window, commands.document().diagram().source.path);
            if (!path.isEmpty())
                watch->updateFrom(path);
        }));
    edit.insertAction(commands.action("paste"),
                      commands.add(edit, {"copy-as-mermaid", Commands::tr("Copy as &Mermaid")},
                                   [&] { copyAsMermaid(commands.workspace(), notices); }));
}

} // namespace elbowroom
