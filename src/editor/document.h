#pragma once

#include "editor/diagram_store.h"
#include "editor/selection.h"
#include "model/visibility.h"

#include <QObject>
#include <QPolygonF>

#include <functional>
#include <memory>

class QUndoStack;

namespace elbowroom {

/// A page as the editor starts one: with trunks, and a flow that its first connector will give.
inline Page newPage(const QString& name) {
    return {.name = name, .trunks = true};
}

/// The open diagram, its current page, its selection and its undo history. Nothing else changes a
/// diagram. Changes are made inside a step, and each step that changed something is one undo.
class Document : public QObject {
    Q_OBJECT
public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// Always has a page. While a step is open it includes that step's provisional changes.
    [[nodiscard]] const Diagram& diagram() const { return store_.diagram(); }
    [[nodiscard]] int pageIndex() const { return store_.pageIndex(); }
    [[nodiscard]] const Page& page() const { return store_.page(); }
    void showPage(int index);

    /// Look-ups on the current page. Pointers are null for unknown ids, and last until the next change.
    [[nodiscard]] const Shape* shape(const QString& id) const;
    [[nodiscard]] const Connector* connector(const QString& id) const;
    /// The place in the drawing order.
    [[nodiscard]] qsizetype shapeZIndex(const QString& id) const { return store_.zIndex<Shape>(id); }
    [[nodiscard]] qsizetype connectorZIndex(const QString& id) const { return store_.zIndex<Connector>(id); }
    [[nodiscard]] QSet<QString> membersOf(const QString& shape) const { return store_.membersOf(shape); }
    [[nodiscard]] QSet<QString> connectorsAt(const QString& shape) const {
        return store_.connectorsAt(shape);
    }
    [[nodiscard]] Visibility visibility() const;
    /// The shapes that can be seen and whose bounds touch the area, in drawing order.
    [[nodiscard]] QList<const Shape*> shapesIn(const QRectF& area) const;
    [[nodiscard]] QString unusedShapeId() const;
    [[nodiscard]] QString unusedConnectorId() const;
    /// Ends each new id, so that people who edit copies of one file do not choose the same.
    void setIdSuffix(const QString& suffix) { idSuffix_ = suffix; }
    /// Tells the document where a connector is drawn. The route is empty if that is not known.
    void setRouteLookup(std::function<QPolygonF(const QString&)> lookup) { drawnRoute_ = std::move(lookup); }

    [[nodiscard]] const Selection& selection() const { return selection_; }
    /// Leaves out what is hidden or locked.
    void select(const Selection& selection);

    /// Where new items go: the layer last chosen or, while that is hidden or locked, the first that is
    /// neither. Null if the page has no layers.
    [[nodiscard]] const Layer* activeLayer() const;
    void chooseLayer(const QString& id) { chosenLayer_ = id; }

    /// Starts over with another diagram: first page, no history, not modified.
    void reset(Diagram diagram);
    /// Repeats the signals that tell a new listener what the document holds.
    void announceAll();
    [[nodiscard]] bool isModified() const;
    /// False after a save; true for a diagram that no file holds as it is, such as an import.
    void setModified(bool modified);
    [[nodiscard]] QUndoStack& history() const { return *history_; }

    /// Runs `changes` as one step. `name` completes "Undo …".
    void edit(const QString& name, const std::function<void()>& changes);
    /// The same, but if the last step has this name the two become one, as for a key that is held down.
    void continueEdit(const QString& name, const std::function<void()>& changes);

    /// A step that lasts as long as a gesture. Each preview starts from the state at beginStep().
    void beginStep();
    /// If memory runs out, the step is left open with no changes in it, and the result is false.
    bool preview(const std::function<void()>& changes);
    void commitStep(const QString& name);
    void cancelStep();
    [[nodiscard]] bool isStepOpen() const { return journal_ != nullptr; }
    /// Ends an open step: typed text is kept and a drag is cancelled. Call it before saving or exporting.
    void endOpenStep();
    /// Runs `work`. If it throws std::bad_alloc, emits ranOutOfMemory() and returns false.
    bool guarded(const std::function<void()>& work);

    /// The changes, for use inside edit() and preview(). A new id goes on top of the drawing order.
    /// They do just what they say: keeping ends and parents valid is the caller's task.
    void put(const Shape& shape);
    void put(const Connector& connector);
    void change(const QString& id, const std::function<void(Shape&)>& how);
    void remove(const Selection& items);
    /// Each takes all the page's ids, in their new drawing order.
    void orderShapes(const QStringList& ids);
    void orderConnectors(const QStringList& ids);
    /// `how` gets the current page without its items, or the diagram without its pages.
    void changePage(const std::function<void(Page&)>& how);
    void changeDiagram(const std::function<void(Diagram&)>& how);
    void setRouting(const routing::Settings& settings);
    void setPages(const QList<Page>& pages, int current);

signals:
    /// The current page changed, also provisionally.
    void pageChanged(const elbowroom::PageChange& items);
    /// The current page holds other items altogether: read them all again. pageReplaced() follows.
    void itemsReplaced();
    /// Another page or diagram is current, or the pages' names or order changed.
    void pageReplaced();
    /// Something changed that belongs to the current page or to the diagram, and to no item.
    void propertiesChanged();
    void routingChanged();
    /// After reset(), following pageReplaced().
    void wasReset();
    void selectionChanged();
    /// A step was committed, undone or redone.
    void edited();
    /// A step was committed or cancelled, whether or not it changed anything.
    void stepEnded();
    void modifiedChanged(bool modified);
    /// Asks whoever holds the open step, or text that is still being typed, to end it.
    void endingOpenStep();
    /// An edit or other guarded work was abandoned, and the diagram is as it was before.
    void ranOutOfMemory();

private:
    class Step;
    void record(Swap swap);
    template <PageItem Item>
    void putItem(const QList<Item>& list, Item item);
    /// Hands the kept routes that the open step touched to the router, and gives a new page the flow of its
    /// first connector.
    void followUp();
    /// An end on a connector that was removed becomes loose, where it is drawn.
    void loosenOrphanedEnds();
    void announce();

    DiagramStore store_{{.pages = {Page()}}};
    std::unique_ptr<Journal> journal_; ///< Of the open step.
    std::unique_ptr<QUndoStack> history_;
    QString chosenLayer_;
    Selection selection_;
    Selection announcedSelection_;
    Selection selectionBeforeStep_;
    QString idSuffix_;
    std::function<QPolygonF(const QString&)> drawnRoute_;
    bool continuing_ = false;
    bool changing_ = false; ///< Listeners have yet to hear of changes, so the selection waits too.
};

} // namespace elbowroom
