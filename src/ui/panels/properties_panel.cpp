#include "editor/edits/layers.h"
#include "editor/edits/replace_page.h"
#include "ui/panels/panels.h"
#include "ui/panels/property_fields.h"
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

void addPageSection(Fields& fields) {
    fields.addSection(Fields::tr("Page"), std::not_fn(anyItems));
    auto* flow = new ChoiceField(Fields::tr("Page Flow"), {Fields::tr("No preference"), Fields::tr("Down"),
                                                           Fields::tr("Right", "direction"), Fields::tr("Up"),
                                                           Fields::tr("Left", "direction")});
    flow->setToolTip(
        Fields::tr("The way that the page reads. Connectors prefer to leave and arrive along it."));
    const auto setFlow = [](Page& page, std::optional<int> choice) {
        page.flow = chosenAt<Flow>(choice.value_or(0));
        forgetKey(page.unknown, u"flow");
    };
    fields.addRow(
        Fields::tr("Flow"),
        fields.choice(flow, pageProperty([](const Page& page) { return choiceOf(page.flow); }, setFlow)));
    QWidget* trunks = fields.tickBox(
        Fields::tr("Trunks"),
        pageProperty([](const Page& page) { return page.trunks; },
                     [](Page& page, std::optional<bool> on) { page.trunks = on.value_or(false); }));
    trunks->setToolTip(Fields::tr("Connectors that leave one shape, or reach one, may run as one line."));
    fields.addRow({}, trunks);
    fields.addRow(
        Fields::tr("Colour"),
        fields.colour(
            Fields::tr("Page Colour"),
            pageProperty([](const Page& page) { return page.background.value_or(paperColour); },
                         [](Page& page, std::optional<Colour> colour) { page.background = colour; }),
            false));
    fields.addRow(Fields::tr("Title"), fields.line(Fields::tr("Page Title"), pageTextProperty(&Page::title),
                                                   Fields::tr("Drawn above the chart")));
    fields.addRow(Fields::tr("Alt text"),
                  fields.line(Fields::tr("Accessible Title"), pageTextProperty(&Page::accessibleTitle),
                              Fields::tr("For screen readers")));
    fields.addRow(Fields::tr("Summary"),
                  fields.line(Fields::tr("Page Description"), pageTextProperty(&Page::description),
                              Fields::tr("For screen readers")));
}

void addTips(Fields& fields) {
    fields.addSection(Fields::tr("Nothing selected"), std::not_fn(anyItems));
    fields.addRow({}, noteLabel(Fields::tr(
                          "Select shapes or connectors to change how they look. With a shape selected:")));
    const QList<std::pair<QString, QString>> tips{
        {Fields::tr("Type"), Fields::tr("replaces its label")},
        {Fields::tr("Ctrl+arrow"), Fields::tr("adds the next step")},
        {Fields::tr("Tab"), Fields::tr("changes its kind")},
        {Fields::tr("Ctrl+L"), Fields::tr("labels its branch")},
        {Fields::tr("Ctrl+K"), Fields::tr("connects it")},
        {Fields::tr("Alt+arrow"), Fields::tr("selects a neighbour")},
        {Fields::tr("F1"), Fields::tr("lists every shortcut")}};
    for (const auto& [key, effect] : tips)
        fields.addRow(key, noteLabel(effect));
}

void addLinkSection(Fields& fields) {
    fields.addSection(Fields::tr("More"), anyItems);
    fields.addRow(Fields::tr("Link"),
                  fields.line(Fields::tr("Link"), extraProperty(&Extras::link), Fields::tr("https://…")));
    fields.addRow(Fields::tr("Tooltip"), fields.line(Fields::tr("Tooltip"), extraProperty(&Extras::tooltip)));
    QWidget* id = fields.line(Fields::tr("Id"), idProperty());
    id->setToolTip(Fields::tr("What Mermaid text, comparisons and merges know it by. No two may share one."));
    fields.addRow(Fields::tr("Id"), id,
                  [](const Subject& subject) { return subject.document.selection().size() == 1; });
    auto* layer = new ChoiceField(Fields::tr("Layer"));
    fields.whenShown([layer](const Subject& subject) {
        layer->clear();
        for (const Layer& one : subject.document.page().layers)
            layer->addItem(titleOf(one));
    });
    fields.addRow(Fields::tr("Layer"), fields.choice(layer, layerProperty()),
                  [](const Subject& subject) { return subject.document.page().layers.size() > 1; });
}

class PropertiesPanel : public QWidget {
public:
    explicit PropertiesPanel(Commands& commands) : fields_(commands.document(), *column_) {
        column_->setContentsMargins(12, 6, 8, 6);
        column_->setSpacing(2);
        addShapeSection(fields_, commands);
        addConnectorSection(fields_, commands);
        for (const auto add : {addStyleSection, addTextSection, addLinkSection, addPageSection})
            add(fields_);
        alignFormLabels(*this);
        addTips(fields_);
        column_->addStretch();
        const Document* document = &commands.document();
        const auto follow = [this, document] {
            if (!document->isStepOpen())
                refresh();
            else if (document->selection().size() <= mostItemsFollowedLive)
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
            fields_.show(Subject(fields_.document()));
    }

    QVBoxLayout* column_ = new QVBoxLayout(this);
    Fields fields_;
    Throttle throttle_{60, [this] { refresh(); }};
};

} // namespace

QWidget* newPropertiesPanel(Commands& commands) {
    return new PropertiesPanel(commands);
}

} // namespace elbowroom
