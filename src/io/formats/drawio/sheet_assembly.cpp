#include "io/formats/drawio/mapping.h"
#include "io/formats/read_context.h"
#include "io/formats/xml_output.h"
#include "model/drawing_order.h"
#include "model/quantize.h"
#include "model/visibility.h"

#include <QSet>

#include <algorithm>
#include <utility>

namespace elbowroom::drawio {
namespace {

constexpr auto newSheetXml = "\n  <diagram>\n    <mxGraphModel page=\"0\">\n      <root>\n      </root>\n    "
                             "</mxGraphModel>\n  </diagram>";

/// All of a page's cells share one set of ids, where shapes, connectors and layers have one each.
class CellIds {
public:
    explicit CellIds(const Page& page) {
        for (const Shape& shape : page.shapes)
            wanted_.insert(shape.id);
        for (const Connector& connector : page.connectors)
            wanted_.insert(connector.id);
    }

    void reserve(const QString& id) { given_.insert(id); }

    /// The item's own id if that is still free.
    QString forItem(const QString& id) {
        const bool usable = !id.isEmpty() && id == fitForXml(id) && !given_.contains(id);
        return usable ? *given_.insert(id) : fresh(id + "-2");
    }

    QString fresh(const QString& stem) {
        QString id = fitForXml(stem);
        for (int& number = copies_[id]; id.isEmpty() || wanted_.contains(id) || given_.contains(id);)
            id = fitForXml(stem) + u'-' + QString::number(++number + 1);
        return *given_.insert(id);
    }

private:
    QSet<QString> wanted_;
    QSet<QString> given_;
    QHash<QString, int> copies_;
};

class Assembler {
public:
    explicit Assembler(const Page& page)
        : page_(page),
          ids_(page),
          result_{parseSheet(page.drawioSource).value_or(parseSheet(newSheetXml).value())} {}

    Assembly run() {
        noteOldCells();
        addLayers();
        for (const Shape& shape : page_.shapes) {
            shapes_.insert(shape.id, &shape);
            result_.shapeCells.append(addItem(shape, Cell::Type::Vertex));
            if (shape.label.isEmpty())
                bareShapes_.insert(shape.id, result_.shapeCells.last());
        }
        for (const Connector& connector : page_.connectors)
            result_.connectorCells.append(addItem(connector, Cell::Type::Edge));
        for (qsizetype i = 0; i < page_.connectors.size(); ++i)
            addLabels(page_.connectors[i], result_.connectorCells[i]);
        addTableRows();
        setParents();
        arrange();
        return std::move(result_);
    }

private:
    QList<Cell>& cells() { return result_.sheet.cells; }

    void noteOldCells() {
        const QString sample = cells().isEmpty() ? "\n        <" : cells().first().xml;
        const QString lead = sample.left(sample.indexOf(u'<'));
        blankCell_ = (lead.trimmed().isEmpty() ? lead : QString()) + "<mxCell />";
        for (qsizetype i = 0; i < cells().size(); ++i) {
            if (cells()[i].type != Cell::Type::Slot)
                ids_.reserve(cells()[i].id);
            else if (!slots_.contains(cells()[i].id)) // References mean the first holder of an id.
                slots_.insert(cells()[i].id, i);
        }
        oldCount_ = cells().size();
    }

    /// Adds the cell in the slot that its import left, or else at the end.
    qsizetype add(const Cell& cell) {
        const qsizetype place = slots_.contains(cell.id) ? slots_.take(cell.id) : cells().size();
        cells().resize(std::max(cells().size(), place + 1));
        cells()[place] = cell;
        return place;
    }

    void addLayers() {
        ReadContext scratch;
        const Sheet old = result_.sheet;
        const CellTree tree(old, scratch);
        QList<Layer> layers = page_.layers;
        QString root;
        for (const qsizetype cell : tree.drawingOrder()) {
            if (root.isNull() && tree.parentOf(cell) == CellTree::none && tree.is(cell, Cell::Type::Layer))
                root = tree.at(cell).id;
            if (tree.isLayer(cell) && layers.isEmpty() && tree.at(tree.parentOf(cell)).id == root)
                layers.append({tree.at(cell).id});
            if (tree.isLayer(cell) && tree.find(tree.at(cell).id) == cell)
                removed_.insert(cell);
        }
        if (layers.isEmpty() &&
            (!page_.shapes.isEmpty() || !page_.connectors.isEmpty() || page_.drawioSource.isEmpty()))
            layers.append({"1"});
        if (root.isNull() && !layers.isEmpty())
            add({.id = root = ids_.fresh("0"), .xml = blankCell_});
        for (const Layer& layer : std::as_const(layers)) {
            const qsizetype known = tree.find(layer.id);
            const qsizetype place =
                removed_.remove(known) ? known
                                       : add({.id = ids_.fresh(layer.id), .parent = root, .xml = blankCell_});
            setLayer(layer, cells()[place]);
            zIndexes_.insert(place, layerIds_.size());
            layerIds_.insert(layer.id, cells()[place].id);
        }
        firstLayer_ = layerIds_.value(layers.value(0).id);
    }

    static void setLayer(const Layer& layer, Cell& cell) {
        cell.label = layer.name;
        cell.visible = layer.visible;
        if (CellStyle style(cell.style); style.flag("locked") != layer.locked) {
            style.set("locked", layer.locked ? 1 : 0);
            cell.style = style.text();
        }
    }

    template <PageItem Item>
    qsizetype addItem(const Item& item, Cell::Type type) {
        const Cell blank{
            .style = item.drawioStyle, .geometry = {.relative = type == Cell::Type::Edge}, .xml = blankCell_};
        Cell cell = parseCell(item.drawioSource).value_or(blank);
        cell.type = type;
        cell.id = ids_.forItem(item.id);
        return add(cell);
    }

    void addLabels(const Connector& connector, qsizetype edge) {
        QList<qsizetype> places;
        for (const Label& label : connector.labels) {
            // An edge's own label comes before those of its children.
            if (label.drawioSource.isEmpty() && !places.contains(edge)) {
                places.append(edge);
                continue;
            }
            const std::optional<Cell> given = parseCell(label.drawioSource);
            const bool onShape = given && given->type == Cell::Type::Slot;
            if (const qsizetype shape = onShape ? bareShapes_.value(given->id, -1) : -1;
                shape >= 0 && cells()[shape].parent == cells()[edge].id && !places.contains(shape)) {
                places.append(shape);
                continue;
            }
            Cell cell = given && !onShape
                            ? *given
                            : Cell{.style = "edgeLabel;align=center;verticalAlign=middle;resizable=0;",
                                   .geometry = {.relative = true},
                                   .xml = blankCell_};
            cell.type = Cell::Type::Vertex;
            cell.parent = cells()[edge].id;
            cell.id = ids_.fresh(cell.id.isEmpty() ? cell.parent + "-label" : cell.id);
            places.append(add(cell));
        }
        result_.labelCells.append(places);
    }

    /// The cells within a table stay while they still say its rows, and are otherwise all made anew.
    void addTableRows() {
        ReadContext scratch;
        const Sheet old = result_.sheet;
        SheetView view(old, scratch);
        const QSet<qsizetype> items(result_.shapeCells.cbegin(), result_.shapeCells.cend());
        for (qsizetype i = 0; i < page_.shapes.size(); ++i) {
            const Shape& shape = page_.shapes[i];
            const qsizetype index = result_.shapeCells[i];
            QStringList ids;
            const auto found =
                shape.kind == Kind::Table ? tableIn(view, index, shape, scratch) : std::nullopt;
            if (found && found->rows == shape.rows &&
                quantized(old.cells[index].geometry.box).size() == shape.box.size()) {
                for (const qsizetype cell : found->rowCells)
                    ids.append(old.cells[cell].id);
            } else {
                for (const qsizetype child : view.childrenOf(index)) {
                    if (view.is(child, Cell::Type::Vertex) && !items.contains(child))
                        removed_.insert(child);
                }
                ids = shape.kind == Kind::Table ? addRows(shape, index) : QStringList();
            }
            for (qsizetype row = 0; row < ids.size(); ++row)
                result_.rowIds.insert({shape.id, shape.rows[row].id}, ids[row]);
        }
    }

    QStringList addRows(const Shape& table, qsizetype index) {
        Cell cell = cells()[index];
        QStringList ids = exportRows(table, cell, [&](Cell member) {
            member.id = ids_.fresh(member.parent + "-part");
            member.xml = blankCell_;
            return cells().emplaceBack(member).id;
        });
        cells()[index] = cell;
        return ids;
    }

    /// A member is on its container's layer in draw.io. So if only one of their layers is hidden, the member
    /// goes onto its own, unless that would take it out of something hidden or collapsed.
    [[nodiscard]] bool leavesParent(const Shape& shape) const {
        const auto isOnShownLayer = [&](const Shape& item) {
            const Layer* layer = layerOf(page_, *item.extras);
            return !layer || layer->visible;
        };
        const Shape* outer = shapes_.value(*shape.parent);
        if (!outer || isOnShownLayer(shape) == isOnShownLayer(*outer))
            return false;
        while (outer && !outer->collapsed && !outer->extras->hidden)
            outer = outer->parent ? shapes_.value(*outer->parent) : nullptr;
        return !outer;
    }

    /// A cell keeps its parent if that already puts it in the right shape and layer.
    void setParents() {
        ReadContext scratch;
        const Sheet old = result_.sheet;
        const CellTree tree(old, scratch);
        const QSet<qsizetype> shapes(result_.shapeCells.cbegin(), result_.shapeCells.cend());
        QHash<QString, qsizetype> shapeCells;
        for (qsizetype i = 0; i < page_.shapes.size(); ++i)
            shapeCells.insert(page_.shapes[i].id, result_.shapeCells[i]);
        const auto holderOf = [&](qsizetype cell) {
            do
                cell = tree.parentOf(cell);
            while (cell != CellTree::none && !shapes.contains(cell));
            return cell;
        };
        const auto setParent = [&](qsizetype cell, const Extras& extras, std::optional<qsizetype> holder) {
            const QString layer = layerIds_.value(extras.layer, firstLayer_);
            const bool inShape = holder.value_or(CellTree::none) != CellTree::none;
            const qsizetype oldLayer = tree.layerOf(cell);
            const bool layerIsRight = inShape || (oldLayer == CellTree::none ? layer == firstLayer_
                                                                             : tree.at(oldLayer).id == layer);
            if (cell < oldCount_ && isAnchored(tree, cell) && layerIsRight &&
                (!holder || holderOf(cell) == holder))
                return;
            Cell& moved = cells()[cell];
            moved.parent = inShape ? tree.at(*holder).id : layer;
            if (moved.type == Cell::Type::Vertex && std::exchange(moved.geometry.relative, false))
                moved.geometry.offset = {};
        };
        for (qsizetype i = 0; i < page_.shapes.size(); ++i) {
            const Shape& shape = page_.shapes[i];
            setParent(result_.shapeCells[i], *shape.extras,
                      shape.parent && !leavesParent(shape) ? shapeCells.value(*shape.parent, CellTree::none)
                                                           : CellTree::none);
        }
        for (qsizetype i = 0; i < page_.connectors.size(); ++i)
            setParent(result_.connectorCells[i], *page_.connectors[i].extras, std::nullopt);
    }

    [[nodiscard]] bool isGone(const CellTree& tree, qsizetype cell) const {
        return tree.is(cell, Cell::Type::Slot) || removed_.contains(cell);
    }

    /// Whether all of the cell's ancestors still exist.
    [[nodiscard]] bool isAnchored(const CellTree& tree, qsizetype cell) const {
        for (; tree.parentOf(cell) != CellTree::none; cell = tree.parentOf(cell)) {
            if (isGone(tree, tree.parentOf(cell)))
                return false;
        }
        return tree.is(cell, Cell::Type::Layer);
    }

    /// Adds the cells within `parent` to `order`, from the bottom up. Returns whether any changed places.
    bool stack(const CellTree& tree, qsizetype parent, QList<qsizetype>& order) {
        QList<std::pair<qsizetype, qsizetype>> children; // Each with its z-index.
        for (const qsizetype cell : tree.childrenOf(parent)) {
            const bool leftHanging =
                !zIndexes_.contains(cell) && (isGone(tree, tree.find(tree.at(cell).source)) ||
                                              isGone(tree, tree.find(tree.at(cell).target)));
            if (!isGone(tree, cell) && !leftHanging)
                children.append(
                    {zIndexes_.value(cell, children.isEmpty() ? -1 : children.last().first), cell});
        }
        bool moved = !std::ranges::is_sorted(children);
        std::ranges::sort(children);
        for (const auto& [height, cell] : std::as_const(children)) {
            order.append(cell);
            moved = stack(tree, cell, order) || moved;
        }
        return moved;
    }

    /// Drops what is gone, with all that was in it. The file's order stays unless the drawing order has
    /// changed.
    void arrange() {
        qsizetype height = 0;
        for (const ZIndex item : drawingOrder(page_))
            zIndexes_.insert((item.isConnector ? result_.connectorCells : result_.shapeCells)[item.position],
                             height++);
        ReadContext scratch;
        const Sheet old = result_.sheet;
        QList<qsizetype> order;
        if (!stack(CellTree(old, scratch), CellTree::none, order) && oldCount_ > 0)
            std::ranges::sort(order);
        QList<qsizetype> newPlaces(old.cells.size());
        cells().clear();
        for (const qsizetype cell : std::as_const(order)) {
            newPlaces[cell] = cells().size();
            cells().append(old.cells[cell]);
        }
        const auto renumber = [&](QList<qsizetype>& places) {
            for (qsizetype& place : places)
                place = newPlaces[place];
        };
        renumber(result_.shapeCells);
        renumber(result_.connectorCells);
        std::ranges::for_each(result_.labelCells, renumber);
    }

    const Page& page_;
    CellIds ids_;
    Assembly result_;
    QHash<QString, const Shape*> shapes_;
    QString blankCell_;
    qsizetype oldCount_ = 0;
    QHash<QString, qsizetype> slots_;      ///< Those that are still empty, by id.
    QSet<qsizetype> removed_;              ///< Layers and rows that the page no longer has.
    QHash<qsizetype, qsizetype> zIndexes_; ///< Of items and layers, in their drawing order.
    QHash<QString, QString> layerIds_;     ///< From the page's to the cells'.
    QHash<QString, qsizetype> bareShapes_; ///< The cells of those without a label, by their ids.
    QString firstLayer_;
};

} // namespace

Assembly assembleSheet(const Page& page) {
    return Assembler(page).run();
}

} // namespace elbowroom::drawio
