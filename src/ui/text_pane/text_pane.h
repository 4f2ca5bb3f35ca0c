#pragma once

#include "ui/text_pane/live_text.h"

#include <QWidget>

class QLabel;

namespace elbowroom {

class Canvas;
class MermaidEditor;

/// The current page as Mermaid text, to read and to edit. The selection follows both ways.
class TextPane : public QWidget {
    Q_OBJECT
public:
    explicit TextPane(Canvas& canvas);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void takeTyping();
    void drawTyping();
    void undo();
    void showState();
    void selectAtCursor();
    void markSelection();

    Canvas& canvas_;
    Document& document_;
    LiveText live_;
    MermaidEditor* editor_;
    QLabel* message_;
    QList<TextPlace> places_;
    QList<mermaid::Span> doubtful_; ///< What we read and Mermaid itself refuses.
    qsizetype placedLength_ = 0;    ///< Of the text that the places are in.
    bool selecting_ = false;
    /// Where a keystroke takes long to draw, drawing waits for a break in the typing.
    QTimer debounce_;
};

} // namespace elbowroom
