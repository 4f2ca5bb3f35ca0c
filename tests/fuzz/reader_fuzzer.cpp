// Whatever the input, a reader either refuses it with a FileError or gives a sound diagram: one that
// saves and reopens unchanged and without a warning, and whose exports can be read back.

#include "formats/drawio/drawio_writer.h"
#include "formats/elbow/elbow_writer.h"
#include "formats/load.h"
#include "formats/mermaid/mermaid_writer.h"

#include <cstdint>
#include <string_view>

namespace elbowroom {
namespace {

void require(bool holds, const char* claim) {
    if (!holds)
        qFatal("It does not hold that %s.", claim);
}

std::string_view likelyFormat(QByteArrayView input) {
    if (input.startsWith('{'))
        return "elbow";
    return input.startsWith("\x89PNG") || (input.startsWith('<') && !input.contains("mermaid")) ? "drawio"
                                                                                                : "mermaid";
}

void checkSaving(const Diagram& diagram) {
    const QByteArray saved = writeElbow(diagram);
    const Loaded reopened = readDiagram(saved);
    require(reopened.warnings.isEmpty(), "a saved diagram reopens without a warning");
    require(reopened.diagram == diagram, "a saved diagram reopens unchanged");
    require(writeElbow(reopened.diagram) == saved, "saving twice gives the same bytes");
}

void checkExports(const Page& page) {
    DrawnPage drawn{page};
    for (const Connector& connector : page.connectors)
        drawn.connectors.insert(connector.id, {{{0, 0}, {0, 10}, {10, 10}}, connector.labels});
    const Page viaDrawio = readDiagram(writeDrawio({drawn})).diagram.pages.first();
    require(viaDrawio.shapes.size() == page.shapes.size(), "draw.io keeps every shape");
    require(viaDrawio.connectors.size() == page.connectors.size(), "draw.io keeps every connector");

    const auto isAttached = [](const Connector& connector) {
        return connector.from.shape && connector.to.shape;
    };
    const Page viaMermaid = readDiagram(writeMermaid(page)).diagram.pages.first();
    require(viaMermaid.connectors.size() == std::ranges::count_if(page.connectors, isAttached),
            "Mermaid keeps every attached connector");
}

} // namespace
} // namespace elbowroom

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace elbowroom;
    const QByteArray input(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    if (likelyFormat(input) != FUZZED_FORMAT)
        return -1;
    Diagram diagram;
    try {
        diagram = readDiagram(input).diagram;
    } catch (const FileError& error) {
        require(!error.cause().isEmpty(), "a refusal names its cause");
        return 0;
    }
    checkSaving(diagram);
    checkExports(diagram.pages.first());
    return 0;
}
