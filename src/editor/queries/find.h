#pragma once

#include "editor/selection.h"
#include "model/diagram.h"

#include <QRegularExpression>

namespace elbowroom {

struct Match {
    int page = 0;
    Selection item; ///< One shape or connector.
    bool operator==(const Match&) const = default;
};

/// Matches `text` in any case, with any spaces or line breaks between its words. Blank text matches nothing.
QRegularExpression searchPattern(const QString& text);

/// What has `text` in a label, on any page.
QList<Match> findInLabels(const Diagram& diagram, const QString& text);

} // namespace elbowroom
