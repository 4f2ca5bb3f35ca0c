#pragma once

#include <QHash>
#include <QRectF>
#include <QSet>
#include <QString>

namespace elbowroom {

/// Whether two boxes share a point. Unlike QRectF::intersects, it holds for lines and points too.
inline bool touches(const QRectF& a, const QRectF& b) {
    return a.left() <= b.right() && b.left() <= a.right() && a.top() <= b.bottom() && b.top() <= a.bottom();
}

/// Finds the boxes in an area at a cost that follows the area and not the page.
class BoxGrid {
public:
    void set(const QString& id, const QRectF& box);
    void remove(const QString& id);
    [[nodiscard]] bool isEmpty() const { return boxes_.isEmpty(); }
    /// In no particular order.
    [[nodiscard]] QSet<QString> touching(const QRectF& area) const;

private:
    QHash<QString, QRectF> boxes_;
    QHash<std::pair<int, int>, QSet<QString>> cells_;
    QSet<QString> oversized_; ///< Boxes that would fill too many cells.
};

} // namespace elbowroom
