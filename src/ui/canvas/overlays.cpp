#include "ui/canvas/overlays.h"

#include "base/polyline.h"
#include "editor/queries/family.h"
#include "render/connector_painter.h"
#include "ui/icons.h"

#include <QAction>

#include <algorithm>

namespace elbowroom {

Overlays::Overlays(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), watch_(workspace) {
    const std::array names{tr("Keep-out Zones"), tr("Raw Search Paths"), tr("Straightened Paths"),
                           tr("Explored Nodes")};
    const std::array tips{tr("The margin round each shape that routes stay out of"),
                          tr("Each route as the search found it"),
                          tr("Each route after the straightener, before centring and spreading"),
                          tr("Where the search looked for the selected connector")};
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Overlay overlay = all.at(index);
        auto* action = toggles_.at(std::size_t(overlay)) = new QAction(names.at(index), this);
        action->setIcon(paintedIcon([overlay](QPainter& painter, const QRectF& box, const QColor&) {
            paintOverlaySwatch(painter, overlay, grownBy(box, -box.width() / 10));
        }));
        action->setCheckable(true);
        action->setShortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + index));
        action->setStatusTip(tips.at(index));
        connect(action, &QAction::toggled, this, [this] {
            ask();
            emit toggled();
        });
    }
    addShowRouting();
    connect(watch_.toggle(), &QAction::toggled, this, &Overlays::ask);
    connect(&watch_, &SearchWatch::changed, this,
            [this] { workspace_.layout.conceal(watch_.hidesAnswer() ? inspected_ : std::nullopt); });
    connect(&workspace.layout, &LiveRoutes::inspectionChanged, this, &Overlays::stagesChanged);
    connect(&workspace.document, &Document::selectionChanged, this, &Overlays::followSelection);
    connect(&workspace.layout, &LiveRoutes::inspectionChanged, this, &Overlays::announce);
}

void Overlays::addShowRouting() {
    static constexpr std::array together{Overlay::Zones, Overlay::Straightened, Overlay::Raw};
    showRouting_ = new QAction(tr("Show Routing"), this);
    showRouting_->setObjectName("show-routing");
    showRouting_->setIcon(paintedIcon([](QPainter& painter, const QRectF& box, const QColor&) {
        paintOverlaySwatch(painter, Overlay::Straightened, box);
        paintOverlaySwatch(painter, Overlay::Raw, box);
    }));
    showRouting_->setCheckable(true);
    showRouting_->setShortcut(Qt::CTRL | Qt::Key_6);
    showRouting_->setStatusTip(
        tr("Show the keep-out zones, and each route as it was found and as it was straightened"));
    connect(showRouting_, &QAction::triggered, this, [this](bool on) {
        for (const Overlay overlay : together)
            toggle(overlay)->setChecked(on);
    });
    connect(this, &Overlays::toggled, this, [this] {
        showRouting_->setChecked(
            std::ranges::all_of(together, [this](Overlay overlay) { return isOn(overlay); }));
    });
}

routing::Search Overlays::search() const {
    return workspace_.document.page().search.value_or(workspace_.document.diagram().routing.search);
}

void Overlays::useGridSearch() {
    Document& document = workspace_.document;
    document.edit(tr("Use the Grid Search"),
                  [&] { document.changePage([](Page& page) { page.search = routing::Search::Grid; }); });
}

bool Overlays::pathsCoincide() const {
    const QHash<QString, RouteStages>& stages = workspace_.layout.stages();
    const auto lostBends = [](const RouteStages& route) {
        return bendCount(route.raw) != bendCount(route.straightened);
    };
    return isOn(Overlay::Raw) && isOn(Overlay::Straightened) && !stages.isEmpty() &&
           std::none_of(stages.begin(), stages.end(), lostBends);
}

bool Overlays::isOn(Overlay overlay) const {
    return toggle(overlay)->isChecked();
}

bool Overlays::isAnyOn() const {
    return std::ranges::any_of(toggles_, &QAction::isChecked);
}

void Overlays::setStagesWanted(bool wanted) {
    stagesWanted_ = wanted;
    ask();
}

void Overlays::followSelection() {
    const Document& document = workspace_.document;
    const std::optional<QString> before = inspected_;
    if (const Connector* connector = onlySelectedConnector(document))
        inspected_ = connector->id;
    else if (document.selection().isEmpty() || (inspected_ && !document.connector(*inspected_)))
        inspected_.reset();
    if (const Shape* shape = onlySelectedShape(document); shape && !inspected_)
        if (const QStringList own = connectorsInOrder(document, document.connectorsAt(shape->id));
            !own.isEmpty())
            inspected_ = own.first();
    if (inspected_ != before)
        watch_.changeSubject();
    ask();
}

void Overlays::ask() {
    const bool watched = watch_.toggle()->isChecked();
    workspace_.layout.setInspection(
        {.zones = isOn(Overlay::Zones),
         .allStages = isOn(Overlay::Raw) || isOn(Overlay::Straightened),
         .connector = stagesWanted_ || watched || isOn(Overlay::Explored) ? inspected_ : std::nullopt,
         .explored = isOn(Overlay::Explored),
         .recording = watched});
}

void Overlays::announce(const QRectF& searches, const QRectF& zones) {
    const double reach = workspace_.pixels(overlayReach);
    if (isAnyOn() && !searches.isNull())
        emit changed(grownBy(searches, reach));
    if (isOn(Overlay::Zones) && !zones.isNull())
        emit groundChanged(grownBy(zones, reach));
}

void Overlays::paintGround(QPainter& painter, const QRectF& area) const {
    if (isOn(Overlay::Zones))
        paintZones(painter, workspace_.layout.keepOutZonesIn(grownBy(area, workspace_.pixels(overlayReach))));
}

void Overlays::paint(QPainter& painter, const QRectF& area) const {
    const LiveRoutes& layout = workspace_.layout;
    const QRectF visible = grownBy(area, workspace_.pixels(overlayReach));
    watch_.paintVeil(painter, visible);
    if (isOn(Overlay::Explored) && !watch_.hidesAnswer())
        paintExplored(painter, layout.explored(), visible);
    if (isOn(Overlay::Raw) || isOn(Overlay::Straightened)) {
        QHash<QString, RouteStages> stages = layout.stagesIn(visible);
        if (watch_.hidesAnswer() && inspected_)
            stages.remove(*inspected_);
        QList<QRectF> labels;
        if (detailAt(painter.worldTransform().m11()) == Detail::Full)
            for (const Connector* connector : workspace_.connectorsNear(visible))
                labels += workspace_.route(connector->id)->labels;
        for (const Overlay stage : {Overlay::Straightened, Overlay::Raw})
            if (isOn(stage))
                paintStages(painter, stage, stages, OverlayUnits::Screen, labels);
    }
    watch_.paint(painter, area);
}

} // namespace elbowroom
