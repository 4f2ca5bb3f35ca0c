#include "io/formats/interchange.h"

#include <QUrlQuery>

#include <algorithm>
#include <cmath>
#include <map>

namespace elbowroom {
namespace {

struct RoutingLength {
    const char* key;
    double routing::Settings::*member;
    double least;
    double most;
};

constexpr std::array<RoutingLength, 4> routingLengths{{{"clearance", &routing::Settings::clearance, 0, 1'000},
                                                       {"spacing", &routing::Settings::spacing, 0, 1'000},
                                                       {"bendCost", &routing::Settings::bendCost, 0, 10'000},
                                                       {"step", &routing::Settings::step, 1, 10'000}}};

} // namespace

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
    const auto rounded = [](double share) { return std::round(share * 10'000) / 10'000; };
    const QRectF part = shares & whole;
    const QRectF crop(rounded(part.x()), rounded(part.y()), rounded(part.width()), rounded(part.height()));
    return shares.isValid() && crop.isValid() && crop != whole ? std::optional(crop) : std::nullopt;
}

QString routingText(const routing::Settings& settings) {
    if (settings == routing::Settings())
        return {};
    QUrlQuery query{{"search", wordFor<routing::Search>(settings.search)},
                    {"strategy", wordFor<routing::Strategy>(settings.strategy)}};
    for (const RoutingLength& length : routingLengths)
        query.addQueryItem(length.key, QString::number(settings.*length.member, 'g', 10));
    return query.toString();
}

routing::Settings routingFrom(const QString& text) {
    const QUrlQuery query(text.left(1000));
    routing::Settings settings;
    settings.search = fromWord<routing::Search>(query.queryItemValue("search")).value_or(settings.search);
    settings.strategy =
        fromWord<routing::Strategy>(query.queryItemValue("strategy")).value_or(settings.strategy);
    for (const RoutingLength& length : routingLengths) {
        bool valid = false;
        const double value = query.queryItemValue(length.key).toDouble(&valid);
        if (valid && value >= length.least && value <= length.most)
            settings.*length.member = value;
    }
    return settings;
}

} // namespace elbowroom
