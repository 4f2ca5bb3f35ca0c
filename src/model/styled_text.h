#pragma once

#include "model/style.h"

namespace elbowroom {

enum class Script { Normal, Super, Sub };

/// How a stretch of text differs from its label's look. What is unset follows the label.
struct RunStyle {
    std::optional<bool> bold;
    std::optional<bool> italic;
    std::optional<bool> underline;
    std::optional<bool> strikeThrough;
    std::optional<Colour> colour;
    std::optional<Colour> highlight; ///< Painted behind the letters.
    std::optional<double> size;      ///< In pixels.
    std::optional<QString> family;
    Script script = Script::Normal;
    QString link; ///< Where a click on the text leads, as for a whole item.
    UnknownKeys unknown;
    bool operator==(const RunStyle&) const = default;
};

struct TextRun {
    QString text; ///< Holds no line break.
    RunStyle style;
    bool operator==(const TextRun&) const = default;
};

enum class ListMarker { None, Bullet, Number };

/// One line as it was typed, which may wrap into several. Without text it is a blank line.
struct Paragraph {
    QList<TextRun> runs;
    ListMarker marker = ListMarker::None;
    int indent = 0;            ///< In steps. An item of an outermost list has none.
    std::optional<int> number; ///< Of a numbered item that does not count on from the one before.
    std::optional<Align> align;
    bool ruled = false;    ///< A line across the label parts it from the paragraph before.
    double spaceAbove = 0; ///< In pixels. Between two paragraphs the larger space counts, as in CSS.
    double spaceBelow = 0;
    UnknownKeys unknown;

    /// Adds to the last run if that has the same style.
    void append(const QString& text, const RunStyle& style = {});
    [[nodiscard]] QString plain() const;
    bool operator==(const Paragraph&) const = default;
};

/// A label whose parts look different. It is stored beside the label's plain text, and is empty where
/// that says it all.
struct StyledText {
    static constexpr int deepestIndent = 16;

    QList<Paragraph> paragraphs;

    static StyledText fromPlain(const QString& text);
    /// The characters alone, with \n between paragraphs and no list markers.
    [[nodiscard]] QString plain() const;
    /// Whether plain() says it all.
    [[nodiscard]] bool isPlain() const;
    /// Whether this styles `label`. It no longer does once another program has changed the label.
    [[nodiscard]] bool styles(const QString& label) const;
    /// For each paragraph, its number in its list, or 0.
    [[nodiscard]] QList<int> numbers() const;
    bool operator==(const StyledText&) const = default;
};

/// What a label shows: `styled` if it styles `label`, else `label` as it is.
StyledText shownText(const QString& label, const StyledText& styled);

/// Stores `text` in a label's two fields.
void storeText(const StyledText& text, QString& label, StyledText& styled);

/// Moves the settings that all of the text shares into the label's `style`.
void liftCommonStyle(StyledText& text, Style& style);

} // namespace elbowroom
