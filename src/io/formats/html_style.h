#pragma once

#include "model/styled_text.h"

namespace elbowroom {

/// The CSS settings that bear on a label's text, as an element hands them down to its children.
struct HtmlStyle {
    RunStyle run;
    std::optional<Align> align;
    double labelSize = 12;
    bool keepsSpaces = false;
    bool hidden = false;

    [[nodiscard]] double size() const { return run.size.value_or(labelSize); }
    /// Ignores a property or value that it does not know.
    void set(QStringView property, QStringView value);
    /// The content of a `style` attribute.
    void setAll(QStringView declarations);
};

} // namespace elbowroom
