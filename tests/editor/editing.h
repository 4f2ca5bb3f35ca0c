#pragma once

#include "editor/workspace.h"
#include "support/pages.h"

#include <gtest/gtest.h>

#include <ostream>

inline std::ostream& operator<<(std::ostream& out, const QString& text) {
    return out << '"' << text.toStdString() << '"';
}

inline std::ostream& operator<<(std::ostream& out, const QRectF& box) {
    return out << box.x() << ',' << box.y() << ' ' << box.width() << 'x' << box.height();
}

namespace elbowroom {

inline Shape within(const QString& parent, Shape shape) {
    shape.parent = parent;
    return shape;
}

/// A workspace whose routes are always up to date.
struct Editing : testing::Test {
    void start(const QList<Shape>& shapes, const QList<Connector>& connectors = {}) {
        document.reset({.pages = {{.name = "Page", .shapes = shapes, .connectors = connectors}}});
        workspace.layout.settle();
    }
    void edit(const std::function<void()>& changes) {
        document.edit("Edit", changes);
        workspace.layout.settle();
    }
    [[nodiscard]] QRectF boxOf(const QString& id) const { return document.shape(id)->box; }
    /// The shapes' ids in drawing order, joined by spaces.
    [[nodiscard]] QString order() const {
        QStringList ids;
        for (const Shape& shape : document.page().shapes)
            ids.append(shape.id);
        return ids.join(u' ');
    }
    /// Each connector as "from>to", in drawing order. A loose end is a dot.
    [[nodiscard]] QString links() const {
        QStringList texts;
        for (const Connector& connector : document.page().connectors)
            texts.append(connector.from.shape.value_or(".") + u'>' + connector.to.shape.value_or("."));
        return texts.join(u' ');
    }

    Workspace workspace;
    Document& document = workspace.document;
};

} // namespace elbowroom
