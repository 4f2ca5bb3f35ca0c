#include "editor/document.h"

#include "editor/diagram_store.h"
#include "editor/follow_up.h"
#include "model/quantize.h"

#include <QUndoStack>

#include <algorithm>
#include <cmath>
#include <utility>

namespace elbowroom {
namespace {

void record(DiagramStore& store, Journal* journal, Swap swap) {
    Q_ASSERT_X(journal, "Document", "changed outside a step");
    store.apply(swap);
    journal->swaps.push_back(std::move(swap));
}

template <PageItem Item>
void recordPut(DiagramStore& store, Journal* journal, const QList<Item>& list, Item item) {
    const qsizetype rank = store.rank<Item>(item.id);
    if (rank < 0)
        record(store, journal, swaps::Presence<Item>{{list.size()}, {std::move(item)}});
    else if (list[rank] != item)
        record(store, journal, swaps::Value<Item>{rank, std::move(item)});
}

template <PageItem Item>
QList<qsizetype> ranksOf(const DiagramStore& store, const auto& ids) {
    QList<qsizetype> ranks;
    for (const QString& id : ids)
        if (const qsizetype rank = store.rank<Item>(id); rank >= 0)
            ranks.append(rank);
    return ranks;
}

template <PageItem Item>
void recordRemoval(DiagramStore& store, Journal* journal, const QSet<QString>& ids) {
    QList<qsizetype> ranks = ranksOf<Item>(store, ids);
    std::sort(ranks.begin(), ranks.end());
    if (!ranks.isEmpty())
        record(store, journal, swaps::Presence<Item>{ranks, {}});
}

template <PageItem Item>
void recordOrder(DiagramStore& store, Journal* journal, const QStringList& ids) {
    const QList<qsizetype> ranks = ranksOf<Item>(store, ids);
    if (!std::is_sorted(ranks.begin(), ranks.end()))
        record(store, journal, swaps::Order<Item>{ranks});
}

template <PageItem Item>
QString unusedId(const DiagramStore& store, QChar prefix, qsizetype count, const QString& suffix) {
    // Growing strides get past a long run of taken numbers quickly, which a large paste leaves.
    for (qsizetype number = count + 1, stride = 1;; number += stride++)
        if (const QString id = prefix + QString::number(number) + suffix; store.rank<Item>(id) < 0)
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
        journal_.swaps.insert(journal_.swaps.end(), next.journal_.swaps.begin(), next.journal_.swaps.end());
        after_ = next.after_;
        return true;
    }

private:
    void play(const Selection& selection) {
        document_.cancelStep();
        DiagramStore& store = *document_.store_;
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

const Diagram& Document::diagram() const {
    return store_->diagram();
}

int Document::pageIndex() const {
    return store_->pageIndex();
}

const Page& Document::page() const {
    return store_->page();
}

void Document::showPage(int index) {
    if (index == pageIndex() || index < 0 || index >= diagram().pages.size())
        return;
    settle();
    store_->showPage(index);
    selection_ = {};
    announce();
}

const Shape* Document::shape(const QString& id) const {
    const qsizetype rank = shapeZIndex(id);
    return rank < 0 ? nullptr : &page().shapes[rank];
}

const Connector* Document::connector(const QString& id) const {
    const qsizetype rank = connectorZIndex(id);
    return rank < 0 ? nullptr : &page().connectors[rank];
}

qsizetype Document::shapeZIndex(const QString& id) const {
    return store_->rank<Shape>(id);
}

qsizetype Document::connectorZIndex(const QString& id) const {
    return store_->rank<Connector>(id);
}

QSet<QString> Document::membersOf(const QString& shape) const {
    return store_->membersOf(shape);
}

QSet<QString> Document::connectorsAt(const QString& shape) const {
    return store_->connectorsAt(shape);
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
    for (const QString& id : store_->boxes().touching(area))
        if (const Shape* near = shape(id); visibility().shows(*near))
            found.append(near);
    std::sort(found.begin(), found.end()); // They point into one array, which is in drawing order.
    return found;
}

QString Document::unusedShapeId() const {
    return unusedId<Shape>(*store_, u's', page().shapes.size(), idSuffix_);
}

QString Document::unusedConnectorId() const {
    return unusedId<Connector>(*store_, u'c', page().connectors.size(), idSuffix_);
}

void Document::select(const Selection& selection) {
    selection_ = selection;
    if (!changing_)
        announce();
}

void Document::reset(Diagram diagram) {
    settle();
    store_ = std::make_unique<DiagramStore>(withAPage(std::move(diagram)));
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
    settle();
    journal_ = std::make_unique<Journal>();
    selectionBeforeStep_ = selection_;
}

void Document::preview(const std::function<void()>& changes) {
    changing_ = true;
    store_->play(*journal_);
    journal_->swaps.clear();
    changes();
    followUp(*this, *store_, *journal_);
    changing_ = false;
    announce();
}

void Document::commitStep(const QString& name) {
    const std::unique_ptr<Journal> journal = std::move(journal_);
    if (journal && !journal->swaps.empty()) {
        history_->push(new Step(name, *this, std::move(*journal)));
        emit edited();
    }
    emit stepEnded();
}

void Document::cancelStep() {
    const std::unique_ptr<Journal> journal = std::move(journal_);
    if (!journal)
        return;
    store_->play(*journal);
    selection_ = selectionBeforeStep_;
    announce();
    emit stepEnded();
}

void Document::settle() {
    emit settling();
    cancelStep();
}

void Document::put(const Shape& shape) {
    Shape stored = shape;
    stored.box = quantized(shape.box);
    if (shapeZIndex(shape.id) < 0)
        giveLayer(stored.extras, *this);
    recordPut(*store_, journal_.get(), page().shapes, std::move(stored));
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
            label.along = std::round(*label.along * 1e4) / 1e4; // Finer than a pixel on any likely route.
    }
    if (connectorZIndex(connector.id) < 0)
        giveLayer(stored.extras, *this);
    recordPut(*store_, journal_.get(), page().connectors, std::move(stored));
}

void Document::remove(const Selection& items) {
    recordRemoval<Connector>(*store_, journal_.get(), items.connectors);
    recordRemoval<Shape>(*store_, journal_.get(), items.shapes);
}

void Document::orderShapes(const QStringList& ids) {
    Q_ASSERT(ids.size() == page().shapes.size());
    recordOrder<Shape>(*store_, journal_.get(), ids);
}

void Document::orderConnectors(const QStringList& ids) {
    Q_ASSERT(ids.size() == page().connectors.size());
    recordOrder<Connector>(*store_, journal_.get(), ids);
}

void Document::changePage(const std::function<void(Page&)>& change) {
    const Page before = propertiesOf(page());
    Page after = before;
    change(after);
    if (after != before)
        record(*store_, journal_.get(), swaps::Properties<Page>{after});
}

void Document::changeDiagram(const std::function<void(Diagram&)>& change) {
    Diagram before = diagram();
    before.pages = {};
    Diagram after = before;
    change(after);
    if (after != before)
        record(*store_, journal_.get(), swaps::Properties<Diagram>{after});
}

void Document::setRouting(const routing::Settings& settings) {
    changeDiagram([&](Diagram& changed) { changed.routing = settings; });
}

void Document::setPages(const QList<Page>& pages, int current) {
    if (pages == diagram().pages)
        return;
    record(*store_, journal_.get(), swaps::Pages{pages, current});
    selection_ = {};
}

void Document::announce() {
    const DiagramStore::News news = store_->takeNews();
    const PageChange& change = news.page;
    const auto isOutOfReach = [seen = visibility()](const auto* item) {
        return !item || !seen.isInReach(*item);
    };
    selection_.shapes.removeIf([&](const QString& id) { return isOutOfReach(shape(id)); });
    selection_.connectors.removeIf([&](const QString& id) { return isOutOfReach(connector(id)); });
    if (news.itemsReplaced)
        emit itemsReplaced();
    else if (change.reordered || !change.shapes.isEmpty() || !change.connectors.isEmpty() ||
             !change.removedShapes.isEmpty() || !change.removedConnectors.isEmpty())
        emit pageChanged(change);
    if (news.replaced)
        emit pageReplaced();
    if (news.properties)
        emit propertiesChanged();
    if (news.routing)
        emit routingChanged();
    if (std::exchange(announcedSelection_, selection_) != selection_)
        emit selectionChanged();
}

} // namespace elbowroom
