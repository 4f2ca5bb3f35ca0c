#include "scene/live_layout.h"

#include "scene/layout_worker.h"
#include "scene/named_boxes.h"

#include <QSet>

namespace elbowroom {

struct LiveLayout::State {
    explicit State(LiveLayout* owner)
        : worker([owner] { QMetaObject::invokeMethod(owner, &LiveLayout::collect, Qt::QueuedConnection); },
                 [owner](double share) {
                     QMetaObject::invokeMethod(
                         owner, [owner, share] { emit owner->progressed(share); }, Qt::QueuedConnection);
                 }) {}

    void forget(const QStringList& ids) {
        for (const QString& id : ids) {
            connectors.remove(id);
            noteStale(stages.take(id));
            stageBoxes.remove(id);
        }
    }

    void absorb(const LayoutResult& result) {
        forget(result.removed);
        for (const auto& [id, fresh] : result.changed.asKeyValueRange())
            if (connectors.contains(id) && !replaced.contains(id))
                replaced.insert(id, connectors.value(id));
        connectors.insert(result.changed);
        absorbStages(result);
        absorbZones(result);
        if (explored != result.explored) {
            noteStale(std::exchange(explored, result.explored));
            noteStale(explored);
        }
        recording = result.recording;
        figures = result.figures.value_or(figures);
    }

    void absorbStages(const LayoutResult& result) {
        if (result.stagesComplete) {
            for (const RouteStages& old : std::as_const(stages))
                noteStale(old);
            stages.clear();
            stageBoxes = {};
        }
        for (const auto& [id, fresh] : result.stages.asKeyValueRange()) {
            RouteStages& known = stages[id];
            if (known.raw != fresh.raw || known.straightened != fresh.straightened) {
                noteStale(known);
                noteStale(fresh);
                stageBoxes.set(id, fresh.bounds());
            }
            known = fresh;
        }
    }

    void absorbZones(const LayoutResult& result) {
        if (result.zonesComplete)
            for (const NamedBoxes old = std::exchange(zones, {}); const QRectF& zone : old.all())
                staleZones |= zone;
        for (const auto& [id, zone] : result.zones.asKeyValueRange()) {
            staleZones |= zones.all().value(id) | zone.value_or(QRectF());
            zones.remove(id);
            if (zone)
                zones.set(id, *zone);
        }
    }

    void noteStale(const QPolygonF& points) {
        if (!points.isEmpty())
            stale |= grownBy(points.boundingRect(), 1); // A box of no size would count for nothing.
    }

    void noteStale(const RouteStages& changed) { noteStale(changed.raw + changed.straightened); }

    QHash<QString, ConnectorLayout> connectors;
    QHash<QString, ConnectorLayout> replaced;
    QHash<QString, RouteStages> stages;
    QList<QPointF> explored;
    std::shared_ptr<const routing::Recording> recording;
    NamedBoxes stageBoxes;
    NamedBoxes zones;
    QRectF stale;      ///< Where stages or explored nodes have changed since that was announced,
    QRectF staleZones; ///< and where zones have.
    UpdateFigures figures;
    Inspection inspection;
    std::chrono::milliseconds patience{8};
    LayoutWorker worker;
};

LiveLayout::LiveLayout(QObject* parent) : QObject(parent), state_(std::make_unique<State>(this)) {}

LiveLayout::~LiveLayout() = default;

void LiveLayout::setPage(const Page& page, const routing::Settings& settings) {
    state_->connectors.clear();
    state_->absorb({.stagesComplete = true, .zonesComplete = true});
    emit restarted();
    submit({.page = page, .settings = settings});
}

void LiveLayout::apply(const PageChange& change) {
    state_->forget(change.removedConnectors);
    submit({.changes = {change}});
}

void LiveLayout::setSettings(const routing::Settings& settings) {
    submit({.settings = settings});
}

void LiveLayout::setInspection(const Inspection& inspection) {
    if (std::exchange(state_->inspection, inspection) != inspection)
        submit({.inspection = inspection});
}

void LiveLayout::cancel() {
    state_->worker.stop();
    emit stopped(tr("Routing was cancelled."));
}

void LiveLayout::setPatience(std::chrono::milliseconds patience) {
    state_->patience = patience;
}

void LiveLayout::setProgressDelay(std::chrono::milliseconds delay) {
    state_->worker.setProgressDelay(delay);
}

void LiveLayout::submit(LayoutRequest request) {
    const bool keepingUp = state_->worker.isIdle() || request.page;
    state_->worker.post(std::move(request));
    if (keepingUp)
        state_->worker.waitUntilIdle(state_->patience);
    collect();
}

void LiveLayout::collect() {
    const QList<LayoutResult> results = state_->worker.takeResults();
    if (results.isEmpty())
        return;
    QStringList changed;
    for (const LayoutResult& result : results) {
        if (result.failure)
            emit stopped(tr("Routing failed: %1.").arg(*result.failure));
        state_->absorb(result);
        changed.append(result.changed.keys());
    }
    if (results.size() > 1) {
        changed.removeDuplicates();
        changed.removeIf([this](const QString& id) { return !state_->connectors.contains(id); });
    }
    emit updated(changed);
    state_->replaced.clear();
    emit inspectionChanged(std::exchange(state_->stale, {}), std::exchange(state_->staleZones, {}));
}

void LiveLayout::settle() {
    while (!isSettled()) {
        state_->worker.waitUntilIdle(std::nullopt);
        collect();
    }
}

bool LiveLayout::isSettled() const {
    return state_->worker.isIdle() && !state_->worker.hasResults();
}

const ConnectorLayout* LiveLayout::connector(const QString& id) const {
    const auto found = state_->connectors.constFind(id);
    return found == state_->connectors.cend() ? nullptr : &*found;
}

const ConnectorLayout* LiveLayout::replaced(const QString& id) const {
    const auto found = state_->replaced.constFind(id);
    return found == state_->replaced.cend() ? nullptr : &*found;
}

UpdateFigures LiveLayout::lastUpdate() const {
    return state_->figures;
}

const QHash<QString, RouteStages>& LiveLayout::stages() const {
    return state_->stages;
}

const QList<QPointF>& LiveLayout::explored() const {
    return state_->explored;
}

const std::shared_ptr<const routing::Recording>& LiveLayout::recording() const {
    return state_->recording;
}

QHash<QString, RouteStages> LiveLayout::stagesIn(const QRectF& area) const {
    QHash<QString, RouteStages> found;
    for (const QString& id : state_->stageBoxes.touching(area))
        found.insert(id, state_->stages.value(id));
    return found;
}

QList<QRectF> LiveLayout::keepOutZonesIn(const QRectF& area) const {
    QList<QRectF> found;
    for (const QString& id : state_->zones.touching(area))
        found.append(state_->zones.all().value(id));
    return found;
}

} // namespace elbowroom
