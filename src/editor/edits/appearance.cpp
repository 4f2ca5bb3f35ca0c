#include "editor/edits/appearance.h"

#include "editor/edits/connectors.h"
#include "editor/edits/house_style.h"
#include "editor/edits/nesting.h"
#include "editor/edits/room.h"
#include "editor/queries/family.h"
#include "model/resolved_style.h"
#include "model/shape_type.h"
#include "model/style_properties.h"
#include "scene/text/shape_label.h"

#include <cmath>

namespace elbowroom {
namespace {

/// Grows in steps of two grid cells, so that both the edges and the centre stay on the grid.
QSizeF fittedSize(Shape shape, QSizeF from) {
    shape.box.setSize(from);
    const QSizeF needed = sizeForLabel(shape);
    if (shape.kind == Kind::Table) // Spare height would stretch its rows.
        return needed;
    const auto grow = [](double have, double want) {
        return have + std::ceil((want - have) / (2 * gridSize) - 1e-6) * 2 * gridSize;
    };
    return {grow(from.width(), needed.width()), grow(from.height(), needed.height())};
}

/// Whether the shapes differ in anything that affects the room that the label needs.
bool needsRefit(const Shape& before, const Shape& after) {
    bool differs = before.kind != after.kind || before.label != after.label ||
                   before.styled != after.styled || before.rows != after.rows;
    const ResolvedStyle was = resolvedStyle(before);
    const ResolvedStyle now = resolvedStyle(after);
    forEachStyleProperty([&](auto property) {
        differs = differs || (property.has(AffectsSize) && was.*property.resolved != now.*property.resolved);
    });
    return differs;
}

/// The end of a chain keeps its distance from the shape before it. Any other shape keeps its centre.
QRectF resizedInChart(const Document& document, const Shape& shape, QSizeF size) {
    if (shape.kind == Kind::Table) // It grows like a list.
        return {shape.box.topLeft(), size};
    const QRectF centred = centredAt(shape.box.center(), size);
    const QSet<QString> connectors = document.connectorsAt(shape.id);
    const End* source = connectors.size() == 1 ? &document.connector(*connectors.begin())->from : nullptr;
    if (!source || !source->shape || source->shape == shape.id)
        return centred;
    const QLineF approach(document.shape(*source->shape)->box.center(), shape.box.center());
    const Axis axis = mainAxis(approach);
    const double nearEdge = coordinate(approach.p2() - approach.p1(), axis) > 0 ? 0 : 1;
    return centred.translated(
        onAxis(axis, extentOf(shape.box, axis).at(nearEdge) - extentOf(centred, axis).at(nearEdge)));
}

/// Finding the style for a new kind searches the page, so shapes that look alike share one answer.
std::function<void(Shape&)> kindChange(const Document& document, Kind kind) {
    return [&document, kind, known = QList<std::pair<Shape, CopyOnWrite<Style>>>()](Shape& shape) mutable {
        const Shape before = shape;
        const auto alike = std::ranges::find_if(known, [&](const auto& seen) {
            return seen.first.kind == before.kind && seen.first.style == before.style;
        });
        shape.style = alike != known.end()
                          ? alike->second
                          : known.emplaceBack(before, styleAsKind(document, before, kind)).second;
        shape.kind = kind;
        forgetKey(shape.unknown, u"kind");
        if (kind != Kind::Container)
            shape.role.reset();
        Artwork& art = shape.art.edit();
        art.drawing = {};
        art.stencil.clear();
        if (kind != before.kind && typeOf(kind).section != PaletteSection::Bpmn) {
            art.symbol.reset();
            art.markers.clear();
        }
        if (shape != before) {
            shape.style.edit().featureSize.reset();
            shape.drawioStyle.clear(); // Export would bring the old outline back.
        }
    };
}

} // namespace

bool isSizedByHand(const Shape& shape) {
    return shape.box.size() != fittedSize(shape, defaultSize(shape.kind));
}

void changeShapes(Document& document, const QStringList& shapes, const std::function<void(Shape&)>& change) {
    QList<Shape> changed;
    QSet<QString> refitted;
    for (const QString& id : shapes) {
        const Shape& before = *document.shape(id);
        Shape& after = changed.emplaceBack(before);
        change(after);
        if (after.group || after.collapsed || !needsRefit(before, after))
            continue;
        const bool automatic = document.membersOf(id).isEmpty() && !isSizedByHand(before);
        const QSizeF size = fittedSize(after, automatic ? defaultSize(after.kind) : after.box.size());
        after.box = resizedInChart(document, after, size);
        refitted.insert(id);
    }
    putWithRoom(document, changed);
    refitGroupsAbove(document, refitted);
}

void restyle(Document& document, const Selection& items, const std::function<void(Style&)>& change) {
    changeShapes(document, withoutGroups(document, items.shapes),
                 [&](Shape& shape) { change(shape.style.edit()); });
    changeConnectors(document, items.connectors,
                     [&](Connector& connector) { change(connector.style.edit()); });
}

std::optional<CopiedStyle> copyStyle(const Document& document) {
    const Selection& selection = document.selection();
    if (const QStringList shapes = withoutGroups(document, selection.shapes); !shapes.isEmpty()) {
        // The colours that its kind gave it must be spelled out, or another kind would bring its own.
        const Shape& shape = *document.shape(shapes.first());
        CopiedStyle copied{*shape.style};
        copied.style.fill = resolvedStyle(shape).fill;
        copied.style.stroke = resolvedStyle(shape).stroke;
        return copied;
    }
    if (selection.connectors.isEmpty())
        return std::nullopt;
    return CopiedStyle{*document.connector(connectorsInOrder(document, selection.connectors).first())->style,
                       true};
}

void pasteStyle(Document& document, const CopiedStyle& copied) {
    const Selection shapes{.shapes = document.selection().shapes};
    const Selection connectors{.connectors = document.selection().connectors};
    restyle(document, copied.fromConnector ? connectors : shapes, [&](Style& style) {
        const Style own = std::exchange(style, copied.style);
        copySettings(style, own, Individual);
        style.unknown = own.unknown;
    });
    restyle(document, copied.fromConnector ? shapes : connectors, [&](Style& style) {
        const std::optional<Colour> stroke = style.stroke;
        copySettings(style, copied.style, Portable);
        if (style.stroke == noColour)
            style.stroke = stroke; // A connector without a line could not be found again.
    });
}

void setKind(Document& document, const QStringList& shapes, Kind kind) {
    changeShapes(document, shapes, kindChange(document, kind));
}

void setStencil(Document& document, const QStringList& shapes, const Shape& stencil) {
    changeShapes(document, shapes, [&, changeKind = kindChange(document, stencil.kind)](Shape& shape) {
        changeKind(shape);
        Artwork& art = shape.art.edit();
        art.symbol = stencil.art->symbol;
        art.symbolFilled = stencil.art->symbolFilled;
        art.markers = stencil.art->markers;
        shape.pose.turns = stencil.pose.turns;
        shape.role = stencil.role;
        shape.style.edit().titleBand = stencil.style->titleBand;
    });
}

QString standInNote(const Shape& shape) {
    if (!shape.art->stencil.isEmpty() && shape.art->image.isNull())
        return Document::tr("This box stands for the stencil %1, which Elbowroom cannot draw. It is saved as "
                            "that stencil.")
            .arg(shape.art->stencil);
    if (hasKey(shape.unknown, u"kind"))
        return Document::tr(
            "This box stands for a kind that this release does not know. It is saved as that kind.");
    return {};
}

Kind cycledKind(Kind kind, int steps) {
    static const QList cycle{Kind::Process,  Kind::Decision, Kind::Rounded,    Kind::Data,
                             Kind::Document, Kind::Database, Kind::Subroutine, Kind::Preparation,
                             Kind::Ellipse,  Kind::Note,     Kind::Text,       Kind::Terminator};
    const qsizetype place = cycle.indexOf(kind);
    return place < 0 ? kind : cycle[((place + steps) % cycle.size() + cycle.size()) % cycle.size()];
}

} // namespace elbowroom
