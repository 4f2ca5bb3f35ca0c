#include "ui/review/compare_commands.h"

#include "io/open.h"
#include "ui/commands/commands.h"
#include "ui/file_menu.h"
#include "ui/files/file_places.h"
#include "ui/messages/long_task.h"
#include "ui/messages/notice_bar.h"
#include "ui/messages/prompt.h"
#include "ui/review/compare_window.h"

#include <QFileInfo>
#include <QMenu>

namespace elbowroom {

void compareWithFile(QWidget* window, const Diagram& open, NoticeBar& notices, const QString& path) {
    const QString name = QFileInfo(path).fileName();
    Comparison comparison;
    try {
        const auto work = [&, diagram = open](const Task& task) {
            comparison = markChanges(openDiagram(Input::file(path), {.task = task}).diagram, diagram, task);
        };
        if (!runLongTask(window, CompareWindow::tr("Comparing with “%1”…").arg(name), work))
            return;
    } catch (const FileError& error) {
        ask(window, {.headline = CompareWindow::tr("“%1” cannot be compared.").arg(name),
                     .explanation = error.message()});
        return;
    }
    if (comparison.diff.isEmpty())
        notices.post({.text = CompareWindow::tr("This diagram and “%1” are the same.").arg(name)});
    else
        (new CompareWindow(CompareWindow::tr("Changes since “%1”").arg(name), comparison, window))->show();
}

void addCompareCommands(Commands& commands, FileMenu& files, QMenu& menu) {
    const Origin& origin = files.file().origin();
    commands.add(menu,
                 {"compare-saved",
                  CompareWindow::tr("With the &Saved File"),
                  {},
                  [&] { return !origin.path.isEmpty(); }},
                 [&] {
                     compareWithFile(commands.canvas().window(), commands.document().diagram(),
                                     files.notices(), origin.path);
                 });
    commands.add(menu, {"compare", CompareWindow::tr("With &Another File…")}, [&] {
        if (const QString path = chooseFileToOpen(commands.canvas().window(), origin.path); !path.isEmpty())
            compareWithFile(commands.canvas().window(), commands.document().diagram(), files.notices(), path);
    });
    QObject::connect(&menu, &QMenu::aboutToShow, &commands, &Commands::refresh); // A save changes the origin.
}

} // namespace elbowroom
