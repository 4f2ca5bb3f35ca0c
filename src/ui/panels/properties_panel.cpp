#include "editor/edits/layers.h"
#include "editor/edits/replace_page.h"
#include "ui/panels/panels.h"
#include "ui/panels/property_form.h"
#include "ui/widgets/throttle.h"

#include <QLabel>
#include <QVBoxLayout>

namespace elbowroom {
namespace {

constexpr qsizetype mostItemsFollowedLive = 200;

/// Of the selected items themselves, so that a group can carry a link.
template <class Read>
auto sharedExtra(const Subject& subject, Read read) {
    QList<const Extras*> all;
    for (const QString& id : subject.document.selection().shapes)
        all.append(&*subject.document.shape(id)->extras);
    for (const Connector* connector : subject.connectors)
        all.append(&*connector->extras);
    return sharedValue(all, read);
}

Property<QString> extraProperty(QString Extras::*field) {
    return {[field](const Subject& subject) { return sharedExtra(subject, field); },
            [field](Document& document, const std::optional<QString>& text) {
                changeExtras(document, document.selection(),
                             [&](Extras& extras) { extras.*field = text.value_or(QString()); });
            }};
}

Property<int> layerProperty() {
    return {[](const Subject& subject) {
                const Page& page = subject.document.page();
                return sharedExtra(subject, [&](const Extras* extras) {
                    return page.layers.isEmpty() ? 0 : int(layerOf(page, *extras) - page.layers.constData());
                });
            },
            [](Document& document, std::optional<int> index) {
                moveToLayer(document, document.selection(),
                            layersOf(document.page()).value(index.value_or(0)).id);
            }};
}

/// Of the one selected item. An id that is blank or taken changes nothing.
Property<QString> idProperty() {
    const auto selectedId = [](const Document& document) {
        const Selection& selection = document.selection();
        return selection.size() == 1 ? (selection.shapes + selection.connectors).values().first() : QString();
    };
    return {[=](const Subject& subject) { return selectedId(subject.document); },
            [=](Document& document, const std::optional<QString>& id) {
                const auto rename = document.selection().shapes.isEmpty() ? renameConnector : renameShape;
                if (document.selection().size() == 1)
                    rename(document, selectedId(document), id.value_or(QString()));
            }};
}

Property<QString> pageTextProperty(QString Page::*field) {
    return pageProperty(
        [field](const Page& page) { return page.*field; },
        [field](Page& page, const std::optional<QString>& text) { page.*field = text.value_or(QString()); });
}

class PropertiesPanel : public QWidget {
public:
    explicit PropertiesPanel(Commands& commands) : form_(commands, *column_) {
        column_->setContentsMargins(12, 6, 8, 6);
        column_->setSpacing(2);

        const Document* document = &commands.document();
        const auto follow = [this, document] {
            // One edit sends several signals, and a large selection takes long to go through.
            const bool few = document->selection().size() <= mostItemsFollowedLive;
            if (few && !document->isStepOpen())
                refresh();
            else if (few || !document->isStepOpen())
                throttle_.request();
        };
        for (const auto signal : {&Document::selectionChanged, &Document::stepEnded, &Document::pageReplaced,
                                  &Document::propertiesChanged})
            connect(document, signal, this, follow);
        connect(document, &Document::pageChanged, this, follow);
    }

private:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    void refresh() {
        if (isVisible())
            form_.refresh();
    }

    QVBoxLayout* column_ = new QVBoxLayout(this);
    PropertyForm form_;
    Throttle throttle_{60, [this] { refresh(); }};
};

} // namespace

PropertyForm::PropertyForm(const Commands& commands, QVBoxLayout& column)
    : Fields(commands.document()), commands_(commands), column_(column) {
    addShapeSection();
    addConnectorSection();
    addStyleSection();
    addTextSection();
    addGeometrySection();
    addLineOptionsSection();
    addEffectsSection();
    addTextLayoutSection();
    addLinkSection();
    addPageSection();
    alignFormLabels(*column.parentWidget());
    addTips();
    column.addStretch();
}

void PropertyForm::addSection(const QString& heading, const Test& applies) {
    const Section section(column_, heading);
    section.widget->hide();
    form_ = section.form;
    whenShown(
        [widget = section.widget, applies](const Subject& subject) { widget->setVisible(applies(subject)); });
}

void PropertyForm::addFoldedSection(const char* key, const QString& heading, const Test& applies) {
    auto* fold = new FoldButton(heading, QStringLiteral("properties/") + key, false);
    auto* rows = new QWidget;
    form_ = new QFormLayout(rows);
    form_->setContentsMargins(0, 2, 0, 8);
    form_->setHorizontalSpacing(10);
    for (QWidget* part : {static_cast<QWidget*>(fold), rows}) {
        column_.addWidget(part);
        part->hide();
    }
    QObject::connect(fold, &QToolButton::clicked, rows, [=] { rows->setVisible(fold->isOpen()); });
    whenShown([=](const Subject& subject) {
        fold->setVisible(applies(subject));
        rows->setVisible(applies(subject) && fold->isOpen());
    });
}

void PropertyForm::addRow(const QString& label, QWidget* field, const Test& applies) {
    label.isEmpty() ? form_->addRow(field) : form_->addRow(label, field);
    if (QWidget* caption = form_->labelForField(field))
        caption->setToolTip(field->toolTip());
    if (applies)
        whenShown([form = form_, field, applies](const Subject& subject) {
            form->setRowVisible(field, applies(subject));
        });
}

QWidget* PropertyForm::withTip(QWidget* field, const QString& tip) {
    field->setToolTip(tip);
    return field;
}

QStringList PropertyForm::flowNames() {
    return {tr("Top to bottom"), tr("Left to right"), tr("Bottom to top"), tr("Right to left")};
}

void PropertyForm::addLinkSection() {
    addFoldedSection("link", tr("Link and data"), anyItems);
    addRow(tr("Link"), line(tr("Link"), extraProperty(&Extras::link), tr("https://…")));
    addRow(tr("Tooltip"), line(tr("Tooltip"), extraProperty(&Extras::tooltip)));
    addRow(tr("Id"),
           withTip(line(tr("Id"), idProperty()),
                   tr("What Mermaid text, comparisons and merges know it by. No two may share one.")),
           [](const Subject& subject) { return subject.document.selection().size() == 1; });
    ChoiceField* layer = choice(tr("Layer"), {}, layerProperty());
    whenShown([layer](const Subject& subject) {
        layer->clear();
        for (const Layer& one : subject.document.page().layers)
            layer->addItem(titleOf(one));
        layer->setCurrentIndex(layerProperty().shown(subject).value_or(-1));
    });
    addRow(tr("Layer"), layer,
           [](const Subject& subject) { return subject.document.page().layers.size() > 1; });
    addRow({}, newDataTable(*this));
}

void PropertyForm::addPageSection() {
    addSection(tr("Page"), std::not_fn(anyItems));
    const auto flow = pageProperty([](const Page& page) { return choiceOf(page.flow); },
                                   [](Page& page, std::optional<int> index) {
                                       page.flow = chosenAt<Flow>(index.value_or(0));
                                       forgetKey(page.unknown, u"flow");
                                   });
    const auto trunks =
        pageProperty([](const Page& page) { return page.trunks; },
                     [](Page& page, std::optional<bool> on) { page.trunks = on.value_or(false); });
    const auto background =
        pageProperty([](const Page& page) { return page.background.value_or(paperColour); },
                     [](Page& page, std::optional<Colour> picked) { page.background = picked; });
    addRow(tr("Direction"),
           withTip(choice(tr("Page Flow"), {QStringList(tr("No preference")) + flowNames()}, flow),
                   tr("The way that the page reads. Connectors prefer to leave and arrive along it.")));
    addRow({}, withTip(tickBox(tr("Merge connectors at shared ends"), trunks),
                       tr("Connectors that leave one shape, or reach one, may run as one line.")));
    addRow(tr("Colour"), colour(tr("Page Colour"), background, ColourField::Use::Fill, false));
    addRow(tr("Title"), line(tr("Page Title"), pageTextProperty(&Page::title), tr("Drawn above the chart")));
    addRow(tr("Alt text"),
           line(tr("Accessible Title"), pageTextProperty(&Page::accessibleTitle), tr("For screen readers")));
    addRow(tr("Summary"),
           line(tr("Page Description"), pageTextProperty(&Page::description), tr("For screen readers")));
}

void PropertyForm::addTips() {
    addSection(tr("Quick start"), std::not_fn(anyItems));
    for (const QString& tip :
         {tr("Double-click the canvas to add a shape, and type its label."),
          tr("Click an arrow beside a shape to add the next step, or drag the arrow to any place or shape."),
          tr("End a label with a question mark to make a decision."), tr("Press F1 for every shortcut.")})
        addRow({}, noteLabel(tip));
}

QWidget* newPropertiesPanel(Commands& commands) {
    return new PropertiesPanel(commands);
}

} // namespace elbowroom
