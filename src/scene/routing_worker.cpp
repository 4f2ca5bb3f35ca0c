#include "scene/routing_worker.h"

#include "scene/live_routes.h"

#include <QDeadlineTimer>

namespace elbowroom {

RoutingWorker::RoutingWorker(std::function<void()> resultReady, std::function<void(double)> progressed)
    : resultReady_(std::move(resultReady)),
      progressed_(std::move(progressed)),
      layout_(std::make_unique<PageRoutes>(Page{}, routing::Settings{})),
      thread_([this] { run(); }) {}

RoutingWorker::~RoutingWorker() {
    {
        const std::lock_guard lock(mutex_);
        quitting_ = true;
    }
    wake_.notify_all();
    thread_.join();
}

void RoutingWorker::post(LayoutRequest request) {
    {
        const std::lock_guard lock(mutex_);
        LayoutRequest& merged = waiting_ ? *waiting_ : waiting_.emplace();
        if (request.stop) {
            merged.page.reset();
            merged.stop = true;
        }
        if (request.page) {
            merged.page = std::move(request.page);
            merged.changes.clear();
            results_.clear();
        }
        if (request.settings)
            merged.settings = request.settings;
        if (request.inspection)
            merged.inspection = std::move(request.inspection);
        merged.changes.append(std::move(request.changes));
        idle_ = false;
    }
    wake_.notify_all();
}

bool RoutingWorker::isIdle() const {
    const std::lock_guard lock(mutex_);
    return idle_;
}

void RoutingWorker::waitUntilIdle(std::optional<std::chrono::milliseconds> limit) {
    std::unique_lock lock(mutex_);
    if (limit)
        wake_.wait_for(lock, *limit, [this] { return idle_; });
    else
        wake_.wait(lock, [this] { return idle_; });
}

bool RoutingWorker::hasResults() const {
    const std::lock_guard lock(mutex_);
    return !results_.isEmpty();
}

QList<LayoutResult> RoutingWorker::takeResults() {
    const std::lock_guard lock(mutex_);
    return std::exchange(results_, {});
}

void RoutingWorker::run() {
    while (const std::optional<LayoutRequest> request = nextRequest()) {
        std::optional<LayoutResult> result = serve(*request);
        {
            const std::lock_guard lock(mutex_);
            if (result && (!waiting_ || !waiting_->page))
                results_.append(std::move(*result));
            idle_ = !waiting_;
        }
        wake_.notify_all();
        resultReady_();
    }
}

/// Unset if the worker is stopped, or was interrupted for the next request.
std::optional<LayoutResult> RoutingWorker::serve(const LayoutRequest& request) {
    std::optional<LayoutResult> result;
    try {
        accept(request);
        if (layout_) {
            const RoutesUpdate update = updateWithProgress();
            if (!update.finished)
                return std::nullopt;
            result = resultOf(update);
        }
    } catch (const std::exception& error) {
        layout_.reset(); // It may be half updated, and if memory ran out this gives some back.
        const bool outOfMemory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
        result = {.failure = outOfMemory ? LiveRoutes::tr("there is not enough memory")
                                         : QString::fromUtf8(error.what())};
    }
    if (std::exchange(reportedProgress_, false))
        progressed_(1);
    return result;
}

std::optional<LayoutRequest> RoutingWorker::nextRequest() {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return quitting_ || waiting_; });
    return quitting_ ? std::nullopt : std::exchange(waiting_, std::nullopt);
}

void RoutingWorker::accept(const LayoutRequest& request) {
    settings_ = request.settings.value_or(settings_);
    const Inspection before = std::exchange(inspection_, request.inspection.value_or(inspection_));
    if (request.stop || request.page) {
        layout_.reset();
        next_ = {};
    }
    if (request.page)
        layout_ = std::make_unique<PageRoutes>(*request.page, settings_);
    if (!layout_)
        return;
    layout_->setSettings(settings_);
    for (const PageChange& change : request.changes) {
        layout_->apply(change);
        next_.removed.append(change.removedConnectors);
    }
    if (request.settings || !request.changes.isEmpty())
        next_.figures.emplace();
    next_.stagesComplete |= inspection_.allStages != before.allStages;
    next_.zonesComplete |= inspection_.zones != before.zones || request.settings.has_value();
}

RoutesUpdate RoutingWorker::updateWithProgress() {
    using namespace std::chrono_literals;
    QDeadlineTimer nextReport(progressDelay_.load());
    return layout_->update([&](double share) {
        if (nextReport.hasExpired() && share < 1) {
            nextReport.setRemainingTime(50ms);
            reportedProgress_ = true;
            progressed_(share);
        }
        return !isOutdated();
    });
}

/// Mere edits never stop an update: in a long drag, no update would ever finish.
bool RoutingWorker::isOutdated() const {
    const std::lock_guard lock(mutex_);
    return quitting_ || (waiting_ && (waiting_->settings || waiting_->stop));
}

LayoutResult RoutingWorker::resultOf(const RoutesUpdate& update) {
    LayoutResult result = std::exchange(next_, {});
    for (const QString& id : update.changed)
        result.changed.insert(id, layout_->connector(id));
    if (result.figures)
        result.figures = {update.routingMs, update.searched.size(), update.expanded};

    if (inspection_.allStages) {
        const QStringList ids =
            result.stagesComplete ? layout_->connectorIds() : update.searched + update.changed;
        for (const QString& id : ids)
            result.stages.insert(id, layout_->stages(id));
    } else {
        result.stagesComplete = true;
    }
    if (const auto& id = inspection_.connector; id && layout_->hasConnector(*id)) {
        result.stages.insert(*id, layout_->stages(*id));
        if (inspection_.explored)
            result.explored = layout_->explored(*id);
        if (inspection_.recording)
            result.recording = std::make_shared<const routing::Recording>(layout_->record(*id));
    }
    if (inspection_.zones)
        for (const QString& id : result.zonesComplete ? layout_->shapeIds() : update.rezoned)
            result.zones.insert(id, layout_->keepOutZone(id));
    return result;
}

} // namespace elbowroom
