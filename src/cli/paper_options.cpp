#include "cli/paper_options.h"

#include "cli/input.h"

namespace elbowroom {
namespace {

QString paperChoices() {
    QStringList names;
    for (const PaperSize& size : paperSizes())
        names.append(QString::fromUtf8(QByteArrayView(size.name)));
    return names.join(u", ");
}

} // namespace

QList<QCommandLineOption> PaperOptions::options() {
    return {{"paper",
             QStringLiteral("Fit each page on one upright sheet: %1. With none, a PDF is cropped to the "
                            "diagram. Default: the page's own paper.")
                 .arg(paperChoices()),
             "SIZE"},
            {"landscape", "Turn the paper on its side."},
            {"tile", "Spread each page over as many sheets as it takes, instead of shrinking it."}};
}

PaperOptions::PaperOptions(const QCommandLineParser& arguments)
    : size_(paperSizeNamed(arguments.value("paper"))),
      cropped_(arguments.value("paper").compare(u"none", Qt::CaseInsensitive) == 0),
      landscape_(arguments.isSet("landscape")),
      tiled_(arguments.isSet("tile")) {
    if (arguments.isSet("paper") && !size_ && !cropped_)
        refuseValue(arguments, "paper", paperChoices() + " or none");
}

Diagram PaperOptions::appliedTo(Diagram diagram) const {
    for (Page& page : diagram.pages) {
        if (size_)
            page.paper =
                quantized(Paper{.size = size_->upright, .margins = page.paper.value_or(Paper()).margins});
        if (cropped_)
            page.paper.reset();
        if (!landscape_ && !tiled_)
            continue;
        if (!page.paper) {
            throw UsageError(
                QStringLiteral("--%1 needs paper, and page %2 has none. Add --paper A4 or another size.")
                    .arg(landscape_ ? "landscape" : "tile", quoted(page.name)));
        }
        page.paper->size = oriented(page.paper->size, landscape_ || page.paper->isLandscape());
        page.paper->tiled = tiled_ || page.paper->tiled;
        page.paper = quantized(*page.paper);
    }
    return diagram;
}

} // namespace elbowroom
