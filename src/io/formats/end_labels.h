#pragma once

// Labels beside a connector's ends, such as the multiplicities of a class diagram.

#include "model/diagram.h"

namespace elbowroom {

inline void placeAtEnd(Label& label, bool atStart) {
    constexpr double pastArrowhead = 24;
    label.along = atStart ? 0 : 1;
    label.distance = atStart ? pastArrowhead : -pastArrowhead;
    label.beside = std::min(8 + 4 * static_cast<double>(label.text.size()), 44.0);
}

/// The texts of a connector's labels by where they lie. Several in one place are lines of one text.
struct PlacedTexts {
    explicit PlacedTexts(const Connector& connector) {
        for (const Label& label : connector.labels) {
            const double along = label.along.value_or(0.5);
            QString& text = along < 0.15 ? start : along > 0.85 ? end : middle;
            text = (text + u'\n' + label.text).trimmed();
        }
    }

    QString start;
    QString middle;
    QString end;
};

} // namespace elbowroom
