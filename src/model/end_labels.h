#pragma once

// Labels beside a connector's ends, such as the multiplicities of a class diagram.

#include "model/diagram.h"

namespace elbowroom {

/// Whether the text is like "1", "*" or "0..n".
inline bool isMultiplicity(const QString& text) {
    const QStringList bounds = text.trimmed().toLower().split(QStringLiteral(".."));
    return bounds.size() <= 2 &&
           std::ranges::all_of(bounds,
                               [](const QString& bound) {
                                   return bound.size() == 1 &&
                                          (bound[0].isDigit() || QStringView(u"*nm").contains(bound[0]));
                               }) &&
           bounds[0] != u"n";
}

inline void placeAtEnd(Label& label, bool atStart) {
    // A multiplicity is narrow enough to lie beside the arrowhead, before the line bends or merges.
    const double distance = isMultiplicity(label.text) ? 15 : 24;
    label.along = atStart ? 0 : 1;
    label.distance = atStart ? distance : -distance;
    label.beside = std::clamp(8 + 4 * static_cast<double>(label.text.size()), 14.0, 44.0);
}

/// Such a label says something about its end, as a multiplicity does in a class diagram.
inline bool isAtAnEnd(const Label& label) {
    return label.along && std::abs(*label.along - 0.5) > (isMultiplicity(label.text) ? 0.25 : 0.48);
}

/// Gives up the places that suited the connector's old route. A label at an end stays at that end.
inline void releaseLabels(Connector& connector) {
    for (Label& label : connector.labels) {
        if (isAtAnEnd(label) && label.distance)
            continue;
        label.offset = {};
        if (isAtAnEnd(label)) {
            placeAtEnd(label, *label.along < 0.5);
            label.style.edit().align = Align::Center;
            label.style.edit().verticalAlign = VerticalAlign::Middle;
        } else {
            label.along = label.distance = std::nullopt;
            label.beside = 0;
        }
    }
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
