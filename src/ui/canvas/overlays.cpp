#include "ui/canvas/overlays.h"

#include "editor/geometry.h"
#include "editor/queries/family.h"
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
    connect(watch_.toggle(), &QAction::toggled, this, &Overlays::ask);
    connect(&workspace.document, &Document::selectionChanged, this, &Overlays::followSelection);
    connect(&workspace.layout, &LiveLayout::inspectionChanged, this, &Overlays::announce);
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
    const LiveLayout& layout = workspace_.layout;
    const QRectF visible = grownBy(area, workspace_.pixels(overlayReach));
    watch_.paintVeil(painter, visible);
    if (isOn(Overlay::Explored))
        paintExplored(painter, layout.explored(), visible);
    if (isOn(Overlay::Raw) || isOn(Overlay::Straightened)) {
        const QHash<QString, RouteStages> stages = layout.stagesIn(visible);
        for (const Overlay stage : {Overlay::Raw, Overlay::Straightened})
            if (isOn(stage))
                paintStages(painter, stage, stages);
    }
    watch_.paint(painter, area);
}

} // namespace elbowroom
