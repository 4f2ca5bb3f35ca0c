#include "ui/canvas/route_tip.h"

#include "base/polyline.h"
#include "io/formats/file_error.h"
#include "model/wording.h"

#include <QCoreApplication>

namespace elbowroom {
namespace {

struct RouteTipText {
    Q_DECLARE_TR_FUNCTIONS(RouteTip)
};

QStringList labelsOfShapesCrossed(const Document& document, const Connector& connector,
                                  const QPolygonF& route) {
    QStringList labels;
    for (const Shape* shape : document.shapesIn(route.boundingRect())) {
        const bool isEnd = shape->id == connector.from.shape || shape->id == connector.to.shape;
        if (!isEnd && shape->kind != Kind::Container && !shape->label.isEmpty() &&
            runsThrough(route, shape->box))
            labels.append(quoted(shape->label));
    }
    return labels;
}

} // namespace

QString routeTrouble(const Workspace& workspace, const QString& connector) {
    const ConnectorGeometry* route = workspace.route(connector);
    if (!route || route->status == routing::Status::Ok)
        return {};
    if (route->status == routing::Status::Tight)
        return RouteTipText::tr("Tight: there is no room here to keep the full clearance from every shape.");
    const Document& document = workspace.document;
    const QStringList crossed =
        labelsOfShapesCrossed(document, *document.connector(connector), route->points);
    const QString cause =
        crossed.isEmpty() ? RouteTipText::tr("Blocked: shapes wall in one end, so no route avoids them all.")
                          : RouteTipText::tr("Blocked: shapes wall in one end, so the route has to cross %1.")
                                .arg(wording::list(crossed.mid(0, 3)));
    return wording::paragraph(
        {cause, RouteTipText::tr("Move a shape to open a gap, or drag the end elsewhere.")});
}

} // namespace elbowroom
