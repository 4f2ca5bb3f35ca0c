#pragma once

#include "editor/edits/appearance.h"
#include "editor/gestures/gesture.h"
#include "editor/queries/hit_test.h"

namespace elbowroom {

/// Turns pointer events on the page into hovering, clicks and gestures.
class Interaction : public QObject {
    Q_OBJECT
public:
    explicit Interaction(Workspace& workspace);

    /// These are the events of the main button.
    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    void doubleClick(const Pointer& pointer);
    void leave();
    /// Selects what is there unless it is selected already, as before a context menu.
    void selectAt(QPointF point);

    /// Starts a gesture without a press, such as carrying a new shape. move() and release() continue it.
    void begin(Gesture gesture);
    /// Starts a connector at a shape. step() and move() lead it to a target, and press() or release() keep
    /// it.
    void connectFrom(const QString& shape);
    void step(Side side);
    /// With the connector tool, a drag from anywhere draws a connector, and so does a click on each of two
    /// shapes.
    void setConnectorTool(bool on);
    [[nodiscard]] bool hasConnectorTool() const { return connectorTool_; }
    /// Puts everything back as it was before the gesture.
    void cancel();

    [[nodiscard]] bool isActive() const { return gesture_ != nullptr; }
    [[nodiscard]] bool isChoosingTarget() const { return choice_.has_value(); }
    [[nodiscard]] Feedback feedback() const { return gesture_ ? frame_.feedback : Feedback(); }
    [[nodiscard]] QList<Handle> handles() const {
        return gesture_ ? QList<Handle>() : handlesOn(workspace_, hovered_);
    }
    [[nodiscard]] const std::optional<Handle>& hoveredHandle() const { return hoveredHandle_; }
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point) const;

signals:
    /// The feedback, the handles, the tool or the gesture in progress changed.
    void changed();
    /// `isNew` is true for a shape that was just made.
    void labelWanted(const elbowroom::LabelTarget& target, bool isNew);
    /// A connector was dropped on empty space, and the last step added this shape at its end.
    void shapeOffered(const QString& id);

private:
    struct Press {
        Pointer pointer;
        std::optional<Handle> handle;
        Hit hit;
        bool wasSelected = false;
    };

    struct TargetChoice {
        QString source;
        QString target;
    };

    [[nodiscard]] std::optional<Handle> grabAt(QPointF point) const;
    bool runFrame(const Gesture& gesture, const Pointer& pointer, bool last);
    [[nodiscard]] QString targetAt(QPointF point) const;
    [[nodiscard]] Gesture gestureFrom(const Handle& handle, QPointF start);
    void chooseTarget(const QString& target);
    void hover(QPointF point);
    [[nodiscard]] std::optional<QString> shapeToHover(QPointF point) const;
    [[nodiscard]] Selection itemFor(const Hit& hit) const;
    void click(const Press& press);
    void clickHandle(const Handle& handle);
    [[nodiscard]] Gesture gestureFor(const Press& press);
    void addShapeAt(const Pointer& pointer);

    Workspace& workspace_;
    Document& document_;
    std::optional<Press> press_; ///< Until it turns out to be a click or a drag.
    Gesture gesture_;
    GestureFrame frame_;
    std::optional<TargetChoice> choice_; ///< While connecting without a drag.
    std::optional<QString> hovered_;
    std::optional<Handle> hoveredHandle_;
    bool connectorTool_ = false;
};

} // namespace elbowroom
