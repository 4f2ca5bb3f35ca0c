#pragma once

// What keeps nested containers readable while they are drawn by hand. Lanes and phases are left alone.

#include "editor/document.h"

namespace elbowroom {

/// A new container as it would be added at its place. Within another it starts small, and is its member.
Shape nestedIfInContainer(const Document& document, Shape shape);

enum class Neighbours { Stay, MakeRoom };

/// Grows the containers above the shape, so that each keeps its padding round the next. The shape may go as
/// near to a border as its `former` box in that container was.
void growParentsToHold(Document& document, const QString& shape, Neighbours neighbours = Neighbours::MakeRoom,
                       const QRectF& former = {});

/// The shapes with the same parent that overlap the shape or crowd it.
QSet<QString> crowdedSiblings(const Document& document, const QString& shape);

/// For a container that was added or dropped: takes in the shapes whose centres it covers, makes room
/// among its other siblings, and takes a tint that stands out. The `spared` shapes are left as they are.
void landContainer(Document& document, const QString& container, const QSet<QString>& spared = {});

/// For a step that was added to a container or dropped into it, which may have had no free place: makes room
/// among the members that are not `spared`.
void landMember(Document& document, const QString& shape, const QSet<QString>& spared = {});

/// Adds a container round the shapes, of which there is at least one. Selects it, and returns its id.
QString wrapInContainer(Document& document, const QSet<QString>& shapes);

} // namespace elbowroom
