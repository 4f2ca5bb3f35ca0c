#pragma once

#include "model/look.h"

#include <QFont>
#include <QSizeF>

namespace elbowroom {

// Measuring text needs a QGuiApplication, and works on any thread.

/// A longer label is kept whole, but drawn with an ellipsis here so that it cannot stall the canvas.
inline constexpr qsizetype mostCharactersDrawn = 20'000;

struct TextLine {
    QString text;
    double width = 0;
};

/// Text broken into lines. Sizes are in the diagram's pixels.
struct TextBlock {
    QList<TextLine> lines;
    QSizeF size = {0, 0};
    double lineHeight = 0;
    double baseline = 0;    ///< From the top of a line.
    bool brokeWord = false; ///< A word was wider than a whole line.
    QFont font;
    double scale = 1; ///< To draw `font` at, since Qt's pixel sizes are whole numbers.
};

/// The look's font at the nearest whole pixel size, unhinted so that it wraps alike at every zoom.
QFont fontOf(const Look& look);

/// Breaks at `\n`, between words, between CJK characters and, if it must, within a word.
TextBlock wrapText(const QString& text, const Look& look, double width);

/// The narrowest width at which wrapText() breaks no word.
double longestWord(const QString& text, const Look& look);

/// The lines of a connector's label.
TextBlock connectorLabelText(const QString& text, const Look& look);
/// The box that it takes, with its backing; empty if there is no text.
QSizeF connectorLabelSize(const QString& text, const Look& look);

} // namespace elbowroom
