#include "ui/canvas/label_editor.h"

#include "editor/geometry.h"
#include "layout/polyline.h"
#include "layout/text/shape_label.h"
#include "model/outline.h"
#include "render/paint_style.h"
#include "ui/canvas/adornments.h"
#include "ui/canvas/page_view.h"

#include <QAbstractTextDocumentLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QUndoStack>

namespace elbowroom {
namespace {

constexpr double leastLegiblePixels = 10;
constexpr double largestFontPixels = 200;
constexpr double widestBoxPixels = 420;

Qt::Alignment toAlignment(Align align) {
    return align == Align::Left ? Qt::AlignLeft : align == Align::Right ? Qt::AlignRight : Qt::AlignHCenter;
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
    : QTextEdit(&view), view_(view), diagram_(view.workspace().document) {
    hide();
    setAccessibleName(tr("Label"));
    setAcceptRichText(false);
    setTabChangesFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QTextEdit::textChanged, this, &LabelEditor::takeText);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &LabelEditor::place);
    connect(&diagram_, &Document::settling, this, &LabelEditor::finish);
    connect(&view, &PageView::viewChanged, this, &LabelEditor::place);
    connect(&view.workspace().layout, &LiveLayout::updated, this, &LabelEditor::place);
}

void LabelEditor::open(const LabelTarget& target, Start start) {
    diagram_.beginStep();
    setPlainText(labelText(diagram_, target));
    taken_ = toPlainText();
    target_ = target;
    chains_ = start != Start::Revise;
    place();
    if (start == Start::Resume)
        moveCursor(QTextCursor::End);
    else
        selectAll();
    show();
    setFocus();
    emit targetChanged();
}

void LabelEditor::finish() {
    if (!target_)
        return;
    if (hasFocus())
        QGuiApplication::inputMethod()->commit();
    target_.reset();
    if (hasFocus())
        view_.setFocus();
    hide();
    diagram_.commitStep(tr("Edit Label"));
    emit targetChanged();
}

/// Other editors keep the text on Esc, so it is only undone, and Redo brings it back.
void LabelEditor::cancel() {
    const int steps = diagram_.history().index();
    finish();
    if (diagram_.history().index() > steps) {
        diagram_.history().undo();
        emit cancelled();
    }
}

void LabelEditor::takeText() {
    if (target_ && std::exchange(taken_, toPlainText()) != toPlainText())
        diagram_.preview([this] { setLabelText(diagram_, *target_, taken_); });
    place();
}

QPointF LabelEditor::connectorLabelCentre() const {
    const ConnectorLayout* route = view_.workspace().route(target_->id);
    if (!route)
        return view_.visibleArea().center();
    const QRectF box = route->labels.value(target_->index);
    return box.isEmpty() ? pointAt(route->points, {.along = 0.5}) : box.center();
}

void LabelEditor::place() {
    if (!target_ || placing_)
        return;
    const QScopedValueRollback guard(placing_, true);
    const auto* shape = target_->onConnector ? nullptr : diagram_.shape(target_->id);
    const Look look = shape ? lookOf(*shape) : lookOf(*diagram_.connector(target_->id));
    const ShapeLabel label = shape ? layOutLabel(*shape) : ShapeLabel{};
    const double wantedPixels = look.fontSize * view_.workspace().zoom;
    const double pixels = std::clamp(wantedPixels, leastLegiblePixels, largestFontPixels);
    // Where it cannot stand in for the drawn text exactly, it is a box that floats above it.
    const bool inPlace =
        shape && !label.turned && look.labelPlace == LabelPlace::Inside && pixels == wantedPixels;

    QFont font = fontOf(formatOf(look));
    font.setPointSizeF(pixels * 72 / logicalDpiY());
    setFont(font);
    const QColor backing =
        toQColor(look.fill.none || look.labelPlace != LabelPlace::Inside ? paperColour : look.fill);
    setPalette(editorPalette(inPlace ? Qt::transparent : backing, toQColor(look.fontColor)));
    setFrameStyle(inPlace ? int(NoFrame) : int(Box) | int(Plain));
    if (const double margin = inPlace ? 0 : 3; document()->documentMargin() != margin)
        document()->setDocumentMargin(margin);
    QTextOption option(toAlignment(look.align));
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    document()->setDefaultTextOption(option);

    const QTransform toViewport = view_.viewportTransform();
    QPointF centre = toViewport.map(shape ? label.box.center() : connectorLabelCentre());
    double width = 0;
    if (inPlace) {
        const QRectF area = toViewport.mapRect(labelArea(*shape));
        centre.setX(area.center().x());
        width = area.width() + 2;
    } else {
        document()->setTextWidth(widestBoxPixels);
        width = std::max(document()->idealWidth(), 2 * pixels) + 8;
    }
    document()->setTextWidth(std::ceil(width) - 2 * frameWidth());
    const QSize size(int(std::ceil(width)), int(std::ceil(document()->size().height())) + 2 * frameWidth());
    setGeometry({centredAt(centre, size).topLeft().toPoint(), size});
}

bool LabelEditor::belongsToWindow(const QKeyEvent& key) const {
    if (key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab)
        return true;
    if (key.matches(QKeySequence::Undo))
        return chains_ && !document()->isUndoAvailable(); // With nothing typed, it takes back the new shape.
    const bool sideways = key.key() == Qt::Key_Left || key.key() == Qt::Key_Right;
    return chains_ && sideways && (key.modifiers() & ~Qt::KeypadModifier) == Qt::ControlModifier;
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
    return QTextEdit::event(event);
}

void LabelEditor::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && event->modifiers().testFlag(Qt::ShiftModifier))
        insertPlainText(QStringLiteral("\n"));
    else if (enter)
        finish();
    else if (event->key() == Qt::Key_Escape)
        cancel();
    else
        QTextEdit::keyPressEvent(event);
    event->accept(); // Or the canvas would act on what the text has no use for.
}

void LabelEditor::focusOutEvent(QFocusEvent* event) {
    QTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        finish();
}

void LabelEditor::wheelEvent(QWheelEvent* event) {
    QWheelEvent onView(view_.viewport()->mapFromGlobal(event->globalPosition()), event->globalPosition(),
                       event->pixelDelta(), event->angleDelta(), event->buttons(), event->modifiers(),
                       event->phase(), event->inverted());
    QCoreApplication::sendEvent(view_.viewport(), &onView);
}

} // namespace elbowroom
