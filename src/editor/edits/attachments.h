#pragma once

#include "editor/workspace.h"

namespace elbowroom {

/// What is only drawn at some items, and must follow when they are dragged: ends that touch them, the texts
/// beside their lines, what a plain frame surrounds, and a pool's phases.
class Attachments {
public:
    /// Reads the page as it is drawn. Make one at the start of a drag.
    Attachments(const Workspace& workspace, const Selection& dragged);

    /// The dragged items, together with those that move with them.
    [[nodiscard]] const Selection& moving() const { return moving_; }

    /// Whether a line touches the dragged items without being glued, or has a free text as its label.
    [[nodiscard]] bool hasConnectors() const { return !connectors_.isEmpty(); }

    /// Glues the ends and makes the texts labels. Call it in each preview, before the move.
    void store(Document& document) const;

private:
    Selection moving_;
    QList<Connector> connectors_; ///< Those that the drag reshapes, as they are drawn.
    QSet<QString> texts_;         ///< The shapes that have become their labels.
};

} // namespace elbowroom
