#include "ui/stencils.h"

#include "base/axis.h"
#include "base/polyline.h"
#include "editor/edits/creation.h"
#include "editor/edits/fragment.h"
#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/file_io.h"
#include "io/formats/load.h"
#include "model/lanes.h"
#include "model/outline.h"
#include "model/symbols.h"
#include "render/shape_painter.h"
#include "ui/icons.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QPainter>
#include <QStandardPaths>

#include <algorithm>
#include <cmath>
#include <map>

namespace elbowroom {
namespace {

struct StencilText {
    Q_DECLARE_TR_FUNCTIONS(Stencils)
};

constexpr double stencilIconSide = 44;

Stencil plainStencil(Kind kind) {
    Stencil stencil{titleOf(kind), blankShape(kind)};
    if (kind == Kind::Text || kind == Kind::Container ||
        kind == Kind::Table) // Without a label there would be little to see.
        stencil.shape.label = stencil.name;
    return stencil;
}

Stencil laneStencil(const QString& name, QSizeF size, std::optional<TitleBand> band) {
    Shape shape = blankShape(Kind::Container);
    shape.label = StencilText::tr("Lane");
    shape.box.setSize(size);
    shape.role = ContainerRole::Lane;
    shape.style.edit().titleBand = band;
    return {name, shape};
}

Stencil arrowStencil(const QString& name, int turns) {
    Shape shape = blankShape(kindNamed("blockArrow").value());
    shape.pose.turns = turns;
    if (turns % 2 != 0)
        shape.box.setSize(shape.box.size().transposed());
    return {name, shape};
}

QList<Stencil> bpmnVariants() {
    using enum Symbol;
    QList<Stencil> all;
    const auto add = [&](std::string_view kind, std::initializer_list<Symbol> symbols, const auto& place) {
        for (const Symbol symbol : symbols) {
            Stencil& stencil = all.emplaceBack(plainStencil(kindNamed(kind).value()));
            stencil.name = StencilText::tr("%1: %2").arg(stencil.name, titleOf(symbol));
            place(stencil.shape.art.edit(), symbol);
        }
    };
    const auto catching = [](Artwork& art, Symbol symbol) { art.symbol = symbol; };
    const auto throwing = [](Artwork& art, Symbol symbol) { art = {.symbol = symbol, .symbolFilled = true}; };
    add("startEvent", {Message, Timer, Signal, Conditional}, catching);
    add("intermediateEvent", {Message, Timer, Error, Escalation, Link, Compensation}, catching);
    add("endEvent", {Message, Error, Signal, Cancel, Terminate}, throwing);
    add("gateway", {Exclusive, Parallel, Inclusive, Complex, EventBased}, catching);
    add("task", {User, Service, Script, Manual, BusinessRule, Message}, catching);
    add("task", {Subprocess, Loop, Instances}, [](Artwork& art, Symbol symbol) { art.markers = {symbol}; });
    return all;
}

QList<Stencil> variantsOn(PaletteSection section) {
    switch (section) {
    case PaletteSection::Common:
        return {laneStencil(StencilText::tr("Lane"), {800, 140}, TitleBand::Left),
                laneStencil(StencilText::tr("Column"), {200, 600}, std::nullopt)};
    case PaletteSection::Basic:
        return {arrowStencil(StencilText::tr("Block arrow, down"), 1),
                arrowStencil(StencilText::tr("Block arrow, left"), 2),
                arrowStencil(StencilText::tr("Block arrow, up"), 3)};
    case PaletteSection::Bpmn: return bpmnVariants();
    default: return {};
    }
}

/// What else people call a stencil.
QString otherNamesOf(const Shape& shape) {
    if (isLane(shape))
        return StencilText::tr("swimlane swim lane pool role department", "search words");
    const std::map<std::string_view, QString> words{
        {"process", StencilText::tr("rectangle box square step action activity", "search words")},
        {"rounded", StencilText::tr("rectangle box step state service application", "search words")},
        {"decision", StencilText::tr("diamond question if condition choice branch", "search words")},
        {"terminator", StencilText::tr("terminator pill begin stop finish", "search words")},
        {"data", StencilText::tr("parallelogram input output", "search words")},
        {"document", StencilText::tr("file page report paper form", "search words")},
        {"database", StencilText::tr("cylinder db sql storage", "search words")},
        {"ellipse", StencilText::tr("circle oval", "search words")},
        {"note", StencilText::tr("sticky comment remark", "search words")},
        {"text", StencilText::tr("label title heading caption", "search words")},
        {"container", StencilText::tr("group frame boundary zone network subgraph", "search words")},
        {"cube", StencilText::tr("server host machine node computer", "search words")},
        {"component", StencilText::tr("server service module api", "search words")},
        {"cloud", StencilText::tr("internet network", "search words")},
        {"directStorage", StencilText::tr("queue topic pipe", "search words")},
        {"browser", StencilText::tr("web site client window screen", "search words")},
        {"actor", StencilText::tr("user customer people", "search words")},
        {"person", StencilText::tr("user customer people", "search words")}};
    const auto found = words.find(typeOf(shape).name);
    return found == words.end() ? QString() : found->second;
}

/// The shape as a small picture, in a space 44 wide and high.
Shape miniature(Shape shape) {
    const bool container = shape.kind == Kind::Container;
    const QSizeF room(42, container || typeOf(shape).section != PaletteSection::Common ? 34 : 30);
    const QSizeF size = shape.box.size().scaled(room.boundedTo(shape.box.size() * 1.2), Qt::KeepAspectRatio);
    // Drawn to scale a lid or a fold would be too slight to tell types by.
    const double scale = std::sqrt(size.width() / shape.box.width());
    const double feature = std::min(featureSize(shape) * scale * 0.8, featureSize(shape.kind, size));
    shape.box = centredAt(QPointF(1, 1) * stencilIconSide / 2, container ? size.expandedTo({20, 18}) : size);
    if (typeOf(shape).feature.pixels < shape.box.width())
        shape.style.edit().featureSize = feature;
    shape.style.edit().titleSize = 7;
    shape.style.edit().strokeWidth = 1.3;
    return shape;
}

void enterIcon(QPainter& painter, const QRectF& box, const QRectF& shown) {
    const double scale = box.width() / std::max(shown.width(), shown.height());
    painter.translate(box.center());
    painter.scale(scale, scale);
    painter.translate(-shown.center());
}

} // namespace

QString Stencil::searchText() const {
    const ShapeType& type = typeOf(shape);
    QString known = QStringList{name, titleOf(type.section), otherNamesOf(shape), type.title}.join(u' ');
    for (const std::string_view names : {type.name, type.mermaid, type.visio})
        known += u' ' + QString::fromUtf8(names);
    return known;
}

QString titleOf(PaletteSection section) {
    const std::array titles{StencilText::tr("Common"), StencilText::tr("Flowchart"), StencilText::tr("Basic"),
                            StencilText::tr("BPMN"), StencilText::tr("Software")};
    return titles.at(static_cast<std::size_t>(section));
}

QList<Stencil> stencils(PaletteSection section) {
    QList<Kind> kinds = allKinds();
    kinds.removeIf([&](Kind kind) { return typeOf(kind).section != section || kind == Kind::Image; });
    if (section == PaletteSection::Common) // The commonest first.
        kinds.swapItemsAt(kinds.indexOf(Kind::Rounded), kinds.indexOf(Kind::Decision));
    QList<Stencil> all;
    for (const Kind kind : std::as_const(kinds))
        all.append(plainStencil(kind));
    return all + variantsOn(section);
}

QIcon stencilIcon(const Shape& shape) {
    return paintedIcon([small = miniature(shape)](QPainter& painter, const QRectF& box, const QColor& ink) {
        enterIcon(painter, box, {0, 0, stencilIconSide, stencilIconSide});
        painter.setPen(QPen(ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (small.kind == Kind::Text) {
            painter.drawLines(QList<QLineF>{{15, 14, 29, 14}, {22, 14, 22, 30}, {19, 30, 25, 30}});
        } else if (small.kind == Kind::Image) {
            painter.drawRect(QRectF(7, 10, 30, 24));
            painter.drawPolyline(QPolygonF({{7, 31}, {17, 20}, {24, 28}, {29, 23}, {37, 31}}));
        } else {
            paintShapeBody(painter, small);
        }
    });
}

QIcon fragmentIcon(const Page& fragment) {
    return paintedIcon([fragment](QPainter& painter, const QRectF& box, const QColor& ink) {
        enterIcon(painter, box, grownBy(fragmentBounds(fragment), 4));
        QHash<QString, QPointF> centres;
        for (const Shape& shape : fragment.shapes)
            centres.insert(shape.id, shape.box.center());
        const auto placeOf = [&](const End& end) {
            return end.shape ? centres.value(*end.shape) : end.point;
        };
        painter.setPen(QPen(ink, 0));
        for (const Connector& connector : fragment.connectors)
            painter.drawLine(placeOf(connector.from), placeOf(connector.to));
        for (Shape shape : fragment.shapes) {
            shape.style.edit().strokeWidth = 1 / painter.transform().m11();
            paintShapeBody(painter, shape);
        }
    });
}

namespace {

QList<Page> ownStencilsBut(const QString& name) {
    QList<Page> pages = OwnStencils::all();
    pages.removeIf([&](const Page& page) { return page.name == name; });
    return pages;
}

} // namespace

OwnStencils& OwnStencils::instance() {
    static OwnStencils stencils;
    return stencils;
}

QString OwnStencils::path() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/my-shapes.elbow";
}

QList<Page> OwnStencils::all() try {
    QList<Page> pages =
        QFileInfo::exists(path()) ? readDiagram(readFile(path())).diagram.pages : QList<Page>();
    pages.removeIf([](const Page& page) { return page.shapes.isEmpty() && page.connectors.isEmpty(); });
    return pages;
} catch (const FileError& error) {
    throw error.inFile(path());
}

void OwnStencils::add(const QString& name, Page fragment) {
    fragment.name = name;
    store(ownStencilsBut(name) << fragment);
}

void OwnStencils::remove(const QString& name) {
    store(ownStencilsBut(name));
}

void OwnStencils::store(const QList<Page>& pages) {
    QDir().mkpath(QFileInfo(path()).path());
    writeFile(path(), writeElbow({.pages = pages}));
    emit changed();
}

} // namespace elbowroom
