#pragma once

#include "io/formats/mermaid/markup.h"

#include <QPlainTextEdit>
#include <QSyntaxHighlighter>

namespace elbowroom {

/// Colours keywords, arrows, labels and comments, line by line, so it also copes with unfinished text.
class MermaidHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    void setDark(bool dark);

protected:
    void highlightBlock(const QString& line) override;

private:
    bool dark_ = false;
};

/// Edits Mermaid text. It has no history of its own: the document's holds typing and drawing alike.
class MermaidEditor : public QPlainTextEdit {
    Q_OBJECT
public:
    MermaidEditor();

    /// Unlike toPlainText(), this keeps no-break spaces.
    [[nodiscard]] QString text() const;
    /// Changes only what differs, so the cursor and the view stay. It does not count as typing.
    void setText(const QString& text);

    /// Tints `spans`, underlines the `doubtful` ones, and marks a line (from 1, or 0 for none) that has an
    /// error.
    void mark(const QList<mermaid::Span>& spans, const QList<mermaid::Span>& doubtful, qint64 faultyLine);
    /// Moves the cursor there, without it counting as the user's move, and scrolls to it.
    void reveal(qsizetype position);

signals:
    void typed();
    /// The user has moved the cursor, or changed what is selected.
    void pointed();
    void undoWanted();
    void redoWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    [[nodiscard]] QTextCursor cursorOver(mermaid::Span span) const;

    MermaidHighlighter* highlighter_;
    bool quiet_ = false;
};

} // namespace elbowroom
