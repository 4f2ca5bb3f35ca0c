#include "model/flow.h"

#include "model/quantize.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <cmath>

namespace elbowroom {
namespace {

/// By the wider gap between the two, so that a child far to one side in the next row still lies below.
std::optional<Flow> flowBetween(const QRectF& from, const QRectF& to) {
    const QPointF way = to.center() - from.center();
    const double gapAcross = std::abs(way.x()) - (from.width() + to.width()) / 2;
    const double gapDown = std::abs(way.y()) - (from.height() + to.height()) / 2;
    if (way.isNull())
        return std::nullopt;
    if (gapDown > 0 && way.y() > 0 ? gapAcross > 4 * gapDown : gapAcross > gapDown)
        return way.x() > 0 ? Flow::Right : Flow::Left;
    return way.y() > 0 ? Flow::Down : Flow::Up;
}

} // namespace

std::optional<Flow> prevailingFlow(const Page& page) {
    QHash<QString, QRectF> boxes;
    for (const Shape& shape : page.shapes)
        boxes.insert(shape.id, shape.box);
    const auto boxOf = [&](const End& end) {
        // Rounded as in a file, so that an import and an export agree.
        return quantized(end.shape ? boxes.value(*end.shape) : QRectF(end.point, end.point));
    };
    std::array<qsizetype, 4> votes{};
    for (const Connector& connector : page.connectors)
        if (const std::optional<Flow> flow = flowBetween(boxOf(connector.from), boxOf(connector.to)))
            ++votes.at(static_cast<std::size_t>(*flow));
    const auto* const most = std::ranges::max_element(votes);
    return *most > 0 ? std::optional(static_cast<Flow>(most - votes.data())) : std::nullopt;
}

} // namespace elbowroom
