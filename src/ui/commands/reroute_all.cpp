#include "ui/commands/reroute_all.h"

#include "editor/edits/connectors.h"
#include "editor/queries/family.h"
#include "model/flow.h"
#include "ui/commands/commands.h"
#include "ui/messages/prompt.h"

#include <QAction>

namespace elbowroom {
namespace {

QMessageBox::ButtonRole offerFlowAndTrunks(QWidget* window, Flow flow) {
    const std::array ways{Commands::tr("downward"), Commands::tr("to the right"), Commands::tr("upward"),
                          Commands::tr("to the left")};
    return ask(
        window,
        {.icon = QMessageBox::Question,
         .headline = Commands::tr("Route this page as a flowchart?"),
         .explanation = Commands::tr("Connectors would run %1, and those at one shape would share a trunk. "
                                     "Flow and Trunks in the page’s properties change that at any time.")
                            .arg(ways.at(static_cast<std::size_t>(flow))),
         .choices = {{Commands::tr("Use &Flow and Trunks"), QMessageBox::YesRole},
                     {Commands::tr("&Only Re-route"), QMessageBox::NoRole},
                     {Commands::tr("Cancel"), QMessageBox::RejectRole}}});
}

void reroute(Commands& commands) {
    Document& document = commands.document();
    const QSet<QString> selected = document.selection().connectors;
    const bool isPlainPage = selected.isEmpty() && !document.page().flow && !document.page().trunks;
    const std::optional<Flow> flow = isPlainPage ? prevailingFlow(document.page()) : std::nullopt;
    const auto answer = flow ? offerFlowAndTrunks(commands.canvas().window(), *flow) : QMessageBox::NoRole;
    if (answer == QMessageBox::RejectRole)
        return;
    document.edit(Commands::tr("Re-route All"), [&] {
        changeConnectors(document, selected.isEmpty() ? everythingOn(document.page()).connectors : selected,
                         makeAutomatic);
        if (answer == QMessageBox::YesRole)
            document.changePage([&](Page& page) {
                page.flow = flow;
                page.trunks = true;
            });
    });
}

} // namespace

void addRerouteCommand(Commands& commands, QMenu& menu) {
    const Condition hasConnectors = [&commands] { return !commands.document().page().connectors.isEmpty(); };
    commands
        .add(menu,
             {"reroute", Commands::tr("Re-r&oute All"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, hasConnectors},
             [&commands] { reroute(commands); })
        ->setStatusTip(
            Commands::tr("Makes the selected connectors, or all of them, automatic and orthogonal"));
}

} // namespace elbowroom
