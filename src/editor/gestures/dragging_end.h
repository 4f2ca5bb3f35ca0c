#pragma once

#include "editor/gestures/gesture.h"

namespace elbowroom {

/// Draws a new connector from an arrow or a port, or drags an end of an existing one. On a port the
/// end is pinned, on a body it is free, and anywhere else it is loose.
class DraggingEnd : public Gesture {
public:
    DraggingEnd(Workspace& workspace, Handle handle);
    [[nodiscard]] QString name() const override;

private:
    void apply(const Pointer& pointer, bool last) override;
    [[nodiscard]] bool isNew() const;
    End endAt(const Pointer& pointer, const End& otherEnd);
    std::optional<Handle> portAt(QPointF point);

    Handle handle_;
    bool leftSource_; ///< A loop back to the source must first go somewhere.
};

} // namespace elbowroom
