#pragma once

// Whatever the input, a reader either refuses it with a FileError or gives a sound diagram: one that
// saves and reopens unchanged and without a warning, and whose export to each format can be read back.

#include "fixtures/packages.h"
#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/load.h"
#include "io/formats/read_context.h"
#include "io/formats/write_context.h"
#include "model/visibility.h"

#include <algorithm>
#include <stdexcept>

namespace elbowroom::fuzz {

struct BrokenClaim : std::logic_error {
    using std::logic_error::logic_error;
};

inline void require(bool holds, const QString& claim) {
    if (!holds)
        throw BrokenClaim("It does not hold that " + claim.toStdString());
}

/// Stands in for the router and the painters, which have fuzzers and tests of their own.
class PlainWriting : public WriteContext {
public:
    struct NeedsPainting {};

    explicit PlainWriting(const QList<Page>& pages) : diagram_{.pages = pages} {}

    [[nodiscard]] const Diagram& diagram() const override { return diagram_; }
    QList<DrawnPage> drawnPages() override {
        DrawnPage drawn{diagram_.pages.first()};
        for (const Connector& connector : std::as_const(drawn.page.connectors))
            drawn.connectors.insert(connector.id, {{{0, 0}, {0, 10}, {10, 10}}, connector.labels});
        return {drawn};
    }
    [[nodiscard]] bool embeds() const override { return true; }
    QByteArray svg(const QByteArray& /*elbow*/) override { throw NeedsPainting(); }
    QByteArray png(const QByteArray& /*elbow*/) override { throw NeedsPainting(); }
    QByteArray pdf() override { throw NeedsPainting(); }

private:
    Diagram diagram_;
};

inline void checkSaving(const Diagram& diagram) {
    const QByteArray saved = writeElbow(diagram);
    const Loaded reopened = readDiagram(saved);
    const bool onlyUnknownWords = std::ranges::all_of(
        reopened.warnings, [](const QString& warning) { return warning.contains(u"it is kept"); });
    require(onlyUnknownWords, "a saved diagram reopens without repair: " + reopened.warnings.value(0));
    require(reopened.diagram == diagram, "a saved diagram reopens unchanged");
    require(writeElbow(reopened.diagram) == saved, "saving twice gives the same bytes");
}

inline void checkExport(const FormatEntry& format, const Page& page) try {
    PlainWriting writing({page});
    const Page back = readDiagram(format.write(writing)).diagram.pages.first();
    const auto attached = std::ranges::count_if(shownPage(page).connectors, [](const Connector& connector) {
        return connector.from.shape && connector.to.shape;
    });
    require(back.connectors.size() >= attached,
            QStringLiteral("a %1 keeps every attached connector").arg(format.name));
    if (format.lossless) {
        require(back.shapes.size() == page.shapes.size() && back.connectors.size() == page.connectors.size(),
                QStringLiteral("a %1 keeps every item").arg(format.name));
    }
} catch (const PlainWriting::NeedsPainting&) {
    return;
} catch (const FileError& error) {
    require(false, QStringLiteral("a %1 can be read back: %2").arg(format.name, error.message()));
}

/// The file that an input stands for. Changing the bytes of a ZIP would seldom get past its checksums.
inline QByteArray fileOf(const QByteArray& input) {
    return input.startsWith(fixtures::partMark) ? fixtures::packaged(input) : input;
}

/// Whether the table would hand the file to that format's reader, or refuse it before it knew.
inline bool isFor(Format format, const QByteArray& file) try {
    ReadContext context;
    Content content(file, context);
    const auto formats = allFormats();
    const auto entry =
        std::ranges::find_if(formats, [&](const FormatEntry& one) { return one.recognises(content); });
    return entry != formats.end() && entry->format == format;
} catch (const FileError&) {
    return true;
}

/// Returns whether the input was read. Throws BrokenClaim.
inline bool checkReading(const QByteArray& input) {
    Diagram diagram;
    try {
        diagram = readDiagram(fileOf(input)).diagram;
    } catch (const FileError& error) {
        require(!error.cause().isEmpty(), "a refusal names its cause");
        return false;
    }
    checkSaving(diagram);
    for (const FormatEntry& format : allFormats()) {
        if (format.read && format.write)
            checkExport(format, diagram.pages.first());
    }
    return true;
}

} // namespace elbowroom::fuzz
