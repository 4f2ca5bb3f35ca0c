#pragma once

#include "model/outline.h"
#include "support/pages.h"

#include <QStringList>

#include <gtest/gtest.h>

#include <ostream>

inline void PrintTo(const QRectF& box,
                    std::ostream* out) { // NOLINT(readability-identifier-naming): GoogleTest's name
    *out << box.x() << ',' << box.y() << ' ' << box.width() << 'x' << box.height();
}

// Short ways to write and to examine the pages of a test.
namespace elbowroom::plans {

inline Shape step(const QString& id, double x, double y, const std::optional<QString>& parent = {}) {
    return {.id = id, .box = {x, y, 120, 60}, .parent = parent};
}

inline Shape frame(const QString& id, const QRectF& box, const std::optional<QString>& parent = {}) {
    return {.id = id, .kind = Kind::Container, .box = box, .parent = parent};
}

/// The one at that place in a stack of level lanes, each 600 by 140.
inline Shape lane(const QString& id, int place) {
    Shape shape = frame(id, {0, 140.0 * place, 600, 140});
    shape.style.edit().titleBand = TitleBand::Left;
    shape.role = ContainerRole::Lane;
    return shape;
}

/// `links` is like "a>b b>c".
inline Page pageOf(const QList<Shape>& shapes, const QString& links = {}) {
    Page page{.shapes = shapes};
    for (const QString& link : links.split(u' ', Qt::SkipEmptyParts))
        page.connectors.append(pages::link(link, link.section(u'>', 0, 0), link.section(u'>', 1)));
    return page;
}

inline QRectF boxOf(const Page& page, const QString& id) {
    return std::ranges::find(page.shapes, id, &Shape::id)->box;
}

inline void expectSound(const Page& page) {
    for (const Shape& shape : page.shapes) {
        for (const Shape& other : page.shapes) {
            const std::string pair = (shape.id + u' ' + other.id).toStdString();
            EXPECT_FALSE(&shape != &other && shape.parent == other.parent && shape.box.intersects(other.box))
                << pair;
            EXPECT_TRUE(shape.parent != other.id || bodyArea(other).contains(shape.box)) << pair;
        }
    }
}

} // namespace elbowroom::plans
