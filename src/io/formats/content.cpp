#include "io/formats/content.h"

#include "io/formats/file_error.h"
#include "io/formats/text_encoding.h"

namespace elbowroom {

const QByteArray& Content::text() {
    if (!text_)
        text_ = asUtf8(bytes_, context_);
    if (QByteArrayView(*text_).trimmed().isEmpty())
        throw FileError(FileText::tr("the file is empty"));
    return *text_;
}

bool Content::startsWith(char character) {
    return QByteArrayView(text()).trimmed().startsWith(character);
}

XmlInput& Content::xml() {
    return xml_ ? *xml_ : xml_.emplace(text());
}

} // namespace elbowroom
