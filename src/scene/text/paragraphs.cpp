#include "scene/text/paragraphs.h"

#include <algorithm>

namespace elbowroom {

int indentSteps(const Paragraph& paragraph) {
    return std::min(paragraph.indent, StyledText::deepestIndent) +
           (paragraph.marker == ListMarker::None ? 0 : 1);
}

QStringList listMarkers(const StyledText& text) {
    QStringList all;
    for (const int number : text.numbers()) {
        const Paragraph& paragraph = text.paragraphs[all.size()];
        if (paragraph.marker == ListMarker::Bullet)
            all.append(paragraph.indent % 2 == 0 ? QStringLiteral("•") : QStringLiteral("–"));
        else
            all.append(paragraph.marker == ListMarker::Number ? QString::number(number) + u'.' : QString());
    }
    return all;
}

} // namespace elbowroom
