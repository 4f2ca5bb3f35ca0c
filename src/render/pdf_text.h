#pragma once

#include "render/libqpdf.h"
#include "render/text_painter.h"

#include <QMap>
#include <QRawFont>
#include <QSet>

namespace elbowroom {

/// Makes a PDF's text searchable. Qt maps each glyph to the lowest character code that its font has for it,
/// which for 用 is a radical and for an Arabic letter a presentation form. This puts back what was typed.
class PdfTextMapper : public GlyphSink {
public:
    void noteGlyphs(const QString& text, const QList<QGlyphRun>& glyphs) override;

    /// Rewrites the ToUnicode map of each font, once painting has ended.
    void correctFonts(qpdf_data pdf) const;

private:
    struct UsedFont {
        QRawFont font;
        QHash<quint32, QChar> characterOfGlyph;
    };

    [[nodiscard]] QString typedAs(QChar mapped) const;
    [[nodiscard]] QByteArray correctedRanges(qpdf_data pdf, const QByteArray& ranges) const;

    QSet<QChar> typed_;
    QMap<QString, UsedFont> fonts_;
};

} // namespace elbowroom
