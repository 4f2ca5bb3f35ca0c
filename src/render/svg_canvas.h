#pragma once

#include "render/annotations.h"
#include "render/text_painter.h"

#include <QPaintDevice>
#include <QSet>

#include <memory>

namespace elbowroom {

/// Turns what is painted on it into SVG elements. Unlike QSvgGenerator it keeps items apart, with their
/// ids, links and tooltips, closes paths, clips, and writes text as whole lines.
class SvgCanvas : public QPaintDevice, public AnnotationSink, public LineSink {
public:
    SvgCanvas(QSize size, QSet<QString> takenIds);
    ~SvgCanvas() override;

    /// The content of the root element.
    [[nodiscard]] QString content() const;

    [[nodiscard]] QPaintEngine* paintEngine() const override;
    void beginItem(const QPainter& painter, const Annotation& item) override;
    void endItem() override;
    void drawTextLine(const TextLine& line, QPointF anchor) override;

protected:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override;

private:
    class Engine;
    QString unusedId(const QString& wanted);

    std::unique_ptr<Engine> engine_;
    QSize size_;
    QSet<QString> ids_;
    bool inLink_ = false;
};

} // namespace elbowroom
