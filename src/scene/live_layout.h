#pragma once

#include "model/page_change.h"
#include "scene/connector_layout.h"

#include <QHash>
#include <QObject>

#include <chrono>
#include <memory>

namespace elbowroom {

struct LayoutRequest;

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

/// A PageLayout on a worker thread, for the canvas. Use it from the thread that made it.
///
/// Each setter hands its change to the worker and waits a few milliseconds, so that a small update is
/// announced before the setter returns and lands in the same frame. A longer one is announced from
/// the event loop, and changes made meanwhile do not wait and are merged into the next update.
class LiveLayout : public QObject {
    Q_OBJECT

public:
    explicit LiveLayout(QObject* parent = nullptr);
    ~LiveLayout() override;

    /// Starts again from nothing, dropping all results and any work in hand.
    void setPage(const Page& page, const routing::Settings& settings);
    void apply(const PageChange& change);
    void setSettings(const routing::Settings& settings);
    void setInspection(const Inspection& inspection);
    /// Stops laying out until the next setPage(). What has arrived stays as it is.
    void cancel();
    /// How long a setter waits for its result.
    void setPatience(std::chrono::milliseconds patience);
    /// How long an update runs before it reports progress.
    void setProgressDelay(std::chrono::milliseconds delay);

    /// Blocks until every change so far is laid out and announced.
    void settle();
    [[nodiscard]] bool isSettled() const;

    /// Null until the connector's first route arrives. Valid until the next setter or signal. While
    /// the worker is behind, `labels` may have more or fewer entries than the connector has now.
    [[nodiscard]] const ConnectorLayout* connector(const QString& id) const;
    /// While updated() is being emitted: the layout that the connector had before, if it had one.
    [[nodiscard]] const ConnectorLayout* replaced(const QString& id) const;
    [[nodiscard]] UpdateFigures lastUpdate() const;

    /// Empty unless the inspection asks for them.
    [[nodiscard]] const QHash<QString, RouteStages>& stages() const;
    [[nodiscard]] const QList<QPointF>& explored() const;
    [[nodiscard]] const std::shared_ptr<const routing::Recording>& recording() const;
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
    struct State;
    void submit(LayoutRequest request);
    void collect();

    std::unique_ptr<State> state_;
};

} // namespace elbowroom
