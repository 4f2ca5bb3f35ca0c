#include "ui/panels/properties_panel.h"

#include "editor/edits/layers.h"
#include "editor/edits/replace_page.h"
#include "ui/commands/commands.h"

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

} // namespace

PropertiesPanel::PropertiesPanel(Commands& commands)
    : document_(commands.document()),
      column_(new QVBoxLayout(this)),
      fields_(document_, *column_),
      throttle_(60, [this] { refresh(); }) {
    column_->setContentsMargins(12, 6, 8, 6);
    column_->setSpacing(2);
    addShapeSection(commands);
    addConnectorSection(commands);
    addStyleSection();
    addTextSection();
    addLinkSection();
    addPageSection();
    alignFormLabels(*this);
    addTips();
    column_->addStretch();

    const auto follow = [this] {
        if (!document_.isStepOpen())
            refresh();
        else if (document_.selection().size() <= mostItemsFollowedLive)
            throttle_.request();
    };
    for (const auto signal : {&Document::selectionChanged, &Document::stepEnded, &Document::pageReplaced,
                              &Document::propertiesChanged})
        connect(&document_, signal, this, follow);
    connect(&document_, &Document::pageChanged, this, follow);
}

void PropertiesPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PropertiesPanel::refresh() {
    if (isVisible())
        fields_.show(Subject(document_));
}

void PropertiesPanel::addPageSection() {
    fields_.addSection(tr("Page"), std::not_fn(anyItems));
    auto* flow = new ChoiceField(tr("Page Flow"), {tr("No preference"), tr("Down"), tr("Right", "direction"),
                                                   tr("Up"), tr("Left", "direction")});
    flow->setToolTip(tr("The way that the page reads. Connectors prefer to leave and arrive along it."));
    const auto setFlow = [](Page& page, std::optional<int> choice) {
        page.flow = chosenAt<Flow>(choice.value_or(0));
        forgetKey(page.unknown, u"flow");
    };
    fields_.addRow(
        tr("Flow"),
        fields_.choice(flow, pageProperty([](const Page& page) { return choiceOf(page.flow); }, setFlow)));
    QWidget* trunks = fields_.tickBox(tr("Trunks"), pageProperty([](const Page& page) { return page.trunks; },
                                                                 [](Page& page, std::optional<bool> on) {
                                                                     page.trunks = on.value_or(false);
                                                                 }));
    trunks->setToolTip(tr("Connectors that leave one shape, or reach one, may run as one line."));
    fields_.addRow({}, trunks);
    fields_.addRow(
        tr("Colour"),
        fields_.colour(
            tr("Page Colour"),
            pageProperty([](const Page& page) { return page.background.value_or(paperColour); },
                         [](Page& page, std::optional<Colour> colour) { page.background = colour; }),
            false));
    fields_.addRow(tr("Title"), fields_.line(tr("Page Title"), pageTextProperty(&Page::title),
                                             tr("Drawn above the chart")));
    fields_.addRow(tr("Alt text"),
                   fields_.line(tr("Accessible Title"), pageTextProperty(&Page::accessibleTitle),
                                tr("For screen readers")));
    fields_.addRow(tr("Summary"), fields_.line(tr("Page Description"), pageTextProperty(&Page::description),
                                               tr("For screen readers")));
}

void PropertiesPanel::addTips() {
    fields_.addSection(tr("Nothing selected"), std::not_fn(anyItems));
    fields_.addRow(
        {}, noteLabel(tr("Select shapes or connectors to change how they look. With a shape selected:")));
    const QList<std::pair<QString, QString>> tips{
        {tr("Type"), tr("replaces its label")}, {tr("Ctrl+arrow"), tr("adds the next step")},
        {tr("Tab"), tr("changes its kind")},    {tr("Ctrl+L"), tr("labels its branch")},
        {tr("Ctrl+K"), tr("connects it")},      {tr("Alt+arrow"), tr("selects a neighbour")},
        {tr("F1"), tr("lists every shortcut")}};
    for (const auto& [key, effect] : tips)
        fields_.addRow(key, noteLabel(effect));
}

void PropertiesPanel::addLinkSection() {
    fields_.addSection(tr("More"), anyItems);
    fields_.addRow(tr("Link"), fields_.line(tr("Link"), extraProperty(&Extras::link), tr("https://…")));
    fields_.addRow(tr("Tooltip"), fields_.line(tr("Tooltip"), extraProperty(&Extras::tooltip)));
    QWidget* id = fields_.line(tr("Id"), idProperty());
    id->setToolTip(tr("What Mermaid text, comparisons and merges know it by. No two may share one."));
    fields_.addRow(tr("Id"), id,
                   [](const Subject& subject) { return subject.document.selection().size() == 1; });
    auto* layer = new ChoiceField(tr("Layer"));
    fields_.whenShown([layer](const Subject& subject) {
        layer->clear();
        for (const Layer& one : subject.document.page().layers)
            layer->addItem(titleOf(one));
    });
    fields_.addRow(tr("Layer"), fields_.choice(layer, layerProperty()),
                   [](const Subject& subject) { return subject.document.page().layers.size() > 1; });
}

} // namespace elbowroom
