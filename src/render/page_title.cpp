#include "render/page_title.h"

#include "model/resolved_style.h"
#include "scene/text/text_block.h"

#include <algorithm>
#include <cmath>

namespace elbowroom {

std::optional<Shape> titleShapeOf(const Page& page, const QRectF& content) {
    constexpr double gap = 12;
    constexpr double leastLine = 480;
    if (page.title.isEmpty())
        return std::nullopt;
    Shape title{.kind = Kind::Text, .label = page.title, .style = Style{.fontSize = 18, .bold = true}};
    if (page.background && !page.background->none && isDark(*page.background))
        title.style.edit().fontColor = paperColour;
    const QSizeF text =
        wrapText(title.label, resolvedStyle(title), std::max(content.width(), leastLine)).size;
    const QSizeF size(std::ceil(text.width()) + 24, std::ceil(text.height()) + 12);
    title.box = {
        QPointF(std::round(content.center().x() - size.width() / 2), content.top() - gap - size.height()),
        size};
    return title;
}

} // namespace elbowroom
