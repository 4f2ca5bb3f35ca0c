#pragma once

// The text of a cell, both ways.

#include "io/formats/drawio/sheet_view.h"
#include "model/resolved_style.h"

namespace elbowroom::drawio {

struct Caption {
    QString label;
    StyledText styled;
    Style lifted; ///< The settings that the label's HTML gives all of it.
};

/// What %page%, %pagenumber% and %pagecount% stand for.
struct PageFacts {
    QString name;
    qsizetype number = 1;
    qsizetype count = 1;
};

/// With placeholders filled in, if the cell asks for that.
Caption captionOf(SheetView& view, qsizetype cell, const PageFacts& page, ReadContext& context);

/// Gives `style` the settings that the caption has for all of its text.
void applyLifted(const Caption& caption, Style& style);

/// The font settings of `look` that `base` has otherwise.
Style fontOverrides(const ResolvedStyle& look, const ResolvedStyle& base);

/// Sets the keys for what `font` has otherwise than `given`, the font that the style has now.
void exportFont(const ResolvedStyle& font, const Style& given, CellStyle& style);

/// Makes `cell`, which is the view's cell `index`, show `text` in the font of `wanted`. Its label stays as
/// it is, with its markup and placeholders, if it already says that.
void exportCaption(const StyledText& text, const ResolvedStyle& wanted, SheetView& view, qsizetype index,
                   Cell& cell, CellStyle& style);

} // namespace elbowroom::drawio
