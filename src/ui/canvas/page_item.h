#pragma once

#include <QGraphicsItem>

namespace elbowroom {

/// Paints one part of one shape or connector. It holds no data and takes no input: it looks up
/// what to paint by its id.
class PageItem : public QGraphicsItem {
public:
    /// In drawing order, so that no line runs over a label.
    enum class Layer { Shape, Line, Labels };

    PageItem(Layer layer, QString id);

    /// Also repaints.
    void setBounds(const QRectF& bounds);
    void setRank(qsizetype rank);

    [[nodiscard]] QRectF boundingRect() const override { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Layer layer_;
    QString id_;
    QRectF bounds_;
};

} // namespace elbowroom
