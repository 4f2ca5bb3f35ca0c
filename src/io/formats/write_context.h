#pragma once

#include "model/diagram.h"

#include <QHash>
#include <QStringList>

namespace elbowroom {

/// How a connector is drawn, for a format that has no router of its own.
struct DrawnConnector {
    QList<QPointF> points; ///< From outline to outline; at least two.
    QList<Label> labels;   ///< Each with its place.
    bool routed = true;    ///< False for a hidden connector, whose points only stand in for a route.
};

struct DrawnPage {
    Page page;
    QHash<QString, DrawnConnector> connectors; ///< One for each of the page's.
};

/// What the writers of all formats can ask for during one export. Routes and pictures come from
/// folders that build on this one, so `exchange` supplies them.
class WriteContext {
public:
    virtual ~WriteContext() = default;

    /// The pages, or the part of a page, that go into the file.
    [[nodiscard]] virtual const Diagram& diagram() const = 0;
    /// The same pages with their routes.
    virtual QList<DrawnPage> drawnPages() = 0;

    /// Whether an SVG or PNG is to hold the editable diagram.
    [[nodiscard]] virtual bool embeds() const = 0;
    /// These show the first page, and embed the .elbow text unless it is empty.
    virtual QByteArray svg(const QByteArray& elbow) = 0;
    virtual QByteArray png(const QByteArray& elbow) = 0;
    virtual QByteArray pdf() = 0;

    /// Tells of something that the result lacks and the user may expect.
    void warn(const QString& warning) { warnings_.append(warning); }
    [[nodiscard]] const QStringList& warnings() const { return warnings_; }
    /// Names things that the diagram holds and the format cannot, such as "the routing settings".
    void lose(const QStringList& things) { losses_ += things; }
    [[nodiscard]] const QStringList& losses() const { return losses_; }

private:
    QStringList warnings_;
    QStringList losses_;
};

} // namespace elbowroom
