#include "model/table.h"
#include "scene/text/table_text.h"
#include "ui/suite_entry.h"
#include "ui/user.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

namespace elbowroom {

class TableTest : public QObject {
    Q_OBJECT

    static Shape tableOf(const QString& id, QPointF corner, const QList<TableRow>& rows) {
        Shape table = pages::box(id, {corner, defaultSize(Kind::Table)}, Kind::Table, id);
        table.rows = rows;
        table.box.setSize(sizeForLabel(table));
        return table;
    }

    static QList<Shape> twoTables() {
        return {tableOf("order", {40, 80},
                        {{"id", {"id", "int"}}, {"who", {"who", "int"}}, {"sum", {"sum", "real"}}}),
                tableOf("person", {360, 80}, {{"id", {"id", "int"}}, {"name", {"name", "text"}}})};
    }

    static Connector foreignKey() {
        return {.id = "k", .from = {.shape = "order", .row = "who"}, .to = {.shape = "person", .row = "id"}};
    }

    /// As "a,b|c,d", with "=" before a row that has a rule above it.
    static QString rowsOf(const Shape& table) {
        QStringList rows;
        for (const TableRow& row : table.rows)
            rows.append((row.ruled ? "=" : "") + row.cells.join(u','));
        return rows.join(u'|');
    }

    static QPointF startOf(const User& user, const QString& table, const QString& row) {
        const QRectF area = rowArea(user.shape(table), row).value();
        return {area.left() + 20, area.center().y()};
    }

private slots:
    void isTypedAsAListAndItsRowsAreOneStep() {
        User user({pages::box("t", {40, 80, 120, 54}, Kind::Table)});
        user.click({80, 95});
        user.type("Order\rid\tint\rplaced at\tdate and time\tsum\treal\r\r");
        const Shape& table = user.shape("Order");
        QCOMPARE(rowsOf(table), "id,int|placed at,date and time|sum,real");
        QCOMPARE(table.box, QRectF({40, 80}, naturalTableSize(table)));
        QVERIFY(user.canvas.hasFocus());
        QCOMPARE(user.steps(), 2);
        user.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.shape("Order").box, QRectF(40, 80, 120, 54));
    }

    void twoDashesStartACompartment() {
        User user({tableOf("t", {40, 80}, {})});
        user.doubleClick({80, 122});
        user.type("name\r--\rrun()\rstop()\r\r");
        QCOMPARE(rowsOf(user.shape("t")), "name|=run()|stop()");
    }

    void aDoubleClickOpensThatCellAndEscTakesBackOnlyThatCell() {
        User user(twoTables());
        user.doubleClick(layOutCells(user.shape("order"))[1][1].box.center());
        QCOMPARE(user.control<QLineEdit>("Table cell").text(), "int");
        user.type("key\ttotal");
        user.key(Qt::Key_Escape);
        QCOMPARE(rowsOf(user.shape("order")), "id,int|who,key|sum,real");
    }

    void aClickElsewhereKeepsTheTextAndDropsABlankRow() {
        User user(twoTables());
        user.doubleClick(startOf(user, "order", "id"));
        user.type("key\r");
        QCOMPARE(user.shape("order").rows.size(), 4);
        user.click({300, 400});
        QCOMPARE(rowsOf(user.shape("order")), "key,int|who,int|sum,real");
        QCOMPARE(user.steps(), 1);
    }

    void removingARowLeavesItsConnectorOnTheTable() {
        User user(twoTables(), {foreignKey()});
        const double height = user.shape("order").box.height();
        user.doubleClick(startOf(user, "order", "who"));
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backspace, Qt::Key_Backtab, Qt::Key_Backspace,
                                  Qt::Key_Backspace, Qt::Key_Escape})
            user.key(key);
        QCOMPARE(rowsOf(user.shape("order")), "id,int|sum,real");
        QCOMPARE(user.shape("order").box.height(), height - 24);
        QVERIFY(user.document.connector("k")->from == End{.shape = "order"});
    }

    void pastedLinesBecomeRows() {
        User user(twoTables());
        user.doubleClick(startOf(user, "person", "id"));
        QGuiApplication::clipboard()->setText("born\tdate\r\ncity\ttext\r\n");
        user.key(Qt::CTRL | Qt::Key_V);
        user.key(Qt::Key_Escape);
        QCOMPARE(rowsOf(user.shape("person")), "id,int|born,date|city,text|name,text");
    }

    void aRowIsDraggedByItsGripAndItsConnectorFollows() {
        User user(twoTables(), {foreignKey()});
        user.click({100, 95});
        const QRectF row = rowArea(user.shape("order"), "who").value();
        const QPointF grip(row.right() - 14, row.center().y());
        user.drag(grip, grip + QPointF(0, 26));
        QCOMPARE(rowsOf(user.shape("order")), "id,int|sum,real|who,int");
        QCOMPARE(user.route("k").first().y(), grip.y() + 24);
        QCOMPARE(user.steps(), 1);
    }

    void aConnectorIsDraggedFromARowToARow() {
        User user(twoTables());
        const QRectF row = rowArea(user.shape("order"), "who").value();
        user.moveTo(row.center());
        user.drag({row.right(), row.center().y()}, startOf(user, "person", "id") + QPointF(20, 0));
        QVERIFY(user.newestConnector().from == foreignKey().from);
        QVERIFY(user.newestConnector().to == foreignKey().to);
        QCOMPARE(user.route(user.newestConnector().id).last().y(), startOf(user, "person", "id").y());
    }

    void altAndAnArrowMoveARow() {
        User user(twoTables(), {foreignKey()});
        user.doubleClick(startOf(user, "order", "who"));
        user.key(Qt::ALT | Qt::Key_Down);
        user.key(Qt::Key_Escape);
        QCOMPARE(rowsOf(user.shape("order")), "id,int|sum,real|who,int");
        QVERIFY(*user.document.connector("k") == foreignKey());
    }
};

const SuiteEntry<TableTest> tableSuite;

} // namespace elbowroom

#include "table_test.moc"
