#pragma once

#include "model/diagram.h"

#include <QLineEdit>

namespace elbowroom {

class Canvas;
class Document;

/// Edits a table's cells where they stand, one at a time. It opens on a double-click on a row, or on Tab in
/// the title. The document has the rows as they are typed, and all that is typed until it closes is one undo
/// step.
class TableEditor : public QLineEdit {
    Q_OBJECT
public:
    explicit TableEditor(Canvas& canvas);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    bool openAt(QPointF point);
    bool openFromTitle(const QKeyEvent& key);
    void open(const QString& table, qsizetype row, qsizetype column);
    void finish();
    void goTo(qsizetype row, qsizetype column);
    void setCell(const QString& text);
    void addRowBelow();
    /// Adds a row for each line, with cells separated by tabs, as a spreadsheet copies them.
    void pasteRows(const QString& lines);
    void pressEnter();
    void pressTab(bool backward);
    void pressArrow(qsizetype step, bool carriesRow);
    /// Returns whether it took a row or a rule away.
    bool pressBackspace();
    void showRows();
    void place();

    Canvas& canvas_;
    Document& document_;
    std::optional<QString> table_;
    QList<TableRow> rows_;
    QSet<QString> addedRows_; ///< Those that are left blank are dropped.
    qsizetype row_ = 0;
    qsizetype column_ = 0;
    QString cellBefore_; ///< What Esc brings back.
};

} // namespace elbowroom
