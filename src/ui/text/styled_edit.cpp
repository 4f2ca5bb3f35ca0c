#include "ui/text/styled_edit.h"

#include "render/text_painter.h"
#include "scene/text/text_block.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QSyntaxHighlighter>
#include <QTextBlock>

#include <algorithm>
#include <utility>

namespace elbowroom {
namespace {

constexpr int modelProperty = QTextFormat::UserProperty;

template <class Value>
Value heldBy(const QTextFormat& format) {
    return format.property(modelProperty).value<Value>();
}

Qt::Alignment toAlignment(Align align) {
    const Qt::Alignment side = align == Align::Left ? Qt::AlignLeft : Qt::AlignRight;
    return align == Align::Center ? Qt::AlignHCenter : side | Qt::AlignAbsolute;
}

QTextCharFormat formatHolding(const RunStyle& style) {
    QTextCharFormat format;
    format.setProperty(modelProperty, QVariant::fromValue(style));
    return format;
}

QTextBlockFormat formatHolding(Paragraph paragraph, const ResolvedStyle& look) {
    QTextBlockFormat format;
    const TextFormat usual = formatOf(look);
    const double fontsOwnHeight = QFontMetricsF(fontOf(usual, 100 / usual.size)).lineSpacing() / 100;
    format.setLineHeight(100 * lineHeightInEms / fontsOwnHeight, QTextBlockFormat::ProportionalHeight);
    format.setIndent(indentSteps(paragraph));
    format.setAlignment(indentSteps(paragraph) > 0 ? Qt::AlignLeading
                                                   : toAlignment(paragraph.align.value_or(look.align)));
    if (look.textDirection != TextDirection::Auto)
        format.setLayoutDirection(look.textDirection == TextDirection::RightToLeft ? Qt::RightToLeft
                                                                                   : Qt::LeftToRight);
    paragraph.runs.clear();
    format.setProperty(modelProperty, QVariant::fromValue(paragraph));
    return format;
}

} // namespace

/// Shows each run in the RunStyle that its format holds.
class StyledEdit::Highlighter : public QSyntaxHighlighter {
public:
    explicit Highlighter(StyledEdit& edit) : QSyntaxHighlighter(edit.document()), edit_(edit) {}

    [[nodiscard]] QFont fontFor(const TextFormat& text) const {
        QFont font = fontOf(text);
        font.setPointSizeF(text.size * edit_.scale_ * 72 / edit_.logicalDpiY());
        return font;
    }

protected:
    void highlightBlock(const QString&) override {
        for (const QTextLayout::FormatRange& run : currentBlock().textFormats()) {
            const auto style = heldBy<RunStyle>(run.format);
            const TextFormat text = formatOf(edit_.look_, style);
            QTextCharFormat shown = charFormatOf(text, fontFor(text));
            if (!style.colour) // The palette has the label's colour as a light or a dark canvas shows it.
                shown.clearForeground();
            setFormat(run.start, run.length, shown);
        }
    }

private:
    StyledEdit& edit_;
};

StyledEdit::StyledEdit(QWidget* parent) : QTextEdit(parent), highlighter_(new Highlighter(*this)) {
    setAcceptRichText(false);
    connect(this, &QTextEdit::textChanged, viewport(), qOverload<>(&QWidget::update)); // For the numbers.
}

void StyledEdit::setStyledText(const StyledText& text, const ResolvedStyle& look) {
    look_ = look;
    clear();
    document()->setUndoRedoEnabled(false);
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const Paragraph& each : text.paragraphs) {
        if (&each != text.paragraphs.data())
            cursor.insertBlock();
        cursor.setBlockFormat(formatHolding(each, look));
        cursor.setBlockCharFormat({});
        for (const TextRun& run : each.runs)
            cursor.insertText(run.text, formatHolding(run.style));
    }
    cursor.endEditBlock();
    document()->setUndoRedoEnabled(true);
    setCurrentCharFormat({});
    restyle();
}

StyledText StyledEdit::styledText() const {
    StyledText text;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        Paragraph& last = text.paragraphs.emplace_back(heldBy<Paragraph>(block.blockFormat()));
        const QString characters = block.text();
        for (const QTextLayout::FormatRange& run : block.textFormats())
            last.append(characters.mid(run.start, run.length), heldBy<RunStyle>(run.format));
    }
    return text;
}

void StyledEdit::setScale(double scale) {
    if (std::exchange(scale_, scale) != scale)
        restyle();
}

void StyledEdit::restyle() {
    setFont(highlighter_->fontFor(formatOf(look_)));
    document()->setIndentWidth(indentInEms * look_.fontSize * scale_);
    highlighter_->rehighlight();
}

RunStyle StyledEdit::runStyle() const {
    QTextCursor cursor = textCursor();
    if (cursor.hasSelection())
        cursor.setPosition(cursor.selectionStart() + 1);
    return heldBy<RunStyle>(cursor.charFormat());
}

Paragraph StyledEdit::paragraph() const {
    return heldBy<Paragraph>(textCursor().blockFormat());
}

void StyledEdit::changeRuns(const std::function<void(RunStyle&)>& change) {
    const auto changed = [&](const QTextFormat& format) {
        auto style = heldBy<RunStyle>(format);
        change(style);
        return formatHolding(style);
    };
    const QTextCursor selection = textCursor();
    if (!selection.hasSelection()) {
        setCurrentCharFormat(changed(currentCharFormat()));
        return;
    }
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (QTextBlock block = document()->findBlock(selection.selectionStart());
         block.isValid() && block.position() < selection.selectionEnd(); block = block.next()) {
        for (const QTextLayout::FormatRange& run : block.textFormats()) {
            const auto within = [&](int offset) {
                return std::clamp(block.position() + offset, selection.selectionStart(),
                                  selection.selectionEnd());
            };
            cursor.setPosition(within(run.start));
            cursor.setPosition(within(run.start + run.length), QTextCursor::KeepAnchor);
            cursor.setCharFormat(changed(run.format));
        }
    }
    cursor.endEditBlock();
}

void StyledEdit::changeParagraphs(const std::function<void(Paragraph&)>& change) {
    QTextCursor selection = textCursor();
    selection.beginEditBlock();
    for (QTextBlock block = document()->findBlock(selection.selectionStart());
         block.isValid() && block.position() <= selection.selectionEnd(); block = block.next()) {
        auto changed = heldBy<Paragraph>(block.blockFormat());
        change(changed);
        QTextCursor(block).setBlockFormat(formatHolding(changed, look_));
    }
    selection.endEditBlock();
}

void StyledEdit::breakParagraph() {
    const Paragraph before = paragraph();
    QTextCursor cursor = textCursor();
    cursor.insertBlock(
        formatHolding({.marker = before.marker, .indent = before.indent, .align = before.align}, look_));
    setTextCursor(cursor);
}

void StyledEdit::keyPressEvent(QKeyEvent* event) {
    const QTextCursor cursor = textCursor();
    if (event->key() != Qt::Key_Backspace || cursor.hasSelection() || !cursor.atBlockStart() ||
        indentSteps(paragraph()) == 0) {
        QTextEdit::keyPressEvent(event);
        return;
    }
    changeParagraphs([](Paragraph& changed) {
        if (std::exchange(changed.marker, ListMarker::None) == ListMarker::None)
            --changed.indent;
    });
}

void StyledEdit::paintEvent(QPaintEvent* event) {
    QTextEdit::paintEvent(event);
    const QStringList markers = listMarkers(styledText());
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::Text));
    const double gap = markerGapInEms * look_.fontSize * scale_;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const QString& marker = markers[block.blockNumber()];
        if (marker.isEmpty() || block.layout()->lineCount() == 0)
            continue;
        const QTextLine line = block.layout()->lineAt(0);
        const double x = block.textDirection() == Qt::RightToLeft
                             ? line.rect().right() + gap
                             : line.x() - gap - fontMetrics().horizontalAdvance(marker);
        painter.drawText(block.layout()->position() + QPointF(x, line.y() + line.ascent()), marker);
    }
}

} // namespace elbowroom
