#include "ui/text/text_commands.h"

#include "editor/edits/labels.h"
#include "model/limits.h"
#include "model/outline.h"
#include "scene/text/text_format.h"
#include "ui/canvas/floating_bar.h"
#include "ui/commands/commands.h"
#include "ui/text/table_editor.h"
#include "ui/widgets/colour_field.h"
#include "ui/widgets/controls.h"

#include <QMenu>

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

/// The text at the caret, or at the start of the first label. Toggles turn it the other way.
struct TextState {
    TextFormat format;
    ListMarker marker = ListMarker::None;
};

/// One of the two functions is set.
struct TextChange {
    std::function<void(RunStyle&, const ResolvedStyle&)> ofRun;
    std::function<void(Paragraph&)> ofParagraph;
};

struct TextCommand {
    EditorCommand command;
    std::function<TextChange(const TextState&)> change;
    std::function<bool(const TextState&)> isOn = {};
};

TextState stateOf(const LabelEditor& editor) {
    return {formatOf(editor.look(), editor.runStyle()), editor.paragraph().marker};
}

void changeOpenLabel(LabelEditor& editor, const TextChange& change) {
    if (change.ofRun)
        editor.changeRuns([&](RunStyle& style) { change.ofRun(style, editor.look()); });
    else
        editor.changeParagraphs(change.ofParagraph);
}

void changeWholeLabels(Document& document, const TextCommand& command) {
    const QList<LabelTarget> labels = labelsOf(document, document.selection());
    if (labels.isEmpty())
        return;
    const Paragraph first = styledLabel(document, labels.first()).paragraphs.constFirst();
    const TextChange change = command.change(
        {formatOf(labelLook(document, labels.first()), first.runs.value(0).style), first.marker});
    restyleLabels(document, labels, [&](StyledText& text, const ResolvedStyle& look) {
        for (Paragraph& paragraph : text.paragraphs) {
            if (change.ofParagraph)
                change.ofParagraph(paragraph);
            else
                for (TextRun& run : paragraph.runs)
                    change.ofRun(run.style, look);
        }
    });
}

template <class Setting, class Value>
TextChange settingTo(Setting RunStyle::*setting, Value value) {
    return {.ofRun = [=](RunStyle& style, const ResolvedStyle&) { style.*setting = value; }};
}

TextCommand emphasisCommand(const EditorCommand& command, bool TextFormat::*shown,
                            std::optional<bool> RunStyle::*setting) {
    return {command, [=](const TextState& now) { return settingTo(setting, !(now.format.*shown)); },
            [=](const TextState& now) { return now.format.*shown; }};
}

TextCommand scriptCommand(const EditorCommand& command, Script script) {
    const auto isOn = [=](const TextState& now) { return now.format.script == script; };
    return {command,
            [=](const TextState& now) {
                return settingTo(&RunStyle::script, isOn(now) ? Script::Normal : script);
            },
            isOn};
}

TextCommand sizeCommand(const EditorCommand& command, int direction) {
    const auto resize = [=](RunStyle& style, const ResolvedStyle& look) {
        const double size = style.size.value_or(look.fontSize);
        const double step = size + direction <= 12 ? 1 : size + direction <= 28 ? 2 : 4;
        style.size = std::clamp(std::round(size + direction * step), 1.0, limits::fontSize);
    };
    return {command, [=](const TextState&) { return TextChange{.ofRun = resize}; }};
}

TextCommand listCommand(const EditorCommand& command, ListMarker marker) {
    const auto change = [=](const TextState& now) {
        const ListMarker wanted = now.marker == marker ? ListMarker::None : marker;
        return TextChange{.ofParagraph = [=](Paragraph& paragraph) { paragraph.marker = wanted; }};
    };
    return {command, change, [=](const TextState& now) { return now.marker == marker; }};
}

TextCommand indentCommand(const EditorCommand& command, int steps) {
    const auto indent = [=](Paragraph& paragraph) {
        paragraph.indent = std::clamp(paragraph.indent + steps, 0, StyledText::deepestIndent);
    };
    return {command, [=](const TextState&) { return TextChange{.ofParagraph = indent}; }};
}

QList<TextCommand> textCommands() {
    const auto ctrl = [](Qt::Key key) { return QList<QKeySequence>{Qt::CTRL | key}; };
    const auto ctrlShift = [](Qt::Key key) { return QList<QKeySequence>{Qt::CTRL | Qt::SHIFT | key}; };
    const TextChange clear{.ofRun = [](RunStyle& style, const ResolvedStyle&) { style = {}; }};
    return {
        emphasisCommand({"bold", Commands::tr("&Bold"), ctrl(Qt::Key_B)}, &TextFormat::bold, &RunStyle::bold),
        emphasisCommand({"italic", Commands::tr("&Italic"), ctrl(Qt::Key_I)}, &TextFormat::italic,
                        &RunStyle::italic),
        emphasisCommand({"underline", Commands::tr("&Underline"), ctrl(Qt::Key_U)}, &TextFormat::underline,
                        &RunStyle::underline),
        emphasisCommand({"strike-through", Commands::tr("&Strike Through"), ctrlShift(Qt::Key_X)},
                        &TextFormat::strikeThrough, &RunStyle::strikeThrough),
        scriptCommand({"superscript", Commands::tr("Su&perscript"), ctrl(Qt::Key_Period)}, Script::Super),
        scriptCommand({"subscript", Commands::tr("Subs&cript"), ctrl(Qt::Key_Comma)}, Script::Sub),
        sizeCommand({"text-smaller", Commands::tr("S&maller"), ctrl(Qt::Key_Less)}, -1),
        sizeCommand({"text-larger", Commands::tr("&Larger"), ctrl(Qt::Key_Greater)}, 1),
        listCommand({"bullets", Commands::tr("Bull&eted List"), ctrlShift(Qt::Key_P)}, ListMarker::Bullet),
        listCommand({"numbers", Commands::tr("&Numbered List"), ctrlShift(Qt::Key_O)}, ListMarker::Number),
        indentCommand({"outdent", Commands::tr("&Outdent"), ctrlShift(Qt::Key_M)}, -1),
        indentCommand({"indent", Commands::tr("In&dent"), ctrl(Qt::Key_M)}, 1),
        {{"clear-text-style", Commands::tr("Clea&r Styles"), ctrl(Qt::Key_Backslash)},
         [=](const TextState&) { return clear; }}};
}

/// Shows beside a label while it is open and has text. Nothing on it takes the keyboard from the label.
class FormatBar : public FloatingBar {
public:
    explicit FormatBar(Canvas& canvas)
        : FloatingBar(canvas, Commands::tr("Text style")), canvas_(canvas), editor_(canvas.labelEditor()) {
        setFocusPolicy(Qt::ClickFocus); // Or a click would give the focus to the canvas.
        setFocusProxy(&editor_);
        connect(&editor_, &LabelEditor::targetChanged, this, &FormatBar::follow);
        connect(&editor_, &QTextEdit::currentCharFormatChanged, this, &FormatBar::follow);
        connect(&editor_, &QTextEdit::cursorPositionChanged, this, &FormatBar::follow);
        connect(&editor_, &QTextEdit::selectionChanged, this, &FormatBar::follow);
        connect(&editor_, &QTextEdit::textChanged, this, &FormatBar::follow);
        connect(&canvas, &PageView::viewChanged, this, &FormatBar::follow);
    }

    void addButton(QAction* action, const std::function<bool(const TextState&)>& isOn) {
        QToolButton* button = iconButton(action->icon(), action->iconText());
        button->setToolTip(action->toolTip());
        button->setCheckable(bool(isOn));
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
        addControl(button, [=](const TextState& now) { button->setChecked(isOn && isOn(now)); });
    }

    void addColour(const QString& name, Colour TextFormat::*shown, std::optional<Colour> RunStyle::*setting,
                   ColourField::Use use) {
        auto* field = new ColourField(name, false, use);
        connect(field, &ColourField::picked, this, [this, setting](std::optional<Colour> colour) {
            if (editor_.target())
                changeOpenLabel(editor_, settingTo(setting, colour));
        });
        addControl(field, [=](const TextState& now) { field->display(now.format.*shown); });
    }

private:
    void addControl(QWidget* control, const std::function<void(const TextState&)>& display) {
        add(control);
        displays_.append(display);
    }

    void follow() {
        const std::optional<LabelTarget>& target = editor_.target();
        if (!target || editor_.document()->isEmpty()) {
            hide();
            return;
        }
        const TextState now = stateOf(editor_);
        for (const auto& display : std::as_const(displays_))
            display(now);
        if (isVisible() && underMouse()) // A button that changes the label's size must not move away.
            return;
        const QRectF label = canvas_.viewportTransform().inverted().mapRect(QRectF(editor_.geometry()));
        const auto* shape = target->onConnector ? nullptr : canvas_.workspace().document.shape(target->id);
        showBeside(shape && shape->kind != Kind::Container ? boundsOf(*shape) | label : label);
    }

    Canvas& canvas_;
    LabelEditor& editor_;
    QList<std::function<void(const TextState&)>> displays_;
};

} // namespace

void addTextCommands(Commands& commands, QMenu& menu) {
    LabelEditor& editor = commands.canvas().labelEditor();
    Document& document = commands.document();
    new TableEditor(commands.canvas());
    auto* bar = new FormatBar(commands.canvas());
    for (TextCommand& text : textCommands()) {
        text.command.available = commands.hasSelection();
        QAction* action = commands.addViewing(menu, text.command, [&editor, &document, text] {
            if (editor.target())
                changeOpenLabel(editor, text.change(stateOf(editor)));
            else
                document.edit(Commands::tr("Style Text"), [&] { changeWholeLabels(document, text); });
        });
        bar->addButton(action, text.isOn);
    }
    bar->addColour(Commands::tr("Colour of the selected text"), &TextFormat::colour, &RunStyle::colour,
                   ColourField::Use::Text);
    bar->addColour(Commands::tr("Highlight"), &TextFormat::highlight, &RunStyle::highlight,
                   ColourField::Use::Fill);
}

} // namespace elbowroom
