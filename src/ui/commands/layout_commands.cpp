#include "ui/commands/layout_commands.h"

#include "arrange/as_drawn_arranging.h"
#include "arrange/floor_plan.h"
#include "editor/edits/nesting.h"
#include "editor/edits/replace_page.h"
#include "editor/edits/room.h"
#include "editor/queries/family.h"
#include "model/flow.h"
#include "model/quantize.h"
#include "ui/commands/commands.h"
#include "ui/commands/lane_commands.h"
#include "ui/messages/long_task.h"
#include "ui/messages/notice_bar.h"
#include "ui/messages/prompt.h"

#include <QEventLoop>
#include <QMenu>
#include <QVariantAnimation>

namespace elbowroom {
namespace {

using ChosenItems = std::optional<QSet<QString>>;
using Arranger =
    std::function<Arranged(const Page&, const routing::Settings&, const ChosenItems&, const Task&)>;

/// Interpolates the boxes of the shapes linearly between two arrangements of a page.
Page partWay(const Page& from, Page to, double share) {
    const FloorPlan before(from);
    for (Shape& shape : to.shapes) {
        const QRectF& old = before.box(before.find(shape.id));
        QRectF& box = shape.box;
        box = quantized(QRectF(old.topLeft() + (box.topLeft() - old.topLeft()) * share,
                               old.size() + (box.size() - old.size()) * share));
    }
    return to;
}

/// Animates the shapes to their new places, so that the eye can follow them. User input waits meanwhile.
/// Returns false if something else changed the document during the animation.
bool glide(Document& document, const Page& from, const Page& to) {
    constexpr int milliseconds = 250;
    constexpr qsizetype mostShapes = 300; // The routes of more could not keep up.
    if (to.shapes.size() > mostShapes)
        return true;
    QVariantAnimation animation;
    animation.setStartValue(0.0);
    animation.setEndValue(1.0);
    animation.setDuration(milliseconds);
    animation.setEasingCurve(QEasingCurve::InOutCubic);
    QEventLoop loop;
    bool interrupted = false;
    const auto interrupt = [&] {
        interrupted = true;
        animation.stop();
        loop.quit();
    };
    QObject::connect(&animation, &QVariantAnimation::valueChanged, &loop, [&](const QVariant& share) {
        document.preview([&] { replacePage(document, partWay(from, to, share.toDouble())); });
    });
    QObject::connect(&animation, &QVariantAnimation::finished, &loop, &QEventLoop::quit);
    QObject::connect(&document, &Document::stepEnded, &loop, interrupt);
    QObject::connect(&document, &Document::wasReset, &loop, interrupt);
    animation.start();
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    return !interrupted;
}

/// Runs a command on the current page in the background. Gives nothing if it was cancelled.
std::optional<Arranged> arrangedPage(Canvas& canvas, const Arranger& arranger, const ChosenItems& only) {
    const Document& document = canvas.workspace().document;
    const Page before = document.page();
    const routing::Settings settings = document.diagram().routing;
    Arranged result;
    const auto work = [&](const Task& task) { result = arranger(before, settings, only, task); };
    if (!runLongTask(&canvas, Commands::tr("Arranging…"), work) || document.page() != before)
        return std::nullopt;
    if (auto* notices = canvas.window()->findChild<NoticeBar*>())
        notices->report(Notice::Topic::Result, result.inferred, result.leftAlone);
    return result;
}

/// A command that changes nothing would look broken.
void reportUnchanged(Canvas& canvas) {
    auto* notices = canvas.window()->findChild<NoticeBar*>();
    if (notices && notices->text(Notice::Topic::Result).isEmpty())
        notices->postUntilEdited(canvas.workspace().document, Commands::tr("Nothing needed to move."));
}

/// Arranges the selection or the page as one undo step. Returns whether the whole page was arranged.
bool rearrange(Canvas& canvas, const QString& name, const Arranger& arranger) {
    Document& document = canvas.workspace().document;
    const QSet<QString> selected = document.selection().shapes;
    const qsizetype chosen = withMembers(document, selected).size();
    const ChosenItems only =
        chosen > 1 && chosen < document.page().shapes.size() ? ChosenItems(selected) : std::nullopt;
    const Page before = document.page();
    const std::optional<Arranged> arranged = arrangedPage(canvas, arranger, only);
    if (!arranged)
        return false;
    if (arranged->page == before) {
        reportUnchanged(canvas);
        return false;
    }
    const Page& after = arranged->page;
    document.beginStep();
    if (!glide(document, before, after) && document.page() != before)
        return false;
    if (!document.isStepOpen())
        document.beginStep();
    document.preview([&] {
        replacePage(document, after);
        refitGroupsAbove(document, selected & everythingOn(after).shapes);
    });
    document.commitStep(name);
    if (only)
        canvas.revealSelection();
    return !only;
}

void layOutCanvas(Canvas& canvas, std::optional<Flow> flow) {
    const auto arranger = [flow](const Page& page, const routing::Settings& settings, const ChosenItems& only,
                                 const Task& task) {
        return layOutAsDrawn(page, settings, {.flow = flow, .only = only}, task);
    };
    if (rearrange(canvas, Commands::tr("Layout"), arranger))
        canvas.fit();
}

/// A page that has no paper gets the default one.
void fitToPaper(Canvas& canvas) {
    const auto arranger = [](Page page, const routing::Settings& settings, const ChosenItems&,
                             const Task& task) {
        page.paper = page.paper.value_or(Paper());
        return layOutAsDrawn(page, settings, {.sheet = sheetOf(*page.paper)}, task);
    };
    rearrange(canvas, Commands::tr("Fit to Paper"), arranger);
    canvas.fit();
}

/// With a qualified return type, lupdate 6.4 would file the next function's texts under the wrong context.
using ButtonRole = QMessageBox::ButtonRole;

ButtonRole offerFlowAndTrunks(QWidget* window, Flow flow) {
    const std::array ways{Commands::tr("downward"), Commands::tr("to the right"), Commands::tr("upward"),
                          Commands::tr("to the left")};
    return ask(window, {.icon = QMessageBox::Question,
                        .headline = Commands::tr("Route this page as a flowchart?"),
                        .explanation =
                            Commands::tr("Connectors would run %1, and would merge where they share an end. "
                                         "Properties changes both while nothing is selected.")
                                .arg(ways.at(static_cast<std::size_t>(flow))),
                        .choices = {{Commands::tr("Route as a &Flowchart"), QMessageBox::YesRole},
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
    const auto arranged =
        arrangedPage(commands.canvas(), rerouteAsDrawn, selected.isEmpty() ? ChosenItems() : selected);
    if (!arranged)
        return;
    document.edit(Commands::tr("Re-route All"), [&] {
        replacePage(document, arranged->page);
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

void addLayoutCommands(Commands& commands, QMenu& menu) {
    Canvas& canvas = commands.canvas();
    const Condition hasShapes = [&commands] { return !commands.document().page().shapes.isEmpty(); };
    commands
        .add(menu, {"tidy", Commands::tr("&Tidy"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T}, hasShapes},
             [&canvas] { rearrange(canvas, Commands::tr("Tidy"), tidyAsDrawn); })
        ->setStatusTip(
            Commands::tr("Keeps the arrangement, but lines it up, evens its gaps and parts what overlaps"));
    QMenu& layout = *menu.addMenu(Commands::tr("&Layout"));
    const auto add = [&](const EditorCommand& command, std::optional<Flow> flow) {
        commands.add(layout, command, [&canvas, flow] { layOutCanvas(canvas, flow); });
    };
    add({"layout", Commands::tr("Along the &Flow"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L}, hasShapes},
        std::nullopt);
    layout.addSeparator();
    add({"layout-down", Commands::tr("&Top to Bottom"), {}, hasShapes}, Flow::Down);
    add({"layout-right", Commands::tr("&Left to Right"), {}, hasShapes}, Flow::Right);
    add({"layout-up", Commands::tr("&Bottom to Top"), {}, hasShapes}, Flow::Up);
    add({"layout-left", Commands::tr("&Right to Left"), {}, hasShapes}, Flow::Left);
    layout.addSeparator();
    commands
        .add(layout, {"fit-to-paper", Commands::tr("Fit to &Paper"), {}, hasShapes},
             [&canvas] { fitToPaper(canvas); })
        ->setStatusTip(Commands::tr("Lays the page out tightly, in the proportions of its paper"));
    addLaneCommands(commands, menu);
}

} // namespace elbowroom
