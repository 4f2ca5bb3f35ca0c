#include "ui/text_pane/mermaid_highlighter.h"

#include <QRegularExpression>

#include <array>

namespace elbowroom {

void MermaidHighlighter::setDark(bool dark) {
    if (std::exchange(dark_, dark) != dark)
        rehighlight();
}

void MermaidHighlighter::highlightBlock(const QString& line) {
    // One group for each colour: comments, keywords, labels, arrows.
    static const QRegularExpression token(
        R"((%%.*)|)"
        R"(((?:^|(?<=;))\s*+(?:(?:flowchart(?:-elk)?|graph|swimlane-beta|direction)(?:\s++\w\w)?|subgraph|end|)"
        R"(style|classDef|class|linkStyle|click|accTitle|accDescr|title(?=:))(?![\w-])|:::[\w-]++)|)"
        R"(("[^"]*+"|(?<=[\[({|])[^"\[\](){}|]++(?=[\])}|]))|)"
        R"(((?:<|\b[xo])?(?:-\.++-?|\.++-|--++|==++|~~~++)(?:>|[xo]\b)?))");
    constexpr std::array<QRgb, 4> onLight{0x6a737d, 0x7b3fb5, 0x17703a, 0x1c62c4};
    constexpr std::array<QRgb, 4> onDark{0x9aa4af, 0xd0a4ff, 0x86d9a0, 0x80b7ff};
    constexpr qsizetype longest = 5'000;
    for (const QRegularExpressionMatch& match : token.globalMatch(line.left(longest))) {
        const auto colour = static_cast<std::size_t>(match.lastCapturedIndex() - 1);
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                  QColor((dark_ ? onDark : onLight).at(colour)));
    }
}

} // namespace elbowroom
