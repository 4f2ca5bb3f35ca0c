#include "formats/drawio/likeness.h"

#include "formats/reading.h"
#include "model/look.h"
#include "model/outline.h"

#include <QSet>

#include <cmath>

namespace elbowroom::drawio {

void alignAsPushed(const HtmlText& label, const CellStyle& style, Shape& shape) {
    const Look look = lookOf(shape);
    if (look.verticalAlign != VerticalAlign::Middle || look.labelPlace != LabelPlace::Inside ||
        look.titleBand != TitleBand::None)
        return;
    const double lineHeight = 1.2 * look.fontSize;
    const double spare = shape.box.height() - lineHeight * static_cast<double>(label.plain.count(u'\n') + 1);
    const double raised = lineHeight * label.linesRaised + style.number("spacingBottom").value_or(0) -
                          style.number("spacingTop").value_or(0);
    if (!label.plain.isEmpty() && spare > lineHeight && std::abs(raised) > spare / 2 &&
        isRectangular(shape.kind == Kind::Rounded ? Kind::Process : shape.kind))
        shape.style.verticalAlign = raised > 0 ? VerticalAlign::Top : VerticalAlign::Bottom;
}

void letShowThrough(Shape& shape, const QList<Shape>& below) {
    constexpr qsizetype mostLookedAt = 300;
    const auto first = below.cend() - std::min(below.size(), mostLookedAt);
    if (std::any_of(first, below.cend(), [&](const Shape& other) { return shape.box.contains(other.box); }))
        shape.style.fill = noColour;
}

void openScenery(Page& page) {
    constexpr double large = 200;
    QSet<QString> connected;
    for (const Connector& connector : std::as_const(page.connectors))
        connected << connector.from.shape.value_or(QString()) << connector.to.shape.value_or(QString());
    for (Shape& shape : page.shapes) {
        if (shape.kind == Kind::Process && shape.label.isEmpty() && !connected.contains(shape.id) &&
            std::max(shape.box.width(), shape.box.height()) >= large) {
            shape.kind = Kind::Container;
            shape.style.titleBand = TitleBand::None;
        }
    }
}

void addDarkBackground(Page& page, Colour colour, Reading& reading) {
    if (colour.none || colour == paperColour)
        return;
    QRectF bounds;
    QSet<QString> taken;
    for (const Shape& shape : std::as_const(page.shapes)) {
        bounds |= shape.box;
        taken.insert(shape.id);
    }
    if (!isDark(colour) || bounds.isEmpty()) {
        reading.approximate(FileText::tr("page colours left out"));
        return;
    }
    reading.approximate(FileText::tr("dark page colours drawn as a container"));
    reading.countItems();
    QString id = "background";
    while (taken.contains(id))
        id += u'_';
    page.shapes.prepend({.id = id,
                         .kind = Kind::Container,
                         .box = bounds.adjusted(-60, -60, 60, 60),
                         .style = {.fill = colour, .stroke = noColour, .titleBand = TitleBand::None}});
}

} // namespace elbowroom::drawio
