#pragma once

// Moved to text/.

#include "text/connector_label.h"

namespace elbowroom {

inline TextBlock connectorLabelText(const QString& text, const Look& look) {
    return wrapText(text, look, (text.contains(u'\n') ? 30 : 15) * look.fontSize);
}

inline QSizeF connectorLabelSize(const QString& text, const Look& look) {
    return text.trimmed().isEmpty() ? QSizeF(0, 0) : connectorLabelText(text, look).size + QSizeF(6, 2);
}

} // namespace elbowroom
