#pragma once

// Edits of a pool's phases. The steps of a phase are members of the lanes, so these move them explicitly.

#include "editor/document.h"
#include "model/lanes.h"

namespace elbowroom {

/// The pool that the shape is part of, lies in, or holds.
std::optional<LaneSet> poolAround(const Document& document, const QString& shape);

/// Makes the shapes that only lie in the pool's lanes their members, so that an edit of the pool takes them
/// along.
void adoptSteps(Document& document, const LaneSet& pool);

/// Inserts a phase that has that place among the pool's phases, selects it and returns its id. The first
/// phase of a pool covers all of it; a further one lengthens the lanes.
QString addPhase(Document& document, const LaneSet& pool, qsizetype place);

/// Gives the phase that is `from` in the pool's order the place `to`. Steps move with their phases.
void movePhase(Document& document, const LaneSet& pool, qsizetype from, qsizetype to);

/// Prepares for the removal of a phase. Its steps pass to a neighbour; if it has none, the lanes shorten.
void closeUpOverPhase(Document& document, const QString& phase);

/// The steps of those of the shapes that are phases.
QSet<QString> stepsInPhases(const Document& document, const QSet<QString>& shapes);

} // namespace elbowroom
