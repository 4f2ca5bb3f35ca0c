#include "ui/panels/routing_panel.h"

#include "base/polyline.h"
#include "ui/canvas/overlays.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>

namespace elbowroom {

using routing::Settings;

RoutingPanel::RoutingPanel(Workspace& workspace, Overlays& overlays)
    : workspace_(workspace), overlays_(overlays), throttle_(80, [this] { showFigures(); }) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 6, 12, 6);
    column->setSpacing(2);
    addSettings(*column);
    addOverlays(*column);
    addFigures(*column);
    column->addStretch();
    connect(&workspace.layout, &LiveRoutes::updated, &throttle_, &Throttle::request);
    connect(&workspace.document, &Document::selectionChanged, &throttle_, &Throttle::request);
}

void RoutingPanel::showEvent(QShowEvent* /*event*/) {
    overlays_.setStagesWanted(true);
    showFigures();
}

void RoutingPanel::hideEvent(QHideEvent* /*event*/) {
    overlays_.setStagesWanted(false);
}

void RoutingPanel::addSettings(QVBoxLayout& column) {
    QFormLayout& form = *Section(column, tr("Settings")).form;
    addSearch(form);
    strategy_ = new ChoiceField(tr("Strategy"), {});
    strategy_->setToolTip(
        tr("How the grid and direct searches pick the next node. The sparse search is always A*."));
    form.addRow(tr("Strategy"), strategy_);
    connect(strategy_, &QComboBox::activated, this, [this](int index) {
        change([&](Settings& settings) { settings.strategy = routing::Strategy(index); });
    });
    follow([this] { offerStrategies(); });
    addNumber(form, tr("Clearance"), tr("How far routes keep from shapes"), &Settings::clearance, 0, 1000);
    addNumber(form, tr("Spacing"), tr("The gap between parallel segments"), &Settings::spacing, 0, 1000);
    addNumber(form, tr("Bend cost"), tr("The extra length that saving one bend is worth"),
              &Settings::bendCost, 0, 10000);
    addNumber(form, tr("Cell size"), tr("The cell size of the grid and direct searches"), &Settings::step, 1,
              10000);
}

/// The field shows the search that the page uses. It changes the page's own if there is one, or else the
/// diagram's.
void RoutingPanel::addSearch(QFormLayout& form) {
    auto* field = new ChoiceField(tr("Search"), {tr("Along shapes"), tr("On a grid")});
    field->setToolTip(tr("The sparse search looks only along the edges of keep-out zones. The grid search "
                         "steps from cell to cell."));
    form.addRow(tr("Search"), field);
    auto* own = new QCheckBox(tr("For this page only"));
    own->setAccessibleName(own->text());
    form.addRow(QString(), own);
    follow([this, field, own] {
        field->setCurrentIndex(int(overlays_.search()));
        own->setChecked(workspace_.document.page().search.has_value());
    });
    const auto setForPage = [this](std::optional<routing::Search> search) {
        Document& document = workspace_.document;
        document.edit(tr("Routing Settings"),
                      [&] { document.changePage([&](Page& page) { page.search = search; }); });
    };
    connect(own, &QCheckBox::clicked, this, [this, setForPage](bool on) {
        setForPage(on ? std::optional(overlays_.search()) : std::nullopt);
    });
    connect(field, &QComboBox::activated, this, [this, own, setForPage](int index) {
        if (own->isChecked())
            setForPage(routing::Search(index));
        else
            change([&](Settings& settings) { settings.search = routing::Search(index); });
    });
}

void RoutingPanel::offerStrategies() {
    const Document& document = workspace_.document;
    const auto isDirect = [](const Connector& connector) { return connector.route == RouteStyle::Direct; };
    const bool hasChoice = overlays_.search() == routing::Search::Grid ||
                           std::ranges::any_of(document.page().connectors, isDirect);
    if (strategy_->count() != (hasChoice ? 3 : 1)) {
        strategy_->clear();
        strategy_->addItem(tr("A*"));
        if (hasChoice)
            strategy_->addItems({tr("Dijkstra"), tr("Greedy best-first")});
    }
    strategy_->setEnabled(hasChoice);
    strategy_->setCurrentIndex(hasChoice ? int(document.diagram().routing.strategy) : 0);
}

void RoutingPanel::addNumber(QFormLayout& form, const QString& name, const QString& tip,
                             double Settings::*setting, double least, double greatest) {
    auto* field = new NumberField(name, least, greatest, setting == &Settings::bendCost ? 10 : 1);
    field->setUnit(tr(" px"));
    field->setToolTip(tip);
    form.addRow(name, field);
    follow([this, field, setting] { field->display(workspace_.document.diagram().routing.*setting); });
    connect(field, &NumberField::entered, this, [this, setting](double value) {
        change([&](Settings& settings) { settings.*setting = value; });
    });
}

void RoutingPanel::follow(const std::function<void()>& show) {
    connect(&workspace_.document, &Document::propertiesChanged, this, show);
    connect(&workspace_.document, &Document::pageReplaced, this, show);
    show();
}

void RoutingPanel::change(const std::function<void(Settings&)>& set) {
    Document& document = workspace_.document;
    Settings settings = document.diagram().routing;
    set(settings);
    document.edit(tr("Routing Settings"), [&] { document.setRouting(settings); });
}

void RoutingPanel::addOverlays(QVBoxLayout& column) {
    QFormLayout& form = *Section(column, tr("Overlays")).form;
    QList<const QAction*> toggles;
    for (const Overlay overlay : Overlays::all)
        toggles.append(overlays_.toggle(overlay));
    toggles.append(overlays_.watch().toggle());
    for (const QAction* toggle : std::as_const(toggles)) {
        auto* box = new QCheckBox(toggle->text());
        box->setIcon(toggle->icon());
        box->setAccessibleName(toggle->text());
        box->setToolTip(
            tr("%1 (%2)").arg(toggle->statusTip(), toggle->shortcut().toString(QKeySequence::NativeText)));
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, toggle, &QAction::setChecked);
        connect(toggle, &QAction::toggled, box, &QCheckBox::setChecked);
        form.addRow(box);
    }
}

void RoutingPanel::addFigures(QVBoxLayout& column) {
    lastUpdate_ = noteLabel();
    Section(column, tr("Last update")).form->addRow(lastUpdate_);

    stageTable_ = new QWidget;
    auto* grid = new QGridLayout(stageTable_);
    grid->setContentsMargins({});
    grid->addWidget(noteLabel(tr("Length")), 0, 1, Qt::AlignRight);
    grid->addWidget(noteLabel(tr("Bends")), 0, 2, Qt::AlignRight);
    for (const QString& stage : {tr("Raw"), tr("Straightened"), tr("Final")}) {
        const StageRow row = stageRows_.emplaceBack(StageRow{new QLabel, new QLabel});
        const auto line = int(stageRows_.size());
        row.bends->setObjectName(QStringLiteral("stage-bends-%1").arg(line));
        grid->addWidget(new QLabel(stage), line, 0);
        grid->addWidget(row.length, line, 1, Qt::AlignRight);
        grid->addWidget(row.bends, line, 2, Qt::AlignRight);
    }
    connectorNote_ = noteLabel();
    QFormLayout& form = *Section(column, tr("Selected connector")).form;
    form.addRow(stageTable_);
    form.addRow(connectorNote_);
}

void RoutingPanel::showFigures() {
    if (!isVisible())
        return;
    offerStrategies();
    const auto count = [this](qsizetype number) { return locale().toString(number); };
    const UpdateFigures figures = workspace_.layout.lastUpdate();
    lastUpdate_->setText(tr("Time: %1 ms\nConnectors searched: %2")
                             .arg(locale().toString(figures.routingMs, 'f', 2), count(figures.searched)));

    const std::optional<QString>& id = overlays_.inspected();
    const ConnectorGeometry* route = id ? workspace_.route(*id) : nullptr;
    const bool known = route && workspace_.layout.stages().contains(*id);
    stageTable_->setVisible(known);
    if (!known) {
        connectorNote_->setText(tr("Select a connector to see its length and bends at each stage."));
        return;
    }
    const RouteStages stages = workspace_.layout.stages().value(*id);
    const QList<QPolygonF> lines{stages.raw, stages.straightened, route->points};
    for (qsizetype index = 0; index < lines.size(); ++index) {
        stageRows_[index].length->setText(locale().toString(polylineLength(lines[index]), 'f', 0));
        stageRows_[index].bends->setText(count(bendCount(lines[index])));
    }
    connectorNote_->setText(tr("Nodes explored: %1").arg(count(stages.expanded)));
}

} // namespace elbowroom
