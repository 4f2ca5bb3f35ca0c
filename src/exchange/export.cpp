#include "exchange/export.h"

#include "formats/drawio/drawio_writer.h"
#include "formats/elbow/elbow_writer.h"
#include "formats/file_io.h"
#include "formats/mermaid/mermaid_writer.h"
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

class Exporter {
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

    Exported write(Format format) {
        QByteArray bytes = bytesIn(format);
        return {std::move(bytes), warnings_};
    }

private:
    QByteArray bytesIn(Format format) {
        switch (format) {
        case Format::Elbow: return writeElbow(kept_);
        case Format::Drawio: return drawioBytes();
        case Format::Mermaid:
            noteFirstPageOnly();
            noteLooseEnds({kept_.pages.first()});
            return writeMermaid(kept_.pages.first());
        case Format::Markdown: noteLooseEnds(kept_.pages); return writeMarkdown(kept_.pages);
        case Format::Svg: noteFirstPageOnly(); return toSvg(pictureOf(0), pictureOptions());
        case Format::Png: noteFirstPageOnly(); return pngBytes();
        case Format::Pdf: return pdfBytes();
        }
        Q_UNREACHABLE();
    }

    [[nodiscard]] QByteArray drawioBytes() const {
        QList<DrawnPage> pages;
        for (qsizetype i = 0; i < whole_.pages.size(); ++i) {
            pages.append(drawn(whole_.pages[i], whole_.routing, progress_));
            pages.last().page = kept_.pages[i];
        }
        return writeDrawio(pages);
    }

    [[nodiscard]] Picture pictureOf(qsizetype page) const {
        PictureContent content = options_.content;
        if (page != options_.exploredPage)
            content.explored.reset();
        return {whole_.pages[page], whole_.routing, content, progress_};
    }

    [[nodiscard]] PictureOptions pictureOptions() const {
        return {.scale = options_.scale,
                .transparent = options_.transparent,
                .source = options_.embed ? writeElbow(kept_) : QByteArray()};
    }

    QByteArray pngBytes() {
        const Picture picture = pictureOf(0);
        if (const double scale = imageScale(picture, options_.scale); scale < options_.scale)
            warnings_.append(FileText::tr("the scale was lowered to %1, as the picture would be too large")
                                 .arg(scale, 0, 'g', 3));
        return toPng(picture, pictureOptions());
    }

    [[nodiscard]] QByteArray pdfBytes() const {
        QList<Picture> pictures;
        for (qsizetype i = 0; i < whole_.pages.size(); ++i)
            pictures.append(pictureOf(i));
        return toPdf(pictures, whole_.pages.first().name);
    }

    void noteFirstPageOnly() {
        if (kept_.pages.size() > 1)
            warnings_.append(FileText::tr("this format shows one page, so it shows the first of %1")
                                 .arg(kept_.pages.size()));
    }

    void noteLooseEnds(const QList<Page>& pages) {
        qsizetype loose = 0;
        for (const Page& page : pages)
            loose += std::ranges::count_if(
                page.connectors, [](const Connector& link) { return !link.from.shape || !link.to.shape; });
        if (loose > 0)
            warnings_.append(
                FileText::tr("Mermaid has no loose ends, so connectors with one were left out (%1)")
                    .arg(loose));
    }

    Diagram whole_; ///< The chosen pages, which give the routes.
    Diagram kept_;  ///< What of them goes into the file.
    const ExportOptions& options_;
    const routing::Progress& progress_;
    QStringList warnings_;
};

} // namespace

Exported exportAs(Format format, const Diagram& diagram, const ExportOptions& options,
                  const routing::Progress& progress) try {
    return Exporter(diagram, options, progress).write(format);
} catch (const PictureCancelled&) {
    throw Cancelled();
} catch (const std::runtime_error& error) {
    throw FileError(QString::fromUtf8(error.what()));
}

QStringList exportDiagram(const QString& path, const Diagram& diagram, const ExportOptions& options,
                          const routing::Progress& progress) try {
    const auto format = formatNamedBy(path);
    if (!format)
        throw FileError(FileText::tr("the extension names no format that can be written"));
    const Exported exported = exportAs(*format, diagram, options, progress);
    writeFile(path, exported.bytes);
    return exported.warnings;
} catch (const FileError& error) {
    throw error.inFile(path);
}

} // namespace elbowroom
