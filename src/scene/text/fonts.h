#pragma once

#include "model/diagram.h"

class QRawFont;

namespace elbowroom {

/// Whether it holds pictures, as an emoji font does, rather than outlines.
bool hasColourGlyphs(const QRawFont& font);

/// A sentence that names the characters of the pages' labels that no installed font has; empty if none.
QString missingFontsWarning(const QList<Page>& pages);

/// A sentence that says that a label holds a TeX formula, which is drawn as its source; empty if none does.
QString formulaWarning(const QList<Page>& pages);

/// Stops Qt from printing a line for each font that it tries for such a character.
void silenceFontSearch();

} // namespace elbowroom
