#include "layout/auto/piece_tree.h"

#include "layout/text/shape_label.h"
#include "model/precision.h"

#include <cmath>

namespace elbowroom {
namespace {

bool isFrame(const Shape& shape) {
    return shape.kind == Kind::Container && !shape.group;
}

/// Even on both sides, so that the middle of the room is the middle of the shape.
QRectF roomFor(const Shape& shape) {
    if (shape.style.labelPlace.value_or(LabelPlace::Inside) == LabelPlace::Inside || shape.label.isEmpty())
        return shape.box;
    const QRectF label = layOutLabel(shape).box;
    return shape.box | label | label.translated(2 * (shape.box.center() - label.center()));
}

void measureFrame(const Shape& shape, PieceTree::Piece& piece) {
    constexpr double widestTitle = 2'000;
    constexpr double titleMargin = 24;
    const Look look = lookOf(shape);
    const QSizeF text = wrapText(shape.label, look, widestTitle).size;
    const double band = look.titleBand == TitleBand::None ? text.height() : look.titleSize;
    const bool sideways = look.titleBand == TitleBand::Left;
    piece.title = QSizeF(std::ceil(text.width()) + titleMargin, band);
    if (sideways)
        piece.title.transpose();
    piece.padding = QMarginsF(sideways ? band : 0, sideways ? 0 : band, 0, 0) + LayoutGraph::clusterPadding;
}

QSizeF roomForLabels(const Connector& connector) {
    QSizeF room(0, 0);
    for (const Label& label : connector.labels) {
        const QSizeF size = connectorLabelSize(label.text, lookOf(connector));
        room = {std::max(room.width(), size.width()), room.height() + size.height()};
    }
    return room;
}

} // namespace

PieceTree::PieceTree(const Page& page, const ArrangeOptions& options)
    : page_(page), options_(options), children_(page.shapes.size()), pieceOfShape_(page.shapes.size(), none) {
    for (int i = 0; i < page.shapes.size(); ++i)
        shapeIndex_.insert(page.shapes[i].id, i);
    QList<int> outermost;
    for (int i = 0; i < page.shapes.size(); ++i) {
        const int parent = page.shapes[i].parent ? shapeIndex_.value(*page.shapes[i].parent, none) : none;
        (parent == none ? outermost : children_[parent]).append(i);
    }
    QHash<int, int> roots;
    for (const int shape : outermost)
        addSelected(shape, none, roots);

    for (const Connector& connector : page.connectors) {
        if (connector.from.shape && connector.to.shape) {
            addLink(*connector.from.shape, *connector.to.shape, roomForLabels(connector),
                    options.hints.spans.value(connector.id, 1));
        }
    }
    for (const auto& [from, to] : options.hints.hiddenLinks)
        addLink(from, to, {0, 0}, 1);
}

void PieceTree::addSelected(int shape, int parentShape, QHash<int, int>& roots) {
    if (options_.only && !options_.only->contains(page_.shapes[shape].id)) {
        for (const int child : children_.at(shape))
            addSelected(child, shape, roots);
        return;
    }
    if (!roots.contains(parentShape))
        roots.insert(parentShape, addPiece(none, options_.hints.flow));
    const int root = roots.value(parentShape);
    addShape(shape, root);
    pieces_[root].original |= at(pieceOfShape_[shape]).original;
}

int PieceTree::addPiece(int parent, Flow flow) {
    pieces_.append({.parent = parent, .depth = parent == none ? 0 : at(parent).depth + 1, .flow = flow});
    if (parent != none)
        pieces_[parent].members.append(size() - 1);
    return size() - 1;
}

void PieceTree::addShape(int shape, int parent) {
    const Shape& source = page_.shapes[shape];
    const int piece = addPiece(parent, options_.hints.containerFlows.value(source.id, at(parent).flow));
    if (isFrame(source) && !children_.at(shape).isEmpty()) {
        pieceOfShape_[shape] = piece;
        pieces_[piece].original = source.box;
        measureFrame(source, pieces_[piece]);
        for (const int child : children_.at(shape))
            addShape(child, piece);
    } else {
        addCarried(shape, piece);
    }
    pieces_[piece].box = at(piece).original;
}

void PieceTree::addCarried(int shape, int leaf) {
    pieceOfShape_[shape] = leaf;
    pieces_[leaf].original |= roomFor(page_.shapes[shape]);
    for (const int child : children_.at(shape))
        addCarried(child, leaf);
}

int PieceTree::pieceOf(const std::optional<QString>& shape) const {
    return pieceOfShape_.value(shape ? shapeIndex_.value(*shape, none) : none, none);
}

void PieceTree::addLink(const QString& from, const QString& to, QSizeF label, int span) {
    const Link link{pieceOf(from), pieceOf(to), label, span};
    if (link.from == none || link.to == none)
        return;
    const auto [first, second] = siblingsAbove(link);
    const bool loop = link.from == link.to && at(first).members.isEmpty();
    if ((first != second || loop) && at(first).parent != none)
        links_.append(link);
}

std::pair<int, int> PieceTree::siblingsAbove(const Link& link) const {
    int from = link.from;
    int to = link.to;
    while (at(from).parent != at(to).parent) {
        int& deeper = at(from).depth > at(to).depth ? from : to;
        deeper = at(deeper).parent;
    }
    return {from, to};
}

void PieceTree::shift(int piece, QPointF offset) {
    pieces_[piece].box.translate(offset);
    for (const int member : at(piece).members)
        shift(member, offset);
}

void PieceTree::fit(int piece) {
    Piece& frame = pieces_[piece];
    QRectF box;
    for (const int member : std::as_const(frame.members))
        box |= at(member).box;
    box += frame.padding;
    const QSizeF lack = (frame.title - box.size()).expandedTo({0, 0}) / 2;
    frame.box = box.adjusted(-lack.width(), -lack.height(), lack.width(), lack.height());
    if (frame.parent == none) {
        constexpr double grid = 10; // Whole steps keep the centres on the grid.
        shift(piece, QPointF(((frame.original.topLeft() - box.topLeft()) / grid).toPoint()) * grid);
    }
}

QList<QRectF> PieceTree::newBoxes() const {
    QList<QRectF> boxes;
    for (int i = 0; i < page_.shapes.size(); ++i) {
        const QRectF& old = page_.shapes[i].box;
        const Piece* piece = pieceOfShape_[i] == none ? nullptr : &at(pieceOfShape_[i]);
        if (piece && piece->members.isEmpty())
            boxes.append(storable(old.translated(piece->box.topLeft() - piece->original.topLeft())));
        else
            boxes.append(piece ? storable(piece->box) : old);
    }
    // The containers around a selection grow to keep it inside.
    const std::function<bool(int)> grow = [&](int shape) {
        bool moved = pieceOfShape_[shape] != none;
        for (const int child : moved ? QList<int>() : children_.at(shape)) {
            if (!grow(child))
                continue;
            moved = true;
            const double padding = page_.shapes[shape].group ? 0 : LayoutGraph::clusterPadding;
            if (page_.shapes[shape].kind == Kind::Container && !boxes[shape].contains(boxes[child]))
                boxes[shape] = storable(boxes[shape] | boxes[child].adjusted(0, 0, padding, padding));
        }
        return moved;
    };
    for (int i = 0; i < page_.shapes.size(); ++i) {
        if (!page_.shapes[i].parent)
            grow(i);
    }
    return boxes;
}

/// What was placed by hand suited the old positions, unless both ends moved as one.
Connector PieceTree::released(Connector connector, const QList<QRectF>& boxes) const {
    const int from = pieceOf(connector.from.shape);
    const int to = pieceOf(connector.to.shape);
    const int anchor = shapeIndex_.value(*(from == none ? connector.to : connector.from).shape);
    const QPointF offset = boxes[anchor].center() - page_.shapes[anchor].box.center();
    const bool rigid =
        (from == to && at(from).members.isEmpty()) || !connector.from.shape || !connector.to.shape;
    for (End* end : {&connector.from, &connector.to}) {
        if (!end->shape)
            end->point = storable(end->point + offset);
        else if (!rigid)
            *end = {.shape = end->shape, .unknown = end->unknown};
    }
    if (!rigid)
        connector.via.clear();
    for (Via& via : connector.via) {
        via.x = via.x ? std::optional(storable(*via.x + offset.x())) : std::nullopt;
        via.y = via.y ? std::optional(storable(*via.y + offset.y())) : std::nullopt;
    }
    return connector;
}

PageChange PieceTree::change() const {
    const QList<QRectF> boxes = newBoxes();
    PageChange change;
    for (int i = 0; i < page_.shapes.size(); ++i) {
        if (boxes[i] != page_.shapes[i].box)
            change.shapes.emplaceBack(page_.shapes[i]).box = boxes[i];
    }
    for (const Connector& connector : page_.connectors) {
        if (pieceOf(connector.from.shape) == none && pieceOf(connector.to.shape) == none)
            continue;
        if (Connector changed = released(connector, boxes); changed != connector)
            change.connectors.append(std::move(changed));
    }
    return change;
}

} // namespace elbowroom
