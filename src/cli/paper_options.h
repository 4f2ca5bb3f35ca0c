#pragma once

#include "model/diagram.h"

#include <QCommandLineParser>

namespace elbowroom {

/// What --paper, --landscape and --tile ask for. A page keeps its margins.
class PaperOptions {
public:
    static QList<QCommandLineOption> options();

    /// Throws UsageError.
    explicit PaperOptions(const QCommandLineParser& arguments);

    /// Throws UsageError if a page has no paper to turn or to tile.
    [[nodiscard]] Diagram appliedTo(Diagram diagram) const;

private:
    const PaperSize* size_ = nullptr;
    bool cropped_ = false;
    bool landscape_ = false;
    bool tiled_ = false;
};

} // namespace elbowroom
