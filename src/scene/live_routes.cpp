#include "scene/live_routes.h"

namespace elbowroom {

LiveRoutes::LiveRoutes(QObject* parent)
    : QObject(parent),
      worker_([this] { QMetaObject::invokeMethod(this, &LiveRoutes::collect, Qt::QueuedConnection); },
              [this](double share) {
                  QMetaObject::invokeMethod(
                      this, [this, share] { emit progressed(share); }, Qt::QueuedConnection);
              }) {}

void LiveRoutes::forget(const QStringList& ids) {
    for (const QString& id : ids) {
        connectors_.remove(id);
        stale_ |= stages_.take(id).bounds();
        stageBoxes_.remove(id);
    }
}

void LiveRoutes::absorb(const LayoutResult& result) {
    forget(result.removed);
    for (const auto& [id, fresh] : result.changed.asKeyValueRange())
        if (connectors_.contains(id) && !replaced_.contains(id))
            replaced_.insert(id, connectors_.value(id));
    connectors_.insert(result.changed);
    if (concealed_ && connectors_.contains(*concealed_))
        connectors_[*concealed_].concealed = true;
    absorbStages(result);
    absorbZones(result);
    if (explored_ != result.explored) {
        noteStale(std::exchange(explored_, result.explored));
        noteStale(explored_);
    }
    recording_ = result.recording;
    figures_ = result.figures.value_or(figures_);
}

void LiveRoutes::absorbStages(const LayoutResult& result) {
    if (result.stagesComplete) {
        for (const RouteStages& old : std::as_const(stages_))
            stale_ |= old.bounds();
        stages_.clear();
        stageBoxes_ = {};
    }
    for (const auto& [id, fresh] : result.stages.asKeyValueRange()) {
        RouteStages& known = stages_[id];
        if (known.raw != fresh.raw || known.cell != fresh.cell || known.straightened != fresh.straightened) {
            stale_ |= known.bounds() | fresh.bounds();
            stageBoxes_.set(id, fresh.bounds());
        }
        known = fresh;
    }
}

void LiveRoutes::absorbZones(const LayoutResult& result) {
    if (result.zonesComplete)
        for (const NamedBoxes old = std::exchange(zones_, {}); const QRectF& zone : old.all())
            staleZones_ |= zone;
    for (const auto& [id, zone] : result.zones.asKeyValueRange()) {
        staleZones_ |= zones_.all().value(id) | zone.value_or(QRectF());
        zones_.remove(id);
        if (zone)
            zones_.set(id, *zone);
    }
}

void LiveRoutes::noteStale(const QPolygonF& points) {
    if (!points.isEmpty())
        stale_ |= grownBy(points.boundingRect(), 1); // A box of no size would count for nothing.
}

void LiveRoutes::setPage(const Page& page, const routing::Settings& settings) {
    connectors_.clear();
    absorb({.stagesComplete = true, .zonesComplete = true});
    emit restarted();
    submit({.page = page, .settings = settings});
}

void LiveRoutes::apply(const PageChange& change) {
    forget(change.removedConnectors);
    submit({.changes = {change}});
}

void LiveRoutes::setInspection(const Inspection& inspection) {
    if (std::exchange(inspection_, inspection) != inspection)
        submit({.inspection = inspection});
}

void LiveRoutes::conceal(const std::optional<QString>& connector) {
    if (connector == concealed_)
        return;
    QStringList changed;
    for (const std::optional<QString>& id : {std::exchange(concealed_, connector), connector}) {
        if (id && connectors_.contains(*id)) {
            connectors_[*id].concealed = id == connector;
            changed.append(*id);
        }
    }
    emit updated(changed);
}

void LiveRoutes::cancel() {
    worker_.post({.stop = true});
    emit stopped(tr("Routing was cancelled."));
}

void LiveRoutes::submit(LayoutRequest request) {
    const bool keepingUp = worker_.isIdle() || request.page;
    worker_.post(std::move(request));
    if (keepingUp)
        worker_.waitUntilIdle(patience_);
    collect();
}

void LiveRoutes::collect() {
    const QList<LayoutResult> results = worker_.takeResults();
    if (results.isEmpty())
        return;
    QStringList changed;
    for (const LayoutResult& result : results) {
        if (result.failure)
            emit stopped(tr("Routing failed: %1.").arg(*result.failure));
        absorb(result);
        changed.append(result.changed.keys());
    }
    if (results.size() > 1) {
        changed.removeDuplicates();
        changed.removeIf([this](const QString& id) { return !connectors_.contains(id); });
    }
    emit updated(changed);
    replaced_.clear();
    emit inspectionChanged(std::exchange(stale_, {}), std::exchange(staleZones_, {}));
}

void LiveRoutes::settle() {
    while (!isSettled()) {
        worker_.waitUntilIdle(std::nullopt);
        collect();
    }
}

const ConnectorGeometry* LiveRoutes::connector(const QString& id) const {
    const auto found = connectors_.constFind(id);
    return found == connectors_.cend() ? nullptr : &*found;
}

const ConnectorGeometry* LiveRoutes::replaced(const QString& id) const {
    const auto found = replaced_.constFind(id);
    return found == replaced_.cend() ? nullptr : &*found;
}

QHash<QString, RouteStages> LiveRoutes::stagesIn(const QRectF& area) const {
    QHash<QString, RouteStages> found;
    for (const QString& id : stageBoxes_.touching(area))
        found.insert(id, stages_.value(id));
    return found;
}

QList<QRectF> LiveRoutes::keepOutZonesIn(const QRectF& area) const {
    QList<QRectF> found;
    for (const QString& id : zones_.touching(area))
        found.append(zones_.all().value(id));
    return found;
}

} // namespace elbowroom
