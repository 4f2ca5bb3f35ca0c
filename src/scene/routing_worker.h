#pragma once

#include "scene/page_routes.h"

#include <QHash>

#include <elbowroom/recording.h>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace elbowroom {

/// What the overlays and the Routing panel want to see. Each costs time, so ask only while shown.
struct Inspection {
    bool zones = false;               ///< keepOutZonesIn()
    bool allStages = false;           ///< stages() of every connector
    std::optional<QString> connector; ///< stages() of this one
    bool explored = false;            ///< explored() of that one
    bool recording = false;           ///< recording() of that one
    bool operator==(const Inspection&) const = default;
};

struct UpdateFigures {
    double routingMs = 0;
    qsizetype searched = 0; ///< Connectors searched again.
    qsizetype expanded = 0; ///< Nodes that those searches expanded.
};

/// All that was asked for since the worker last looked.
struct LayoutRequest {
    std::optional<Page> page; ///< Start again from this, before the changes.
    std::optional<routing::Settings> settings;
    QList<PageChange> changes;
    std::optional<Inspection> inspection;
    bool stop = false; ///< Drop the page and all work on it, and do nothing more until a new one comes.
};

struct LayoutResult {
    QStringList removed;
    QHash<QString, ConnectorGeometry> changed;
    std::optional<UpdateFigures> figures; ///< Unset if only the inspection changed.
    QHash<QString, RouteStages> stages;
    bool stagesComplete = false; ///< They replace all earlier ones, rather than adding to them.
    QList<QPointF> explored;
    std::shared_ptr<const routing::Recording> recording;
    QHash<QString, std::optional<QRectF>> zones; ///< By shape.
    bool zonesComplete = false;
    std::optional<QString> failure; ///< Why the worker has stopped.
};

/// The thread behind a LiveRoutes.
class RoutingWorker {
public:
    /// Both callbacks run on the worker's thread.
    RoutingWorker(std::function<void()> resultReady, std::function<void(double)> progressed);
    ~RoutingWorker();

    /// Adds to the waiting request. A new page also drops every earlier request and result.
    void post(LayoutRequest request);
    void setProgressDelay(std::chrono::milliseconds delay) { progressDelay_ = delay; }
    [[nodiscard]] bool isIdle() const;
    /// Without a limit, waits as long as it takes.
    void waitUntilIdle(std::optional<std::chrono::milliseconds> limit);
    [[nodiscard]] bool hasResults() const;
    QList<LayoutResult> takeResults();

private:
    void run();
    std::optional<LayoutResult> serve(const LayoutRequest& request);
    std::optional<LayoutRequest> nextRequest();
    void accept(const LayoutRequest& request);
    RoutesUpdate updateWithProgress();
    [[nodiscard]] bool isOutdated() const;
    LayoutResult resultOf(const RoutesUpdate& update);

    const std::function<void()> resultReady_;
    const std::function<void(double)> progressed_;
    std::atomic<std::chrono::milliseconds> progressDelay_{std::chrono::milliseconds(200)};

    // Only the worker's thread uses these.
    std::unique_ptr<PageRoutes> layout_; ///< Null while stopped.
    routing::Settings settings_;
    Inspection inspection_;
    LayoutResult next_;
    bool reportedProgress_ = false;

    mutable std::mutex mutex_;
    std::condition_variable wake_;
    std::optional<LayoutRequest> waiting_;
    QList<LayoutResult> results_;
    bool idle_ = true;
    bool quitting_ = false;

    std::thread thread_;
};

} // namespace elbowroom
