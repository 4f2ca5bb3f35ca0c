#include "ui/canvas/sheet_guides.h"

#include "base/polyline.h"
#include "model/visibility.h"
#include "render/picture.h"

#include <QGraphicsView>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace elbowroom {

SheetGuides::SheetGuides(const Workspace& workspace, QGraphicsView& view)
    : workspace_(workspace), view_(view) {
    // Later, when the scene has caught up, and once for a burst of changes.
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &SheetGuides::follow);
    const auto start = qOverload<>(&QTimer::start);
    for (const auto signal :
         {&Document::edited, &Document::stepEnded, &Document::pageReplaced, &Document::propertiesChanged})
        connect(&workspace.document, signal, &soon_, start);
    connect(&workspace.layout, &LiveRoutes::updated, &soon_, start);
}

void SheetGuides::setVisible(bool visible) {
    visible_ = visible;
    follow();
}

void SheetGuides::follow() {
    if (workspace_.document.isStepOpen())
        return;
    std::optional<Sheets> now;
    if (const auto& paper = workspace_.document.page().paper; paper && visible_ && view_.scene()) {
        const QRectF drawn = view_.scene()->sceneRect();
        const QRectF blank({}, paper->printable() * pixelsPerMillimetre);
        const Page page = paper->tiled ? shownPage(workspace_.document.page()) : Page();
        const auto layoutOf = [&](qsizetype at) { return workspace_.route(page.connectors[at].id); };
        now = sheetsFor(drawn.isEmpty() ? blank : QRectF(grownBy(drawn, Picture::margin).toAlignedRect()),
                        *paper, areasToKeepWhole(page, layoutOf));
    }
    if (std::exchange(sheets_, now) != now)
        view_.resetCachedContent();
}

void SheetGuides::paint(QPainter& painter, const QRectF& exposed) const {
    if (!sheets_)
        return;
    const QColor ink(0x52, 0x60, 0x6d);
    const auto faded = [&](int alpha) { return QColor(ink.red(), ink.green(), ink.blue(), alpha); };
    const QRectF visible = grownBy(exposed, workspace_.pixels(2));
    const QRectF area = sheets_->area();
    QPainterPath desk;
    desk.addRect(visible);
    desk.addRect((area + sheets_->margins) & visible);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillPath(desk, faded(28));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(faded(130), 0));
    painter.drawRect(area + sheets_->margins);

    painter.setPen(QPen(faded(90), 0, Qt::DashLine));
    QList<QLineF> edges;
    for (const Extent column : sheets_->columns)
        for (const double x : {column.start, column.end})
            edges.append({x, area.top(), x, area.bottom()});
    for (const Extent row : sheets_->rows)
        for (const double y : {row.start, row.end})
            edges.append({area.left(), y, area.right(), y});
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    painter.drawLines(edges);
}

} // namespace elbowroom
