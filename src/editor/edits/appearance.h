#pragma once

#include "editor/document.h"

namespace elbowroom {

/// One label: a shape's, or one of a connector's. `index` may be one past the connector's last.
struct LabelTarget {
    QString id;
    bool onConnector = false;
    qsizetype index = 0;
    bool operator==(const LabelTarget&) const = default;
};

/// Whether it has another size than its kind and its label would give it.
bool isSizedByHand(const Shape& shape);

/// Changes shapes, fits them to their labels and makes room once for them all. One that was never sized by
/// hand also shrinks back and takes the usual size of a new kind.
void changeShapes(Document& document, const QStringList& shapes, const std::function<void(Shape&)>& change);
/// Changes the style of the items, and of the members of groups among them.
void restyle(Document& document, const Selection& items, const std::function<void(Style&)>& change);

/// A style on its way from one item to others.
struct CopiedStyle {
    Style style;
    bool fromConnector = false;
};
std::optional<CopiedStyle> copyStyle(const Document& document);
/// Between a shape and a connector only the line and the font carry over.
void pasteStyle(Document& document, const CopiedStyle& copied);

/// Also drops a drawing or a stencil that the shape had instead.
void setKind(Document& document, const QStringList& shapes, Kind kind);
/// The same, and the shapes also take the symbols and the direction of a shape from the palette.
void setStencil(Document& document, const QStringList& shapes, const Shape& stencil);
/// Tells the user what a box stands for. Empty for a shape that is drawn as itself.
QString standInNote(const Shape& shape);
/// The kind `steps` further round the cycle, which puts the commonest either side of Process.
Kind cycledKind(Kind kind, int steps);

} // namespace elbowroom
