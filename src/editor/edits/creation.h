#pragma once

#include "editor/workspace.h"

namespace elbowroom {

/// A shape of the kind at its usual size, with no id yet.
Shape blankShape(Kind kind);
/// A step of the same kind as the steps near that box. After a source, it also copies a size set by hand.
Shape blankStep(const Document& document, const QRectF& near, const std::optional<QString>& source = {});
/// What a double-click makes: a start on an empty page, and otherwise a step.
Shape nextBlankShape(const Document& document, QPointF near);

/// The opposite of "yes", "no" and the like, in the same letter case. Empty for any other word.
QString oppositeAnswer(const QString& answer);
/// The opposite of what a decision's only other exit says. Empty if it has several, or that has no opposite.
QString secondAnswer(const Document& document, const QSet<QString>& otherExits);
/// A connector that is not yet in the document. A decision's first two say "yes" and "no".
Connector branchFrom(const Document& document, const End& from, const End& to);
/// The kind that suits a shape which is given that text: a step that had none becomes a decision by a
/// question.
Kind kindForText(const Shape& shape, const QString& text);
/// The lane that meets that side of the step's own.
std::optional<QString> laneAhead(const Document& document, const QString& step, Side side);

/// Each of these selects the new shape and returns its id.

/// Adds the shape where its box says, in the container that it lies in. It is styled to follow `source`.
QString addShape(Document& document, Shape shape, const std::optional<QString>& source = {});
/// Adds a step on that side, and a connector to it; the others make room. Beside a lane it adds a lane.
QString addConnectedShape(Document& document, const QString& source, Side side);
/// The same for a step whose centre is at a point, or a little further on if that is too near to the source.
QString addStepAt(Document& document, const End& from, QPointF centre);
/// The same for a step in a lane that lies on that side, however far.
QString addStepInLane(Document& document, const QString& source, Side side, const QString& lane);
/// Adds a step beside the shape, and a connector to it from the shape's source.
QString addSibling(Document& document, const QString& shape, const QString& source);

} // namespace elbowroom
