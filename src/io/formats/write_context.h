#pragma once

#include "io/formats/warning.h"
#include "model/diagram.h"

#include <QHash>

namespace elbowroom {

/// How a label was wrapped and shrunk, for a program that would do neither by itself.
struct FittedText {
    double width = 0; ///< Zero if the label is not wrapped.
    double scale = 1;
};

/// How a connector is drawn, for a format that has no router of its own.
struct DrawnConnector {
    QList<QPointF> points;   ///< From outline to outline; at least two.
    QList<Label> labels;     ///< Each with its place.
    bool routed = true;      ///< False for a hidden connector, whose points only stand in for a route.
    QList<FittedText> texts; ///< One for each label.
};

struct DrawnPage {
    Page page;
    QHash<QString, DrawnConnector> connectors; ///< One for each of the page's.
    QHash<QString, FittedText> texts;          ///< By shape.
};

/// What the writers of all formats can ask for during one export. Routes and pictures come from
/// folders that build on this one, so io/export.cpp supplies them.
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

    /// Only for what reading the result back cannot show, since findLosses() names the rest.
    void warn(const QString& text, Warning::Kind kind = Warning::Kind::Loss) {
        warnings_.append({kind, text});
    }
    [[nodiscard]] const QList<Warning>& warnings() const { return warnings_; }

private:
    QList<Warning> warnings_;
};

} // namespace elbowroom
