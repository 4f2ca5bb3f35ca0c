#include "render/dark_variant.h"
#include "render/shape_painter.h"
#include "ui/canvas/adornments.h"
#include "ui/panels/panels.h"
#include "ui/widgets/throttle.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPixmap>

namespace elbowroom {
namespace {

/// On a larger page the map waits for the end of a gesture, and is drawn roughly.
constexpr qsizetype mostShapesMappedLive = 300;
constexpr double greatestMapScale = 0.25;

class Overview : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(elbowroom::Overview)
public:
    explicit Overview(PageView& view) : view_(view), throttle_(200, [this] { redraw(); }) {
        setAccessibleName(tr("Overview map"));
        setMinimumHeight(80);
        setCursor(Qt::PointingHandCursor);
        connect(&view.workspace().layout, &LiveRoutes::updated, &throttle_, &Throttle::request);
        connect(&view.workspace().document, &Document::edited, &throttle_, &Throttle::request);
        connect(&view.workspace().document, &Document::pageReplaced, &throttle_, &Throttle::request);
        connect(&view, &PageView::viewChanged, this, qOverload<>(&QWidget::update));
    }

    [[nodiscard]] QSize sizeHint() const override { return {200, 180}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), toQColor(view_.paper()));
        painter.drawPixmap(0, 0, map_);
        if (view_.workspace().document.page().shapes.isEmpty())
            return;
        QColor accent(accentRgb);
        painter.setPen(accent);
        accent.setAlpha(14);
        painter.setBrush(accent);
        painter.drawRect(toMap_.mapRect(view_.visibleArea()) & QRectF(rect()).adjusted(0, 0, -1, -1));
    }

    void resizeEvent(QResizeEvent* /*event*/) override { throttle_.request(); }

    void showEvent(QShowEvent* /*event*/) override { redraw(); }

    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::PaletteChange)
            throttle_.request();
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (event->buttons().testFlag(Qt::LeftButton))
            view_.centreOn(toMap_.inverted().map(event->position()));
    }

private:
    void redraw() {
        const Workspace& workspace = view_.workspace();
        const Page& page = workspace.document.page();
        const bool small = page.shapes.size() <= mostShapesMappedLive;
        if (!isVisible() || size().isEmpty() || (!small && workspace.document.isStepOpen()))
            return;
        const QRectF bounds = grownBy(workspace.pageBounds(), 1);
        const double scale =
            std::min({greatestMapScale, width() * 0.88 / bounds.width(), height() * 0.88 / bounds.height()});
        toMap_ = QTransform::fromTranslate(width() / 2.0, height() / 2.0).scale(scale, scale);
        toMap_.translate(-bounds.center().x(), -bounds.center().y());

        map_ = QPixmap(size() * devicePixelRatioF());
        map_.setDevicePixelRatio(devicePixelRatioF());
        map_.fill(toQColor(view_.paper()));
        QPainter painter(&map_);
        painter.setTransform(toMap_);
        for (const Shape& shape : page.shapes)
            if (workspace.document.visibility().shows(shape))
                paintShapeBody(painter, view_.showsDarkVariant() ? darkVariant(shape) : shape,
                               Detail::Sketch);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(QPen(QColor(small ? 0x8894a3 : 0xb8c0ca), 0));
        for (const Connector& connector : page.connectors)
            if (const ConnectorGeometry* route = workspace.route(connector.id))
                painter.drawPolyline(route->points);
        update();
    }

    PageView& view_;
    QPixmap map_;
    QTransform toMap_;
    Throttle throttle_;
};

} // namespace

QWidget* newOverview(PageView& view) {
    return new Overview(view);
}

} // namespace elbowroom
