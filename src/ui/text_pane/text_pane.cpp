#include "ui/text_pane/text_pane.h"

#include "ui/canvas/canvas.h"
#include "ui/text_pane/mermaid_editor.h"
#include "ui/widgets/controls.h"

#include <QLabel>
#include <QScopedValueRollback>
#include <QUndoStack>
#include <QVBoxLayout>

namespace elbowroom {

TextPane::TextPane(Canvas& canvas)
    : canvas_(canvas),
      document_(canvas.workspace().document),
      live_(document_, this),
      editor_(new MermaidEditor),
      message_(noteLabel()) {
    QLabel* heading = headingLabel(tr("Text"));
    heading->setContentsMargins(12, 8, 12, 8);
    message_->setContentsMargins(12, 8, 12, 8);
    message_->setAccessibleName(tr("Problem in the text"));
    message_->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(heading);
    column->addWidget(editor_, 1);
    column->addWidget(message_);
    setFocusProxy(editor_);

    debounce_.setSingleShot(true);
    debounce_.setInterval(std::chrono::milliseconds(300));
    connect(&debounce_, &QTimer::timeout, this, &TextPane::drawTyping);
    connect(&document_, &Document::endingOpenStep, this, [this] {
        if (debounce_.isActive()) {
            drawTyping();
            document_.endOpenStep();
        }
    });
    connect(editor_, &MermaidEditor::typed, this, &TextPane::takeTyping);
    connect(editor_, &MermaidEditor::pointed, this, &TextPane::selectAtCursor);
    connect(editor_, &MermaidEditor::undoWanted, this, &TextPane::undo);
    connect(editor_, &MermaidEditor::redoWanted, this, [this] {
        document_.endOpenStep();
        document_.history().redo();
    });
    connect(&live_, &LiveText::rewritten, this, [this](const QString& text) {
        editor_->setText(text);
        showState();
    });
    connect(&document_, &Document::selectionChanged, this, &TextPane::markSelection);
}

QSize TextPane::minimumSizeHint() const {
    return {editor_->fontMetrics().averageCharWidth() * 44, QWidget::minimumSizeHint().height()};
}

void TextPane::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    live_.setActive(true);
}

void TextPane::hideEvent(QHideEvent* event) {
    QWidget::hideEvent(event);
    live_.setActive(false);
}

void TextPane::takeTyping() {
    constexpr int longText = 50'000;
    if (editor_->document()->characterCount() > longText)
        debounce_.start();
    else
        drawTyping();
}

void TextPane::drawTyping() {
    debounce_.stop();
    const bool wasEmpty = document_.page().shapes.isEmpty();
    live_.type(editor_->text());
    showState();
    if (wasEmpty && !document_.page().shapes.isEmpty())
        canvas_.fit();
    selectAtCursor();
}

/// Text with an error has not reached the drawing, so that is what goes first.
void TextPane::undo() {
    document_.endOpenStep();
    if (live_.error())
        live_.discardTyping();
    else
        document_.history().undo();
}

void TextPane::showState() {
    places_ = live_.places();
    placedLength_ = editor_->document()->characterCount();
    QString message = live_.error() ? live_.error()->message() : live_.warnings().value(0);
    const QList<mermaid::Correction> corrections = live_.corrections().mid(0, 100);
    doubtful_.clear();
    for (const mermaid::Correction& correction : corrections)
        doubtful_.append(correction.span);
    if (message.isEmpty() && !corrections.isEmpty()) {
        message = tr("Line %1: Mermaid itself refuses the marked text. An export corrects it.")
                      .arg(editor_->text().left(doubtful_[0].start).count(u'\n') + 1);
    }
    message.replace(0, 1, message.left(1).toUpper());
    message_->setText(message);
    message_->setVisible(!message.isEmpty());
    markSelection();
}

void TextPane::selectAtCursor() {
    if (live_.error() || placedLength_ != editor_->document()->characterCount())
        return;
    const QTextCursor cursor = editor_->textCursor();
    Selection selection;
    const TextPlace* last = nullptr;
    for (const TextPlace& place : std::as_const(places_)) {
        const qsizetype overlap = std::min<qsizetype>(place.span.end, cursor.selectionEnd()) -
                                  std::max<qsizetype>(place.span.start, cursor.selectionStart());
        if (overlap < (cursor.hasSelection() ? 1 : 0))
            continue;
        if (!cursor.hasSelection() && last && last->span != place.span) // Where two meet, the second.
            selection = {};
        (place.isConnector ? selection.connectors : selection.shapes).insert(place.id);
        last = &place;
    }
    const QScopedValueRollback ours(selecting_, true);
    document_.select(selection);
    if (!selection.isEmpty())
        canvas_.revealSelection();
}

void TextPane::markSelection() {
    constexpr qsizetype mostMarks = 1'000;
    if (!isVisible())
        return;
    const Selection& selection = document_.selection();
    QList<mermaid::Span> spans;
    for (const TextPlace& place : std::as_const(places_))
        if ((place.isConnector ? selection.connectors : selection.shapes).contains(place.id) &&
            spans.size() < mostMarks)
            spans.append(place.span);
    editor_->mark(spans, doubtful_, live_.error() ? live_.error()->line() : 0);
    if (!spans.isEmpty() && !selecting_ && !editor_->hasFocus())
        editor_->reveal(spans.first().start);
}

} // namespace elbowroom
