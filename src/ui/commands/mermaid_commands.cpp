#include "ui/commands/mermaid_commands.h"

#include "editor/edits/fragment.h"
#include "io/export.h"
#include "io/sync/source_file.h"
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
void copyAsMermaid(const Workspace& workspace, NoticeBar& notices) try {
    const Document& document = workspace.document;
    Page page = document.page();
    if (!document.selection().shapes.isEmpty()) {
        page = fragmentOf(workspace, document.selection());
        page.flow = document.page().flow;
    }
    const Exported exported = exportAs(Format::Mermaid, {.pages = {page}});
    QGuiApplication::clipboard()->setText(QString::fromUtf8(exported.bytes));
    notices.report(Notice::Topic::Result, {}, textsOf(exported.warnings));
} catch (const FileError& error) {
    notices.report(Notice::Topic::Result, {}, {error.message()});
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
    const auto hasTextSource = [&] {
        return isChartText(formatNamedBy(commands.document().diagram().source.path));
    };
    file.insertAction(commands.action("export"),
                      commands.add(file,
                                   {"write-back", Commands::tr("Write &Back to Source"), {}, hasTextSource},
                                   [watch] { watch->writeBack(); }));
    edit.insertAction(commands.action("paste"),
                      commands.add(edit, {"copy-as-mermaid", Commands::tr("Copy as &Mermaid")},
                                   [&] { copyAsMermaid(commands.workspace(), notices); }));
}

} // namespace elbowroom
