#include "io/formats/text_encoding.h"

#include "io/formats/read_context.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <memory>
#include <uchardet.h>

namespace elbowroom {
namespace {

constexpr QByteArrayView utf8Mark = "\xef\xbb\xbf";

/// The name in an XML declaration, unless that is of Unicode.
QByteArray declaredEncoding(const QByteArray& bytes) {
    static const QRegularExpression declaration(R"(^\s*<\?xml[^>]*\sencoding\s*=\s*["'](?!utf)([\w.:-]+))",
                                                QRegularExpression::CaseInsensitiveOption);
    return declaration.match(QString::fromLatin1(bytes.left(200))).captured(1).toLatin1();
}

/// Nothing if the encoding is unknown, or the bytes are not valid in it.
std::optional<QString> decodedFrom(const QByteArray& encoding, const QByteArray& bytes) {
    QStringDecoder decoder(encoding.constData());
    const QString text = decoder.decode(bytes);
    return encoding.isEmpty() || decoder.hasError() || !decoder.isValid() ? std::nullopt
                                                                          : std::optional(text);
}

/// The encoding that uchardet finds, or nothing where that is doubtful. It gives no measure of its doubt. It
/// is right about East Asian encodings, and about others given some 30 accented letters. With fewer, it takes
/// Chinese for Greek and Spanish for Polish, so only the scattered accents of a Western text are accepted.
QByteArray detectedEncoding(const QByteArray& bytes) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.constData(), static_cast<std::size_t>(bytes.size()));
    uchardet_data_end(detector.get());
    const QByteArray name = uchardet_get_charset(detector.get());
    const QByteArray western = "Windows-1252";

    static const QByteArrayList certain{"UTF-8", "GB18030", "BIG5", "SHIFT_JIS", "EUC-JP", "UHC", "EUC-KR"};
    if (certain.contains(name) || std::ranges::count_if(bytes, [](char byte) { return byte & 0x80; }) >= 30)
        return name == "ISO-8859-1" || name == "WINDOWS-1252" ? western
               : name == "UHC"                                ? "windows-949"
                                                              : name;
    static const QRegularExpression anotherScript(R"([\x80-\xff]{3})");
    const bool anotherLanguage = (name == "WINDOWS-1250" || name == "ISO-8859-9") &&
                                 decodedFrom(name, bytes) != decodedFrom(western, bytes);
    return anotherLanguage || QString::fromLatin1(bytes).contains(anotherScript) ? QByteArray() : western;
}

/// Valid UTF-8 outranks a declaration, since editors change the one and leave the other.
QByteArray withValidCharacters(const QByteArray& bytes, ReadContext& context) {
    if (bytes.isValidUtf8())
        return bytes;
    const QByteArray declared = declaredEncoding(bytes);
    const QByteArray encoding = declared.isEmpty() ? detectedEncoding(bytes) : declared;
    const std::optional<QString> text = decodedFrom(encoding, bytes);
    if (!text) {
        const QString lossy = QString::fromUtf8(bytes);
        throw FileError(
            FileText::tr("the text is not valid UTF-8, and its encoding cannot be told for certain; "
                         "save the file as UTF-8"),
            1 + lossy.left(lossy.indexOf(QChar::ReplacementCharacter)).count(u'\n'));
    }
    if (declared.isEmpty()) {
        context.warn(
            FileText::tr(
                "the text is not UTF-8 and was read as %1; if letters are wrong, save the file as UTF-8")
                .arg(encoding == "Windows-1252" ? "Windows-1252 (Latin-1)" : QString(encoding)));
    }
    return text->toUtf8();
}

QByteArray withPlainLineEnds(QByteArray text) {
    return text.contains('\r') ? text.replace("\r\n", "\n").replace('\r', '\n') : text;
}

} // namespace

QByteArray asUtf8(const QByteArray& bytes, ReadContext& context) {
    QByteArray text = bytes;
    // Every format starts with ASCII, by which Qt knows UTF-16 that has no byte-order mark.
    const auto first = static_cast<char16_t>(bytes.size() < 2 ? 0 : bytes[0] | bytes[1]);
    if (const auto form = QStringConverter::encodingForData(bytes, first);
        form && form != QStringConverter::Utf8)
        text = QString(QStringDecoder(*form).decode(bytes)).toUtf8();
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
