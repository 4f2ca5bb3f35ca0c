#pragma once

#include "model/styled_text.h"

#include <QStringList>

namespace elbowroom {

/// Fixed, as in a browser, so that a fallback font does not move the lines.
inline constexpr double lineHeightInEms = 1.2;
inline constexpr double indentInEms = 1.8;
inline constexpr double markerGapInEms = 0.4; ///< Between a list's marker and its text.

/// How far the paragraph's text is indented, a marker's step included.
int indentSteps(const Paragraph& paragraph);

/// For each paragraph, what is drawn before it, as in "2." or a bullet.
QStringList listMarkers(const StyledText& text);

} // namespace elbowroom
