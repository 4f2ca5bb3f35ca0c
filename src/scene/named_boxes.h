#pragma once

#include "base/box_index.h"

#include <QHash>
#include <QStringList>

namespace elbowroom {

/// One box for each id, found by id or by place.
class NamedBoxes {
public:
    void set(const QString& id, const QRectF& box) {
        remove(id);
        boxes_.insert(id, box);
        index_.insert(box, id);
    }
    void remove(const QString& id) {
        if (boxes_.contains(id))
            index_.remove(boxes_.take(id), id);
    }

    [[nodiscard]] bool isEmpty() const { return boxes_.isEmpty(); }
    [[nodiscard]] const QHash<QString, QRectF>& all() const { return boxes_; }

    /// In no particular order.
    [[nodiscard]] QStringList touching(const QRectF& area) const {
        QStringList ids;
        index_.visit(area, [&](const QString& id) { ids.append(id); });
        return ids;
    }

private:
    QHash<QString, QRectF> boxes_;
    BoxIndex<QString> index_;
};

} // namespace elbowroom
