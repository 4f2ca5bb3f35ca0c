#pragma once

#include "model/style.h"

namespace elbowroom {

struct HtmlText {
    /// Tags stripped and entities decoded. Breaks and blocks end lines, spaces are collapsed, and
    /// empty lines are dropped.
    QString plain;
    Style style;         ///< The text settings that most of the characters have.
    int linesRaised = 0; ///< Empty lines after the text, less those before it.
    bool mixed = false;  ///< Some characters have other settings.
};

HtmlText readHtml(QStringView html);

/// Replaces &name; and &#number; by their characters.
QString withEntitiesDecoded(QStringView text);

/// Takes color, font-size, font-weight and the like into `style`, and ignores any other property.
void applyTextProperty(QStringView name, QStringView value, Style& style);

} // namespace elbowroom
