#pragma once

#include "model/styled_text.h"
#include "scene/text/text_format.h"

#include <QSizeF>
#include <QStringList>

namespace elbowroom {

/// A longer label is kept whole, but drawn with an ellipsis here so that it cannot stall the canvas.
inline constexpr qsizetype mostCharactersDrawn = 20'000;

struct TextSpan {
    QString text;
    TextFormat format;
};

struct TextLine {
    QList<TextSpan> spans; ///< In reading order.
    TextSpan marker;       ///< Of a list item's first line. It hangs in the indent.
    double width = 0;      ///< Of the spans.
    double indent = 0;     ///< On the side where reading starts.
    double top = 0;        ///< This and the baseline are from the top of the block.
    double height = 0;
    double baseline = 0;
    Align align = Align::Center;
    bool rightToLeft = false;
    bool ruled = false; ///< Has a line across the block above it.

    [[nodiscard]] QString text() const;
};

/// Text broken into lines. Sizes are in the diagram's pixels.
struct TextBlock {
    QList<TextLine> lines;
    QSizeF size = {0, 0};
    Metrics metrics = Metrics::Installed;
    double scale = 1;       ///< Below 1 if the text is set smaller than it asks to be.
    bool brokeWord = false; ///< A word was wider than a whole line.
};

/// A label's text, cut into words and measured, ready to be wrapped at any width.
class Typesetter {
public:
    /// `scale` applies to every font size.
    Typesetter(const StyledText& text, const ResolvedStyle& look, Metrics metrics, double scale = 1);

    /// For a label that `styled` may style. Measuring, placing and painting each ask for the same label, so
    /// short plain ones are remembered.
    static Typesetter ofLabel(const QString& label, const StyledText& styled, const ResolvedStyle& look,
                              Metrics metrics, double scale = 1);

    /// Breaks between words, between CJK characters and, if it must, within a word.
    [[nodiscard]] TextBlock wrapped(double width) const;
    [[nodiscard]] TextBlock unwrapped() const;
    /// The narrowest width at which no word is broken.
    [[nodiscard]] double longestWord() const;
    [[nodiscard]] Metrics metrics() const { return metrics_; }
    [[nodiscard]] qsizetype paragraphCount() const { return passages_.size(); }

private:
    struct Word {
        qsizetype start = 0;
        qsizetype end = 0; ///< Before the spaces that follow it.
        double width = 0;
        double gap = 0; ///< The width of those spaces.
        bool endsLine = false;
    };

    /// A paragraph with its formats filled in.
    struct Passage {
        QString text;
        QList<qsizetype> ends; ///< Of each format's stretch of the text.
        QList<TextFormat> formats;
        QList<Word> words;
        TextLine firstLine; ///< Without its text.
        double spaceAbove = 0;

        /// Calls `visit(text, format)` for each part of that stretch that has one format.
        void forEachSpan(qsizetype start, qsizetype end, const auto& visit) const;
    };

    void addPassage(const Paragraph& paragraph, const QString& marker, const ResolvedStyle& look,
                    qsizetype& charactersLeft);
    [[nodiscard]] double widthOf(const Passage& passage, qsizetype start, qsizetype end) const;
    [[nodiscard]] QList<Word> wordsOf(const Passage& passage) const;
    [[nodiscard]] QList<Word> wordsWithin(const Passage& passage, double room) const;
    void addLine(TextLine line, TextBlock& block) const;

    Metrics metrics_;
    double scale_;
    TextFormat usual_;
    QList<Passage> passages_;
    double spaceBelow_ = 0; ///< Of the last passage.
};

/// Plain text, by standard metrics.
TextBlock wrapText(const QString& text, const ResolvedStyle& look, double width);

/// Fixed, as in a browser, so that a fallback font does not move the lines.
inline constexpr double lineHeightInEms = 1.2;
inline constexpr double indentInEms = 1.8;
inline constexpr double markerGapInEms = 0.4; ///< Between a list's marker and its text.

/// How far the paragraph's text is indented, a marker's step included.
int indentSteps(const Paragraph& paragraph);

/// For each paragraph, what is drawn before it, as in "2." or a bullet.
QStringList listMarkers(const StyledText& text);

} // namespace elbowroom
