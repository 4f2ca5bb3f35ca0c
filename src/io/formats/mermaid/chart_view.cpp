#include "io/formats/mermaid/chart_view.h"

#include "io/formats/mermaid/wording.h"
#include "model/flow.h"
#include "model/lanes.h"
#include "model/matching.h"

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

bool isSafeId(const QString& id) {
    static const QRegularExpression word(R"(^[\p{L}0-9_]++(-[\p{L}0-9_]++)*+\z)");
    // Mermaid also finds a keyword after digits or letters of other scripts.
    static const QRegularExpression keyword(
        R"((?<![A-Za-z_])(end|graph|flowchart|swimlane-beta|subgraph|style|class|classDef|linkStyle|click|call|)"
        R"(href|default|interpolate|direction|accTitle|accDescr|_self|_blank|_parent|_top)\b|[^\x00-\x{ffff}])");
    return id.contains(word) && !id.contains(keyword) && !isBuiltInKey(id);
}

} // namespace

ChartView::ChartView(const Page& page, const Chart* written) : page_(page) {
    static const QRegularExpression untitled(R"(^(Page[ -]?\d+)?$)");
    otherTitle_ = page.name.contains(untitled) ? QString() : page.name;

    page_.connectors.removeIf([](const Connector& link) { return !link.from.shape || !link.to.shape; });
    QSet<QString> linked;
    for (Connector& link : page_.connectors) {
        link = pointingForward(link);
        linked << *link.from.shape << *link.to.shape;
    }
    if (!page_.flow)
        page_.flow = written ? written->flow : prevailingFlow(page_).value_or(Flow::Down);

    QSet<QString> dissolved;
    for (const Shape& shape : page.shapes)
        if (shape.group && !linked.contains(shape.id))
            dissolved.insert(shape.id);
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
    const bool level = page_.flow == Flow::Right || page_.flow == Flow::Left;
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
    QSet<QString> accepted;
    for (const ChartNode& node : written ? written->nodes : QList<ChartNode>())
        if (!isBuiltInKey(node.id))
            accepted.insert(node.id);
    QSet<QString> taken;
    for (const Shape& shape : std::as_const(page_.shapes))
        taken.insert(shape.id);
    QHash<QString, QString> renamed;
    QHash<QString, int> uses;
    for (const Shape& shape : std::as_const(page_.shapes)) {
        if (accepted.contains(shape.id) || isSafeId(shape.id))
            continue;
        const QString stem = QString(shape.id).replace(unsafe, "_");
        QString id = isSafeId(stem) ? stem : stem + u'_';
        while (taken.contains(id))
            id = stem + u'_' + QString::number(++uses[stem] + 1);
        taken.insert(id);
        renamed.insert(shape.id, id);
        pageIds_.insert(id, shape.id);
    }
    renameShapes(page_, renamed);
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
        body.append("direction " + directionWord(*shape.flow));
    for (const qsizetype member : members_.value(shape.id))
        body += declare(page_.shapes[member], isDeclared);
    for (QString& line : body)
        line.prepend(indentStep);
    return QStringList{"subgraph " + shape.id + formWords(shape)} + body + QStringList{"end"};
}

} // namespace elbowroom::mermaid
