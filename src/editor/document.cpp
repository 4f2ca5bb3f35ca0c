#include "editor/document.h"

#include "model/quantize.h"

#include <QUndoStack>

#include <algorithm>
#include <cmath>
#include <new>
#include <utility>

namespace elbowroom {
namespace {

template <PageItem Item>
QList<qsizetype> zIndicesOf(const DiagramStore& store, const auto& ids) {
    QList<qsizetype> zIndices;
    for (const QString& id : ids)
        if (const qsizetype z = store.zIndex<Item>(id); z >= 0)
            zIndices.append(z);
    return zIndices;
}

template <PageItem Item>
QString unusedId(const DiagramStore& store, QChar prefix, qsizetype count, const QString& suffix) {
    // Growing strides get past a long run of taken numbers quickly, which a large paste leaves.
    for (qsizetype number = count + 1, stride = 1;; number += stride++)
        if (const QString id = prefix + QString::number(number) + suffix; store.zIndex<Item>(id) < 0)
            return id;
}

/// A new item stays on a layer that it names, if the page has that one.
void giveLayer(CopyOnWrite<Extras>& extras, const Document& document) {
    const Layer* named = layerOf(document.page(), *extras);
    const Layer* active = document.activeLayer();
    const QString id = active == layerOf(document.page(), {}) ? QString() : active->id;
    if (extras->layer != id && (!named || named->id != extras->layer))
        extras.edit().layer = id;
}

void quantize(std::optional<double>& value) {
    if (value)
        value = quantized(*value);
}

Diagram withAPage(Diagram diagram) {
    if (diagram.pages.isEmpty())
        diagram.pages.append(newPage(Document::tr("Page %1").arg(1)));
    return diagram;
}

} // namespace

/// Undoing and redoing return to the page and the selection that the user had at that moment.
class Document::Step : public QUndoCommand {
public:
    Step(const QString& name, Document& document, Journal journal)
        : QUndoCommand(name),
          document_(document),
          journal_(std::move(journal)),
          page_(document.pageIndex()),
          before_(document.selectionBeforeStep_),
          after_(document.selection_) {}

    void undo() override { play(before_); }
    void redo() override {
        if (!std::exchange(fresh_, false))
            play(after_);
    }

    [[nodiscard]] int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Step&>(*other);
        if (!document_.continuing_ || next.text() != text() || next.page_ != page_)
            return false;
        journal_.insert(journal_.end(), next.journal_.begin(), next.journal_.end());
        after_ = next.after_;
        return true;
    }

private:
    void play(const Selection& selection) {
        document_.cancelStep();
        DiagramStore& store = document_.store_;
        if (store.pageIndex() != page_)
            store.showPage(page_);
        store.play(journal_);
        page_ = store.pageIndex();
        document_.selection_ = selection;
        document_.announce();
        emit document_.edited();
    }

    Document& document_;
    Journal journal_;
    int page_;
    Selection before_;
    Selection after_;
    bool fresh_ = true; ///< QUndoStack redoes a step on receiving it, when it is already done.
};

Document::Document(QObject* parent) : QObject(parent), history_(std::make_unique<QUndoStack>()) {
    connect(history_.get(), &QUndoStack::cleanChanged, this,
            [this](bool clean) { emit modifiedChanged(!clean); });
    reset({});
}

Document::~Document() {
    history_->disconnect(); // It would report being cleared.
}

void Document::showPage(int index) {
    if (index == pageIndex() || index < 0 || index >= diagram().pages.size())
        return;
    endOpenStep();
    store_.showPage(index);
    selection_ = {};
    announce();
}

const Shape* Document::shape(const QString& id) const {
    const qsizetype z = shapeZIndex(id);
    return z < 0 ? nullptr : &page().shapes[z];
}

const Connector* Document::connector(const QString& id) const {
    const qsizetype z = connectorZIndex(id);
    return z < 0 ? nullptr : &page().connectors[z];
}

Visibility Document::visibility() const {
    return {page(), [this](const QString& id) { return shape(id); }};
}

const Layer* Document::activeLayer() const {
    const Layer* active = nullptr;
    for (const Layer& layer : page().layers)
        if (layer.visible && !layer.locked && (!active || layer.id == chosenLayer_))
            active = &layer;
    return active ? active : layerOf(page(), {});
}

QList<const Shape*> Document::shapesIn(const QRectF& area) const {
    QList<const Shape*> found;
    for (const QString& id : store_.boxes().touching(area))
        if (const Shape* near = shape(id); visibility().shows(*near))
            found.append(near);
    std::sort(found.begin(), found.end()); // They point into one array, which is in drawing order.
    return found;
}

QString Document::unusedShapeId() const {
    return unusedId<Shape>(store_, u's', page().shapes.size(), idSuffix_);
}

QString Document::unusedConnectorId() const {
    return unusedId<Connector>(store_, u'c', page().connectors.size(), idSuffix_);
}

void Document::select(const Selection& selection) {
    selection_ = selection;
    if (!changing_)
        announce();
}

void Document::reset(Diagram diagram) {
    endOpenStep();
    store_ = DiagramStore(withAPage(std::move(diagram)));
    selection_ = {};
    announce();
    history_->clear();
    emit wasReset();
}

bool Document::isModified() const {
    return !history_->isClean();
}

void Document::setModified(bool modified) {
    if (modified)
        history_->resetClean();
    else
        history_->setClean();
}

void Document::edit(const QString& name, const std::function<void()>& changes) {
    beginStep();
    preview(changes);
    commitStep(name);
}

void Document::continueEdit(const QString& name, const std::function<void()>& changes) {
    beginStep();
    preview(changes);
    continuing_ = true;
    commitStep(name);
    continuing_ = false;
}

void Document::beginStep() {
    endOpenStep();
    journal_ = std::make_unique<Journal>();
    selectionBeforeStep_ = selection_;
}

bool Document::preview(const std::function<void()>& changes) {
    const bool done = guarded([&] {
        changing_ = true;
        store_.rollBack(*journal_);
        changes();
        followUp();
        changing_ = false;
        announce();
    });
    if (!done) { // Listeners may have heard only part of the changes, so they start over.
        changing_ = false;
        store_.rollBack(*journal_);
        store_.showPage(pageIndex());
        selection_ = selectionBeforeStep_;
        announce();
    }
    return done;
}

bool Document::guarded(const std::function<void()>& work) try {
    work();
    return true;
} catch (const std::bad_alloc&) {
    emit ranOutOfMemory();
    return false;
}

void Document::commitStep(const QString& name) {
    const std::unique_ptr<Journal> journal = std::move(journal_);
    if (journal && !journal->empty()) {
        history_->push(new Step(name, *this, std::move(*journal)));
        emit edited();
    }
    emit stepEnded();
}

void Document::cancelStep() {
    const std::unique_ptr<Journal> journal = std::move(journal_);
    if (!journal)
        return;
    store_.rollBack(*journal);
    selection_ = selectionBeforeStep_;
    announce();
    emit stepEnded();
}

void Document::endOpenStep() {
    emit endingOpenStep();
    cancelStep();
}

void Document::record(Swap swap) {
    Q_ASSERT_X(journal_, "Document", "changed outside a step");
    if (journal_->size() == journal_->capacity()) // So that a swap that was applied is always recorded.
        journal_->reserve(2 * journal_->size() + 1);
    store_.apply(swap);
    journal_->push_back(std::move(swap));
    if (store_.hasStaleIndexes())
        throw std::bad_alloc();
}

template <PageItem Item>
void Document::putItem(const QList<Item>& list, Item item) {
    if (const qsizetype z = store_.zIndex<Item>(item.id); z < 0) {
        giveLayer(item.extras, *this);
        record(swaps::Presence<Item>{{list.size()}, {std::move(item)}});
    } else if (list[z] != item) {
        record(swaps::Value<Item>{z, std::move(item)});
    }
}

void Document::put(const Shape& shape) {
    Shape stored = shape;
    stored.box = quantized(shape.box);
    putItem(page().shapes, std::move(stored));
}

void Document::put(const Connector& connector) {
    Connector stored = connector;
    for (End* end : {&stored.from, &stored.to})
        end->point = end->shape ? QPointF() : quantized(end->point);
    for (QPointF& point : stored.keptRoute)
        point = quantized(point);
    for (Via& via : stored.via) {
        quantize(via.x);
        quantize(via.y);
    }
    for (Label& label : stored.labels) {
        label.beside = quantized(label.beside);
        quantize(label.distance);
        if (label.along)
            label.along = quantizedShare(*label.along);
    }
    putItem(page().connectors, std::move(stored));
}

void Document::change(const QString& id, const std::function<void(Shape&)>& how) {
    Shape changed = *shape(id);
    how(changed);
    put(changed);
}

void Document::remove(const Selection& items) {
    const auto takeOut = [this](auto presence) {
        std::ranges::sort(presence.zIndices);
        if (!presence.zIndices.isEmpty())
            record(std::move(presence));
    };
    takeOut(swaps::Presence<Connector>{zIndicesOf<Connector>(store_, items.connectors)});
    takeOut(swaps::Presence<Shape>{zIndicesOf<Shape>(store_, items.shapes)});
}

void Document::orderShapes(const QStringList& ids) {
    Q_ASSERT(ids.size() == page().shapes.size());
    if (const QList<qsizetype> order = zIndicesOf<Shape>(store_, ids); !std::ranges::is_sorted(order))
        record(swaps::Order<Shape>{order});
}

void Document::orderConnectors(const QStringList& ids) {
    Q_ASSERT(ids.size() == page().connectors.size());
    if (const QList<qsizetype> order = zIndicesOf<Connector>(store_, ids); !std::ranges::is_sorted(order))
        record(swaps::Order<Connector>{order});
}

void Document::changePage(const std::function<void(Page&)>& how) {
    const Page before = propertiesOf(page());
    Page after = before;
    how(after);
    if (after != before)
        record(swaps::Properties<Page>{after});
}

void Document::changeDiagram(const std::function<void(Diagram&)>& how) {
    Diagram before = diagram();
    before.pages = {};
    Diagram after = before;
    how(after);
    if (after != before)
        record(swaps::Properties<Diagram>{after});
}

void Document::setPages(const QList<Page>& pages, int current) {
    if (pages == diagram().pages)
        return;
    record(swaps::Pages{pages, current});
    selection_ = {};
}

void Document::announce() {
    const DiagramStore::Changes changes = store_.takeChanges();
    const PageChange& items = changes.page;
    const auto isOutOfReach = [seen = visibility()](const auto* item) {
        return !item || !seen.isInReach(*item);
    };
    selection_.shapes.removeIf([&](const QString& id) { return isOutOfReach(shape(id)); });
    selection_.connectors.removeIf([&](const QString& id) { return isOutOfReach(connector(id)); });
    if (changes.itemsReplaced)
        emit itemsReplaced();
    else if (items.reordered || !items.shapes.isEmpty() || !items.connectors.isEmpty() ||
             !items.removedShapes.isEmpty() || !items.removedConnectors.isEmpty())
        emit pageChanged(items);
    if (changes.replaced)
        emit pageReplaced();
    if (changes.properties)
        emit propertiesChanged();
    if (changes.routing)
        emit routingChanged();
    if (std::exchange(announcedSelection_, selection_) != selection_)
        emit selectionChanged();
}

void Document::setRouting(const routing::Settings& settings) {
    changeDiagram([&](Diagram& changed) { changed.routing = settings; });
}

void Document::announceAll() {
    emit pageReplaced();
    emit edited();
}

} // namespace elbowroom
