#include "editor/queries/family.h"
#include "editor/queries/hit_test.h"
#include "model/shape_type.h"
#include "model/wording.h"
#include "ui/canvas/canvas.h"

#include <QAccessibleWidget>
#include <QMap>
#include <QPointer>

#include <algorithm>

namespace elbowroom {
namespace {

QString spokenName(const Document& document, const std::optional<QString>& id) {
    const Shape* shape = id ? document.shape(*id) : nullptr;
    if (!shape)
        return Canvas::tr("nothing");
    if (!shape->label.trimmed().isEmpty())
        return shape->label.simplified();
    return shape->group ? Canvas::tr("Group") : Canvas::tr("Unlabelled %1").arg(titleOf(shape->kind));
}

QString spokenLabels(const Connector& connector) {
    QStringList texts;
    for (const Label& label : connector.labels)
        texts.append(label.text.simplified());
    return wording::list(texts);
}

/// "Decision. In Sales. From Order. To Pack: yes. To Buy: no."
QString spokenDescription(const Document& document, const Shape& shape) {
    QStringList sentences{shape.group ? Canvas::tr("Group") : titleOf(shape.kind)};
    if (shape.parent)
        sentences.append(Canvas::tr("In %1").arg(spokenName(document, shape.parent)));
    QStringList exits;
    for (const QString& id : connectorsInOrder(document, document.connectorsAt(shape.id))) {
        const Connector& connector = *document.connector(id);
        const auto labelled = [&](const QString& link) {
            return connector.labels.isEmpty() ? link : wording::explained(link, spokenLabels(connector));
        };
        if (connector.from.shape == shape.id)
            exits.append(labelled(Canvas::tr("To %1").arg(spokenName(document, connector.to.shape))));
        else
            sentences.append(labelled(Canvas::tr("From %1").arg(spokenName(document, connector.from.shape))));
    }
    sentences += exits;
    std::ranges::transform(sentences, sentences.begin(), wording::sentence);
    return wording::paragraph(sentences);
}

/// A shape or a connector. It reads the document when asked, so it is never out of date.
class AccessibleItem : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleItem(Canvas& canvas, Selection item) : canvas_(&canvas), item_(std::move(item)) {}

    [[nodiscard]] bool isValid() const override { return shape() || connector(); }
    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(canvas_);
    }
    [[nodiscard]] QWindow* window() const override {
        return canvas_ ? canvas_->window()->windowHandle() : nullptr;
    }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    [[nodiscard]] int childCount() const override { return 0; }
    [[nodiscard]] int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::Graphic; }
    void setText(QAccessible::Text /*which*/, const QString& /*text*/) override {}

    [[nodiscard]] QString text(QAccessible::Text which) const override {
        if (const Shape* own = shape(); own && which == QAccessible::Name)
            return spokenName(document(), own->id);
        if (const Shape* own = shape(); own && which == QAccessible::Description)
            return spokenDescription(document(), *own);
        if (const Connector* own = connector(); own && which == QAccessible::Name)
            return Canvas::tr("Connector from %1 to %2")
                .arg(spokenName(document(), own->from.shape), spokenName(document(), own->to.shape));
        if (const Connector* own = connector(); own && which == QAccessible::Description)
            return spokenLabels(*own);
        return {};
    }

    [[nodiscard]] QRect rect() const override {
        if (!isValid())
            return {};
        const QRect inView = canvas_->mapFromScene(canvas_->workspace().boundsOf(item_)).boundingRect();
        return {canvas_->viewport()->mapToGlobal(inView.topLeft()), inView.size()};
    }

    [[nodiscard]] QAccessible::State state() const override {
        QAccessible::State now;
        now.invalid = !isValid();
        now.selectable = now.focusable = true;
        now.selected = isValid() && document().selection().contains(item_);
        now.focused = now.selected && document().selection().size() == 1 && canvas_->hasFocus();
        return now;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }
    [[nodiscard]] QStringList actionNames() const override { return {setFocusAction()}; }
    [[nodiscard]] QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }
    void doAction(const QString& name) override {
        if (name != setFocusAction() || !isValid())
            return;
        canvas_->setFocus();
        document().endOpenStep();
        document().select(item_);
        canvas_->revealSelection();
    }

    /// Shapes come first, then connectors.
    [[nodiscard]] qsizetype index() const {
        if (const Connector* own = connector())
            return document().page().shapes.size() + document().connectorZIndex(own->id);
        return shape() ? document().shapeZIndex(shape()->id) : -1;
    }

private:
    [[nodiscard]] Document& document() const { return canvas_->workspace().document; }
    [[nodiscard]] const Shape* shape() const {
        return canvas_ && !item_.shapes.isEmpty() ? document().shape(*item_.shapes.begin()) : nullptr;
    }
    [[nodiscard]] const Connector* connector() const {
        return canvas_ && !item_.connectors.isEmpty() ? document().connector(*item_.connectors.begin())
                                                      : nullptr;
    }

    QPointer<Canvas> canvas_;
    Selection item_;
};

/// The page's items come before the canvas's widgets, such as the label editor.
class AccessibleCanvas : public QAccessibleWidget {
public:
    explicit AccessibleCanvas(Canvas& canvas)
        : QAccessibleWidget(&canvas, QAccessible::Canvas), canvas_(canvas) {}
    ~AccessibleCanvas() override {
        for (const QAccessible::Id id : std::as_const(items_))
            QAccessible::deleteAccessibleInterface(id);
    }

    [[nodiscard]] int childCount() const override { return itemCount() + QAccessibleWidget::childCount(); }

    [[nodiscard]] QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= itemCount())
            return QAccessibleWidget::child(index - itemCount());
        const Page& page = document().page();
        return index < page.shapes.size() ? item(false, page.shapes[index].id)
                                          : item(true, page.connectors[index - page.shapes.size()].id);
    }

    [[nodiscard]] int indexOfChild(const QAccessibleInterface* child) const override {
        if (const auto* own = dynamic_cast<const AccessibleItem*>(child))
            return static_cast<int>(own->index());
        const int index = QAccessibleWidget::indexOfChild(child);
        return index < 0 ? index : itemCount() + index;
    }

    [[nodiscard]] QAccessibleInterface* childAt(int x, int y) const override {
        const Hit hit =
            hitAt(canvas_.workspace(), canvas_.toPage(canvas_.viewport()->mapFromGlobal(QPointF(x, y))));
        return hit.part == Hit::Part::Nothing ? nullptr : item(hit.isConnector(), hit.id);
    }

    [[nodiscard]] QAccessibleInterface* focusChild() const override {
        if (const Shape* shape = onlySelectedShape(document()); shape && canvas_.hasFocus())
            return item(false, shape->id);
        if (const Connector* connector = onlySelectedConnector(document()); connector && canvas_.hasFocus())
            return item(true, connector->id);
        return QAccessibleWidget::focusChild();
    }

private:
    [[nodiscard]] const Document& document() const { return canvas_.workspace().document; }
    [[nodiscard]] int itemCount() const {
        return static_cast<int>(document().page().shapes.size() + document().page().connectors.size());
    }

    [[nodiscard]] QAccessibleInterface* item(bool isConnector, const QString& id) const {
        QAccessible::Id& known = items_[{isConnector, id}];
        if (known == 0)
            known = QAccessible::registerAccessibleInterface(new AccessibleItem(
                canvas_, isConnector ? Selection::ofConnector(id) : Selection::ofShape(id)));
        return QAccessible::accessibleInterface(known);
    }

    Canvas& canvas_;
    mutable QMap<std::pair<bool, QString>, QAccessible::Id> items_;
};

QAccessibleInterface* accessibleCanvasFor(const QString& /*className*/, QObject* object) {
    auto* canvas = qobject_cast<Canvas*>(object);
    return canvas ? new AccessibleCanvas(*canvas) : nullptr;
}

} // namespace

void makeAccessible(Canvas& canvas) {
    QAccessible::installFactory(accessibleCanvasFor); // Qt ignores a repeat.
    QObject::connect(&canvas.workspace().document, &Document::selectionChanged, &canvas, [&canvas] {
        if (!QAccessible::isActive() || !canvas.hasFocus())
            return;
        if (QAccessibleInterface* focused = QAccessible::queryAccessibleInterface(&canvas)->focusChild()) {
            QAccessibleEvent event(focused, QAccessible::Focus);
            QAccessible::updateAccessibility(&event);
        }
    });
}

} // namespace elbowroom
