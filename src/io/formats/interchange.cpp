#include "io/formats/interchange.h"

#include "io/formats/elbow/elbow_keys.h"
#include "model/quantize.h"
#include "model/table.h"

#include <QUrlQuery>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace elbowroom {

DrawnPage withRoundedForks(DrawnPage drawn) {
    if (!drawn.page.trunks)
        return drawn;
    std::map<std::pair<qint64, qint64>, QList<Connector*>> byTip;
    for (Connector& connector : drawn.page.connectors) {
        const DrawnConnector route = drawn.connectors.value(connector.id);
        if (!connector.keptRoute.isEmpty() || !route.routed || route.points.isEmpty() ||
            connector.route != RouteStyle::Orthogonal)
            continue;
        for (const QPointF tip : {route.points.first(), route.points.last()})
            byTip[{qRound64(tip.x()), qRound64(tip.y())}].append(&connector);
    }
    for (const auto& [tip, connectors] : byTip) {
        for (Connector* connector : connectors.size() > 1 ? connectors : QList<Connector*>())
            connector->style.edit().rounded = true;
    }
    return drawn;
}

void joinOpacities(Style& style) {
    if (style.opacity || !style.strokeOpacity || style.strokeOpacity != style.textOpacity ||
        style.strokeOpacity != style.fillOpacity)
        return;
    style.opacity = style.strokeOpacity;
    style.fillOpacity = style.strokeOpacity = style.textOpacity = std::nullopt;
}

std::optional<QRectF> croppedTo(const QRectF& shares) {
    const QRectF whole(0, 0, 1, 1);
    const QRectF part = shares & whole;
    const QRectF crop(quantizedShare(part.x()), quantizedShare(part.y()), quantizedShare(part.width()),
                      quantizedShare(part.height()));
    return shares.isValid() && crop.isValid() && crop != whole ? std::optional(crop) : std::nullopt;
}

QList<QList<QRectF>> cellAreas(const Shape& table) {
    constexpr double margins = 3; // In characters, as the widths are.
    QList<double> widths(columnCount(table), margins);
    for (const TableRow& row : table.rows) {
        for (qsizetype column = 0; row.cells.size() == widths.size() && column < widths.size(); ++column) {
            const QString& text = row.cells[column];
            const auto wide =
                std::ranges::count_if(text, [](QChar letter) { return letter.unicode() >= 0x2e80; });
            widths[column] = std::max(widths[column], margins + static_cast<double>(text.size() + wide));
        }
    }
    const double unit = table.box.width() / std::accumulate(widths.begin(), widths.end(), 0.0);
    QList<QList<QRectF>> areas;
    for (QRectF cell : rowAreas(table)) {
        QList<QRectF>& row = areas.emplaceBack();
        for (const double width : std::as_const(widths)) {
            cell.setWidth(width * unit);
            row.append(cell);
            cell.moveLeft(cell.right());
        }
    }
    return areas;
}

QString routingText(const routing::Settings& settings) {
    if (settings == routing::Settings())
        return {};
    QUrlQuery query;
    const auto add = [&]<class Value>(const char* key, const Value& value, const KeyRule&) {
        if constexpr (std::is_enum_v<Value>)
            query.addQueryItem(key, wordFor<Value>(value));
        else
            query.addQueryItem(key, QString::number(value, 'g', 10));
    };
    const RoutingObject object{settings};
    visitKeys(object, add);
    return query.toString();
}

routing::Settings routingFrom(const QString& text) {
    const QUrlQuery query(text.left(1000));
    const auto take = [&]<class Value>(const char* key, Value& value, const KeyRule& rule) {
        if constexpr (std::is_enum_v<Value>) {
            value = fromWord<Value>(query.queryItemValue(key)).value_or(value);
        } else {
            bool valid = false;
            const double number = query.queryItemValue(key).toDouble(&valid);
            if (valid && number >= rule.range->least && number <= rule.range->most)
                value = number;
        }
    };
    RoutingObject object;
    visitKeys(object, take);
    return object.settings;
}

} // namespace elbowroom
