#pragma once

#include "model/styled_text.h"

namespace elbowroom {

struct HtmlOptions {
    double fontSize = 12; ///< The label's own, which headings and relative sizes start from.
    /// For HTML that people type: a < that starts no tag of HTML, as in `a<b and c>d`, is text.
    bool typedByHand = false;
    /// Headings, paragraphs and lists have a browser's margins, as in draw.io. Mermaid takes them away.
    bool blockMargins = false;
};

/// What a browser would show of a label, except that \n breaks a line, as in draw.io and Mermaid.
/// A table becomes a line for each row, and images are left out.
StyledText fromHtml(QStringView html, const HtmlOptions& options = {});

/// HTML on one line, which fromHtml() reads back as `text`. It uses the plainest tags that will do.
QString toHtml(const StyledText& text, const HtmlOptions& options = {});

/// Takes color, font-size, font-weight and the like into `style`, and ignores any other property.
void applyTextProperty(QStringView name, QStringView value, Style& style);

} // namespace elbowroom
