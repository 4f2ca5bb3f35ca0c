#pragma once

#include "editor/edits/appearance.h"
#include "model/resolved_style.h"

namespace elbowroom {

StyledText styledLabel(const Document& document, const LabelTarget& target);
ResolvedStyle labelLook(const Document& document, const LabelTarget& target);

/// A shape grows to fit, and takes what all of the text shares into its own style. A connector's label is
/// removed when it is left empty.
void setStyledLabel(Document& document, const LabelTarget& target, StyledText text);

/// Changes the styles within labels that have text. Room is made once for all the shapes that grow.
void restyleLabels(Document& document, const QList<LabelTarget>& labels,
                   const std::function<void(StyledText&, const ResolvedStyle&)>& change);

/// The labels of the items, and of the members of groups among them, that have text.
QList<LabelTarget> labelsOf(const Document& document, const Selection& items);

} // namespace elbowroom
