// Fuzzes the reader of the format that has the extension in $FUZZED_FORMAT.

#include "fuzz/reader_claims.h"

#include <cstdint>
#include <cstdlib>

namespace elbowroom {
namespace {

Format fuzzedFormat() {
    const auto named = formatNamedBy(u'.' + qEnvironmentVariable("FUZZED_FORMAT"));
    if (named && entryOf(*named).read)
        return *named;
    QStringList names;
    for (const FormatEntry& entry : allFormats()) {
        if (entry.read)
            names.append(entry.extensions.first());
    }
    qCritical("Name one of these formats: %s", qPrintable(names.join(u' ')));
    std::_Exit(2);
}

} // namespace
} // namespace elbowroom

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace elbowroom;
    static const Format format = fuzzedFormat();
    const QByteArray input(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const bool isPackage = input.startsWith(fixtures::partMark);
    if (isPackage ? format != Format::Visio : !fuzz::isFor(format, input))
        return -1;
    fuzz::checkReading(input);
    return 0;
}
