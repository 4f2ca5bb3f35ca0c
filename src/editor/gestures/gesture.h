#pragma once

#include "editor/queries/handles.h"
#include "editor/queries/snapping.h"
#include "editor/workspace.h"

#include <QCoreApplication>

namespace elbowroom {

struct Pointer {
    QPointF position; ///< On the page.
    Qt::KeyboardModifiers modifiers;
};

/// What a gesture shows besides its effect on the diagram.
struct Feedback {
    QList<Guide> guides;
    QList<Handle> ports;
    std::optional<Handle> activePort;
    Selection targets; ///< What would take the drop.
    QRectF band;
    std::optional<Shape> ghost; ///< A shape that is not in the diagram yet.
};

/// One thing that the user is in the middle of doing. It runs in an open step of the document, and
/// works out each frame from the diagram as it was at the start.
class Gesture {
    Q_DECLARE_TR_FUNCTIONS(Gesture)
public:
    explicit Gesture(Workspace& workspace) : workspace_(workspace) {}
    virtual ~Gesture() = default;
    Q_DISABLE_COPY_MOVE(Gesture)

    /// `last` is true for the frame that will be kept, where work too slow for every frame belongs.
    void update(const Pointer& pointer, bool last) {
        feedback_ = {};
        document().preview([&] { apply(pointer, last); });
    }

    /// Completes "Undo …".
    [[nodiscard]] virtual QString name() const = 0;
    [[nodiscard]] const Feedback& feedback() const { return feedback_; }

protected:
    virtual void apply(const Pointer& pointer, bool last) = 0;

    Workspace& workspace() { return workspace_; }
    Document& document() { return workspace_.document; }
    Feedback& show() { return feedback_; }

private:
    Workspace& workspace_;
    Feedback feedback_;
};

} // namespace elbowroom
