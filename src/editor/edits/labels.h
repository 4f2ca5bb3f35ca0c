#pragma once

#include "editor/edits/appearance.h"
#include "model/resolved_style.h"

namespace elbowroom {

StyledText styledLabel(const Document& document, const LabelTarget& target);
ResolvedStyle labelLook(const Document& document, const LabelTarget& target);

/// A shape grows to fit, and takes what all of the text shares into its own style. A connector's label is
/// removed when it is left empty.
void setStyledLabel(Document& document, const LabelTarget& target, StyledText text);

/// The labels of the items, and of the members of groups among them, that have text.
QList<LabelTarget> labelsOf(const Document& document, const Selection& items);

} // namespace elbowroom
