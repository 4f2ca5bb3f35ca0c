#include "editor/edits/creation.h"
#include "editor/queries/family.h"
#include "ui/canvas/floating_bar.h"
#include "ui/icons.h"
#include "ui/panels/panels.h"
#include "ui/panels/property_fields.h"
#include "ui/stencils.h"
#include "ui/widgets/throttle.h"

#include <QMenu>

namespace elbowroom {

namespace {

/// The commonest settings of the selection, beside it. It is hidden during gestures and typing.
class SelectionBar : public FloatingBar {
    Q_DECLARE_TR_FUNCTIONS(elbowroom::PropertiesPanel)

public:
    explicit SelectionBar(Commands& commands)
        : FloatingBar(commands.canvas(), tr("Selection toolbar")),
          commands_(commands),
          enabled_(commands.action("selection-bar")),
          fields_(commands.document()) {
        addShapeControls();
        addConnectorControls();
        offer(fields_.colour(tr("Line Colour"), styleProperty(&Style::stroke), ColourField::Use::Line),
              anyItems);
        offer(fields_.choiceButton(tr("Dash"), dashChoices(), dashProperty()), anyItems);
        addTextControls();
        const auto severalShapes = [](const Subject& subject) { return subject.outermost.size() > 1; };
        offer(menuButton(commands.action("align")->icon(), tr("Align and Size"),
                         commands.action("align")->menu()),
              severalShapes);
        for (const char* name : {"group", "wrap"})
            offer(iconButton(commands.action(name)), severalShapes);
        offer(iconButton(themedIcon("more"), tr("All Properties"),
                         [panel = commands.action("side-panel")] {
                             if (!panel->isChecked())
                                 panel->trigger();
                         }),
              [panel = commands.action("side-panel")](const Subject&) { return !panel->isChecked(); });

        for (const auto signal : {&Document::selectionChanged, &Document::stepEnded, &Document::edited})
            connect(&commands.document(), signal, &refreshing_, &Throttle::request);
        connect(enabled_, &QAction::toggled, &refreshing_, &Throttle::request);
        connect(commands.action("side-panel"), &QAction::toggled, &refreshing_, &Throttle::request);
        connect(&commands.canvas(), &PageView::viewChanged, this, &SelectionBar::place);
        const auto hideInStep = [this] {
            if (fields_.document().isStepOpen())
                hide();
        };
        connect(&commands.canvas().interaction(), &Interaction::changed, this, hideInStep);
        connect(&commands.canvas().labelEditor(), &LabelEditor::targetChanged, this, hideInStep);
        connect(&commands.workspace().layout, &LiveRoutes::updated, this, [this] {
            if (onlySelectedConnector(fields_.document()))
                place();
        });
    }

private:
    void offer(QWidget* control, const Fields::Test& applies) {
        add(control);
        fields_.whenShown([=](const Subject& subject) { control->setVisible(applies(subject)); });
    }

    void addShapeControls() {
        QToolButton* kind = menuButton({}, tr("Change Shape"), commands_.action("change-shape")->menu());
        kind->setIconSize({24, 24});
        offer(kind, [kind](const Subject& subject) {
            if (anyShapes(subject)) {
                const elbowroom::Shape& first = *subject.shapes.first();
                kind->setIcon(stencilIcon(blankShape(first.kind)));
            }
            return anyShapes(subject);
        });
        offer(fields_.colour(tr("Fill Colour"), styleProperty(&Style::fill, Applies::ToShapes)), anyShapes);
    }

    void addConnectorControls() {
        constexpr Applies only = Applies::ToConnectors;
        const auto noShapes = std::not_fn(anyShapes);
        offer(fields_.choiceButton(tr("Route Style"), routeChoices(), routeProperty()), noShapes);
        offer(fields_.choiceButton(tr("Start Arrowhead"), arrowChoices(true),
                                   asIndex(styleProperty(&Style::startArrow, only))),
              noShapes);
        offer(fields_.choiceButton(tr("End Arrowhead"), arrowChoices(false),
                                   asIndex(styleProperty(&Style::endArrow, only))),
              noShapes);
    }

    void addTextControls() {
        const auto hasText = [](const Subject& subject) {
            return anyShapes(subject) || std::ranges::any_of(subject.connectors, [](const Connector* one) {
                       return !one->labels.isEmpty();
                   });
        };
        offer(iconButton(commands_.action("edit-label")),
              [](const Subject& subject) { return onlySelectedConnector(subject.document) != nullptr; });
        offer(fields_.colour(tr("Text Colour"), styleProperty(&Style::fontColor), ColourField::Use::Text,
                             false),
              hasText);
        offer(fields_.toggle("bold", tr("Bold"), styleProperty(&Style::bold)), hasText);
        for (const char* name : {"text-smaller", "text-larger"})
            offer(iconButton(commands_.action(name)), hasText);
    }

    [[nodiscard]] bool isWanted() const {
        return enabled_->isChecked() && !fields_.document().isStepOpen() &&
               !fields_.document().selection().isEmpty();
    }

    void refresh() {
        if (isWanted())
            fields_.refresh();
        place();
    }

    /// The bar stays put while the pointer is on it, so that a button can be clicked again.
    void place() {
        if (!isWanted())
            hide();
        else if (!isVisible() || !underMouse())
            showBeside(commands_.workspace().boundsOf(fields_.document().selection()));
    }

    Commands& commands_;
    const QAction* enabled_;
    Fields fields_;
    Throttle refreshing_{0, [this] { refresh(); }};
};

/// Offers the commonest kinds beside a new step, until its label is typed.
class ShapeOffer : public FloatingBar {
public:
    explicit ShapeOffer(Commands& commands)
        : FloatingBar(commands.canvas(), Fields::tr("Kinds of shape")),
          canvas_(commands.canvas()),
          enabled_(commands.action("selection-bar")) {
        setFocusPolicy(Qt::ClickFocus); // Or a click would give the focus to the canvas, and end the label.
        setFocusProxy(&canvas_.labelEditor());
        for (const Kind kind : {Kind::Process, Kind::Decision, Kind::Terminator, Kind::Rounded, Kind::Data,
                                Kind::Document, Kind::Database}) {
            QToolButton* button =
                iconButton(stencilIcon(blankShape(kind)), titleOf(kind), [this, kind] { choose(kind); });
            button->setIconSize({28, 28});
            button->setCheckable(true);
            add(buttons_[kind] = button);
        }
        connect(&canvas_.labelEditor(), &LabelEditor::targetChanged, this, &ShapeOffer::follow);
        connect(&canvas_.labelEditor(), &QTextEdit::textChanged, this, &ShapeOffer::follow);
        connect(&canvas_, &PageView::viewChanged, this, &ShapeOffer::follow);
    }

private:
    void follow() {
        const std::optional<LabelTarget>& target = canvas_.labelEditor().target();
        const auto* step =
            target && !target->onConnector ? canvas_.workspace().document.shape(target->id) : nullptr;
        if (!enabled_->isChecked() || !step || !step->label.isEmpty() || !buttons_.contains(step->kind)) {
            hide();
            return;
        }
        for (const auto& [kind, button] : buttons_.asKeyValueRange())
            button->setChecked(kind == step->kind);
        if (!isVisible() || !underMouse())
            showBeside(step->box);
    }

    void choose(Kind kind) {
        const std::optional<LabelTarget> target = canvas_.labelEditor().target();
        if (!target)
            return;
        Document& document = canvas_.workspace().document;
        document.edit(Fields::tr("Change Shape"), [&] { setKind(document, {target->id}, kind); });
        canvas_.editLabel(*target, LabelEditor::Start::Resume);
    }

    Canvas& canvas_;
    const QAction* enabled_;
    QMap<Kind, QToolButton*> buttons_;
};

} // namespace

void addFloatingBars(Commands& commands) {
    new SelectionBar(commands);
    new ShapeOffer(commands);
}

} // namespace elbowroom
