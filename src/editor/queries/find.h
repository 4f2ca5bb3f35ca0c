#pragma once

#include "editor/selection.h"
#include "model/diagram.h"

namespace elbowroom {

struct Match {
    int page = 0;
    Selection item; ///< One shape or connector.
    bool operator==(const Match&) const = default;
};

/// What has `text` in a label, on any page. Case is ignored, and a line break counts as a space.
QList<Match> findInLabels(const Diagram& diagram, const QString& text);

} // namespace elbowroom
