#pragma once

#include "model/resolved_style.h"

#include <QTextEdit>

#include <functional>

namespace elbowroom {

/// A text field that edits StyledText. Its document holds the model's own values, and how they look at the
/// present size is laid over them, so nothing is lost in a conversion and zooming adds nothing to undo.
class StyledEdit : public QTextEdit {
    Q_OBJECT
public:
    explicit StyledEdit(QWidget* parent);

    /// Starts afresh, with nothing to undo.
    void setStyledText(const StyledText& text, const ResolvedStyle& look);
    [[nodiscard]] StyledText styledText() const;
    [[nodiscard]] const ResolvedStyle& look() const { return look_; }
    /// Screen pixels to a diagram pixel.
    void setScale(double scale);

    /// At the start of the selection, or else what typing would get.
    [[nodiscard]] RunStyle runStyle() const;
    /// At the caret, without its runs.
    [[nodiscard]] Paragraph paragraph() const;

    /// Changes the selection, or else what is typed next.
    void changeRuns(const std::function<void(RunStyle&)>& change);
    void changeParagraphs(const std::function<void(Paragraph&)>& change);
    /// The new paragraph goes on with a list.
    void breakParagraph();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Highlighter;
    void restyle();

    ResolvedStyle look_;
    double scale_ = 1;
    Highlighter* highlighter_;
};

} // namespace elbowroom
