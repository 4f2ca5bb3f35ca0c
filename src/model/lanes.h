#pragma once

// Swimlanes. A container is a lane or a phase because its role says so. Only recogniseLanes() guesses.

#include "model/diagram.h"

namespace elbowroom {

/// Edges this near to each other count as one, since lanes drawn by hand are seldom exact.
inline constexpr double laneTolerance = 2;

inline bool isLane(const Shape& shape) {
    return shape.role == ContainerRole::Lane && isContainer(shape);
}

inline bool isPhase(const Shape& shape) {
    return shape.role == ContainerRole::Phase && isContainer(shape);
}

/// A pool: a grid of lanes by phases. Both lists hold indices of the page's shapes, from the top or the left.
struct LaneSet {
    Qt::Orientation runs = Qt::Horizontal; ///< The way that time runs in the lanes.
    QList<qsizetype> lanes;
    QList<qsizetype> phases;
};

/// Lanes with one parent form a pool. Lanes with no parent form one for each group of them that touches.
QList<LaneSet> laneSetsOf(const Page& page);

/// The pool in which the shape is a lane or a phase.
std::optional<LaneSet> laneSetWith(const Page& page, qsizetype shape);

/// In a diagram that has no roles, gives them to sibling containers that are equally long and lie edge to
/// edge. Where two such stacks cross, the lanes are those with members, or else the longer ones,
/// and the others become phases.
void recogniseLanes(Diagram& diagram);

/// Whether the boxes are equally long and side by side, as lanes that run that way are.
bool lieEdgeToEdge(const QRectF& one, const QRectF& other, Qt::Orientation runs);

} // namespace elbowroom
