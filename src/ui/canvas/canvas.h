#pragma once

#include "editor/interaction.h"
#include "ui/canvas/label_editor.h"
#include "ui/canvas/page_view.h"

#include <QElapsedTimer>
#include <QTimer>

namespace elbowroom {

class Overlays;

/// The view that is drawn on. It hands the mouse and the keys to the Interaction, and paints the
/// overlays and the handles over the scene.
class Canvas : public PageView {
    Q_OBJECT
public:
    explicit Canvas(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] Interaction& interaction() { return interaction_; }
    [[nodiscard]] Overlays& overlays() const { return *overlays_; }
    [[nodiscard]] LabelEditor& labelEditor() const { return *labelEditor_; }

    /// The label of the one selected shape or connector.
    [[nodiscard]] std::optional<LabelTarget> selectedLabel() const;
    void editLabel(const LabelTarget& target, LabelEditor::Start start);
    /// Adds the shape in free space near the middle of the view, and returns its id.
    QString addInView(Shape shape);
    void revealSelection();

    /// For a drag from the palette, which keeps the mouse: begin, then hand on each event.
    void beginCarrying(Gesture gesture);
    void carry(const QMouseEvent& event);

signals:
    /// Enter was pressed with nothing selected.
    void newShapeWanted();
    /// The selection has been set to what was clicked.
    void menuWanted(QPoint onScreen, QPointF onPage);

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    [[nodiscard]] QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class RightPress { None, Click, Drag };

    [[nodiscard]] Pointer pointer() const { return {toPage(mouse_), modifiers_}; }
    [[nodiscard]] bool isDragging() const;
    void track(const QMouseEvent& event);
    bool selectsPinnedTitle();
    void followClickedLink();
    void dragTo();
    void scrollAtEdge();
    void adorn();
    void updateCursor();
    void showTip(const QHelpEvent& event);
    void pressArrow(Side side, const QKeyEvent& event);
    void pressEnter();
    void typeInto(QEvent* event);
    void paintEmptyPageHint(QPainter& painter) const;

    Interaction interaction_;
    Overlays* overlays_;
    LabelEditor* labelEditor_;
    QRectF adorned_;
    QList<Shape> pinned_; ///< The titles that are kept at the edge of the view.
    QPointF mouse_;       ///< In the viewport.
    QPointF pressedAt_;
    Qt::KeyboardModifiers modifiers_;
    bool spaceHeld_ = false;
    bool panning_ = false;
    RightPress rightPress_ = RightPress::None;
    bool ignoresMenuEvent_ = false; ///< The right button was pressed, and its release opens the menu.
    bool pageWasEmpty_ = true;
    QTimer edgeTimer_;
    QElapsedTimer atEdge_;
};

/// Gives screen readers the page's shapes and connectors as the canvas's children, each with its label,
/// kind and links, and tells them which one is selected.
void makeAccessible(Canvas& canvas);

} // namespace elbowroom
