#pragma once

#include "editor/queries/hit_test.h"
#include "editor/queries/snapping.h"
#include "editor/workspace.h"

#include <QCoreApplication>

#include <functional>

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
    Selection targets;        ///< What would take the drop.
    bool offersShape = false; ///< Dropping the connector here would add a shape.
    QRectF band;
    QStringList lifted;         ///< Shapes to paint again, over those that would cover them.
    std::optional<Shape> ghost; ///< A shape that is not in the diagram yet.
};

/// The input and the output of one frame of a gesture.
struct GestureFrame {
    Pointer pointer;
    bool last = false; ///< This frame will be kept, so work that is too slow for every frame belongs here.
    QString undoName;  ///< Completes "Undo …".
    Feedback feedback;
    std::optional<QString> newShape; ///< A shape that the last frame added, whose label is to be typed next.

    Q_DECLARE_TR_FUNCTIONS(Gesture)
};

/// Something that the user is in the middle of doing. It runs inside Document::preview(), so it works out
/// each frame from the diagram as it was at the start.
using Gesture = std::function<void(GestureFrame&)>;

/// The rubber band. With Shift or Ctrl it adds to the selection.
Gesture selectingArea(Workspace& workspace, const Pointer& start);
/// Drags the selection, or with Ctrl a copy of it. Shift keeps to one axis. A shape of a tree that is dropped
/// on another becomes its child.
Gesture movingItems(Workspace& workspace, QPointF start);
/// Drags a shape's edge or corner. Shift keeps its proportions.
Gesture resizingShape(Workspace& workspace, const Handle& handle, QPointF start);
/// The same for the box round several selected shapes, which scales them all.
Gesture resizingSelection(Workspace& workspace, Qt::Edges edges, QPointF start);
/// Rotates a shape about its centre in steps of 15 degrees, or of one with Alt.
Gesture rotatingShape(Workspace& workspace, const QString& shape, QPointF start);

/// Carries a new shape in from the palette. Until the drop it is only a ghost, so that routes stay
/// where they are and the shape can be dropped on one to splice it in. Dropped on a step, it
/// replaces that step's kind.
Gesture placingShape(Workspace& workspace, const Shape& stencil);
/// Carries a copy of several shapes and their connectors to its place.
Gesture placingFragment(Workspace& workspace, const Page& fragment);

/// Draws a new connector. If it leads from a shape to empty space, a step is added there, unless Ctrl is
/// held. `mayLoop` lets it end on its own shape at once, and otherwise the pointer must first leave that
/// shape.
Gesture drawingConnector(Workspace& workspace, const End& from, bool mayLoop);
/// Drags an end of a connector. On a port the end is pinned, on a body it is free, on a line it joins that,
/// and elsewhere it is loose.
Gesture draggingEnd(Workspace& workspace, const Handle& handle);
/// Shows the connector to a target that was chosen without a drag.
Gesture connectingShapes(Workspace& workspace, const QString& source, const QString& target);
/// Pulls part of a route aside. It records a `via`, so the ends stay attached and obstacles are avoided.
Gesture draggingSegment(Workspace& workspace, const QString& id, QPointF start);
/// Gives a connector's label a place of its own along and beside the route.
Gesture draggingLabel(Workspace& workspace, const QString& id, qsizetype label, QPointF start);

} // namespace elbowroom
