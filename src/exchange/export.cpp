#include "exchange/export.h"

#include "formats/file_io.h"
#include "formats/load.h"
#include "formats/writing.h"
#include "layout/page_layout.h"
#include "layout/polyline.h"
#include "render/picture_formats.h"

namespace elbowroom {
namespace {

DrawnPage drawn(const Page& page, const routing::Settings& settings, const routing::Progress& progress) {
    PageLayout layout(page, settings);
    if (!layout.update(progress).finished)
        throw Cancelled();
    DrawnPage result{page};
    for (const Connector& connector : page.connectors) {
        const ConnectorLayout& placed = layout.connector(connector.id);
        QList<Label> labels = connector.labels;
        for (qsizetype i = 0; i < labels.size(); ++i) {
            if (!labels[i].along && !placed.labels[i].isEmpty()) {
                const RoutePlace place = placeNearest(placed.points, placed.labels[i].center());
                labels[i] = {.text = labels[i].text, .along = place.along, .beside = place.beside};
            }
        }
        result.connectors.insert(connector.id, {placed.points, labels});
    }
    return result;
}

/// Keeps only the part, which then refers to nothing outside it: an end at a shape that is left out
/// lies loose where it was drawn.
Page partOf(const DrawnPage& whole, const PictureContent::Part& part) {
    Page page{.name = whole.page.name, .shapes = whole.page.shapes, .connectors = whole.page.connectors};
    page.shapes.removeIf([&](const Shape& shape) { return !part.shapes.contains(shape.id); });
    page.connectors.removeIf(
        [&](const Connector& connector) { return !part.connectors.contains(connector.id); });
    for (Shape& shape : page.shapes) {
        if (shape.parent && !part.shapes.contains(*shape.parent))
            shape.parent.reset();
    }
    for (Connector& connector : page.connectors) {
        const QList<QPointF> points = whole.connectors.value(connector.id).points;
        if (connector.from.shape && !part.shapes.contains(*connector.from.shape))
            connector.from = {.point = points.first()};
        if (connector.to.shape && !part.shapes.contains(*connector.to.shape))
            connector.to = {.point = points.last()};
    }
    return page;
}

class Exporter : public Writing {
public:
    Exporter(const Diagram& diagram, const ExportOptions& options, const routing::Progress& progress)
        : whole_(diagram), kept_(diagram), options_(options), progress_(progress) {
        if (options.page || options.content.only)
            whole_.pages = kept_.pages = {diagram.pages.at(options.page.value_or(0))};
        if (options.content.only) {
            const Page part =
                partOf(drawn(whole_.pages.first(), diagram.routing, progress), *options.content.only);
            kept_ = {.routing = diagram.routing, .pages = {part}};
        }
    }

    [[nodiscard]] const Diagram& diagram() const override { return kept_; }

    QList<DrawnPage> drawnPages() override {
        QList<DrawnPage> pages;
        for (qsizetype i = 0; i < whole_.pages.size(); ++i) {
            pages.append(drawn(whole_.pages[i], whole_.routing, progress_));
            pages.last().page = kept_.pages[i];
        }
        return pages;
    }

    [[nodiscard]] bool embeds() const override { return options_.embed; }

    QByteArray svg(const QByteArray& elbow) override {
        return toSvg(pictureOf(0), pictureOptions(elbow));
    }

    QByteArray png(const QByteArray& elbow) override {
        const Picture picture = pictureOf(0);
        if (const double scale = imageScale(picture, options_.scale); scale < options_.scale)
            warn(FileText::tr("the scale was lowered to %1, as the picture would be too large")
                     .arg(scale, 0, 'g', 3));
        return toPng(picture, pictureOptions(elbow));
    }

    QByteArray pdf() override {
        QList<Picture> pictures;
        for (qsizetype i = 0; i < whole_.pages.size(); ++i)
            pictures.append(pictureOf(i));
        return toPdf(pictures, whole_.pages.first().name);
    }

private:
    [[nodiscard]] Picture pictureOf(qsizetype page) const {
        PictureContent content = options_.content;
        if (page != options_.exploredPage)
            content.explored.reset();
        return {whole_.pages[page], whole_.routing, content, progress_};
    }

    [[nodiscard]] PictureOptions pictureOptions(const QByteArray& elbow) const {
        return {.scale = options_.scale, .transparent = options_.transparent, .source = elbow};
    }

    Diagram whole_; ///< The chosen pages, which give the routes.
    Diagram kept_;  ///< What of them goes into the file.
    const ExportOptions& options_;
    const routing::Progress& progress_;
};

/// The format in which the file that a diagram came from can be replaced with nothing lost.
Format formatToReplace(const QString& input, const Diagram& diagram, const ExportOptions& options) {
    const auto refusal = [](const QString& loss) {
        return FileError(
            FileText::tr("it is also the input, and writing over it would lose %1; choose another name")
                .arg(loss));
    };
    const Format format = readDiagram(readFile(input)).format;
    if (!entryOf(format).lossless)
        throw refusal(FileText::tr("whatever in it is not read as part of the diagram"));
    if (options.content.only || (options.page && diagram.pages.size() > 1))
        throw refusal(FileText::tr("the rest of the diagram"));
    if (!options.embed)
        throw refusal(FileText::tr("the editable diagram"));
    return format;
}

} // namespace

Exported exportAs(Format format, const Diagram& diagram, const ExportOptions& options,
                  const routing::Progress& progress) try {
    Exporter exporter(diagram, options, progress);
    if (const qsizetype pages = exporter.diagram().pages.size(); pages > 1 && entryOf(format).showsOnePage)
        exporter.warn(FileText::tr("this format shows one page, so it shows the first of %1").arg(pages));
    QByteArray bytes = entryOf(format).write(exporter);
    return {std::move(bytes), exporter.warnings()};
} catch (const PictureCancelled&) {
    throw Cancelled();
} catch (const std::runtime_error& error) {
    throw FileError(QString::fromUtf8(error.what()));
}

Exported exportFor(const QString& path, Format format, const Diagram& diagram, const ExportOptions& options,
                   const routing::Progress& progress) try {
    const bool overInput =
        std::ranges::any_of(options.inputs, [&](const QString& input) { return isSameFile(input, path); });
    return exportAs(overInput ? formatToReplace(path, diagram, options) : format, diagram, options, progress);
} catch (const FileError& error) {
    throw error.inFile(path);
}

QStringList exportDiagram(const QString& path, const Diagram& diagram, const ExportOptions& options,
                          const routing::Progress& progress) try {
    const auto format = formatNamedBy(path);
    if (!format)
        throw FileError(FileText::tr("the extension names no format that can be written"));
    const Exported exported = exportFor(path, *format, diagram, options, progress);
    writeFile(path, exported.bytes);
    return exported.warnings;
} catch (const FileError& error) {
    throw error.inFile(path);
}

} // namespace elbowroom
