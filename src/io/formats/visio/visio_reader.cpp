#include "io/formats/interchange.h"
#include "io/formats/read_context.h"
#include "io/formats/visio/codes.h"
#include "io/formats/visio/import.h"
#include "io/formats/visio/visio.h"
#include "io/formats/visio/visio_file.h"
#include "model/drawing_order.h"
#include "model/matching.h"
#include "model/outline.h"
#include "model/visibility.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace visio {
namespace {

constexpr double millimetresPerInch = 25.4;

/// The page is the paper, unless its author chose a smaller one to print it on.
std::optional<Paper> paperOf(const Instance& page) {
    constexpr double sizedToContents = 1;
    if (page.number("DrawingSizeType") == sizedToContents)
        return std::nullopt;
    Paper paper = paperOfPixels(page.toPage().mapRect(QRectF({}, page.size())).size());
    if (const PaperSize* printed = paperOfCode(static_cast<int>(page.number("PaperKind")))) {
        const double orientation = page.number("PrintPageOrientation");
        const QSizeF size =
            oriented(printed->upright, orientation == 0 ? paper.isLandscape() : orientation == 2);
        const bool fitted = page.number("OnPage") != 0;
        if (fitted || size.width() < paper.size.width() || size.height() < paper.size.height() ||
            paper.size == size) {
            paper.tiled =
                fitted ? page.number("PagesX", 1) * page.number("PagesY", 1) > 1 : paper.size != size;
            paper.scale = paper.tiled && !fitted ? page.number("ScaleX", 1) : 1;
            paper.size = size;
        }
    }
    const auto margin = [&](const char* cell) { return page.number(cell, 0.25) * millimetresPerInch; };
    paper.margins = {margin("PageLeftMargin"), margin("PageTopMargin"), margin("PageRightMargin"),
                     margin("PageBottomMargin")};
    return quantized(paper);
}

QMap<QString, Layer> layersOf(const FilePage& page, ReadContext& context) {
    QMap<QString, Layer> layers;
    const auto section = page.sheet.sections.find("Layer");
    if (section == page.sheet.sections.end())
        return layers;
    context.countDetails(std::ssize(section->second.rows));
    for (const auto& [index, row] : section->second.rows) {
        const QString id = QString::number(index);
        const QString universal = row.cells.value("NameUniv").value;
        const bool isOurs = universal.startsWith(own::layerPrefix) || universal == own::hiddenLayer;
        layers.insert(id, {.id = isOurs ? universal.mid(universal.indexOf(u':') + 1) : id,
                           .name = row.cells.value("Name").value,
                           .visible = row.cells.value("Visible").value != u"0",
                           .locked = row.cells.value("Lock").value == u"1"});
    }
    // Visio makes these by itself for every chart.
    static const QStringList automatic{"Flowchart", "Connector", "Container", "Callout"};
    layers.removeIf([&](const QMap<QString, Layer>::iterator& layer) {
        const Cells& cells = section->second.rows.at(layer.key().toInt()).cells;
        return layer->visible && !layer->locked && automatic.contains(cells.value("NameUniv").value);
    });
    return layers;
}

/// Whether it is the layer that our writer made for hidden items, and still hides them.
bool holdsHiddenItems(const Layer& layer) {
    return layer.id == own::hiddenLayer && !layer.visible;
}

/// A sheet's number, and the id that our writer noted on it.
using NotedIds = QList<std::pair<QString, QString>>;

/// The noted ids that are free, by the old ones. A copy made in Visio keeps its number.
template <PageItem Item>
QHash<QString, QString> restoredIds(const QList<Item>& items, const NotedIds& noted) {
    QSet<QString> taken = idSetOf(items);
    QHash<QString, QString> ids;
    for (const auto& [number, id] : noted) {
        if (!taken.contains(id))
            ids.insert(number, *taken.insert(id));
    }
    return ids;
}

/// Adds the items of one Visio page to a page of ours.
class PageImport {
public:
    /// Ids get `prefix`, and with `layer` set, all that is shown goes onto that.
    PageImport(Page& page, QList<ZIndex>& order, Package& package, const FilePage& source,
               QString prefix = {}, QString layer = {})
        : page_(page),
          order_(order),
          package_(package),
          source_(source),
          prefix_(std::move(prefix)),
          onlyLayer_(std::move(layer)) {}

    void run(const Instance& sheet) {
        layers_ = layersOf(source_, sheet.context());
        for (const Layer& layer : std::as_const(layers_)) {
            if (onlyLayer_.isEmpty() && !holdsHiddenItems(layer))
                page_.layers.append(layer);
        }
        const qsizetype firstShape = page_.shapes.size();
        for (const Instance& child : sheet.children())
            add(child, std::nullopt, onlyLayer_);
        for (const auto& [rank, glue] : std::as_const(glued_))
            join(page_.connectors[rank], glue, sheet.context());
        fillContainers(firstShape, sheet.context());
        keepHidden();
        restoreIds();
    }

private:
    /// A shape's sheets: those that draw it, from the bottom up, and its members.
    struct Assembly {
        std::vector<Instance> drawnWith;
        std::vector<Instance> captions;
        std::vector<Instance> members;
        QStringList ids;
    };

    /// The sheet's layer. Of several, a visible one is preferred.
    [[nodiscard]] std::optional<Layer> layerOf(const Instance& sheet) const {
        std::optional<Layer> chosen;
        for (const QString& id : sheet.value("LayerMember").left(1000).split(u';', Qt::SkipEmptyParts)) {
            if (!chosen || !chosen->visible)
                chosen = layers_.value(id);
        }
        return chosen;
    }

    [[nodiscard]] bool isShown(const Instance& sheet) const {
        return layerOf(sheet).value_or(Layer()).visible;
    }

    void assemble(const Instance& sheet, Assembly& assembly) const {
        enum DisplayMode { Hidden, BehindMembers, BeforeMembers };
        const std::vector<Instance> children = sheet.children();
        const int mode =
            children.empty() ? +BehindMembers : static_cast<int>(sheet.number("DisplayMode", +BeforeMembers));
        assembly.ids.append(sheet.id());
        if ((mode != Hidden || assembly.ids.size() == 1) && hasText(sheet))
            assembly.captions.push_back(sheet);
        if (mode == BehindMembers)
            assembly.drawnWith.push_back(sheet);
        for (const Instance& child : children) {
            if (!child.isPiece() || child.foreign())
                assembly.members.push_back(child);
            else if ((isShown(child) || !isShown(sheet)) && !child.isGuide() &&
                     child.user(own::row).isEmpty())
                assemble(child, assembly);
        }
        if (mode == BeforeMembers)
            assembly.drawnWith.push_back(sheet);
    }

    void add(const Instance& sheet, const std::optional<QString>& parent, const QString& parentLayer) {
        if (sheet.isGuide() || !sheet.user(own::list).isEmpty() || (!onlyLayer_.isEmpty() && !isShown(sheet)))
            return;
        sheet.context().countItems();
        Extras extras = importExtras(sheet);
        const auto layer = layerOf(sheet);
        extras.layer = onlyLayer_.isEmpty() && layer && !layer->id.isEmpty() ? layer->id : parentLayer;
        const bool hidden = layer && holdsHiddenItems(*layer);
        if (hidden) {
            extras.layer = sheet.user(own::layer);
            extras.hidden = sheet.user(own::hidden) != u"0";
        }
        Assembly assembly;
        assemble(sheet, assembly);
        const Glue glue = source_.glue.value(sheet.id());
        const bool connects = isConnector(sheet, glue);
        if (hidden)
            hiddenItems_.append({connects, connects ? page_.connectors.size() : page_.shapes.size()});
        if (const QString id = sheet.user(own::id); !id.isEmpty() && prefix_.isEmpty())
            (connects ? ownConnectorIds_ : ownShapeIds_).append({sheet.id(), id});
        if (connects) {
            connectorIds_.insert(sheet.id());
            order_.append({true, page_.connectors.size()});
            glued_.append({page_.connectors.size(), glue});
            Connector& connector = page_.connectors.emplaceBack(importConnector(sheet, assembly.captions));
            connector.id.prepend(prefix_);
            connector.extras = extras;
        } else {
            addShape(sheet, assembly, parent, extras);
        }
        for (const Instance& member : assembly.members)
            add(member, connects ? parent : prefix_ + sheet.id(), extras.layer);
    }

    void addShape(const Instance& sheet, const Assembly& assembly, const std::optional<QString>& parent,
                  const Extras& extras) {
        Shape shape = importShape(sheet, assembly.drawnWith,
                                  assembly.captions.empty() ? sheet : assembly.captions.front(), package_);
        const bool unseen = shape.label.isEmpty() && shape.style->fill == noColour &&
                            shape.style->stroke == noColour && shape.art->image.isNull();
        const bool isList = sheet.user("msvStructureType") == u"List";
        if (unseen && (isList || (shape.kind == Kind::Text && !assembly.members.empty())))
            shape = {.id = shape.id, .kind = Kind::Container, .box = boundsOf(shape), .group = true};
        // A phase cuts across the lanes, which hold the steps.
        if (isContainer(shape) && shape.role != ContainerRole::Phase)
            containers_.append(page_.shapes.size());
        for (const QString& id : assembly.ids)
            shapeIndexes_.insert(id, page_.shapes.size());
        put(shape, parent, extras);
        for (std::size_t index = 1; index < assembly.captions.size(); ++index) {
            sheet.context().countItems();
            put(importCaption(assembly.captions[index]), prefix_ + sheet.id(),
                {.layer = extras.layer, .hidden = extras.hidden});
        }
    }

    void put(Shape shape, const std::optional<QString>& parent, const Extras& extras) {
        shape.id.prepend(prefix_);
        shape.parent = parent;
        shape.extras = extras;
        order_.append({false, page_.shapes.size()});
        page_.shapes.append(std::move(shape));
    }

    /// An end that is glued to a guide stays loose, where it is.
    void join(Connector& connector, const Glue& glue, ReadContext& context) const {
        context.advance(0);
        for (const auto& [tip, target] : {std::pair(Tip::Start, glue.begin), std::pair(Tip::End, glue.end)}) {
            if (const qsizetype rank = target.shape.isEmpty() ? -1 : shapeIndexes_.value(target.shape, -1);
                rank >= 0)
                attach(connector, tip, page_.shapes.at(rank), target.pinned);
            else if (connectorIds_.contains(target.shape))
                (tip == Tip::Start ? connector.from : connector.to).connector = prefix_ + target.shape;
            else if (!target.shape.isEmpty())
                context.approximate(FileText::tr("ends glued to a guide, as loose ends"));
        }
        context.countDetails(connector.labels.size() * connector.keptRoute.size() / 16);
        placeLabels(connector);
    }

    /// Hides each item of the hidden layer that nothing else hides any longer, such as a collapsed member.
    void keepHidden() {
        page_.shapes.detach(); // So that the pointers stay valid.
        const auto shapes = byId(page_.shapes);
        const Visibility visibility(page_, [&](const QString& id) { return shapes.value(id); });
        std::ranges::stable_sort(hiddenItems_, {}, &ZIndex::isConnector);
        for (const ZIndex item : std::as_const(hiddenItems_)) {
            if (item.isConnector && visibility.shown(page_.connectors[item.position]))
                page_.connectors[item.position].extras.edit().hidden = true;
            else if (!item.isConnector && visibility.shows(page_.shapes[item.position]))
                page_.shapes[item.position].extras.edit().hidden = true;
        }
    }

    void restoreIds() {
        renameShapes(page_, restoredIds(page_.shapes, ownShapeIds_));
        renameConnectors(page_, restoredIds(page_.connectors, ownConnectorIds_));
    }

    /// Visio's containers are no groups. Each holds what was dropped on it, and the smallest comes first.
    void fillContainers(qsizetype firstShape, ReadContext& context) {
        constexpr qsizetype mostContainers = 2'000;
        QList<Shape>& shapes = page_.shapes;
        const auto areaAt = [&](qsizetype rank) {
            return shapes.at(rank).box.width() * shapes.at(rank).box.height();
        };
        containers_.removeIf([&](qsizetype rank) { return !std::isfinite(areaAt(rank)); });
        std::ranges::stable_sort(containers_, {}, areaAt);
        containers_.resize(std::min(containers_.size(), mostContainers));
        const QList<Shape> grouped = shapes;
        for (qsizetype rank = firstShape; rank < shapes.size(); ++rank) {
            context.advance(0);
            const Shape& shape = grouped[rank];
            const QRectF box = boundsOf(shape);
            const auto holder = std::ranges::find_if(containers_, [&](qsizetype other) {
                const QRectF& frame = grouped[other].box;
                const bool inside = shape.kind == Kind::Container ? frame.adjusted(-2, -2, 2, 2).contains(box)
                                                                  : frame.contains(box.center());
                return inside && areaAt(other) > areaAt(rank) && grouped[other].parent == shape.parent;
            });
            if (holder != containers_.end())
                shapes[rank].parent = grouped[*holder].id;
        }
    }

    Page& page_;
    QList<ZIndex>& order_;
    Package& package_;
    const FilePage& source_;
    QString prefix_;
    QString onlyLayer_;
    QMap<QString, Layer> layers_;
    QHash<QString, qsizetype> shapeIndexes_; ///< Of the shape that each sheet became, or is a piece of.
    QList<std::pair<qsizetype, Glue>> glued_;
    QList<qsizetype> containers_;
    QSet<QString> connectorIds_;
    QList<ZIndex> hiddenItems_;
    NotedIds ownShapeIds_;
    NotedIds ownConnectorIds_;
};

/// The pages that lie behind it come first, on locked layers.
Page importPage(const VisioFile& file, const FilePage& page, const QList<const FilePage*>& backgrounds,
                Package& package, ReadContext& context) {
    const Instance sheet(file, page, context);
    Page result{.name = page.name,
                .layers = {{.id = "drawing", .name = FileText::tr("Drawing")}},
                .paper = paperOf(sheet)};
    QList<ZIndex> order;
    for (const FilePage* background : backgrounds) {
        const QString layer = "background" + background->id;
        result.layers.append({.id = layer, .name = background->name, .locked = true});
        PageImport(result, order, package, *background, layer + u'.', layer)
            .run(Instance(file, *background, context));
    }
    PageImport(result, order, package, page).run(sheet);
    setDrawingOrder(result, order);
    const auto hasLayer = [](const auto& item) {
        return !item.extras->layer.isEmpty() || item.extras->hidden;
    };
    const bool isOurs = !sheet.user(own::trunks).isEmpty();
    if (result.layers.size() == 1 || (isOurs && std::ranges::all_of(result.shapes, hasLayer) &&
                                      std::ranges::all_of(result.connectors, hasLayer)))
        result.layers.removeFirst();
    result.id = sheet.user(own::id);
    result.flow = fromWord<Flow>(sheet.user(own::flow));
    result.trunks = sheet.user(own::trunks) == u"1";
    result.search = fromWord<routing::Search>(sheet.user(own::search));
    return result;
}

bool isOlderOfficeFile(QByteArrayView bytes) {
    return bytes.startsWith("\xd0\xcf\x11\xe0");
}

/// The page's chain of background pages, from the back to the front.
QList<const FilePage*> backgroundsOf(const FilePage& page, const QHash<QString, const FilePage*>& pages) {
    constexpr qsizetype mostBackgrounds = 16;
    QList<const FilePage*> chain;
    for (const FilePage* behind = &page; !behind->background.isEmpty() && chain.size() < mostBackgrounds;) {
        behind = pages.value(behind->background);
        if (!behind || behind == &page || chain.contains(behind))
            break;
        chain.prepend(behind);
    }
    return chain;
}

} // namespace
} // namespace visio

bool isVisio(QByteArrayView bytes) {
    return isZip(bytes) || visio::isOlderOfficeFile(bytes);
}

Diagram readVisio(const QByteArray& bytes, ReadContext& context) {
    if (visio::isOlderOfficeFile(bytes)) {
        throw FileError(
            FileText::tr("this is Visio's older .vsd format, or another older or encrypted Office file; "
                         "open it in Visio and save it as a Visio Drawing (.vsdx)"));
    }
    visio::Package package(bytes, context);
    const visio::VisioFile file = visio::readVisioFile(package, context);
    QHash<QString, const visio::FilePage*> pages;
    for (const visio::FilePage& page : file.pages)
        pages.insert(page.id, &page);

    // A background that no page shows becomes a page, so that it is not lost.
    Diagram diagram{
        .routing = routingFrom(
            visio::Instance(file, file.pages.front(), context).user(visio::own::routingSettings))};
    QSet<const visio::FilePage*> shown;
    for (const bool background : {false, true}) {
        for (const visio::FilePage& page : file.pages) {
            if (page.isBackground != background || (background && shown.contains(&page)))
                continue;
            context.advance(static_cast<double>(diagram.pages.size()) /
                            static_cast<double>(file.pages.size()));
            const auto behind = visio::backgroundsOf(page, pages);
            shown.unite({behind.begin(), behind.end()});
            diagram.pages.append(visio::importPage(file, page, behind, package, context));
        }
    }
    return diagram;
}

} // namespace elbowroom
