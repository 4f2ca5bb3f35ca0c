#pragma once

#include "scene/named_boxes.h"
#include "scene/routing_worker.h"

#include <QObject>

namespace elbowroom {

/// A PageRoutes on a worker thread, for the canvas. Use it from the thread that made it.
///
/// Each setter hands its change to the worker and waits a few milliseconds, so that a small update is
/// announced before the setter returns and lands in the same frame. A longer one is announced from
/// the event loop, and changes made meanwhile do not wait and are merged into the next update.
class LiveRoutes : public QObject {
    Q_OBJECT

public:
    explicit LiveRoutes(QObject* parent = nullptr);

    /// Starts again from nothing, dropping all results and any work in hand.
    void setPage(const Page& page, const routing::Settings& settings);
    void apply(const PageChange& change);
    void setSettings(const routing::Settings& settings) { submit({.settings = settings}); }
    void setInspection(const Inspection& inspection);
    /// Marks one connector's layout as concealed, or none, and announces that with updated().
    void conceal(const std::optional<QString>& connector);
    /// Stops laying out until the next setPage(). What has arrived stays as it is.
    void cancel();
    /// How long a setter waits for its result.
    void setWaitTimeout(std::chrono::milliseconds patience) { patience_ = patience; }
    /// How long an update runs before it reports progress.
    void setProgressDelay(std::chrono::milliseconds delay) { worker_.setProgressDelay(delay); }

    /// Blocks until every change so far is laid out and announced.
    void settle();
    [[nodiscard]] bool isSettled() const { return worker_.isIdle() && !worker_.hasResults(); }

    /// Null until the connector's first route arrives. Valid until the next setter or signal. While
    /// the worker is behind, `labels` may have more or fewer entries than the connector has now.
    [[nodiscard]] const ConnectorGeometry* connector(const QString& id) const;
    /// While updated() is being emitted: the layout that the connector had before, if it had one.
    [[nodiscard]] const ConnectorGeometry* replaced(const QString& id) const;
    [[nodiscard]] UpdateFigures lastUpdate() const { return figures_; }

    /// Empty unless the inspection asks for them.
    [[nodiscard]] const QHash<QString, RouteStages>& stages() const { return stages_; }
    [[nodiscard]] const QList<QPointF>& explored() const { return explored_; }
    [[nodiscard]] const std::shared_ptr<const routing::Recording>& recording() const { return recording_; }
    /// At least those that touch the area.
    [[nodiscard]] QHash<QString, RouteStages> stagesIn(const QRectF& area) const;
    [[nodiscard]] QList<QRectF> keepOutZonesIn(const QRectF& area) const;

signals:
    /// Results arrived. `connectors` are those whose layout is new or differs; the figures and
    /// whatever the inspection asks for may have changed even if there are none.
    void updated(const QStringList& connectors);
    /// After updated(): where stages and explored nodes have changed, and where zones have. Either may be
    /// null.
    void inspectionChanged(const QRectF& searches, const QRectF& zones);
    /// It was cancelled or has failed, and does nothing until the next setPage(), which emits restarted().
    void stopped(const QString& reason);
    void restarted();
    /// During a long update, the share done; 1 when it ends. Quick updates send nothing.
    void progressed(double share);

private:
    void submit(LayoutRequest request);
    void collect();

    void forget(const QStringList& ids);
    void absorb(const LayoutResult& result);
    void absorbStages(const LayoutResult& result);
    void absorbZones(const LayoutResult& result);
    void noteStale(const QPolygonF& points);

    QHash<QString, ConnectorGeometry> connectors_;
    QHash<QString, ConnectorGeometry> replaced_;
    QHash<QString, RouteStages> stages_;
    QList<QPointF> explored_;
    std::shared_ptr<const routing::Recording> recording_;
    NamedBoxes stageBoxes_;
    NamedBoxes zones_;
    QRectF stale_;      ///< Where stages or explored nodes have changed since the last signal.
    QRectF staleZones_; ///< Where zones have changed since then.
    UpdateFigures figures_;
    Inspection inspection_;
    std::optional<QString> concealed_;
    std::chrono::milliseconds patience_{8};
    RoutingWorker worker_;
};

} // namespace elbowroom
