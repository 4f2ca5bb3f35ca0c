#include "ui/canvas/label_editor.h"

#include "base/axis.h"
#include "base/polyline.h"
#include "editor/edits/labels.h"
#include "model/outline.h"
#include "render/dark_variant.h"
#include "render/paint_style.h"
#include "scene/text/shape_label.h"
#include "ui/canvas/adornments.h"
#include "ui/canvas/page_view.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QUndoStack>

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

constexpr double leastLegiblePixels = 10;
constexpr double largestFontPixels = 200;
constexpr double widestBoxPixels = 420;

bool endsTyping(const QFocusEvent& loss) {
    return loss.reason() != Qt::PopupFocusReason && loss.reason() != Qt::ActiveWindowFocusReason;
}

/// Where the text wraps in the shape, or nothing if the editor should be as wide as its text.
std::optional<QRectF> wrappingArea(const Shape& shape, const ResolvedStyle& look, const TextBlock& text) {
    if (look.wrap == Wrap::None ||
        std::ranges::any_of(text.lines, [](const TextLine& line) { return line.indent > 0; }))
        return std::nullopt;
    return labelArea(shape)
        .translated(look.labelDx, look.labelDy)
        .adjusted(look.paddingLeft.value_or(0), 0, -look.paddingRight.value_or(0), 0);
}

QPalette editorPalette(const QColor& background, const QColor& text) {
    QPalette palette;
    palette.setColor(QPalette::Base, background);
    palette.setColor(QPalette::Text, text);
    palette.setColor(QPalette::Highlight, QColor(accentRgb));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

} // namespace

LabelEditor::LabelEditor(PageView& view)
    : StyledEdit(&view), view_(view), diagram_(view.workspace().document) {
    hide();
    setAccessibleName(tr("Label"));
    view.installEventFilter(this);
    setTabChangesFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QTextEdit::textChanged, this, &LabelEditor::takeText);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &LabelEditor::place);
    connect(&diagram_, &Document::endingOpenStep, this, &LabelEditor::finish);
    connect(&view, &PageView::viewChanged, this, &LabelEditor::place);
    connect(&view.workspace().layout, &LiveRoutes::updated, this, &LabelEditor::place);
}

void LabelEditor::open(const LabelTarget& target, Start start) {
    begin(target, start);
    setFocus();
}

void LabelEditor::openForComposing(const LabelTarget& target) {
    begin(target, Start::Replace);
    QFocusEvent showCaret(QEvent::FocusIn);
    focusInEvent(&showCaret);
}

void LabelEditor::begin(const LabelTarget& target, Start start) {
    diagram_.beginStep();
    setStyledText(styledLabel(diagram_, target), labelLook(diagram_, target));
    taken_ = styledText();
    target_ = target;
    start_ = start;
    place();
    moveCursor(QTextCursor::End);
    if (start == Start::Revise)
        selectAll();
    else if (start == Start::Replace) // Backwards, so that typing takes the style of the first letter.
        moveCursor(QTextCursor::Start, QTextCursor::KeepAnchor);
    show();
    emit targetChanged();
}

void LabelEditor::finish() {
    if (!target_)
        return;
    if (hasFocus() || view_.hasFocus())
        QGuiApplication::inputMethod()->commit();
    target_.reset();
    if (hasFocus())
        view_.setFocus();
    hide();
    diagram_.commitStep(tr("Edit Label"));
    emit targetChanged();
}

/// Other editors keep the text on Esc, so it is only undone and Redo brings it back, unless that would take
/// the place of steps that are waiting to be redone.
void LabelEditor::cancel() {
    const bool declined = start_ == Start::Offer && document()->isEmpty();
    const int steps = diagram_.history().index();
    if (declined || diagram_.history().canRedo()) {
        const QScopedValueRollback guard(placing_, true);
        diagram_.cancelStep();
    }
    finish();
    if (declined) {
        diagram_.history().undo();
    } else if (diagram_.history().index() > steps) {
        diagram_.history().undo();
        emit cancelled();
    }
}

void LabelEditor::takeText() {
    if (!target_)
        return;
    if (const StyledText text = styledText(); std::exchange(taken_, text) != text && diagram_.isStepOpen())
        diagram_.preview([&, target = *target_] { setStyledLabel(diagram_, target, text); });
    place();
}

QPointF LabelEditor::connectorLabelCentre() const {
    const ConnectorGeometry* route = view_.workspace().route(target_->id);
    if (!route)
        return view_.visibleArea().center();
    const QRectF box = route->labels.value(target_->index);
    return box.isEmpty() ? pointAt(route->points, {.along = 0.5}) : box.center();
}

/// With none, the shape shows through and there is no frame.
void LabelEditor::setBacking(std::optional<Colour> backing, const ResolvedStyle& shown) {
    setPalette(editorPalette(toQColor(backing.value_or(shown.labelFill)), toQColor(shown.fontColor)));
    setFrameStyle(backing ? int(Box) | int(Plain) : int(NoFrame));
    if (const double margin = backing ? 3 : 0; document()->documentMargin() != margin)
        document()->setDocumentMargin(margin);
}

/// The label's style in the colours that the canvas shows.
ResolvedStyle LabelEditor::shownLook() const {
    if (!view_.showsDarkVariant())
        return look();
    if (!target_->onConnector)
        return resolvedStyle(darkVariant(*diagram_.shape(target_->id)));
    const Connector connector = darkVariant(*diagram_.connector(target_->id));
    return resolvedStyle(connector, connector.labels.value(target_->index));
}

void LabelEditor::place() {
    if (!target_ || placing_)
        return;
    const QScopedValueRollback guard(placing_, true);
    const auto* shape = target_->onConnector ? nullptr : diagram_.shape(target_->id);
    const ShapeLabel label = shape ? layOutLabel(*shape) : ShapeLabel{};
    const double wantedPixels = look().fontSize * view_.workspace().zoom;
    const double pixels = std::clamp(wantedPixels, leastLegiblePixels, largestFontPixels);
    setScale(pixels / look().fontSize);

    // Where it cannot stand in for the drawn text exactly, it is a box that floats above it.
    const bool inside = look().labelPlace == LabelPlace::Inside;
    const bool inPlace =
        shape && inside && !label.turned && shape->pose.rotation == 0 && pixels == wantedPixels;
    const ResolvedStyle shown = shownLook();
    const Colour under = !shown.labelFill.none        ? shown.labelFill
                         : inside && !shown.fill.none ? shown.fill
                                                      : view_.paper();
    setBacking(inPlace ? std::nullopt : std::optional(under), shown);

    const QTransform toViewport = view_.viewportTransform();
    QPointF centre = toViewport.map(shape ? rotatedWith(*shape, label.box.center()) : connectorLabelCentre());
    double width = 0;
    if (const auto area = inPlace ? wrappingArea(*shape, look(), label.text) : std::nullopt) {
        centre.setX(toViewport.map(area->center()).x());
        width = toViewport.mapRect(*area).width() + 2;
    } else if (inPlace) {
        width = std::max(toViewport.mapRect(label.box).width() + 4, pixels);
    } else {
        document()->setTextWidth(widestBoxPixels);
        width = std::max(document()->idealWidth(), 2 * pixels) + 8;
    }
    document()->setTextWidth(std::ceil(width) - 2 * frameWidth());
    const QSize size(int(std::ceil(width)), int(std::ceil(document()->size().height())) + 2 * frameWidth());
    setGeometry({centredAt(centre, size).topLeft().toPoint(), size});
}

bool LabelEditor::belongsToWindow(const QKeyEvent& key) const {
    if (key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab || key.matches(QKeySequence::Underline))
        return true;
    if (key.matches(QKeySequence::Undo))
        return start_ != Start::Revise &&
               !document()->isUndoAvailable(); // With nothing typed, it takes back the new shape.
    const bool sideways = key.key() == Qt::Key_Left || key.key() == Qt::Key_Right;
    return start_ != Start::Revise && sideways &&
           (key.modifiers() & ~Qt::KeypadModifier) == Qt::ControlModifier;
}

bool LabelEditor::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        // QTextEdit leaves Ctrl+Del to the window, where it would delete the shape.
        const bool deletesWord = key.matches(QKeySequence::DeleteEndOfWord);
        if (deletesWord || belongsToWindow(key)) {
            event->setAccepted(deletesWord);
            return true;
        }
    }
    return StyledEdit::event(event);
}

/// While the view keeps the focus for an input method.
bool LabelEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched != &view_ || !target_)
        return StyledEdit::eventFilter(watched, event);
    if (event->type() == QEvent::FocusOut && QApplication::focusWidget() != this &&
        endsTyping(*static_cast<QFocusEvent*>(event)))
        finish();
    if (!view_.hasFocus() || (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress))
        return false;
    setFocus();
    QCoreApplication::sendEvent(this, event);
    return true;
}

/// In a list it starts the next item, and on an empty item it ends the list and the label.
void LabelEditor::pressEnter(bool shifted) {
    const bool inList = paragraph().marker != ListMarker::None && !textCursor().hasSelection();
    if (shifted || (inList && !textCursor().block().text().isEmpty())) {
        breakParagraph();
        return;
    }
    if (inList)
        textCursor().deletePreviousChar();
    finish();
}

void LabelEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        pressEnter(event->modifiers().testFlag(Qt::ShiftModifier));
    else if (event->key() == Qt::Key_Escape)
        cancel();
    else
        StyledEdit::keyPressEvent(event);
    event->accept(); // Or the canvas would act on what the text has no use for.
}

void LabelEditor::focusOutEvent(QFocusEvent* event) {
    StyledEdit::focusOutEvent(event);
    if (endsTyping(*event))
        finish();
}

void LabelEditor::wheelEvent(QWheelEvent* event) {
    QWheelEvent onView(view_.viewport()->mapFromGlobal(event->globalPosition()), event->globalPosition(),
                       event->pixelDelta(), event->angleDelta(), event->buttons(), event->modifiers(),
                       event->phase(), event->inverted());
    QCoreApplication::sendEvent(view_.viewport(), &onView);
}

} // namespace elbowroom
