#pragma once

#include "editor/edits/appearance.h"
#include "ui/text/styled_edit.h"

namespace elbowroom {

class PageView;

/// Edits one label where it stands. The document has the text as it is typed, in one open step, so
/// the shape grows and routes give way with every key.
class LabelEditor : public StyledEdit {
    Q_OBJECT
public:
    enum class Start {
        Revise,  ///< The text is selected, and Ctrl+arrow moves by words.
        Replace, ///< The text is selected, and Ctrl+arrow goes on to the next shape.
        Resume,  ///< The same, with the caret at the end.
        Offer,   ///< The same, for a shape that Esc takes back while it has no text.
    };

    explicit LabelEditor(PageView& view);

    void open(const LabelTarget& target, Start start);
    /// Opens for what an input method is composing on the view. Moving the focus would end the
    /// composition, so it stays on the view until the first plain key.
    void openForComposing(const LabelTarget& target);
    [[nodiscard]] const std::optional<LabelTarget>& target() const { return target_; }

signals:
    /// It opened or closed.
    void targetChanged();
    /// Typed text was taken back, and Redo would restore it.
    void cancelled();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void begin(const LabelTarget& target, Start start);
    void pressEnter(bool shifted);
    void finish();
    void cancel();
    void takeText();
    void place();
    void setBacking(std::optional<Colour> backing, const ResolvedStyle& shown);
    [[nodiscard]] ResolvedStyle shownLook() const;
    [[nodiscard]] QPointF connectorLabelCentre() const;
    [[nodiscard]] bool belongsToWindow(const QKeyEvent& key) const;

    PageView& view_;
    Document& diagram_; ///< document() is the text's.
    std::optional<LabelTarget> target_;
    StyledText taken_;
    Start start_ = Start::Revise;
    bool placing_ = false;
};

} // namespace elbowroom
