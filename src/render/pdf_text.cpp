#include "render/pdf_text.h"

#include <QGlyphRun>
#include <QStringEncoder>
#include <QtEndian>

#include <algorithm>
#include <cstdlib>

namespace elbowroom {
namespace {

quint32 glyphOf(const QRawFont& font, QChar character) {
    return font.glyphIndexesForString(character).value(0);
}

int codeIn(qpdf_data pdf, qpdf_oh string) {
    std::size_t length = 0;
    const char* bytes = qpdf_oh_get_binary_string_value(pdf, string, &length);
    return length == 2 ? qFromBigEndian<quint16>(bytes) : 0;
}

QByteArray hexString(const QString& text) {
    return '<' + QByteArray(QStringEncoder(QStringEncoder::Utf16BE).encode(text)).toHex() + "> ";
}

QByteArray contentOf(qpdf_data pdf, qpdf_oh stream) {
    unsigned char* bytes = nullptr;
    std::size_t length = 0;
    qpdf_oh_get_stream_data(pdf, stream, qpdf_dl_generalized, nullptr, &bytes, &length);
    QByteArray content = QByteArrayView(bytes, static_cast<qsizetype>(length)).toByteArray();
    std::free(bytes);
    return content;
}

} // namespace

void PdfTextMapper::noteGlyphs(const QString& text, const QList<QGlyphRun>& glyphs) {
    typed_.unite({text.begin(), text.end()});
    for (const QGlyphRun& run : glyphs) {
        const QRawFont font = run.rawFont();
        UsedFont& used = fonts_[font.familyName() + u' ' + font.styleName()];
        used.font = font;
        for (const QChar character : text)
            if (const quint32 glyph = character.isSurrogate() ? 0 : glyphOf(font, character))
                used.characterOfGlyph.insert(glyph, character);
    }
}

QString PdfTextMapper::typedAs(QChar mapped) const {
    if (mapped <= u'~' || typed_.contains(mapped))
        return mapped;
    for (const UsedFont& used : fonts_)
        if (const QChar typed = used.characterOfGlyph.value(glyphOf(used.font, mapped)); !typed.isNull())
            return typed;
    QString letters = QString(mapped).normalized(QString::NormalizationForm_KC);
    if (letters.isRightToLeft()) // Glyphs are painted from the left, and readers reverse the whole line.
        std::ranges::reverse(letters);
    return letters;
}

/// A range is a first glyph, a last glyph, and either a character for each or the first of a sequence.
QByteArray PdfTextMapper::correctedRanges(qpdf_data pdf, const QByteArray& ranges) const {
    const qpdf_oh items = qpdf_oh_parse(pdf, QByteArray('[' + ranges + ']').constData());
    const auto itemAt = [&](int at) { return qpdf_oh_get_array_item(pdf, items, at); };
    QByteArray corrected = "\n";
    for (int at = 0; at + 2 < qpdf_oh_get_array_n_items(pdf, items); at += 3) {
        const int first = codeIn(pdf, itemAt(at));
        const int last = codeIn(pdf, itemAt(at + 1));
        const qpdf_oh target = itemAt(at + 2);
        corrected += hexString(QChar(first)) + hexString(QChar(last)) + '[';
        for (int offset = 0; offset <= last - first; ++offset) {
            const int code = qpdf_oh_is_array(pdf, target)
                                 ? codeIn(pdf, qpdf_oh_get_array_item(pdf, target, offset))
                                 : codeIn(pdf, target) + offset;
            corrected += hexString(typedAs(QChar(code)));
        }
        corrected += "]\n";
    }
    return corrected;
}

void PdfTextMapper::correctFonts(qpdf_data pdf) const {
    constexpr QByteArrayView opening = "beginbfrange";
    const int objects =
        qpdf_oh_get_int_value_as_int(pdf, qpdf_oh_get_key(pdf, qpdf_get_trailer(pdf), "/Size"));
    for (int number = 1; number < objects && !typed_.isEmpty(); ++number) {
        const qpdf_oh font = qpdf_get_object_by_id(pdf, number, 0);
        if (!qpdf_oh_is_dictionary(pdf, font) || !qpdf_oh_has_key(pdf, font, "/ToUnicode"))
            continue;
        const qpdf_oh stream = qpdf_oh_get_key(pdf, font, "/ToUnicode");
        QByteArray map = contentOf(pdf, stream);
        for (qsizetype start = map.indexOf(opening); start >= 0; start = map.indexOf(opening, start)) {
            start += opening.size();
            const qsizetype length = map.indexOf("endbfrange", start) - start;
            map.replace(start, length, correctedRanges(pdf, map.mid(start, length)));
        }
        const qpdf_oh noFilter = qpdf_oh_new_null(pdf);
        qpdf_oh_replace_stream_data(pdf, stream, reinterpret_cast<const unsigned char*>(map.constData()),
                                    static_cast<std::size_t>(map.size()), noFilter, noFilter);
    }
}

} // namespace elbowroom
