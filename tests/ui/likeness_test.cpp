#include "model/default_look.h"
#include "model/resolved_style.h"
#include "ui/suite_entry.h"
#include "ui/user.h"

#include <QClipboard>
#include <QGuiApplication>

#include <map>

namespace elbowroom {

/// New items look like those of their kind beside them, however they are made.
class LikenessTest : public QObject {
    Q_OBJECT
    using Way = void (*)(User&);

    static Style stepStyle() { return {.fill = Colour{0xccffcc}, .bold = true}; }
    static Style decisionStyle() { return {.fill = Colour{0xffcccc}}; }
    static Style lineStyle() { return {.stroke = Colour{0x008800}, .endArrow = Arrow::Open}; }

    /// A styled chart, with a dashed line to a note. Far away, and newer, lies a plain one.
    static Page chart() {
        using pages::box;
        using pages::link;
        Page page{.shapes = {box("a", {0, 0, 120, 60}), box("b", {0, 200, 120, 60}),
                             box("ask", {300, 190, 120, 80}, Kind::Decision),
                             box("note", {300, 0, 120, 60}, Kind::Note), box("x", {3000, 0, 120, 60}),
                             box("y", {3000, 200, 120, 80}, Kind::Decision)},
                  .connectors = {link("n", "a", "note"), link("1", "a", "b"), link("2", "b", "ask"),
                                 link("3", "x", "y")}};
        page.shapes[0].style = page.shapes[1].style = stepStyle();
        page.shapes[2].style = decisionStyle();
        page.connectors[0].style.edit().dash = Dash::Dashed;
        page.connectors[1].style = page.connectors[2].style = lineStyle();
        return page;
    }

    static void fromB(User& user, QKeyCombination keys) {
        user.click({60, 230});
        user.key(keys);
    }

    static std::map<QString, Way> ways() {
        return {{"double-click",
                 [](User& user) {
                     user.doubleClick({60, 400});
                 }},
                {"key", [](User& user) { user.key(Qt::Key_Insert); }},
                {"connected", [](User& user) { fromB(user, Qt::CTRL | Qt::Key_Down); }},
                {"sibling", [](User& user) { fromB(user, Qt::CTRL | Qt::SHIFT | Qt::Key_Return); }},
                {"arrow of a decision", [](User& user) { user.click(user.arrowOf("ask", Side::Bottom)); }},
                {"palette click", [](User& user) { user.click(user.placeOf(user.control("Process"))); }},
                {"palette drag",
                 [](User& user) {
                     user.drag(user.placeOf(user.control("Decision")), {360, 400});
                 }},
                {"splice",
                 [](User& user) {
                     user.drag(user.placeOf(user.control("Process")), {60, 130});
                 }},
                {"drawn connector",
                 [](User& user) {
                     user.drag(user.arrowOf("a", Side::Left), {360, 230});
                 }},
                {"insert step",
                 [](User& user) {
                     user.click({60, 130});
                     user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_I);
                 }},
                {"connect to",
                 [](User& user) {
                     fromB(user, Qt::CTRL | Qt::Key_K);
                     user.click({60, 30});
                 }},
                {"question",
                 [](User& user) {
                     fromB(user, Qt::CTRL | Qt::Key_Down);
                     user.type("Why?");
                 }},
                {"next kind",
                 [](User& user) {
                     fromB(user, Qt::CTRL | Qt::Key_Down);
                     user.key(Qt::Key_Tab);
                 }},
                {"pasted list", [](User& user) {
                     QGuiApplication::clipboard()->setText("Top\n  Under");
                     user.key(Qt::CTRL | Qt::Key_V);
                 }}};
    }

private slots:
    void followsItsNeighbours_data() {
        QTest::addColumn<QString>("way");
        for (const auto& [name, way] : ways())
            QTest::newRow(qPrintable(name)) << name;
    }

    void followsItsNeighbours() {
        QFETCH(const QString, way);
        const Page before = chart();
        User user(before.shapes, before.connectors);
        ways().at(way)(user);
        const QList<Shape> shapes = user.document.page().shapes.sliced(before.shapes.size());
        const QList<Connector> connectors = user.document.page().connectors.sliced(before.connectors.size());
        QVERIFY(!shapes.isEmpty() || !connectors.isEmpty());
        for (const Shape& shape : shapes)
            QCOMPARE(shape.style, shape.kind == Kind::Decision ? decisionStyle() : stepStyle());
        for (const Connector& connector : connectors)
            QCOMPARE(connector.style, lineStyle());
    }

    void aChildTakesAfterItsSiblingInKindAndSize() {
        Page page = chart();
        page.shapes[1] = pages::box("b", {-20, 200, 160, 40}, Kind::Rounded);
        User user(page.shapes, page.connectors);
        user.click({60, 30});
        user.add(Qt::CTRL | Qt::Key_Down, "new");
        QCOMPARE(user.shape("new").kind, Kind::Rounded);
        QCOMPARE(user.shape("new").style, Style());
        QCOMPARE(user.shape("new").box.size(), QSizeF(160, 40));
    }

    void amidTheDefaultLookAColourPassesOnlyAlongConnectors() {
        Page page = chart();
        for (Shape& shape : page.shapes)
            applyDefaultLook(shape);
        User user(page.shapes, page.connectors);
        for (const auto& [way, fill] : {std::pair("double-click", Style().fill),
                                        {"insert step", stepStyle().fill},
                                        {"connected", stepStyle().fill}}) {
            const int steps = user.steps();
            ways().at(way)(user);
            user.add(Qt::Key_A, "dded");
            QCOMPARE(user.document.page().shapes.size(), page.shapes.size() + 1);
            QVERIFY2(user.document.page().shapes.last().style->fill == fill, way);
            user.document.history().setIndex(steps);
        }
    }

    void aDefaultComesBeforeTheNeighbours() {
        User user(chart().shapes, chart().connectors);
        user.document.select({{"x"}, {"3"}});
        user.choose("Set as Default");
        fromB(user, Qt::CTRL | Qt::Key_Down);
        QCOMPARE(user.document.page().shapes.last().style, Style());
        QCOMPARE(user.newestConnector().style, Style());
    }

    void aThemesFirstDecisionHasTheColoursOfADecision() {
        User user(chart().shapes.first(3));
        user.choose("Dark");
        const Style decision = *user.shape("ask").style;
        user.click({360, 230});
        user.key(Qt::Key_Delete);
        user.click({60, 230});
        user.add(Qt::CTRL | Qt::Key_Down, "Why?");
        QCOMPARE(user.shape("Why?").style, decision);
        QVERIFY(!isDark(resolvedStyle(user.newestConnector()).stroke));
    }

    void aShapeStyledByHandKeepsItsLookAsAnotherKind() {
        Page page = chart();
        page.shapes[1].style.edit().fill = Colour{0x0000ff};
        User user(page.shapes, page.connectors);
        fromB(user, Qt::Key_Tab);
        QCOMPARE(user.shape("b").kind, Kind::Decision);
        QCOMPARE(user.shape("b").style, page.shapes[1].style);
    }
};

const SuiteEntry<LikenessTest> likenessSuite;

} // namespace elbowroom

#include "likeness_test.moc"
