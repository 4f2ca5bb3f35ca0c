#include "io/as_shown.h"

#include "model/style_properties.h"
#include "model/visibility.h"
#include "render/bitmap.h"
#include "render/image_painter.h"

#include <QSet>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace elbowroom {
namespace {

/// The elements and attributes of an SVG image that draw. The rest is where editors leave their notes, such
/// as the file's path or a whole diagram.
QByteArray drawingPartsOf(const QByteArray& svg) {
    static const QStringList notes{"metadata", "title", "desc", "script", "foreignObject"};
    QXmlStreamReader reader(svg);
    QByteArray result;
    QXmlStreamWriter writer(&result);
    writer.writeDefaultNamespace("http://www.w3.org/2000/svg");
    writer.writeNamespace("http://www.w3.org/1999/xlink", "xlink");
    while (reader.readNext() != QXmlStreamReader::Invalid) {
        const QXmlStreamAttributes attributes = reader.attributes();
        const bool unseen = !reader.prefix().isEmpty() && reader.prefix() != u"svg";
        if (reader.isStartElement() &&
            (unseen || notes.contains(reader.name()) || attributes.value("display") == u"none" ||
             attributes.value("style").toString().remove(u' ').contains("display:none"))) {
            reader.skipCurrentElement();
        } else if (reader.isStartElement()) {
            writer.writeStartElement(reader.name().toString());
            for (const QXmlStreamAttribute& attribute : attributes) {
                const QString name = attribute.qualifiedName().toString();
                if (name == u"xlink:href" || name == u"xml:space" ||
                    (!name.contains(u':') && !name.startsWith("data-") && name != u"content"))
                    writer.writeAttribute(name, attribute.value().toString());
            }
        } else if (reader.isEndElement() || reader.isCharacters()) {
            writer.writeCurrentToken(reader);
        }
    }
    return result;
}

Style shownStyle(const Style& style) {
    Style shown;
    forEachStyleProperty([&](auto property) { shown.*property.setting = style.*property.setting; });
    return shown;
}

Drawing shownDrawing(const Drawing& drawing) {
    Drawing shown{.textArea = drawing.textArea};
    for (const Figure& figure : drawing.figures)
        shown.figures.append({figure.path, figure.fill, figure.stroke, figure.strokeWidth, figure.dash});
    return shown;
}

/// Takes the part that has no ink out of a label.
void keepInkedText(const ResolvedStyle& style, QString& label, StyledText& styled) {
    const auto lacksInk = [&](const TextRun& run) {
        return style.textOpacity == 0 || run.style.colour.value_or(style.fontColor).none ||
               run.style.size == 0;
    };
    if (styled.paragraphs.isEmpty() && !lacksInk({}))
        return;
    StyledText text = shownText(label, styled);
    for (Paragraph& paragraph : text.paragraphs) {
        paragraph.unknown.clear();
        paragraph.runs.removeIf(lacksInk);
        for (TextRun& run : paragraph.runs)
            run.style.unknown.clear();
    }
    storeText(text, label, styled);
}

class ShownPageBuilder {
public:
    ShownPageBuilder(const Page& page, Interactive interactive)
        : page_(shownPage(page)), interactive_(interactive == Interactive::Yes) {
        for (const Connector& connector : page_.connectors)
            connectorIds_.insert(connector.id);
    }

    Page build() {
        Page shown{.name = page_.name,
                   .flow = page_.flow,
                   .trunks = page_.trunks,
                   .search = page_.search,
                   .background = page_.background,
                   .title = page_.title,
                   .accessibleTitle = interactive_ ? page_.accessibleTitle : QString(),
                   .description = interactive_ ? page_.description : QString()};
        if (const auto& paper = page_.paper)
            shown.paper = {paper->size, paper->margins, paper->tiled, paper->scale};
        shown.shapes.reserve(page_.shapes.size());
        shown.connectors.reserve(page_.connectors.size());
        for (const Shape& shape : page_.shapes)
            shown.shapes.append(shownShape(shape));
        for (const Connector& connector : page_.connectors)
            shown.connectors.append(shownConnector(connector));
        return shown;
    }

private:
    /// A link to another page would give away that page's name, and could not be followed.
    [[nodiscard]] Extras shownExtras(const Extras& extras) const {
        if (!interactive_)
            return {};
        return {.link = extras.link.startsWith(u'#') ? QString() : extras.link, .tooltip = extras.tooltip};
    }

    Image shownImage(const Shape& shape, const ResolvedStyle& style) {
        const Artwork& art = *shape.art;
        if (art.image.isNull() || style.opacity == 0 || naturalSize(art.image).isEmpty())
            return {};
        if (art.image.isSvg() && !art.crop && !art.image.bytes().contains("data:image/"))
            return Image(drawingPartsOf(art.image.bytes()));
        const QImage pixels =
            printablePixels(art, shape.box.size(), style.stroke.none ? style.fontColor : style.stroke);
        Image& encoded = encodedImages_[pixels.cacheKey()];
        if (encoded.isNull())
            encoded = encodeLike(art.image, pixels);
        return encoded;
    }

    Shape shownShape(const Shape& shape) {
        const ResolvedStyle style = resolvedStyle(shape);
        const Artwork& art = *shape.art;
        Shape shown{.id = shape.id,
                    .kind = shape.kind,
                    .box = shape.box,
                    .parent = shape.parent,
                    .role = shape.role,
                    .group = shape.group,
                    .collapsed = shape.collapsed,
                    .flow = shape.flow,
                    .pose = shape.pose,
                    .style = shownStyle(*shape.style),
                    .art = Artwork{.drawing = shownDrawing(art.drawing),
                                   .stencil = art.stencil,
                                   .image = shownImage(shape, style),
                                   .stretched = art.stretched,
                                   .imageArea = art.imageArea,
                                   .symbol = art.symbol,
                                   .symbolFilled = art.symbolFilled,
                                   .markers = art.markers},
                    .extras = shownExtras(*shape.extras)};
        shown.label = shape.label;
        shown.styled = shape.styled;
        keepInkedText(style, shown.label, shown.styled);
        if (shape.kind == Kind::Table && !shape.collapsed)
            for (const TableRow& row : shape.rows)
                shown.rows.append({row.id, row.cells, row.ruled});
        return shown;
    }

    [[nodiscard]] End shownEnd(const End& end) const {
        const bool hostShows = end.connector && connectorIds_.contains(*end.connector);
        return {end.shape, end.side, end.at, end.point, end.row, hostShows ? end.connector : std::nullopt};
    }

    [[nodiscard]] Connector shownConnector(const Connector& connector) const {
        Connector shown{.id = connector.id,
                        .from = shownEnd(connector.from),
                        .to = shownEnd(connector.to),
                        .route = connector.route,
                        .keptRoute = connector.keptRoute,
                        .under = connector.under,
                        .style = shownStyle(*connector.style),
                        .extras = shownExtras(*connector.extras)};
        for (const Via& via : connector.via)
            shown.via.append({via.x, via.y});
        for (const Label& label : connector.labels) {
            Label& kept = shown.labels.emplaceBack(Label{.along = label.along,
                                                         .distance = label.distance,
                                                         .beside = label.beside,
                                                         .offset = label.offset,
                                                         .style = shownStyle(*label.style)});
            kept.text = label.text;
            kept.styled = label.styled;
            keepInkedText(resolvedStyle(connector, label), kept.text, kept.styled);
        }
        return shown;
    }

    const Page page_;
    bool interactive_;
    QSet<QString> connectorIds_;
    QHash<qint64, Image> encodedImages_; ///< By the cache key of their pixels, as shapes often share one.
};

} // namespace

Page pageAsShown(const Page& page, Interactive interactive) {
    return ShownPageBuilder(page, interactive).build();
}

} // namespace elbowroom
