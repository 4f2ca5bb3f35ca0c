#include "io/formats/load.h"

#include "io/formats/file_error.h"
#include "io/formats/read_context.h"
#include "io/formats/repair.h"
#include "io/formats/text_encoding.h"

#include <algorithm>

namespace elbowroom {

Loaded readDiagram(const QByteArray& bytes, const Task& task) {
    ReadContext context(task);
    checkSize(bytes.size());
    Content content(bytes, context);
    // Some entry takes any text, and a recogniser throws at what is not text.
    const FormatEntry& entry = *std::ranges::find_if(
        allFormats(), [&](const FormatEntry& candidate) { return candidate.recognises(content); });
    if (!entry.read)
        throw FileError(FileText::tr("a %1 can be written but not opened").arg(formatTitle(entry.format)));
    Loaded loaded = entry.read(content, context);
    loaded.format = entry.format;
    repair(loaded.diagram, context);
    if (loaded.unplaced.isEmpty())
        loaded.unplaced = takeUnplaced(loaded.diagram);
    loaded.warnings = context.warnings();
    loaded.summary = context.summary();
    return loaded;
}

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
