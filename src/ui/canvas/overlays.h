#pragma once

#include "editor/workspace.h"
#include "render/overlay_painter.h"
#include "ui/canvas/search_watch.h"

#include <array>

class QAction;

namespace elbowroom {

/// Which views into the router's work are on, and which connector they look at.
class Overlays : public QObject {
    Q_OBJECT
public:
    static constexpr std::array all{Overlay::Zones, Overlay::Raw, Overlay::Straightened, Overlay::Explored};

    Overlays(Workspace& workspace, QObject* parent);

    /// A checkable action with a name, a swatch and a shortcut.
    [[nodiscard]] QAction* toggle(Overlay overlay) const { return toggles_.at(std::size_t(overlay)); }
    /// A checkable action that turns the zones and both paths on and off together.
    [[nodiscard]] QAction* showRouting() const { return showRouting_; }
    [[nodiscard]] bool isOn(Overlay overlay) const;
    [[nodiscard]] bool isAnyOn() const;
    [[nodiscard]] SearchWatch& watch() { return watch_; }

    /// The selected connector. It stays the same while shapes are selected, so that one can be dragged
    /// into its way; if there is none, it is one of the selected shape's.
    [[nodiscard]] const std::optional<QString>& inspected() const { return inspected_; }
    /// Has the inspected connector's stages worked out even while no overlay needs them.
    void setStagesWanted(bool wanted);

    /// The search that routes the current page.
    [[nodiscard]] routing::Search search() const;
    /// Has the current page use the grid search, as one step.
    void useGridSearch();
    /// Whether both paths are shown, and the straightener took no bend out of any.
    [[nodiscard]] bool pathsCoincide() const;

    /// The zones, which change only where the page does and so are cached with it.
    void paintGround(QPainter& painter, const QRectF& area) const;
    void paint(QPainter& painter, const QRectF& area) const;

signals:
    void toggled();
    /// What search() or pathsCoincide() returns may have changed.
    void stagesChanged();
    /// Part of what paintGround() or paint() shows needs painting again.
    void groundChanged(const QRectF& area);
    void changed(const QRectF& area);

private:
    void addShowRouting();
    void followSelection();
    void ask();
    void announce(const QRectF& searches, const QRectF& zones);

    Workspace& workspace_;
    SearchWatch watch_;
    std::array<QAction*, all.size()> toggles_{};
    QAction* showRouting_ = nullptr;
    std::optional<QString> inspected_;
    bool stagesWanted_ = false;
};

} // namespace elbowroom
