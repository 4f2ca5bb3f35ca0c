#include "ui/text_pane/mermaid_editor.h"

#include "io/formats/mermaid/wording.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QTextBlock>

#include <algorithm>
#include <array>

namespace elbowroom {

MermaidEditor::MermaidEditor() : highlighter_(new MermaidHighlighter(document())) {
    setAccessibleName(tr("Mermaid text"));
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabStopDistance(fontMetrics().horizontalAdvance(mermaid::indentStep.toString()));
    setFrameShape(NoFrame);
    setUndoRedoEnabled(false);
    highlighter_->setDark(palette().base().color().lightness() < 128);
    // Highlighting also counts as a change of the document, but not of its characters.
    connect(this, &QPlainTextEdit::textChanged, this, [this, last = QString()]() mutable {
        if (std::exchange(last, text()) != last && !quiet_)
            emit typed();
    });
    for (const auto moved : {&QPlainTextEdit::cursorPositionChanged, &QPlainTextEdit::selectionChanged}) {
        connect(this, moved, this, [this] {
            if (!quiet_)
                emit pointed();
        });
    }
}

QString MermaidEditor::text() const {
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, u'\n')
        .replace(QChar::LineSeparator, u'\n');
}

void MermaidEditor::setText(const QString& text) {
    const QString old = this->text();
    qsizetype start = std::ranges::mismatch(old, text).in1 - old.begin();
    if (start > 0 && old[start - 1].isHighSurrogate())
        --start;
    qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - start, text.rbegin(), text.rend() - start).first -
        old.rbegin();
    if (tail > 0 && old[old.size() - tail].isLowSurrogate())
        --tail;
    const QScopedValueRollback quietly(quiet_, true);
    cursorOver({start, old.size() - tail}).insertText(text.sliced(start, text.size() - tail - start));
}

QTextCursor MermaidEditor::cursorOver(mermaid::Span span) const {
    const qsizetype last = document()->characterCount() - 1;
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(std::min(span.start, last)));
    cursor.setPosition(static_cast<int>(std::min(span.end, last)), QTextCursor::KeepAnchor);
    return cursor;
}

void MermaidEditor::mark(const QList<mermaid::Span>& spans, const QList<mermaid::Span>& doubtful,
                         qint64 faultyLine) {
    QList<QTextEdit::ExtraSelection> marks;
    QColor tint = palette().highlight().color();
    tint.setAlpha(56);
    for (const mermaid::Span span : spans)
        marks.emplaceBack(QTextEdit::ExtraSelection{cursorOver(span), {}}).format.setBackground(tint);
    for (const mermaid::Span span : doubtful) {
        QTextCharFormat& format = marks.emplaceBack(QTextEdit::ExtraSelection{cursorOver(span), {}}).format;
        format.setBackground(QColor(240, 170, 0, 56));
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(QColor(200, 130, 0));
    }
    if (const QTextBlock line = document()->findBlockByNumber(static_cast<int>(faultyLine - 1));
        line.isValid()) {
        QTextCharFormat format;
        format.setBackground(QColor(230, 40, 40, 48));
        format.setProperty(QTextFormat::FullWidthSelection, true);
        marks.append({QTextCursor(line), format});
        QTextCharFormat wave;
        wave.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        wave.setUnderlineColor(QColor(230, 40, 40));
        marks.append({cursorOver({line.position(), line.position() + line.length() - 1}), wave});
    }
    setExtraSelections(marks);
}

void MermaidEditor::reveal(qsizetype position) {
    const QScopedValueRollback quietly(quiet_, true);
    setTextCursor(cursorOver({position, position}));
    ensureCursorVisible();
}

void MermaidEditor::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Undo)) {
        emit undoWanted();
    } else if (event->matches(QKeySequence::Redo) || event->keyCombination() == (Qt::CTRL | Qt::Key_Y)) {
        emit redoWanted();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        const QString line = textCursor().block().text().left(textCursor().positionInBlock());
        const auto indent =
            std::ranges::find_if_not(line, [](QChar mark) { return mark.isSpace(); }) - line.begin();
        insertPlainText(u'\n' + line.left(indent));
        ensureCursorVisible();
    } else if (event->key() == Qt::Key_Tab && !textCursor().hasSelection()) {
        insertPlainText(mermaid::indentStep.toString());
    } else if (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Escape) {
        event->ignore();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void MermaidEditor::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        highlighter_->setDark(palette().base().color().lightness() < 128);
}

void MermaidHighlighter::setDark(bool dark) {
    if (std::exchange(dark_, dark) != dark)
        rehighlight();
}

void MermaidHighlighter::highlightBlock(const QString& line) {
    // One group for each colour: comments, keywords, labels, arrows.
    static const QRegularExpression token(
        R"((%%.*)|)"
        R"(((?:^|(?<=;))\s*+(?:(?:flowchart(?:-elk)?|graph|swimlane-beta|direction)(?:\s++\w\w)?|subgraph|end|)"
        R"((?:state|class|er)Diagram(?:-v2)?|state|note|namespace|style|classDef|class|linkStyle|click|accTitle|accDescr|title(?=:))(?![\w-])|:::[\w-]++)|)"
        R"(("[^"]*+"|(?<=[\[({|])[^"\[\](){}|]++(?=[\])}|]))|)"
        R"(((?:<|\b[xo])?(?:-\.++-?|\.++-|--++|==++|~~~++)(?:>|[xo]\b)?))");
    constexpr std::array<QRgb, 4> onLight{0x6a737d, 0x7b3fb5, 0x17703a, 0x1c62c4};
    constexpr std::array<QRgb, 4> onDark{0x9aa4af, 0xd0a4ff, 0x86d9a0, 0x80b7ff};
    constexpr qsizetype longest = 5'000;
    for (const QRegularExpressionMatch& match : token.globalMatch(line.left(longest))) {
        const auto colour = static_cast<std::size_t>(match.lastCapturedIndex() - 1);
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                  QColor((dark_ ? onDark : onLight).at(colour)));
    }
}

} // namespace elbowroom
