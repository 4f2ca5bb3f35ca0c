#pragma once

#include "model/diagram.h"

#include <QPolygonF>

class QPainter;

namespace elbowroom {

/// What a picture can say of an item besides showing it.
struct Annotation {
    QString id;
    QString link;
    QString tooltip;
    QList<QRectF> areas; ///< Where the pointer finds it, in the painter's coordinates.
};

/// A paint device with this interface is told what is being painted on it.
class AnnotationSink {
public:
    virtual ~AnnotationSink() = default;
    virtual void beginPage(const Page&) {}
    virtual void beginItem(const QPainter& painter, const Annotation& item) = 0;
    virtual void endItem() {}
};

/// Call before painting a page, so that links to it can find it.
void announcePage(const QPainter& painter, const Page& page);

/// Whatever is painted while this lives belongs to one item.
class ItemScope {
public:
    ItemScope(const QPainter& painter, const Shape& shape);
    ItemScope(const QPainter& painter, const Connector& connector, const QPolygonF& route);
    ItemScope(const QPainter& painter, const Connector& connector, const QList<QRectF>& labels);
    ItemScope(const ItemScope&) = delete;
    ItemScope& operator=(const ItemScope&) = delete;
    ~ItemScope();

private:
    AnnotationSink* sink_;
};

} // namespace elbowroom
