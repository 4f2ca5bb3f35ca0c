#include "scene/text/connector_label.h"

#include <algorithm>

namespace elbowroom {

TextBlock connectorLabelText(const Connector& connector, const Label& label) {
    constexpr double usualWidthInEms = 15;
    const ResolvedStyle look = resolvedStyle(connector, label);
    const auto text = Typesetter::ofLabel(label.text, label.styled, look, Metrics::Standard);
    if (look.wrap == Wrap::None)
        return text.unwrapped();
    const double usual = usualWidthInEms * look.fontSize;
    // Whoever broke the lines by hand has already chosen a width.
    return text.wrapped(text.paragraphCount() > 1 ? 2 * usual
                                                  : std::clamp(text.longestWord(), usual, 2 * usual));
}

QSizeF connectorLabelSize(const Connector& connector, const Label& label) {
    constexpr QSizeF backing(6, 2);
    if (QStringView(label.text).trimmed().isEmpty())
        return {0, 0};
    const QSizeF text = connectorLabelText(connector, label).size;
    return backing + (resolvedStyle(connector, label).verticalText ? text.transposed() : text);
}

} // namespace elbowroom
