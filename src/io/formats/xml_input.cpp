#include "io/formats/xml_input.h"

#include "io/formats/read_context.h"
#include "io/formats/text_encoding.h"

#include <utility>

namespace elbowroom {
namespace {

/// Qt expands what a DOCTYPE declares without a total limit, and compares each pair of an element's
/// attributes.
void refuseCostlyXml(const QByteArray& text) {
    for (const char* declaration : {"<!ENTITY", "<!ATTLIST"}) {
        if (const qsizetype at = text.indexOf(declaration); at >= 0)
            throw FileError(FileText::tr("XML that declares entities or attributes is not read"),
                            lineAt(text, at));
    }
    constexpr int mostAttributes = 200;
    int attributes = -1; // Outside a tag.
    char quote = 0;
    for (const char& character : text) {
        if (character == '<') {
            attributes = 0;
            quote = 0;
        } else if (quote != 0) {
            quote = character == quote ? '\0' : quote;
        } else if (character == '>') {
            attributes = -1;
        } else if (attributes >= 0 && (character == '"' || character == '\'')) {
            quote = character;
            if (++attributes > mostAttributes) {
                throw FileError(
                    FileText::tr("an element is over the limit of %1 attributes").arg(mostAttributes),
                    lineAt(text, &character - text.constData()));
            }
        }
    }
}

/// The text is UTF-8 by now, whatever its declaration says. Lines and offsets stay as they were.
QByteArray withoutDeclaration(const QByteArray& text) {
    const qsizetype end = QByteArrayView(text).trimmed().startsWith("<?xml") ? text.indexOf("?>") : -1;
    if (end < 0)
        return text;
    const QByteArrayView declaration = QByteArrayView(text).first(end + 2);
    return QByteArray(lineAt(text, end) - 1, '\n')
        .leftJustified(QString::fromUtf8(declaration).size())
        .append(QByteArrayView(text).sliced(end + 2));
}

} // namespace

XmlInput::XmlInput(const QByteArray& utf8) : source_(QString::fromUtf8(utf8)) {
    refuseCostlyXml(utf8);
    buffer_.setData(withoutDeclaration(utf8));
    buffer_.open(QIODevice::ReadOnly);
    reader_.setDevice(&buffer_);
    reader_.setNamespaceProcessing(false);
    while (depth_ == 0)
        step();
}

double XmlInput::share() const {
    return static_cast<double>(buffer_.pos()) / static_cast<double>(buffer_.size());
}

QString XmlInput::finish(qsizetype start) {
    reader_.clear();
    buffer_.close();
    buffer_.setData({});
    return std::exchange(source_, {}).mid(start);
}

bool XmlInput::nextChild(int parentDepth, QString& text) {
    while (depth_ >= parentDepth) {
        step();
        if (reader_.isStartElement() && depth_ == parentDepth + 1)
            return true;
        if (reader_.isCharacters() && depth_ == parentDepth && !reader_.isWhitespace())
            text += reader_.text();
    }
    return false;
}

void XmlInput::step() {
    switch (reader_.readNext()) {
    case QXmlStreamReader::StartElement: checkDepth(++depth_, line()); break;
    case QXmlStreamReader::EndElement: --depth_; break;
    case QXmlStreamReader::EndDocument:
    case QXmlStreamReader::Invalid:
        if (reader_.error() == QXmlStreamReader::NotWellFormedError)
            throw FileError(FileText::tr("invalid XML: %1").arg(reader_.errorString()), line());
        throw FileError(FileText::tr("the file ends too early, as if it had been cut short"), line());
    default: break;
    }
}

} // namespace elbowroom
