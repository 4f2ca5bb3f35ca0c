#include "ui/suite_entry.h"
#include "ui/user.h"

#include <map>

namespace elbowroom {

/// Gestures that are made while routing is under way do what they do when it is not.
class HastyTest : public QObject {
    Q_OBJECT
    using Way = void (*)(User&);

    /// Two lanes with two joined steps and a lone one, and far below them work for the router.
    static Page busyPage() {
        Page page = pages::lattice(30, 30);
        for (Shape& shape : page.shapes)
            shape.box.translate(0, 5000);
        for (const auto& [id, top] : {std::pair("upper", 0.0), {"lower", 140.0}}) {
            page.shapes.append(pages::box(id, {0, top, 800, 140}, Kind::Container));
            page.shapes.last().style.edit().titleBand = TitleBand::Left;
        }
        page.shapes.append({{.id = "a", .box = {100, 40, 120, 60}, .parent = "upper"},
                            {.id = "b", .box = {600, 40, 120, 60}, .parent = "upper"},
                            {.id = "c", .box = {600, 180, 120, 60}, .parent = "lower"}});
        page.connectors.append(pages::link("k", "a", "b"));
        return page;
    }

    static std::map<QString, Way> ways() {
        return {{"reorder lanes",
                 [](User& user) {
                     user.drag({14, 55}, {14, 195});
                 }},
                {"drop a lane",
                 [](User& user) {
                     user.drag(user.placeOf(user.control("Lane")), {400, 140});
                 }},
                {"splice",
                 [](User& user) {
                     user.drag({660, 210}, {400, 70});
                 }},
                {"insert and delete lanes",
                 [](User& user) {
                     user.click({14, 55});
                     user.add(Qt::CTRL | Qt::Key_Down, "new");
                     user.click({14, 55});
                     user.key(Qt::Key_Delete);
                 }},
                {"steps, a question and a sibling",
                 [](User& user) {
                     user.click({160, 70});
                     user.add(Qt::CTRL | Qt::Key_Down, "Paid?");
                     user.add(Qt::CTRL | Qt::Key_Right, "Ship");
                     user.add(Qt::CTRL | Qt::SHIFT | Qt::Key_Return, "Remind");
                 }},
                {"insert in a route that is out of date",
                 [](User& user) {
                     user.drag({660, 70}, {160, 210});
                     user.key(Qt::CTRL | Qt::Key_J);
                     user.add(Qt::CTRL | Qt::SHIFT | Qt::Key_I, "new");
                 }},
                {"connect, and insert in a route that is yet to come", [](User& user) {
                     user.click({160, 70});
                     user.key(Qt::CTRL | Qt::Key_K);
                     user.click({660, 210});
                     user.add(Qt::CTRL | Qt::SHIFT | Qt::Key_I, "new");
                 }}};
    }

    /// A new clearance has everything routed again.
    static void widenClearance(Document& document) {
        routing::Settings settings = document.diagram().routing;
        settings.clearance += 1;
        document.edit("Clearance", [&] { document.setRouting(settings); });
    }

private slots:
    void givesTheSameDiagramAndRoutes_data() {
        QTest::addColumn<QString>("way");
        for (const auto& [name, way] : ways())
            QTest::newRow(qPrintable(name)) << name;
    }

    void givesTheSameDiagramAndRoutes() {
        QFETCH(const QString, way);
        const Page page = busyPage();
        User patient(page.shapes, page.connectors);
        widenClearance(patient.document);
        patient.workspace.layout.settle();
        ways().at(way)(patient);
        QVERIFY(patient.steps() > 1);

        User hasty(page.shapes, page.connectors);
        hasty.stopWaitingForRoutes();
        widenClearance(hasty.document);
        QVERIFY(!hasty.workspace.layout.isSettled());
        ways().at(way)(hasty);
        hasty.workspace.layout.settle();
        QCOMPARE(hasty.document.diagram(), patient.document.diagram());
        for (const Connector& connector : hasty.document.page().connectors)
            QCOMPARE(hasty.route(connector.id), patient.route(connector.id));
    }
};

const SuiteEntry<HastyTest> hastySuite;

} // namespace elbowroom

#include "hasty_test.moc"
