#include "ui/text/table_editor.h"

#include "editor/edits/tables.h"
#include "editor/queries/hit_test.h"
#include "model/outline.h"
#include "model/table.h"
#include "scene/text/table_text.h"
#include "ui/canvas/canvas.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

#include <algorithm>
#include <limits>

namespace elbowroom {
namespace {

bool isBlankRow(const TableRow& row) {
    return std::ranges::all_of(row.cells, &QString::isEmpty);
}

bool isEnterKey(const QKeyEvent& key) {
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

/// The keys that move between cells, which the window would otherwise take for shortcuts or to move the
/// focus.
bool movesBetweenCells(const QKeyEvent& key) {
    const QList<int> keys{Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_Up, Qt::Key_Down, Qt::Key_Escape};
    return (keys.contains(key.key()) || isEnterKey(key)) && !key.modifiers().testFlag(Qt::ControlModifier);
}

} // namespace

TableEditor::TableEditor(Canvas& canvas)
    : QLineEdit(&canvas), canvas_(canvas), document_(canvas.workspace().document) {
    hide();
    setAccessibleName(tr("Table cell"));
    setMaxLength(std::numeric_limits<int>::max());
    setAttribute(Qt::WA_NoMousePropagation);
    canvas.viewport()->installEventFilter(this);
    canvas.labelEditor().installEventFilter(this);
    connect(this, &QLineEdit::textEdited, this, &TableEditor::setCell);
    connect(&document_, &Document::endingOpenStep, this, &TableEditor::finish);
    connect(&canvas, &PageView::viewChanged, this, &TableEditor::place);
}

bool TableEditor::eventFilter(QObject* watched, QEvent* event) {
    // The type comes first, as other events still arrive while the canvas is being destroyed.
    if (event->type() == QEvent::MouseButtonDblClick && watched == canvas_.viewport()) {
        const auto& click = *static_cast<QMouseEvent*>(event);
        return click.button() == Qt::LeftButton && click.modifiers() == Qt::NoModifier &&
               openAt(canvas_.toPage(click.position()));
    }
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || watched == canvas_.viewport() || !openFromTitle(*static_cast<QKeyEvent*>(event)))
        return false;
    event->accept();
    return true;
}

bool TableEditor::openAt(QPointF point) {
    document_.endOpenStep();
    const Hit hit = hitAt(canvas_.workspace(), point);
    const Shape* table = hit.part == Hit::Part::Shape ? document_.shape(hit.id) : nullptr;
    if (!table || table->kind != Kind::Table || tableTitleArea(*table).contains(unrotatedFrom(*table, point)))
        return false;
    const QList<double> edges = columnEdges(*table);
    const qsizetype column =
        std::upper_bound(edges.begin() + 1, edges.end() - 1, unrotatedFrom(*table, point).x()) -
        edges.begin() - 1;
    const qsizetype row = rowAt(*table, point).value_or(0);
    open(hit.id, row, std::min(column, table->rows.value(row).cells.size()));
    return true;
}

/// Tab goes on to the first cell, and so does Enter in a table that has no rows yet.
bool TableEditor::openFromTitle(const QKeyEvent& key) {
    const std::optional<LabelTarget> title = canvas_.labelEditor().target();
    const Shape* table = title && !title->onConnector ? document_.shape(title->id) : nullptr;
    if (!table || table->kind != Kind::Table || (key.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier ||
        (key.key() != Qt::Key_Tab && !(isEnterKey(key) && table->rows.isEmpty())))
        return false;
    if (key.type() == QEvent::KeyPress)
        open(title->id, 0, 0);
    return true;
}

void TableEditor::open(const QString& table, qsizetype row, qsizetype column) {
    document_.endOpenStep();
    document_.select(Selection::ofShape(table));
    document_.beginStep();
    table_ = table;
    rows_ = document_.shape(table)->rows;
    addedRows_.clear();
    if (rows_.isEmpty())
        addedRows_.insert(rows_.emplaceBack(blankRow(document_, {})).id);
    goTo(row, column);
    show();
    setFocus();
}

void TableEditor::finish() {
    if (!table_)
        return;
    if (hasFocus())
        QGuiApplication::inputMethod()->commit();
    for (qsizetype row = rows_.size() - 1; row >= 0; --row)
        if (addedRows_.contains(rows_[row].id) && isBlankRow(rows_[row]))
            removeRow(rows_, row);
    showRows();
    table_.reset();
    if (hasFocus())
        canvas_.setFocus();
    hide();
    document_.commitStep(tr("Edit Table"));
}

void TableEditor::goTo(qsizetype row, qsizetype column) {
    row_ = row;
    column_ = column;
    cellBefore_ = rows_[row].cells.value(column);
    setText(cellBefore_);
    selectAll();
    showRows();
    if (table_)
        canvas_.reveal(rowAreas(*document_.shape(*table_)).value(row));
}

void TableEditor::setCell(const QString& text) {
    QStringList& cells = rows_[row_].cells;
    if (cells.value(column_) == text)
        return;
    cells.resize(std::max(cells.size(), column_ + 1));
    cells[column_] = text;
    while (!cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();
    showRows();
}

void TableEditor::addRowBelow() {
    rows_.insert(row_ + 1, blankRow(document_, rows_));
    addedRows_.insert(rows_[++row_].id);
}

void TableEditor::pasteRows(const QString& lines) {
    for (const QString& line : QString(lines).remove(u'\r').split(u'\n', Qt::SkipEmptyParts)) {
        if (!isBlankRow(rows_[row_]))
            addRowBelow();
        rows_[row_].cells = line.split(u'\t');
    }
    goTo(row_, 0);
}

/// As in a list, a blank row ends the typing. A row of "--" turns into a rule, as it does in PlantUML.
void TableEditor::pressEnter() {
    if (rows_[row_].cells == QStringList{"--"}) {
        rows_[row_].cells.clear();
        rows_[row_].ruled = true;
        goTo(row_, 0);
    } else if (isBlankRow(rows_[row_])) {
        finish();
    } else {
        addRowBelow();
        goTo(row_, 0);
    }
}

/// The first row sets the columns: there, Tab after the last cell with text offers another.
void TableEditor::pressTab(bool backward) {
    const qsizetype columns = columnCount(*document_.shape(*table_));
    if (backward && column_ > 0)
        goTo(row_, column_ - 1);
    else if (backward)
        goTo(std::max<qsizetype>(row_ - 1, 0), row_ > 0 ? columns - 1 : 0);
    else if (column_ + 1 < columns || (row_ == 0 && !text().isEmpty()))
        goTo(row_, column_ + 1);
    else if (row_ + 1 < rows_.size())
        goTo(row_ + 1, 0);
    else
        pressEnter();
}

void TableEditor::pressArrow(qsizetype step, bool carriesRow) {
    const qsizetype row = std::clamp<qsizetype>(row_ + step, 0, rows_.size() - 1);
    if (carriesRow)
        moveRow(rows_, row_, row);
    goTo(row, column_);
}

bool TableEditor::pressBackspace() {
    if (column_ > 0 || cursorPosition() > 0 || hasSelectedText())
        return false;
    if (std::exchange(rows_[row_].ruled, false)) {
        showRows();
        return true;
    }
    if (!isBlankRow(rows_[row_]))
        return false;
    removeRow(rows_, row_);
    if (rows_.isEmpty()) {
        finish();
    } else {
        const qsizetype above = std::max<qsizetype>(row_ - 1, 0);
        goTo(above, std::max<qsizetype>(rows_[above].cells.size() - 1, 0));
        end(false);
    }
    return true;
}

void TableEditor::showRows() {
    if (table_ && document_.isStepOpen())
        document_.preview([&] { setRows(document_, *table_, rows_); });
    place();
}

/// It covers the cell, and is never too small to read or to type in.
void TableEditor::place() {
    constexpr double smallestEditorFont = 10;
    constexpr double largestEditorFont = 200;
    constexpr int inset = 3; // From a line edit's frame to its text.
    if (!table_)
        return;
    const Shape& table = *document_.shape(*table_);
    const TextFormat format = formatOf(cellStyle(table));
    const double pixels =
        std::clamp(format.size * canvas_.workspace().zoom, smallestEditorFont, largestEditorFont);
    setFont(fontOf(format, pixels / format.size));
    const QList<double> edges = columnEdges(table);
    QRectF cell = rowAreas(table).value(row_, table.box);
    cell.setRight(edges.value(column_ + 1, edges.last()));
    cell.setLeft(edges.value(column_, edges.last()));
    cell.moveCenter(rotatedWith(table, cell.center()));
    const QRect shown = canvas_.viewportTransform().mapRect(cell).toRect();
    const int wanted = fontMetrics().horizontalAdvance(text()) + qRound(pixels);
    const int tall = std::max(shown.height() - 2, fontMetrics().height() + 4);
    setGeometry(shown.left() - inset, shown.center().y() + 1 - tall / 2,
                std::max({shown.width(), wanted, qRound(4 * pixels)}), tall);
}

bool TableEditor::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !movesBetweenCells(*static_cast<QKeyEvent*>(event)))
        return QLineEdit::event(event);
    if (event->type() == QEvent::KeyPress)
        keyPressEvent(static_cast<QKeyEvent*>(event));
    event->accept();
    return true;
}

void TableEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (!table_)
        return;
    if (isEnterKey(*event)) {
        pressEnter();
    } else if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
        pressTab(key == Qt::Key_Backtab || event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        pressArrow(key == Qt::Key_Up ? -1 : 1, event->modifiers().testFlag(Qt::AltModifier));
    } else if (const QString pasted =
                   event->matches(QKeySequence::Paste) ? QGuiApplication::clipboard()->text() : QString();
               pasted.contains(u'\n') || pasted.contains(u'\t')) {
        pasteRows(pasted);
    } else if (key == Qt::Key_Escape) {
        setCell(cellBefore_);
        finish();
    } else if (key != Qt::Key_Backspace || !pressBackspace()) {
        QLineEdit::keyPressEvent(event);
    }
    event->accept(); // Or the canvas would act on what the text has no use for.
}

void TableEditor::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        finish();
}

} // namespace elbowroom
