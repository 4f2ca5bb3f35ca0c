#include "ui/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace elbowroom {
namespace {

class PaintedIconEngine : public QIconEngine {
public:
    explicit PaintedIconEngine(IconPainter paint) : paint_(std::move(paint)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new PaintedIconEngine(paint_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto role = mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.3 : 1);
        paint_(*painter, rect, QGuiApplication::palette().color(QPalette::Active, role));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty())
            return {};
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    IconPainter paint_;
};

} // namespace

QIcon themedIcon(const QString& name) {
    QFile file(QStringLiteral(":/icons/%1.svg").arg(name));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    return paintedIcon([svg = file.readAll()](QPainter& painter, const QRectF& box, const QColor& ink) {
        QSvgRenderer(QByteArray(svg).replace("currentColor", ink.name().toLatin1())).render(&painter, box);
    });
}

QIcon applicationIcon() {
    const QIcon drawn = paintedIcon([](QPainter& painter, const QRectF& box, const QColor&) {
        QSvgRenderer(QStringLiteral(":/packaging/elbowroom.svg")).render(&painter, box);
    });
    QIcon icon; // Window managers take only fixed sizes.
    for (const int size : {16, 32, 48, 128})
        icon.addPixmap(drawn.pixmap(size));
    return icon;
}

QIcon paintedIcon(IconPainter paint) {
    return QIcon(new PaintedIconEngine(std::move(paint)));
}

} // namespace elbowroom
