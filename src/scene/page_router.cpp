#include "scene/page_router.h"

#include "base/polyline.h"
#include "model/outline.h"
#include "model/resolved_style.h"
#include "model/shape_type.h"
#include "model/table.h"
#include "scene/text/shape_label.h"

#include <QHashFunctions>

namespace elbowroom {
namespace {

routing::Role roleOf(const Shape& shape) {
    if (shape.group)
        return routing::Role::Ghost;
    return isOpenContainer(shape) ? routing::Role::Container : routing::Role::Solid;
}

std::optional<std::string> routingId(const std::optional<QString>& id) {
    return id ? std::optional(id->toStdString()) : std::nullopt;
}

routing::End routingEnd(const End& end, double run) {
    if (!end.shape)
        return {.point = {end.point.x(), end.point.y()}, .connector = routingId(end.connector), .run = run};
    return {
        .shape = routingId(end.shape), .side = end.side, .at = end.at, .row = routingId(end.row), .run = run};
}

/// The ids of a shape's caption and title band. No shape has them, since their first bytes do not occur in
/// UTF-8.
std::array<std::string, 2> partIds(const std::string& shape) {
    return {'\xff' + shape, '\xfe' + shape};
}

void setPart(routing::Router& router, const std::string& id, const QRectF& box, routing::Role role) {
    if (box.isEmpty())
        router.removeShape(id);
    else
        router.setShape(id, {toPlane(box), role});
}

/// What no line should run along: the title band or, without one, the strip that holds a title at the top.
QRectF titleStripOf(const Shape& container, const std::optional<Caption>& title) {
    const QRectF& box = container.box;
    const bool isAtTop =
        title && box.contains(title->box) && title->box.top() - box.top() < title->box.height();
    if (const QRectF band = titleBandArea(container); !band.isEmpty() || !isAtTop)
        return band;
    return {box.topLeft(), QPointF(box.right(), title->box.bottom())};
}

void setShape(routing::Router& router, const Shape& shape) {
    const std::string id = shape.id.toStdString();
    router.setShape(id, toRouting(shape));
    const auto [captionId, bandId] = partIds(id);
    const std::optional<Caption> caption = captionOf(shape);
    setPart(router, captionId, caption ? caption->box : QRectF(), routing::Role::Soft);
    setPart(router, bandId,
            roleOf(shape) == routing::Role::Container ? titleStripOf(shape, caption) : QRectF(),
            routing::Role::Band);
}

} // namespace

std::array<double, 2> runsUnderMarks(const ResolvedStyle& look) {
    const auto runUnder = [&](Arrow arrow, std::optional<double> size) {
        const bool isLong = arrow == Arrow::Double || arrow >= Arrow::One;
        return arrow == Arrow::None ? 0 : arrowLength(look.strokeWidth, size) * (isLong ? 2 : 1) + 2;
    };
    return {runUnder(look.startArrow, look.startArrowSize), runUnder(look.endArrow, look.endArrowSize)};
}

std::optional<std::uint32_t> trunkGroupOf(const Connector& connector) {
    const ResolvedStyle look = resolvedStyle(connector);
    // A trunk of lines that point both ways would seem to link their far ends.
    const bool pointsBothWays = look.startArrow == look.endArrow && look.endArrow != Arrow::None;
    if (!look.trunk || pointsBothWays || look.doubled || look.bandWidth > 0)
        return std::nullopt;
    return static_cast<std::uint32_t>(qHashMulti(0, look.stroke.rgb, look.stroke.none, look.strokeWidth,
                                                 look.strokeOpacity, static_cast<int>(look.dash),
                                                 look.dashPattern, static_cast<int>(look.startArrow),
                                                 static_cast<int>(look.endArrow), look.curved));
}

routing::Shape toRouting(const Shape& shape) {
    routing::Shape result{.box = toPlane(boundsOf(shape)),
                          .role = roleOf(shape),
                          .pointed = typeOf(shape).form == Form::Diamond,
                          .flow = shape.flow};
    if (!isRectangular(shape))
        result.outline = toPlane(outline(shape));
    const QList<QRectF> rows = rowAreas(shape);
    for (qsizetype index = 0; index < rows.size(); ++index)
        result.rows.push_back({shape.rows[index].id.toStdString(),
                               rotatedWith(shape, rows[index].center()).y() - result.box.y});
    return result;
}

routing::Connector toRouting(const Connector& connector) {
    const auto [atStart, atEnd] = runsUnderMarks(resolvedStyle(connector));
    routing::Connector result{routingEnd(connector.from, atStart), routingEnd(connector.to, atEnd),
                              connector.route};
    for (const Via& via : connector.via)
        result.via.push_back({via.x, via.y});
    result.trunkGroup = trunkGroupOf(connector);
    result.labelled = !connector.labels.isEmpty();
    result.kept = toPlane(connector.keptRoute);
    return result;
}

PageChange additionOf(const Page& page) {
    return {.shapes = page.shapes, .connectors = page.connectors, .properties = propertiesOf(page)};
}

void applyChange(routing::Router& router, const PageChange& change) {
    if (change.properties)
        router.setConventions(
            {change.properties->flow, change.properties->trunks, change.properties->search});
    for (const QString& id : change.removedConnectors)
        router.removeConnector(id.toStdString());
    for (const QString& id : change.removedShapes) {
        router.removeShape(id.toStdString());
        for (const std::string& part : partIds(id.toStdString()))
            router.removeShape(part);
    }
    for (const Shape& shape : change.shapes)
        setShape(router, shape);
    for (const Connector& connector : change.connectors)
        router.setConnector(connector.id.toStdString(), toRouting(connector));
}

routing::Router routerFor(const Page& page, const routing::Settings& settings) {
    routing::Router router(settings);
    applyChange(router, additionOf(page));
    return router;
}

} // namespace elbowroom
