#pragma once

#include "model/resolved_style.h"
#include "model/styled_text.h"

#include <QFont>
#include <QString>

namespace elbowroom {

/// How a run of text is drawn: its own style over its label's look.
struct TextFormat {
    QString family;
    double size = 12; ///< In pixels, before a super- or subscript makes it smaller.
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeThrough = false;
    Script script = Script::Normal;
    Colour colour;
    Colour highlight = noColour;
    QString link;

    /// Scripts are as small, and as far off the baseline, as Qt sets them.
    [[nodiscard]] double drawnSize() const { return script == Script::Normal ? size : size * 2 / 3; }
    [[nodiscard]] double rise() const;
    bool operator==(const TextFormat&) const = default;
};

TextFormat formatOf(const ResolvedStyle& look, const RunStyle& run = {});

/// The font at `scale` times its size, to the nearest pixel. It is unhinted, so that its widths are alike at
/// every zoom.
QFont fontOf(const TextFormat& format, double scale = 1);

enum class Metrics {
    Installed, ///< Those of the fonts that draw the text. Needs a QGuiApplication, on any thread.
    Standard,  ///< From a table, for text whose size bears on routes.
};

double textWidth(QStringView text, const TextFormat& format, Metrics metrics);

/// Without the control characters that neither a font nor an XML file can hold. A tab becomes a space.
QString printable(const QString& text);

/// Whether it is a Chinese, Japanese or Korean character that is one em wide.
bool isFullWidth(char32_t point);

/// What can be told of a font from its name alone.
enum class FontClass { Sans, WideSans, Serif, Monospace };

FontClass fontClassOf(QStringView family);

/// The width of `text` in ems, from a table and so the same on every machine. It is exact for ASCII in
/// Helvetica or Arial without kerning, and an estimate for the rest.
double standardWidth(QStringView text, FontClass font, bool bold);

} // namespace elbowroom
