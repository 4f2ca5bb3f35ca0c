#include "layout/text/text_block.h"

#include <QFontMetricsF>
#include <QHash>
#include <QTextBoundaryFinder>

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

// Fixed shares of the font size, as in a browser, so that a fallback font does not move the lines.
constexpr double lineHeightShare = 1.2;
constexpr double baselineShare = 0.95;

constexpr double connectorLabelWidthInEms = 15;
constexpr QSizeF connectorLabelPadding(6, 2);

/// Measures pieces of text and remembers the results: shaping is slow, and words repeat.
class Ruler {
public:
    explicit Ruler(Look look)
        : size_(look.fontSize), reference_(std::move(look)), known_(memory(reference_)) {
        reference_.fontSize = referenceSize;
    }

    double width(const QString& piece) {
        auto found = known_.constFind(piece);
        if (found == known_.cend()) {
            if (known_.size() >= mostRemembered)
                known_.clear();
            found = known_.insert(piece, QFontMetricsF(fontOf(reference_)).horizontalAdvance(piece));
        }
        return *found * size_ / referenceSize;
    }

private:
    static constexpr double referenceSize = 48;
    static constexpr qsizetype mostRemembered = 200'000;

    static QHash<QString, double>& memory(const Look& look) {
        thread_local QHash<std::pair<QString, int>, QHash<QString, double>> byFont;
        return byFont[{look.fontFamily, look.bold * 2 + look.italic}];
    }

    double size_;
    Look reference_;
    QHash<QString, double>& known_;
};

/// Without what neither a font nor an XML file can hold, and with one kind of line break.
QString printable(const QString& text) {
    if (text.size() > mostCharactersDrawn)
        return printable(text.first(mostCharactersDrawn - 1)) + u'…';
    const auto plain = [](QChar unit) { return unit.unicode() >= 0x20 && unit.unicode() < 0x7f; };
    if (std::ranges::all_of(text, plain))
        return text;
    QString result;
    for (const char32_t point : text.toUcs4()) {
        if (point == '\n' || point == QChar::LineSeparator || point == QChar::ParagraphSeparator)
            result += u'\n';
        else if (point == '\t')
            result += u' ';
        else if (QChar::category(point) != QChar::Other_Control && !QChar::isNonCharacter(point))
            result += QStringView(QChar::fromUcs4(point));
    }
    return result;
}

QStringList splitAt(QTextBoundaryFinder::BoundaryType boundary, const QString& text) {
    QStringList pieces;
    QTextBoundaryFinder finder(boundary, text);
    for (qsizetype start = 0, end = 0; (end = finder.toNextBoundary()) > 0; start = end)
        pieces.append(text.sliced(start, end - start));
    return pieces;
}

QString withoutTrailingSpaces(QString text) {
    while (text.endsWith(u' '))
        text.chop(1);
    return text;
}

class LineFiller {
public:
    LineFiller(const Look& look, double width, TextBlock& block)
        : ruler_(look), width_(width), block_(block) {}

    void addParagraph(const QString& paragraph) {
        for (const QString& piece : splitAt(QTextBoundaryFinder::Line, paragraph))
            addWord(piece);
        endLine();
    }

private:
    static constexpr double slack = 0.01;

    void addWord(const QString& piece) {
        const QString word = withoutTrailingSpaces(piece);
        if (ruler_.width(word) <= width_ + slack) {
            add(word);
        } else {
            block_.brokeWord = true;
            for (const QString& character : splitAt(QTextBoundaryFinder::Grapheme, word))
                add(character);
        }
        spaces_ = piece.size() - word.size();
    }

    void add(const QString& unbroken) {
        const double width = ruler_.width(unbroken);
        const auto gap = [&] { return spaces_ > 0 ? spaces_ * ruler_.width(QStringLiteral(" ")) : 0; };
        if (!line_.text.isEmpty() && line_.width + gap() + width > width_ + slack)
            endLine();
        line_.width += gap() + width;
        line_.text += QString(std::exchange(spaces_, 0), u' ') + unbroken;
    }

    void endLine() {
        block_.size = {std::max(block_.size.width(), line_.width), block_.size.height() + block_.lineHeight};
        block_.lines.append(std::exchange(line_, {}));
        spaces_ = 0;
    }

    Ruler ruler_;
    double width_;
    TextBlock& block_;
    TextLine line_;
    qsizetype spaces_ = 0; ///< Held back until a word follows them on the same line.
};

/// Qt writes a family's name into an SVG attribute as it is, so it must hold no markup.
QString plainFamily(const QString& family) {
    return printable(family).removeIf([](QChar unit) { return QStringView(u"\"'<>&\n").contains(unit); });
}

} // namespace

QFont fontOf(const Look& look) {
    QFont font;
    font.setFamilies({plainFamily(look.fontFamily)});
    // No style hint: it would outrank the system's stand-ins with the same widths, as for Helvetica.
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(std::max(1, qRound(look.fontSize)));
    font.setBold(look.bold);
    font.setItalic(look.italic);
    font.setUnderline(look.underline);
    return font;
}

TextBlock wrapText(const QString& text, const Look& look, double width) {
    TextBlock block{.lineHeight = look.fontSize * lineHeightShare,
                    .baseline = look.fontSize * baselineShare,
                    .font = fontOf(look)};
    block.scale = look.fontSize / block.font.pixelSize();
    LineFiller filler(look, width, block);
    for (const QString& paragraph : printable(text).split(u'\n'))
        filler.addParagraph(paragraph);
    return block;
}

double longestWord(const QString& text, const Look& look) {
    Ruler ruler(look);
    double longest = 0;
    for (const QString& paragraph : printable(text).split(u'\n'))
        for (const QString& piece : splitAt(QTextBoundaryFinder::Line, paragraph))
            longest = std::max(longest, ruler.width(withoutTrailingSpaces(piece)));
    return longest;
}

TextBlock connectorLabelText(const QString& text, const Look& look) {
    const double usual = connectorLabelWidthInEms * look.fontSize;
    // Whoever broke the lines by hand has already chosen a width.
    const double width =
        text.contains(u'\n') ? 2 * usual : std::clamp(longestWord(text, look), usual, 2 * usual);
    return wrapText(text, look, width);
}

QSizeF connectorLabelSize(const QString& text, const Look& look) {
    if (text.trimmed().isEmpty())
        return {0, 0};
    return connectorLabelText(text, look).size + connectorLabelPadding;
}

} // namespace elbowroom
