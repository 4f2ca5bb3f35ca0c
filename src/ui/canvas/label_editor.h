#pragma once

#include "editor/edits/appearance.h"

#include <QTextEdit>

namespace elbowroom {

class PageView;

/// Edits one label where it stands. The document has the text as it is typed, in one open step, so
/// the shape grows and routes give way with every key.
class LabelEditor : public QTextEdit {
    Q_OBJECT
public:
    enum class Start {
        Revise,  ///< The text is selected, and Ctrl+arrow moves by words.
        Replace, ///< The text is selected, and Ctrl+arrow goes on to the next shape.
        Resume,  ///< The same, with the caret at the end.
    };

    explicit LabelEditor(PageView& view);

    void open(const LabelTarget& target, Start start);
    [[nodiscard]] const std::optional<LabelTarget>& target() const { return target_; }

signals:
    /// It opened or closed.
    void targetChanged();
    /// Typed text was taken back.
    void cancelled();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void finish();
    void cancel();
    void takeText();
    void place();
    [[nodiscard]] QPointF connectorLabelCentre() const;
    [[nodiscard]] bool belongsToWindow(const QKeyEvent& key) const;

    PageView& view_;
    Document& diagram_; ///< document() is the text's.
    std::optional<LabelTarget> target_;
    QString taken_;
    bool chains_ = false;
    bool placing_ = false;
};

} // namespace elbowroom
