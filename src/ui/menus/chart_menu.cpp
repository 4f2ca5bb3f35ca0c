#include "editor/edits/connectors.h"
#include "editor/edits/creation.h"
#include "editor/edits/legend.h"
#include "editor/edits/splicing.h"
#include "editor/queries/family.h"
#include "ui/commands/layout_commands.h"
#include "ui/menus/menus.h"
#include "ui/stencils.h"

#include <QActionGroup>
#include <QMenu>
#include <QUndoStack>

#include <algorithm>

namespace elbowroom {
namespace {

struct Direction {
    Side side;
    Qt::Key key;
    QString text;
    const char* addName;
    const char* selectName;
};

QList<Direction> directions() {
    return {{Side::Bottom, Qt::Key_Down, Commands::tr("&Below"), "add-below", "select-below"},
            {Side::Right, Qt::Key_Right, Commands::tr("To the &Right"), "add-right", "select-right"},
            {Side::Left, Qt::Key_Left, Commands::tr("To the &Left"), "add-left", "select-left"},
            {Side::Top, Qt::Key_Up, Commands::tr("&Above"), "add-above", "select-above"}};
}

/// The source of a shape that was only just added on that side of it, and has no text yet.
std::optional<QString> sourceOfFreshStep(const Document& document, const Shape& shape, Side side) {
    const std::optional<QString> source = sourceOf(document, shape.id);
    const bool fresh = source && shape.label.isEmpty() && shape.id == document.page().shapes.last().id &&
                       document.history().undoText() == Commands::tr("Add Connected Shape");
    return fresh && extentToward(shape.box, outward(side)).start >
                        extentToward(document.shape(*source)->box, outward(side)).end
               ? source
               : std::nullopt;
}

/// Asked for again before anything is typed, it hands the new step on to the next lane.
void addConnected(Canvas& canvas, Side side) {
    Document& document = canvas.workspace().document;
    QString id = onlySelectedShape(document)->id;
    const std::optional<QString> source = sourceOfFreshStep(document, *document.shape(id), side);
    const std::optional<QString> lane = source ? laneAhead(document, id, side) : std::nullopt;
    if (lane)
        document.history().undo();
    document.edit(Commands::tr("Add Connected Shape"), [&] {
        id = lane ? addStepInLane(document, *source, side, *lane) : addConnectedShape(document, id, side);
    });
    canvas.editLabel({id}, LabelEditor::Start::Replace);
}

std::optional<QString> sourceOfSelected(const Document& document) {
    const Shape* shape = onlySelectedShape(document);
    return shape ? sourceOf(document, shape->id) : std::nullopt;
}

void addSiblingOfSelected(Canvas& canvas) {
    Document& document = canvas.workspace().document;
    QString id = onlySelectedShape(document)->id;
    if (const std::optional<QString> source = sourceOf(document, id)) {
        document.edit(Commands::tr("Add Sibling"), [&] { id = addSibling(document, id, *source); });
        canvas.editLabel({id}, LabelEditor::Start::Replace);
    }
}

void insertStepInSelected(Canvas& canvas) {
    Document& document = canvas.workspace().document;
    QString id = onlySelectedConnector(document)->id;
    canvas.workspace()
        .layout.settle(); // The step goes on the route, which may be out of date or yet to come.
    if (!canvas.workspace().route(id))
        return;
    document.edit(Commands::tr("Insert Step"), [&] { id = insertStep(canvas.workspace(), id); });
    canvas.editLabel({id}, LabelEditor::Start::Replace);
}

/// From a connector the way leads to the end on that side, and from nothing to the first shape.
std::optional<QString> shapeToward(const Workspace& workspace, Side side) {
    const Document& document = workspace.document;
    if (!document.selection().shapes.isEmpty())
        return neighbourOf(document, shapesInOrder(document, document.selection().shapes).last(), side);
    const Connector* connector = onlySelectedConnector(document);
    if (const ConnectorGeometry* route = connector ? workspace.route(connector->id) : nullptr) {
        const bool forward =
            QPointF::dotProduct(route->points.last() - route->points.first(), outward(side)) >= 0;
        return (forward ? connector->to : connector->from).shape;
    }
    const QList<Shape>& shapes = document.page().shapes;
    const auto first =
        std::ranges::find_if(shapes, [](const Shape& shape) { return shape.kind != Kind::Container; });
    return first == shapes.end() ? std::nullopt : std::optional(first->id);
}

std::optional<QString> newestIncoming(const Document& document) {
    const Shape* shape = onlySelectedShape(document);
    std::optional<QString> newest;
    for (const QString& id :
         shape ? connectorsInOrder(document, document.connectorsAt(shape->id)) : QStringList())
        if (document.connector(id)->to.shape == shape->id)
            newest = id;
    return newest;
}

/// An open label stays open, so that the kind can be chosen before or after typing.
void cycleKind(Canvas& canvas, int steps) {
    Document& document = canvas.workspace().document;
    const std::optional<LabelTarget> editing = canvas.labelEditor().target();
    document.endOpenStep();
    QStringList shapes = withoutGroups(document, document.selection().shapes);
    shapes.removeIf([&](const QString& id) { return isContainer(*document.shape(id)); });
    if (shapes.isEmpty() || (editing && editing->onConnector))
        return;
    const Kind kind = cycledKind(document.shape(shapes.first())->kind, steps);
    document.edit(Commands::tr("Change Shape"), [&] { setKind(document, shapes, kind); });
    if (editing)
        canvas.editLabel(*editing, LabelEditor::Start::Resume);
}

/// Lists the common stencils, and those of each other section in a submenu. It is filled when first opened.
void addShapeMenu(Commands& commands, QMenu& parent) {
    Document& document = commands.document();
    QMenu& menu =
        commands.addMenu(parent, {"change-shape", Commands::tr("C&hange Shape"), {}, commands.hasShapes(1)});
    const auto fill = [&] {
        for (const PaletteSection section : allPaletteSections) {
            QMenu* list = section == PaletteSection::Common ? &menu : menu.addMenu(titleOf(section));
            for (const Stencil& stencil : stencils(section)) {
                list->addAction(
                    stencilIcon(stencil.shape), stencil.name, &document, [&document, shape = stencil.shape] {
                        document.edit(Commands::tr("Change Shape"), [&] {
                            setStencil(document, withoutGroups(document, document.selection().shapes), shape);
                        });
                    });
            }
        }
    };
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, fill, Qt::SingleShotConnection);
}

void addToolCommands(Commands& commands, QMenu& menu) {
    Interaction& interaction = commands.canvas().interaction();
    auto* tools = new QActionGroup(&menu);
    QAction* select = commands.add(menu, {"select-tool", Commands::tr("Select &Tool")},
                                   [&] { interaction.setConnectorTool(false); });
    QAction* connector = commands.add(
        menu, {"connector-tool", Commands::tr("Connector Tool"), {Qt::CTRL | Qt::SHIFT | Qt::Key_K}},
        [&] { interaction.setConnectorTool(true); });
    for (QAction* tool : {select, connector})
        tools->addAction(tool)->setCheckable(true);
    select->setChecked(true);
    QObject::connect(&interaction, &Interaction::changed, tools, [&interaction, select, connector] {
        (interaction.hasConnectorTool() ? connector : select)->setChecked(true);
    });
}

void addCreationCommands(Commands& commands, QMenu& menu) {
    Canvas& canvas = commands.canvas();
    QAction* addShape = commands.add(
        menu, {"add-shape", Commands::tr("&Add Shape"), {Qt::CTRL | Qt::Key_Return, Qt::Key_Insert}}, [&] {
            const Shape shape = nextBlankShape(commands.document(), canvas.visibleArea().center());
            canvas.editLabel({canvas.addInView(shape)}, LabelEditor::Start::Replace);
        });
    QObject::connect(&canvas, &Canvas::newShapeWanted, addShape, &QAction::trigger);
    QMenu& connected = *menu.addMenu(Commands::tr("Add Connected &Shape"));
    for (const Direction& direction : directions())
        commands.add(connected,
                     {direction.addName, direction.text, {Qt::CTRL | direction.key}, commands.hasOneShape()},
                     [&canvas, side = direction.side] { addConnected(canvas, side); });
    commands.add(menu,
                 {"add-sibling",
                  Commands::tr("Add Si&bling"),
                  {Qt::CTRL | Qt::SHIFT | Qt::Key_Return},
                  [&] { return sourceOfSelected(commands.document()).has_value(); }},
                 [&] { addSiblingOfSelected(canvas); });
    commands.add(menu,
                 {"insert-step",
                  Commands::tr("&Insert Step"),
                  {Qt::CTRL | Qt::SHIFT | Qt::Key_I},
                  [&] { return onlySelectedConnector(commands.document()) != nullptr; }},
                 [&] { insertStepInSelected(canvas); });
    commands.add(menu,
                 {"connect-to", Commands::tr("&Connect To…"), {Qt::CTRL | Qt::Key_K}, commands.hasOneShape()},
                 [&] {
                     canvas.setFocus();
                     canvas.interaction().connectFrom(onlySelectedShape(commands.document())->id);
                 });
}

void addLabelAndKindCommands(Commands& commands, QMenu& menu) {
    Canvas& canvas = commands.canvas();
    Document& document = commands.document();
    commands.add(menu,
                 {"edit-label",
                  Commands::tr("&Edit Label"),
                  {Qt::Key_F2},
                  [&] { return canvas.selectedLabel().has_value(); }},
                 [&] { canvas.editLabel(*canvas.selectedLabel(), LabelEditor::Start::Revise); });
    commands.add(menu,
                 {"label-incoming",
                  Commands::tr("&Label Incoming Connector"),
                  {Qt::CTRL | Qt::Key_L},
                  [&] { return newestIncoming(document).has_value(); }},
                 [&] {
                     canvas.editLabel({*newestIncoming(document), true}, LabelEditor::Start::Replace);
                 });
    addShapeMenu(commands, menu);
    const std::array cycling{
        commands.addViewing(menu,
                            {"next-kind", Commands::tr("Next &Kind"), {Qt::Key_Tab}, commands.hasShapes(1)},
                            [&] { cycleKind(canvas, 1); }),
        commands.addViewing(menu,
                            {"previous-kind",
                             Commands::tr("&Previous Kind"),
                             {Qt::SHIFT | Qt::Key_Tab},
                             commands.hasShapes(1)},
                            [&] { cycleKind(canvas, -1); })};
    for (QAction* action : cycling) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut); // Elsewhere Tab moves the focus.
        canvas.addAction(action);
    }
}

void addNavigationCommands(Commands& commands, QMenu& menu) {
    Document& document = commands.document();
    QMenu& neighbour = *menu.addMenu(Commands::tr("Select &Neighbour"));
    for (const Direction& direction : directions()) {
        commands.add(neighbour, {direction.selectName, direction.text, {Qt::ALT | direction.key}},
                     [&, side = direction.side] {
                         if (const std::optional<QString> id = shapeToward(commands.workspace(), side))
                             document.select(Selection::ofShape(*id));
                         commands.canvas().revealSelection();
                     });
    }
    const auto hub = std::make_shared<QString>(); // The shape whose connectors are being gone through.
    commands.add(menu,
                 {"next-connector",
                  Commands::tr("Select Ne&xt Connector"),
                  {Qt::CTRL | Qt::Key_J},
                  commands.hasSelection()},
                 [&, hub] {
                     const Connector* current = onlySelectedConnector(document);
                     if (const Shape* shape = onlySelectedShape(document))
                         *hub = shape->id;
                     else if (current && !document.connectorsAt(*hub).contains(current->id))
                         *hub = current->from.shape.value_or(QString());
                     const QStringList ids = connectorsInOrder(document, document.connectorsAt(*hub));
                     if (!ids.isEmpty())
                         document.select(Selection::ofConnector(
                             ids[current ? (ids.indexOf(current->id) + 1) % ids.size() : 0]));
                 });
}

void addConnectorCommands(Commands& commands, QMenu& menu) {
    Document& document = commands.document();
    commands.addEdit(menu, {"reverse", Commands::tr("Re&verse Connector"), {}, commands.hasConnectors()},
                     [&] { changeConnectors(document, document.selection().connectors, reverse); });
    commands.addEdit(
        menu, {"reset-route", Commands::tr("&Reset Route"), {Qt::CTRL | Qt::Key_R}, commands.hasConnectors()},
        [&] { changeConnectors(document, document.selection().connectors, resetRoute); });
    addRerouteCommand(commands, menu);
}

} // namespace

void addChartCommands(Commands& commands, QMenu& menu) {
    for (const auto addGroup : {addToolCommands, addCreationCommands, addLabelAndKindCommands,
                                addNavigationCommands, addConnectorCommands}) {
        addGroup(commands, menu);
        menu.addSeparator();
    }
    Document& document = commands.document();
    commands.add(menu,
                 {"insert-legend",
                  Commands::tr("Insert Le&gend"),
                  {},
                  [&] { return !document.page().shapes.isEmpty(); }},
                 [&] {
                     document.edit(Commands::tr("Insert Legend"),
                                   [&] { insertLegend(document, commands.workspace().pageBounds()); });
                     commands.canvas().revealSelection();
                 });
}

} // namespace elbowroom
