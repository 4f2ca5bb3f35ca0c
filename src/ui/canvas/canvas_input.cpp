#include "editor/edits/placement.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/item_links.h"

#include <QKeyEvent>
#include <QMouseEvent>

#include <algorithm>

namespace elbowroom {
namespace {

constexpr double steadyPixels = 3; ///< A press that moves no further is a click.
constexpr double edgeZonePixels = 20;
constexpr double fastestEdgeScroll = 28; ///< Pixels for each tick.
constexpr int edgeDelayMs = 150;         ///< So that passing over an edge does not scroll.

/// How far the position has gone into the zone at either end of a length.
double edgePush(double position, double length) {
    const double depth =
        position - std::clamp(position, edgeZonePixels, std::max(length - edgeZonePixels, edgeZonePixels));
    return std::clamp(depth / 2, -fastestEdgeScroll, fastestEdgeScroll);
}

} // namespace

bool Canvas::isDragging() const {
    return interaction_.isActive() && !interaction_.isChoosingTarget();
}

void Canvas::track(const QMouseEvent& event) {
    mouse_ = viewport()->mapFromGlobal(event.globalPosition());
    modifiers_ = event.modifiers();
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    track(*event);
    pressedAt_ = mouse_;
    if (event->button() == Qt::RightButton) {
        rightPress_ = interaction_.isActive() ? RightPress::None : RightPress::Click;
        ignoresMenuEvent_ = true;
        interaction_.cancel();
    }
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && spaceHeld_))
        panning_ = true;
    else if (event->button() == Qt::LeftButton && !selectsPinnedTitle())
        interaction_.press(pointer());
    updateCursor();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF before = mouse_;
    track(*event);
    if (rightPress_ == RightPress::Click && (mouse_ - pressedAt_).manhattanLength() > steadyPixels) {
        rightPress_ = RightPress::Drag;
        panning_ = true;
        panBy(pressedAt_ - mouse_);
    } else if (panning_) {
        panBy(before - mouse_);
    } else {
        dragTo();
    }
    updateCursor();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    track(*event);
    panning_ = false;
    if (event->button() == Qt::RightButton &&
        std::exchange(rightPress_, RightPress::None) == RightPress::Click) {
        interaction_.selectAt(toPage(pressedAt_));
        emit menuWanted(event->globalPosition().toPoint(), toPage(pressedAt_));
    }
    if (event->button() == Qt::LeftButton && !interaction_.isChoosingTarget()) {
        interaction_.release(pointer());
        interaction_.move(pointer());
        followClickedLink();
    }
    updateCursor();
}

/// A title that is kept in view hides what lies beneath it, so a click there is meant for its lane or phase.
bool Canvas::selectsPinnedTitle() {
    const auto title = std::ranges::find_if(pinned_.crbegin(), pinned_.crend(), [&](const Shape& one) {
        return one.box.contains(toPage(mouse_));
    });
    if (title == pinned_.crend() || interaction_.isActive() || interaction_.hoveredHandle())
        return false;
    const Selection owner = Selection::ofShape(title->id);
    workspace().document.endOpenStep();
    workspace().document.select(owner);
    return true;
}

void Canvas::followClickedLink() {

    if (modifiers_ != Qt::ControlModifier || (mouse_ - pressedAt_).manhattanLength() > steadyPixels)
        return;
    if (const auto link = linkAt(workspace().document, hitAt(workspace(), toPage(mouse_))))
        followLink(workspace().document, *link);
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    track(*event);
    if (event->button() != Qt::LeftButton || spaceHeld_)
        mousePressEvent(event);
    else if (!selectsPinnedTitle())
        interaction_.doubleClick(pointer());
    else if (const std::optional<LabelTarget> title = selectedLabel())
        editLabel(*title, LabelEditor::Start::Revise);
}

/// Some systems send this with the press of the right button, before it is known whether that will be a drag.
void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    if (std::exchange(ignoresMenuEvent_, false) && event->reason() == QContextMenuEvent::Mouse)
        return;
    if (interaction_.isActive()) {
        interaction_.cancel();
        return;
    }
    const QRectF selected = workspace().boundsOf(workspace().document.selection());
    QPointF point = toPage(event->pos());
    if (event->reason() == QContextMenuEvent::Mouse)
        interaction_.selectAt(point);
    else
        point = visibleArea().contains(selected.center()) ? selected.center() : visibleArea().center();
    emit menuWanted(viewport()->mapToGlobal(mapFromScene(point)), point);
}

void Canvas::beginCarrying(Gesture gesture) {
    setFocus(); // For Esc now, and for the label afterwards.
    interaction_.begin(std::move(gesture));
}

void Canvas::carry(const QMouseEvent& event) {
    track(event);
    const bool inside = viewport()->rect().contains(mouse_.toPoint());
    if (!interaction_.isActive())
        return;
    if (event.type() != QEvent::MouseButtonRelease) {
        dragTo();
        if (!inside)
            edgeTimer_.stop();
    } else if (inside) {
        interaction_.release(pointer());
    } else {
        interaction_.cancel();
    }
}

void Canvas::dragTo() {
    interaction_.move(pointer());
    if (isDragging() && !edgeTimer_.isActive()) {
        atEdge_.start();
        edgeTimer_.start();
    }
}

void Canvas::scrollAtEdge() {
    const QPointF push(edgePush(mouse_.x(), viewport()->width()), edgePush(mouse_.y(), viewport()->height()));
    if (!isDragging() || push.isNull()) {
        edgeTimer_.stop();
    } else if (atEdge_.hasExpired(edgeDelayMs)) {
        panBy(push);
        interaction_.move(pointer());
    }
}

void Canvas::updateCursor() {
    if (panning_ || spaceHeld_)
        viewport()->setCursor(panning_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    else if (!interaction_.isActive())
        viewport()->setCursor(interaction_.cursorAt(toPage(mouse_)));
}

namespace {

constexpr double keyPanPixels = 60;

std::optional<Side> sideOfKey(int key) {
    switch (key) {
    case Qt::Key_Left: return Side::Left;
    case Qt::Key_Right: return Side::Right;
    case Qt::Key_Up: return Side::Top;
    case Qt::Key_Down: return Side::Bottom;
    default: return std::nullopt;
    }
}

Qt::KeyboardModifier modifierOfKey(int key) {
    switch (key) {
    case Qt::Key_Shift: return Qt::ShiftModifier;
    case Qt::Key_Control: return Qt::ControlModifier;
    case Qt::Key_Alt: return Qt::AltModifier;
    default: return Qt::NoModifier;
    }
}

bool isTyping(const QKeyEvent& event) {
    // Ctrl and Alt together are how some keyboards report AltGr.
    const bool command =
        event.modifiers().testFlag(Qt::ControlModifier) != event.modifiers().testFlag(Qt::AltModifier);
    const QString text = event.text();
    return !command && !text.isEmpty() && (text.front().isPrint() || text.front().isHighSurrogate());
}

} // namespace

void Canvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    Document& document = workspace().document;
    if (key == Qt::Key_Space) {
        spaceHeld_ = true;
        updateCursor();
    } else if (key == Qt::Key_Escape) {
        if (!interaction_.isActive()) {
            document.select({});
            interaction_.setConnectorTool(false);
        }
        interaction_.cancel();
    } else if (isDragging()) {
        modifiers_ |= modifierOfKey(key);
        dragTo();
    } else if (const std::optional<Side> side = sideOfKey(key)) {
        pressArrow(*side, *event);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        pressEnter();
    } else if (isTyping(*event)) {
        typeInto(event);
    } else {
        event->ignore();
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        spaceHeld_ = false;
        updateCursor();
    } else if (isDragging()) {
        modifiers_.setFlag(modifierOfKey(event->key()), false);
        dragTo();
    }
}

void Canvas::pressArrow(Side side, const QKeyEvent& event) {
    const Qt::KeyboardModifiers modifiers = event.modifiers();
    Document& document = workspace().document;
    if (interaction_.isChoosingTarget()) {
        interaction_.step(side);
        reveal(workspace().boundsOf(interaction_.feedback().targets));
    } else if (document.selection().isEmpty()) {
        panBy(outward(side) * keyPanPixels);
    } else if (!modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        const double distance = modifiers.testFlag(Qt::ShiftModifier) ? gridSize : 1;
        const auto nudge = [&] { moveAndRehome(document, document.selection(), outward(side) * distance); };
        if (event.isAutoRepeat())
            document.continueEdit(tr("Nudge"), nudge);
        else
            document.edit(tr("Nudge"), nudge);
    }
}

void Canvas::pressEnter() {
    if (interaction_.isChoosingTarget())
        interaction_.release({});
    else if (const std::optional<LabelTarget> target = selectedLabel())
        editLabel(*target, LabelEditor::Start::Revise);
    else if (workspace().document.selection().isEmpty())
        emit newShapeWanted();
}

void Canvas::typeInto(QEvent* event) {
    const std::optional<LabelTarget> target = selectedLabel();
    if (!target || interaction_.isActive())
        return;
    if (!labelEditor_->target())
        editLabel(*target, LabelEditor::Start::Replace);
    QCoreApplication::sendEvent(labelEditor_, event);
}

void Canvas::inputMethodEvent(QInputMethodEvent* event) {
    const std::optional<LabelTarget> target = selectedLabel();
    const bool hasText = !event->commitString().isEmpty() || !event->preeditString().isEmpty();
    if (hasText && target && !labelEditor_->target() && !interaction_.isActive())
        labelEditor_->openForComposing(*target);
    if (labelEditor_->target())
        QCoreApplication::sendEvent(labelEditor_, event);
}

/// The canvas takes composed text on behalf of the selected label.
QVariant Canvas::inputMethodQuery(Qt::InputMethodQuery query) const {
    if (query == Qt::ImEnabled)
        return selectedLabel().has_value();
    if (query == Qt::ImCursorRectangle && labelEditor_->target())
        return labelEditor_->cursorRect().translated(labelEditor_->pos());
    if (query == Qt::ImCursorRectangle && selectedLabel())
        return QRect(mapFromScene(workspace().boundsOf(workspace().document.selection()).center()),
                     QSize(1, 1));
    return {};
}

/// QGraphicsView turns input methods off here, since no item of its scene takes text.
void Canvas::focusInEvent(QFocusEvent* event) {
    PageView::focusInEvent(event);
    setAttribute(Qt::WA_InputMethodEnabled);
}

void Canvas::focusOutEvent(QFocusEvent* event) {
    spaceHeld_ = false;
    // Another window may swallow the button's release.
    if (event->reason() == Qt::ActiveWindowFocusReason) {
        panning_ = false;
        rightPress_ = RightPress::None;
        interaction_.cancel();
    }
    PageView::focusOutEvent(event);
}

} // namespace elbowroom
