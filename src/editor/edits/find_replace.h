#pragma once

#include "editor/document.h"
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

/// Replaces every occurrence of `text` in the labels of the matches, on whatever pages, as one undo step.
/// The replacement takes the style of the first letter that it replaces. Returns how many there were.
qsizetype replaceInLabels(Document& document, const QList<Match>& matches, const QString& text,
                          const QString& replacement);

} // namespace elbowroom
