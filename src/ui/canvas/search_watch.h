#pragma once

#include "editor/workspace.h"
#include "scene/search_playback.h"

#include <QTimer>

class QAction;
class QPainter;

namespace elbowroom {

/// Plays the recording of the inspected connector's search on the canvas.
class SearchWatch : public QObject {
    Q_OBJECT
public:
    explicit SearchWatch(Workspace& workspace);

    /// A checkable action. Nothing is recorded while it is off.
    [[nodiscard]] QAction* toggle() const { return toggle_; }
    [[nodiscard]] const SearchPlayback& playback() const { return playback_; }
    [[nodiscard]] int frame() const { return frame_; }
    /// Unset while there is no recording.
    [[nodiscard]] std::optional<SearchPlayback::Moment> moment() const;
    /// Whether the recording has yet to reach the final route, which is hidden until then.
    [[nodiscard]] bool hidesAnswer() const { return frame_ + 1 < playback_.frameCount(); }
    [[nodiscard]] bool isPlaying() const { return timer_.isActive(); }

    /// The next recording is of another connector, and starts at its beginning.
    void changeSubject();
    void setPlaying(bool playing);
    /// Pauses.
    void seek(int frame);

    /// Makes the diagram recede behind the marks of the search.
    void paintVeil(QPainter& painter, const QRectF& area) const;
    void paint(QPainter& painter, const QRectF& area) const;
    /// The costs of the nodes at a point of the page. Empty if there are none.
    [[nodiscard]] QString tipAt(QPointF point) const;

signals:
    void changed();

private:
    void followRecording();
    void advance();
    void schedule();

    Workspace& workspace_;
    QAction* toggle_;
    SearchPlayback playback_;
    int frame_ = 0;
    QTimer timer_;
};

} // namespace elbowroom
