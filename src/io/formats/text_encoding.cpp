#include "io/formats/text_encoding.h"

#include "io/formats/read_context.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace elbowroom {
namespace {

constexpr QByteArrayView utf8Mark = "\xef\xbb\xbf";

QStringConverter::Encoding encodingOf(QByteArrayView bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    // Every format starts with ASCII, so UTF-16 with no mark shows as alternating zeros.
    const auto alternates = [&](int zero) {
        return bytes.size() >= 4 && !bytes[zero] && !bytes[zero + 2] && bytes[1 - zero] && bytes[3 - zero];
    };
    if (alternates(1))
        return QStringConverter::Utf16LE;
    return alternates(0) ? QStringConverter::Utf16BE : QStringConverter::Utf8;
}

/// The name in an XML declaration, unless that is of Unicode.
QByteArray declaredEncoding(const QByteArray& bytes) {
    static const QRegularExpression declaration(R"(^\s*<\?xml[^>]*\sencoding\s*=\s*["'](?!utf)([\w.:-]+))",
                                                QRegularExpression::CaseInsensitiveOption);
    return declaration.match(QString::fromLatin1(bytes.left(200))).captured(1).toLatin1();
}

QByteArray decodedFrom(const QByteArray& encoding, const QByteArray& bytes, ReadContext& context) {
    QStringDecoder decoder(encoding.constData());
    if (!decoder.isValid())
        throw FileError(
            FileText::tr("the text is in an unknown encoding, %1").arg(quoted(QString(encoding))));
    const QString text = decoder.decode(bytes);
    if (decoder.hasError())
        context.warn(FileText::tr("bytes that are not valid %1 were replaced").arg(QString(encoding)));
    return text.toUtf8();
}

/// Valid UTF-8 outranks a declaration, since editors change the one and leave the other.
QByteArray withValidCharacters(const QByteArray& bytes, ReadContext& context) {
    if (bytes.isValidUtf8())
        return bytes;
    if (const QByteArray declared = declaredEncoding(bytes); !declared.isEmpty())
        return decodedFrom(declared, bytes, context);
    const bool partlyUtf8 = std::ranges::any_of(QString::fromUtf8(bytes), [](QChar character) {
        return character.unicode() > 0x7f && character != QChar::ReplacementCharacter;
    });
    if (!partlyUtf8) {
        context.warn(FileText::tr("the text is not UTF-8 and was read as Windows-1252 (Latin-1); "
                                  "if letters are wrong, save the file as UTF-8"));
    }
    return decodedFrom(partlyUtf8 ? "UTF-8" : "windows-1252", bytes, context);
}

QByteArray withPlainLineEnds(QByteArray text) {
    if (!text.contains('\r'))
        return text;
    char* const start = text.data();
    char* end = start;
    for (const char* next = start; next != start + text.size(); ++next) {
        if (*next != '\r')
            *end++ = *next;
        else if (next[1] != '\n') // A QByteArray has a terminator to read here.
            *end++ = '\n';
    }
    text.truncate(end - start);
    return text;
}

} // namespace

QByteArray asUtf8(const QByteArray& bytes, ReadContext& context) {
    QByteArray text = bytes;
    if (const auto encoding = encodingOf(bytes); encoding != QStringConverter::Utf8)
        text = QString(QStringDecoder(encoding).decode(bytes)).toUtf8();
    if (text.startsWith(utf8Mark))
        text.remove(0, utf8Mark.size());
    if (text.contains('\0')) {
        throw FileError(text.count('\0') == text.size()
                            ? FileText::tr("the file holds nothing but zero bytes")
                            : FileText::tr("the file holds binary data, so it is damaged or not a diagram"));
    }
    return withPlainLineEnds(withValidCharacters(text, context));
}

QString exactText(std::string_view utf8) {
    const QByteArrayView bytes(utf8);
    if (!bytes.startsWith(utf8Mark))
        return QString::fromUtf8(bytes);
    return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom).decode(bytes);
}

qint64 lineAt(QByteArrayView text, qsizetype offset) {
    return 1 + std::count(text.begin(), text.begin() + std::clamp<qsizetype>(offset, 0, text.size()), '\n');
}

} // namespace elbowroom
