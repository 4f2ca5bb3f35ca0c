#include "io/formats/mermaid/chart_view.h"

#include "base/plane.h"
#include "io/formats/mermaid/wording.h"
#include "model/default_look.h"
#include "model/flow.h"
#include "model/lanes.h"
#include "model/matching.h"
#include "model/shape_type.h"

#include <QRegularExpression>

#include <algorithm>

namespace elbowroom::mermaid {
namespace {

/// Mermaid looks ids up in plain JavaScript objects, which have these keys from the start.
bool isBuiltInKey(const QString& id) {
    static const QRegularExpression key(
        R"(\A(constructor|toString|toLocaleString|valueOf|hasOwnProperty|isPrototypeOf|propertyIsEnumerable|)"
        R"(__proto__|__(define|lookup)[GS]etter__)\z)");
    return id.contains(key);
}

/// Whether Mermaid takes the id in a flowchart, however odd it looks.
bool isPortableId(const QString& id) {
    static const QRegularExpression refused(
        R"([^\p{L}!-~]|=|[^\x00-\x{ffff}]|\A\d*+(end|graph|flowchart|subgraph|style|class|classDef|linkStyle|interpolate|)"
        R"(_self|_blank|_parent|_top)\b|\A(click|call|href)\z)");
    return !id.contains(refused);
}

/// The kinds that Mermaid has had only since 11.12, each with the nearest that it had before.
Kind portableKind(Kind kind) {
    static const QHash<QString, Kind> newer{{"datastore", Kind::Database}, {"bucket", Kind::Database},
                                            {"console", Kind::Process},    {"browser", Kind::Process},
                                            {"folder", Kind::Process},     {"person", Kind::Process}};
    return newer.value(mermaidNameOf(kind), kind);
}

bool needsLaterRelease(const Chart& chart) {
    return chart.lanes || std::ranges::any_of(chart.nodes, [](const ChartNode& node) {
               const Kind kind = kindInMermaid(node.shape).value_or(Kind::Process);
               return portableKind(kind) != kind;
           });
}

/// A page of tables is an ER diagram if they have columns or crow's feet, and else a class diagram.
Notation notationOf(const Page& page) {
    const auto isTable = [](const Shape& shape) { return shape.kind == Kind::Table; };
    if (page.shapes.isEmpty() || !std::ranges::all_of(page.shapes, isTable))
        return Notation::Flowchart;
    const auto hasColumns = [](const Shape& table) {
        return std::ranges::any_of(table.rows, [](const TableRow& row) { return row.cells.size() > 1; });
    };
    const auto counts = [](const Connector& link) {
        return std::max(link.style->startArrow, link.style->endArrow) >= Arrow::One;
    };
    return std::ranges::any_of(page.shapes, hasColumns) || std::ranges::any_of(page.connectors, counts)
               ? Notation::EntityRelationship
               : Notation::Class;
}

bool isSafeId(const QString& id, Notation notation) {
    static const QRegularExpression reserved(
        R"(-|\A\d|\A(note|state|scale|hide|as|namespace|link|callback|cssClass|o|u|to|one|many|only|zero|optionally|title|)"
        R"(style|class|classDef|click|default|\w+Diagram)\z)",
        QRegularExpression::CaseInsensitiveOption);
    if (notation != Notation::Flowchart && id.contains(reserved))
        return false;
    static const QRegularExpression word(R"(^[\p{L}0-9_]++(-[\p{L}0-9_]++)*+\z)");
    // Mermaid also finds a keyword after digits or letters of other scripts.
    static const QRegularExpression keyword(
        R"((?<![A-Za-z_])(end|graph|flowchart|swimlane-beta|subgraph|style|class|classDef|linkStyle|click|call|)"
        R"(href|default|interpolate|direction|accTitle|accDescr|_self|_blank|_parent|_top)\b|[^\x00-\x{ffff}])");
    return id.contains(word) && !id.contains(keyword) && !isBuiltInKey(id);
}

} // namespace

ChartView::ChartView(const Page& page, const Chart* written, bool portable)
    : page_(withoutDefaultLook(page)),
      notation_(written ? written->notation : notationOf(page)),
      portable_(portable) {
    static const QRegularExpression untitled(R"(^(Page[ -]?\d+)?$)");
    otherTitle_ = page.name.contains(untitled) ? QString() : page.name;

    page_.connectors.removeIf([](const Connector& link) { return !link.from.shape || !link.to.shape; });
    QSet<QString> linked;
    for (Connector& link : page_.connectors) {
        if (notation_ == Notation::Flowchart || notation_ == Notation::State)
            link = pointingForward(link);
        linked << *link.from.shape << *link.to.shape;
    }
    if (!page_.flow)
        page_.flow = written ? written->flow : prevailingFlow(page_).value_or(Flow::Down);
    if (portable && !(written && needsLaterRelease(*written)))
        for (Shape& shape : page_.shapes)
            shape.kind = portableKind(shape.kind);

    QSet<QString> dissolved = unwritableContainers(linked, written);
    if (!written || written->lanes)
        dissolvePool(dissolved, linked, !written);
    dissolve(dissolved);
    repairIds(written);

    for (qsizetype index = 0; index < page_.shapes.size(); ++index) {
        const Shape& shape = page_.shapes.at(index);
        indices_.insert(shape.id, index);
        if (shape.parent)
            members_[*shape.parent].append(index);
    }
}

/// The containers to leave out. One that the notation lacks, and that a connector needs, becomes a table.
QSet<QString> ChartView::unwritableContainers(const QSet<QString>& linked, const Chart* written) {
    QSet<QString> holders;
    for (const Shape& shape : std::as_const(page_.shapes))
        holders.insert(shape.parent.value_or(QString()));
    QSet<QString> namespaces;
    for (const ChartNode& node : written ? written->nodes : QList<ChartNode>())
        if (node.isSubgraph)
            namespaces.insert(node.id);
    QSet<QString> containers;
    for (Shape& shape : page_.shapes) {
        const bool isNamespace = namespaces.contains(shape.id) ||
                                 (!shape.parent && holders.contains(shape.id) && !linked.contains(shape.id));
        const bool lacking =
            shape.kind == Kind::Container &&
            (notation_ == Notation::EntityRelationship || (notation_ == Notation::Class && !isNamespace));
        if ((shape.group || isPhase(shape) || lacking) && !linked.contains(shape.id))
            containers.insert(shape.id);
        else if (lacking)
            shape.kind = Kind::Table;
    }
    return containers;
}

/// A swimlane chart has one set of lanes, and nothing else that holds shapes beside them.
void ChartView::dissolvePool(QSet<QString>& dissolved, const QSet<QString>& linked, bool reorder) {
    const QList<LaneSet> sets = laneSetsOf(page_);
    if (sets.size() != 1)
        return;
    const QList<Shape> shapes = page_.shapes;
    const QList<qsizetype>& lanes = sets[0].lanes;
    const std::optional<QString> pool = shapes[lanes[0]].parent;
    const auto outer = std::ranges::count_if(shapes, [&](const Shape& shape) {
        return shape.kind == Kind::Container && !dissolved.contains(shape.id) && shape.id != pool &&
               (!shape.parent || shape.parent == pool);
    });
    if (outer != lanes.size() || (pool && linked.contains(*pool)))
        return;
    if (pool) {
        const Shape& around = *std::ranges::find(shapes, *pool, &Shape::id);
        if (around.parent)
            return;
        dissolved.insert(*pool);
        otherTitle_ = around.label.isEmpty() ? otherTitle_ : around.label.simplified();
    }
    lanes_ = true;
    const bool level = page_.flow && plane::isHorizontal(*page_.flow);
    if (level != (sets[0].runs == Qt::Horizontal))
        page_.flow = level ? Flow::Down : Flow::Right;
    QList<qsizetype> places = lanes;
    std::ranges::sort(places);
    for (qsizetype i = 0; reorder && i < lanes.size(); ++i)
        page_.shapes[places[i]] = shapes[lanes[i]];
}

/// Removes the dissolved shapes, and gives each shape the nearest parent that is written as a subgraph.
void ChartView::dissolve(const QSet<QString>& dissolved) {
    QHash<QString, std::optional<QString>> passedOver;
    for (const Shape& shape : std::as_const(page_.shapes))
        if (shape.kind != Kind::Container || dissolved.contains(shape.id))
            passedOver.insert(shape.id, shape.parent);
    page_.shapes.removeIf([&](const Shape& shape) { return dissolved.contains(shape.id); });
    for (Shape& shape : page_.shapes)
        while (shape.parent && passedOver.contains(*shape.parent))
            shape.parent = passedOver.value(*shape.parent);
}

/// A new id is made from the old one, so that it stays the same as other shapes come and go.
void ChartView::repairIds(const Chart* written) {
    static const QRegularExpression unsafe(R"([^A-Za-z0-9_])");
    static const QRegularExpression digit(R"(\d)");
    QSet<QString> accepted;
    for (const ChartNode& node : written ? written->nodes : QList<ChartNode>())
        if (!isBuiltInKey(node.id) &&
            (!portable_ || notation_ != Notation::Flowchart || isPortableId(node.id)))
            accepted.insert(node.id);
    QSet<QString> taken = idSetOf(page_.shapes);
    QHash<QString, QString> renamed;
    QHash<QString, int> uses;
    for (const Shape& shape : std::as_const(page_.shapes)) {
        if (accepted.contains(shape.id) || isSafeId(shape.id, notation_))
            continue;
        const bool needsLetter = notation_ != Notation::Flowchart && shape.id.left(1).contains(digit);
        const QString stem = QString(shape.id).prepend(needsLetter ? "n" : "").replace(unsafe, "_");
        QString id = isSafeId(stem, notation_) ? stem : stem + u'_';
        while (taken.contains(id))
            id = stem + u'_' + QString::number(++uses[stem] + 1);
        taken.insert(id);
        renamed.insert(shape.id, id);
        pageIds_.insert(id, shape.id);
    }
    renameShapes(page_, renamed);
}

QStringList ChartView::header() const {
    if (notation_ == Notation::Flowchart)
        return {(lanes_ && !portable_ ? "swimlane-beta " : "flowchart ") + directionWord(*page_.flow)};
    const char* word = notation_ == Notation::State   ? "stateDiagram-v2"
                       : notation_ == Notation::Class ? "classDiagram"
                                                      : "erDiagram";
    return {word, directionStatement(*page_.flow)};
}

bool ChartView::canStyle(const Shape& shape) const {
    if (notation_ == Notation::Flowchart)
        return true;
    const bool named =
        shape.kind != Kind::Note && !shape.label.isEmpty() && isSafeId(shape.id, Notation::Flowchart);
    return named && (notation_ == Notation::State || shape.kind != Kind::Container);
}

const Shape* ChartView::shape(const QString& id) const {
    const qsizetype index = indices_.value(id, -1);
    return index < 0 ? nullptr : &page_.shapes[index];
}

QStringList ChartView::declare(const Shape& shape,
                               const std::function<bool(const Shape&)>& isDeclared) const {
    if (isDeclared && isDeclared(shape))
        return {shape.id};
    if (shape.kind != Kind::Container)
        return {shape.id + formWords(shape)};
    QStringList body;
    if (shape.flow)
        body.append(directionStatement(*shape.flow));
    for (const qsizetype member : members_.value(shape.id))
        body += declare(page_.shapes[member], isDeclared);
    return QStringList{"subgraph " + shape.id + formWords(shape)} + indented(body) + QStringList{"end"};
}

} // namespace elbowroom::mermaid
