#include "io/export.h"

#include "base/polyline.h"
#include "io/formats/write_context.h"
#include "model/visibility.h"
#include "model/wording.h"
#include "render/dark_variant.h"
#include "render/picture_formats.h"
#include "render/printout.h"
#include "scene/page_layout.h"
#include "scene/text/fonts.h"

namespace elbowroom {
namespace {

bool needsLayout(const Connector& connector) {
    return connector.keptRoute.isEmpty() || std::ranges::any_of(connector.labels, [](const Label& label) {
               return !label.along || label.distance;
           });
}

DrawnConnector drawnAs(const Connector& connector, const ConnectorLayout& placed) {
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
    PageLayout layout(shown, settings);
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
        if (connector.from.shape && !part.shapes.contains(*connector.from.shape))
            connector.from = {.point = points.first()};
        if (connector.to.shape && !part.shapes.contains(*connector.to.shape))
            connector.to = {.point = points.last()};
    }
    return page;
}

class Exporter : public WriteContext {
public:
    Exporter(const Diagram& diagram, const ExportOptions& options, const Task& task)
        : whole_(diagram), kept_(diagram), options_(options), task_(task) {
        if (options.page || options.content.only)
            whole_.pages = kept_.pages = {diagram.pages.at(options.page.value_or(0))};
        if (options.content.only) {
            const Page part =
                partOf(drawn(whole_.pages.first(), diagram.routing, task), *options.content.only);
            kept_ = {.routing = diagram.routing, .pages = {part}};
        }
    }

    [[nodiscard]] const Diagram& diagram() const override { return kept_; }

    QList<DrawnPage> drawnPages() override {
        QList<DrawnPage> pages;
        for (qsizetype i = 0; i < whole_.pages.size(); ++i) {
            pages.append(drawn(whole_.pages[i], whole_.routing, task_));
            pages.last().page = kept_.pages[i];
        }
        return pages;
    }

    [[nodiscard]] bool embeds() const override { return options_.embed; }

    QByteArray svg(const QByteArray& elbow) override { return toSvg(pictureOf(0), pictureOptions(elbow)); }

    QByteArray png(const QByteArray& elbow) override {
        const Picture picture = pictureOf(0);
        if (const double scale = imageScale(picture, options_.scale); scale < options_.scale)
            warn(FileText::tr("the scale was lowered to %1, as the picture would be too large")
                     .arg(scale, 0, 'g', 3));
        noteMissingFonts({whole_.pages.first()});
        return toPng(picture, pictureOptions(elbow));
    }

    QByteArray pdf() override {
        QList<Printout> pages;
        for (qsizetype i = 0; i < whole_.pages.size(); ++i) {
            const Printout& page = pages.emplaceBack(pictureOf(i));
            if (page.isShrunk() && !page.warning().isEmpty())
                warn(FileText::tr("page %1: %2").arg(quoted(whole_.pages[i].name), page.warning()));
        }
        noteMissingFonts(kept_.pages);
        return toPdf(sheetsOf(pages), whole_.pages.first().name);
    }

private:
    void noteMissingFonts(const QList<Page>& pages) {
        if (const QString warning = missingFontsWarning(pages); !warning.isEmpty())
            warn(warning);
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

} // namespace

Exported exportAs(Format format, const Diagram& diagram, const ExportOptions& options, const Task& task) try {
    Exporter exporter(diagram, options, task);
    if (const qsizetype pages = exporter.diagram().pages.size(); pages > 1 && entryOf(format).showsOnePage)
        exporter.warn(FileText::tr("this format shows one page, so it shows the first of %1").arg(pages));
    QByteArray bytes = entryOf(format).write(exporter);
    if (!exporter.losses().isEmpty())
        exporter.warn(FileText::tr("this format cannot store %1").arg(wording::clauses(exporter.losses())));
    return {std::move(bytes), exporter.warnings(), exporter.losses()};
} catch (const std::runtime_error& error) {
    throw FileError(QString::fromUtf8(error.what()));
}

} // namespace elbowroom
