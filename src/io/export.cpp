#include "io/export.h"

#include "base/polyline.h"
#include "io/as_shown.h"
#include "io/fitted_text.h"
#include "io/formats/embedded.h"
#include "io/formats/losses.h"
#include "io/formats/read_context.h"
#include "io/formats/write_context.h"
#include "model/visibility.h"
#include "render/bitmap.h"
#include "render/dark_variant.h"
#include "render/image_painter.h"
#include "render/picture_formats.h"
#include "render/printout.h"
#include "scene/page_routes.h"
#include "scene/text/fonts.h"

namespace elbowroom {
namespace {

bool needsLayout(const Connector& connector) {
    return connector.keptRoute.isEmpty() || std::ranges::any_of(connector.labels, [](const Label& label) {
               return !label.along || label.distance;
           });
}

DrawnConnector drawnAs(const Connector& connector, const ConnectorGeometry& placed) {
    QList<Label> labels = connector.labels;
    for (qsizetype i = 0; i < labels.size(); ++i) {
        Label& label = labels[i];
        if ((label.along && !label.distance) || placed.labels[i].isEmpty())
            continue;
        const RoutePlace place = placeNearest(placed.points, placed.labels[i].center());
        label.along = place.along;
        label.beside = place.beside;
        label.distance.reset();
        label.offset = {};
        label.style.edit().align.reset();
        label.style.edit().verticalAlign.reset();
    }
    return {placed.points, labels};
}

DrawnPage drawn(const Page& page, const routing::Settings& settings, const Task& task) {
    // A connector that is hidden has no route, so it goes straight between the middles of its ends.
    QHash<QString, QPointF> middles;
    for (const Shape& shape : page.shapes)
        middles.insert(shape.id, shape.box.center());
    const auto placeOf = [&](const End& end) { return end.shape ? middles.value(*end.shape) : end.point; };
    DrawnPage result{page};
    for (const Connector& connector : page.connectors) {
        const bool routed = !connector.keptRoute.isEmpty();
        result.connectors.insert(
            connector.id,
            {routed ? connector.keptRoute : QList{placeOf(connector.from), placeOf(connector.to)},
             connector.labels, routed});
    }
    if (std::ranges::none_of(page.connectors, needsLayout))
        return result;
    const Page shown = shownPage(page);
    PageRoutes layout(shown, settings);
    layout.update(task.forRouter());
    task.check();
    for (const Connector& connector : shown.connectors) {
        if (needsLayout(connector))
            result.connectors.insert(connector.id, drawnAs(connector, layout.connector(connector.id)));
    }
    return result;
}

/// Keeps only the part, which then refers to nothing outside it: an end at a shape that is left out
/// lies loose where it was drawn.
Page partOf(const DrawnPage& whole, const PictureContent::Part& part) {
    Page page{.name = whole.page.name,
              .shapes = whole.page.shapes,
              .connectors = whole.page.connectors,
              .flow = whole.page.flow,
              .trunks = whole.page.trunks,
              .search = whole.page.search,
              .layers = whole.page.layers,
              .background = whole.page.background,
              .paper = whole.page.paper};
    page.shapes.removeIf([&](const Shape& shape) { return !part.shapes.contains(shape.id); });
    page.connectors.removeIf(
        [&](const Connector& connector) { return !part.connectors.contains(connector.id); });
    for (Shape& shape : page.shapes) {
        if (shape.parent && !part.shapes.contains(*shape.parent))
            shape.parent.reset();
    }
    for (Connector& connector : page.connectors) {
        const QList<QPointF> points = whole.connectors.value(connector.id).points;
        const auto isLeftOut = [&](const End& end) {
            return end.shape ? !part.shapes.contains(*end.shape)
                             : end.connector && !part.connectors.contains(*end.connector);
        };
        if (isLeftOut(connector.from))
            connector.from = {.point = points.first()};
        if (isLeftOut(connector.to))
            connector.to = {.point = points.last()};
        if (connector.under && !part.shapes.contains(*connector.under))
            connector.under.reset();
    }
    return page;
}

/// What goes into the file as a diagram that can be opened.
Diagram storedPart(Format format, Diagram diagram, const ExportOptions& options, const Task& task) {
    if (!isPicture(format) || options.embedding == Embedding::Pages)
        return chosenPart(diagram, options, task);
    if (format == Format::Pdf || !options.embed)
        return {};
    if (options.embedding == Embedding::Diagram)
        return diagram;
    diagram.pages = {shownPage(diagram.pages.at(options.page.value_or(0)))};
    const Page page = chosenPart(diagram, {.content = options.content}, task).pages.first();
    return {.routing = diagram.routing, .pages = {pageAsShown(page, Interactive(format == Format::Svg))}};
}

class Exporter : public WriteContext {
public:
    Exporter(Format format, const Diagram& diagram, const ExportOptions& options, const Task& task)
        : whole_(diagram), kept_(storedPart(format, diagram, options, task)), options_(options), task_(task) {
        if (options.page || options.content.only)
            whole_.pages = {diagram.pages.at(options.page.value_or(0))};
        if (whole_.pages.size() > 1 && entryOf(format).showsOnePage) {
            warn(FileText::tr("this format shows one page, so it shows the first of %1")
                     .arg(whole_.pages.size()),
                 Warning::Kind::Pages);
        }
    }

    [[nodiscard]] const Diagram& diagram() const override { return kept_; }

    QList<DrawnPage> drawnPages() override {
        QList<DrawnPage> pages;
        for (qsizetype i = 0; i < whole_.pages.size(); ++i) {
            pages.append(drawn(whole_.pages[i], whole_.routing, task_));
            pages.last().page = kept_.pages[i];
            fitTexts(pages.last());
        }
        return pages;
    }

    [[nodiscard]] bool embeds() const override { return options_.embed; }

    QByteArray svg(const QByteArray& elbow) override {
        const Picture picture = pictureOf(0);
        warnOfMissingImages(picture.page());
        warnOfFormulas({picture.page()});
        return toSvg(picture, pictureOptions(elbow));
    }

    QByteArray png(const QByteArray& elbow) override {
        const Picture picture = pictureOf(0);
        if (const double scale = imageScale(picture, options_.scale); scale < options_.scale) {
            warn(FileText::tr("the scale was lowered to %1, as the picture would be too large")
                     .arg(scale, 0, 'g', 3),
                 Warning::Kind::Size);
        }
        warnOfMissingFonts({picture.page()});
        warnOfMissingImages(picture.page());
        return toPng(picture, pictureOptions(elbow));
    }

    QByteArray pdf() override {
        QList<Printout> printouts;
        QList<Page> shown;
        for (qsizetype i = 0; i < whole_.pages.size(); ++i) {
            const Printout& printout = printouts.emplaceBack(pictureOf(i));
            const Page& page = shown.emplaceBack(printout.picture.page());
            if (printout.isShrunk() && !printout.warning().isEmpty())
                warn(FileText::tr("page %1: %2").arg(quoted(page.name), printout.warning()),
                     Warning::Kind::Size);
            warnOfMissingImages(page);
        }
        warnOfMissingFonts(shown);
        return toPdf(sheetsOf(printouts), whole_.pages.first().name);
    }

private:
    void warnOfMissingFonts(const QList<Page>& pages) {
        if (const QString warning = missingFontsWarning(pages); !warning.isEmpty())
            warn(warning, Warning::Kind::Font);
        warnOfFormulas(pages);
    }

    void warnOfFormulas(const QList<Page>& pages) {
        if (const QString warning = formulaWarning(pages); !warning.isEmpty())
            warn(warning, Warning::Kind::Font);
    }

    void warnOfMissingImages(const Page& page) {
        for (const Shape& shape : page.shapes) {
            const Artwork& art = *shape.art;
            if (art.image.isNull() ||
                (art.image.isSvg() ? !naturalSize(art.image).isEmpty()
                                   : !printablePixels(art, shape.box.size(), {}).isNull()))
                continue;
            warn(FileText::tr("the image of %1 is not drawn: %2")
                     .arg(quotedItem(shape.label, shape.id), whyUnreadable(art.image)),
                 Warning::Kind::Image);
        }
    }

    [[nodiscard]] Picture pictureOf(qsizetype page) const {
        PictureContent content = options_.content;
        if (page != options_.exploredPage)
            content.explored.reset();
        return {options_.dark ? darkVariant(whole_.pages[page]) : whole_.pages[page], whole_.routing, content,
                task_};
    }

    [[nodiscard]] PictureOptions pictureOptions(const QByteArray& elbow) const {
        return {.scale = options_.scale, .transparent = options_.transparent, .source = elbow};
    }

    Diagram whole_; ///< The chosen pages, which give the routes.
    Diagram kept_;  ///< What of them goes into the file.
    const ExportOptions& options_;
    const Task& task_;
};

/// Throws FileError, with the reader's own cause, for a file that could not be opened. Returns nothing for
/// the formats that hold our own JSON or no diagram, as they lose nothing that they are given.
std::optional<Loaded> readBack(Format format, const QByteArray& bytes, const WriteContext& written,
                               const Task& task) try {
    const FormatEntry& entry = entryOf(format);
    if (!entry.read || (entry.isEditablePicture() && !written.embeds()))
        return std::nullopt;
    if (format != Format::Elbow && !isPicture(format))
        return readDiagram(bytes, task);
    checkSize(bytes.size());
    ReadContext limits;
    for (const Page& page : written.diagram().pages) {
        limits.countPage();
        limits.countItems(page.shapes.size() + page.connectors.size());
    }
    return std::nullopt;
} catch (const FileError& error) {
    throw FileError(
        FileText::tr("the result could not be opened again, so it was not written: %1").arg(error.message()));
}

} // namespace

Diagram chosenPart(const Diagram& diagram, const ExportOptions& options, const Task& task) {
    const Page& page = diagram.pages.at(options.page.value_or(0));
    if (options.content.only)
        return {.routing = diagram.routing,
                .pages = {partOf(drawn(page, diagram.routing, task), *options.content.only)}};
    Diagram part = diagram;
    if (options.page)
        part.pages = {page};
    return part;
}

Exported exportAs(Format format, const Diagram& diagram, const ExportOptions& options, const Task& task) try {
    const FormatEntry& entry = entryOf(format);
    Exporter exporter(format, diagram, options, task);
    Exported exported{entry.write(exporter), exporter.warnings()};
    if (entry.isEditablePicture() && exporter.embeds())
        exported.bytes = withChecksum(std::move(exported.bytes));
    if (const std::optional<Loaded> reread = readBack(format, exported.bytes, exporter, task)) {
        Diagram written = exporter.diagram();
        if (entry.showsOnePage && !entry.lossless) // The exporter has warned of the other pages.
            written.pages.resize(1);
        if (!reread->unplaced.isEmpty()) // A text is itself a source, so the link to one is no loss.
            written.source = {};
        for (const Loss& loss : findLosses(written, *reread)) {
            exported.warnings.append({Warning::Kind::Loss, loss.sentence()});
            exported.losses.append(loss.what);
        }
    }
    return exported;
} catch (const std::runtime_error& error) {
    throw FileError(QString::fromUtf8(error.what()));
}

} // namespace elbowroom
