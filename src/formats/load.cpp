#include "formats/load.h"

#include "formats/content.h"
#include "formats/mend.h"
#include "formats/reading.h"

#include <algorithm>

namespace elbowroom {

Loaded readDiagram(const QByteArray& bytes, const Task& task) {
    Reading reading(task);
    checkSize(bytes.size());
    Content content(bytes, reading);
    // Some entry takes any text, and a recogniser throws at what is not text.
    const FormatEntry& entry = *std::ranges::find_if(
        allFormats(), [&](const FormatEntry& candidate) { return candidate.recognises(content); });
    if (!entry.read)
        throw FileError(FileText::tr("a %1 can be written but not opened").arg(formatTitle(entry.format)));
    Loaded loaded = entry.read(content, reading);
    loaded.format = entry.format;
    mend(loaded.diagram, reading);
    if (loaded.unplaced.isEmpty())
        loaded.unplaced = takeUnplaced(loaded.diagram);
    loaded.warnings = reading.warnings();
    loaded.summary = reading.summary();
    return loaded;
}

} // namespace elbowroom
