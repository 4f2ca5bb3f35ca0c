#pragma once

#include "model/resolved_style.h"

namespace elbowroom {

/// Calls visit(ofStyle, ofResolved, ofRun) for each setting that a label and a run of it both have.
template <class Visit>
void forEachFontSetting(Visit visit) {
    visit(&Style::fontColor, &ResolvedStyle::fontColor, &RunStyle::colour);
    visit(&Style::fontFamily, &ResolvedStyle::fontFamily, &RunStyle::family);
    visit(&Style::fontSize, &ResolvedStyle::fontSize, &RunStyle::size);
    visit(&Style::bold, &ResolvedStyle::bold, &RunStyle::bold);
    visit(&Style::italic, &ResolvedStyle::italic, &RunStyle::italic);
    visit(&Style::underline, &ResolvedStyle::underline, &RunStyle::underline);
    visit(&Style::strikeThrough, &ResolvedStyle::strikeThrough, &RunStyle::strikeThrough);
}

} // namespace elbowroom
