// Nested containers, drawn with the mouse.

#include "model/default_look.h"
#include "model/outline.h"
#include "scene/text/shape_label.h"
#include "ui/suite_entry.h"
#include "ui/user.h"

namespace elbowroom {

using pages::box;

class ContainerTest : public QObject {
    Q_OBJECT

    static Shape panel(const QString& id, const QRectF& place, const std::optional<QString>& parent = {}) {
        Shape shape = box(id, place, Kind::Container, id);
        shape.parent = parent;
        applyDefaultLook(shape);
        applyTint(shape, 0);
        return shape;
    }

    static Shape member(const QString& id, const QRectF& place, const QString& parent) {
        Shape shape = box(id, place);
        shape.parent = parent;
        return shape;
    }

    static void dropContainer(User& user, QPointF place, const QString& title) {
        user.drag(user.placeOf(user.control("Container")), place);
        user.type(title);
    }

    /// Each member keeps a margin, clears its parent's title and has another fill, and no siblings overlap.
    static void verifyReadable(const User& user) {
        for (const Shape& shape : user.document.page().shapes) {
            const QByteArray name = (shape.id + u' ' + shape.label).toUtf8();
            for (const Shape& other : user.document.page().shapes)
                QVERIFY2(&other == &shape || other.parent != shape.parent || !other.box.intersects(shape.box),
                         name);
            if (!shape.parent)
                continue;
            const Shape& parent = user.shape(*shape.parent);
            QVERIFY2(parent.box.contains(shape.box + QMarginsF(20, 40, 20, 20)), name);
            QVERIFY2(shape.style->fill != parent.style->fill, name);
            QVERIFY2(user.document.shapeZIndex(shape.id) > user.document.shapeZIndex(parent.id), name);
        }
    }

private slots:
    void drawsAnArchitectureOfTenBoxes() {
        User user({}, {}, User::Setup::AsShipped);
        user.document.reset(newDiagram());
        const auto addAfter = [&](const char* source, Side side, const char* label) {
            user.click(user.arrowOf(source, side));
            user.type(label);
        };
        const auto addIn = [&](const char* container, const char* label) {
            user.doubleClick(user.shape(container).box.center());
            user.type(label);
        };
        dropContainer(user, {300, 250}, "Cloud");
        dropContainer(user, {300, 260}, "Web");
        addIn("Web", "Gateway");
        addAfter("Gateway", Side::Right, "Site");
        dropContainer(user, user.shape("Cloud").box.bottomLeft() + QPointF(150, -12), "Services");
        addIn("Services", "Orders");
        addAfter("Orders", Side::Right, "Billing");
        addAfter("Billing", Side::Bottom, "Ledger");
        user.key(Qt::Key_Return);
        user.choose("Put in a Container");
        user.type("Data");
        addAfter("Ledger", Side::Right, "Archive");
        user.key(Qt::Key_Return);

        QCOMPARE(user.document.page().shapes.size(), 10);
        for (const auto& [inner, outer] : {std::pair("Web", "Cloud"),
                                           {"Site", "Web"},
                                           {"Services", "Cloud"},
                                           {"Billing", "Services"},
                                           {"Data", "Services"},
                                           {"Archive", "Data"}})
            QCOMPARE(user.shape(inner).parent, user.shape(outer).id);
        verifyReadable(user);
    }

    void aContainerDraggedIntoAnotherOfItsSizeNests() {
        User user({panel("outer", {0, 0, 320, 220}), panel("inner", {400, 0, 320, 220})});
        user.drag({425, 15}, {65, 75});
        QCOMPARE(user.shape("inner").parent, "outer");
        QCOMPARE(user.shape("outer").box, QRectF(0, 0, 380, 300));
        QCOMPARE(user.steps(), 1);
        verifyReadable(user);
    }

    void aContainerIsDraggedByAnyPartOfItsTitleRow() {
        User user({panel("Cloud", {0, 0, 320, 220})});
        user.drag({200, 15}, {300, 115});
        QCOMPARE(user.shape("Cloud").box.topLeft(), QPointF(100, 100));
    }

    void aContainerTakesInOrPushesAsideWhatItLandsOn() {
        for (const bool isNew : {true, false}) {
            QList<Shape> shapes{box("covered", {120, 200, 120, 60}), box("grazed", {440, 200, 120, 60})};
            if (!isNew)
                shapes.append(panel("Zone", {140, 420, 320, 220}));
            User user(shapes);
            isNew ? dropContainer(user, {300, 230}, "Zone") : user.drag({165, 435}, {165, 135});
            QCOMPARE(user.shape("covered").parent, user.shape("Zone").id);
            QCOMPARE(user.shape("grazed").parent, std::nullopt);
            QCOMPARE(user.shape("covered").box.topLeft(), QPointF(120, 200));
            QVERIFY(!user.shape("grazed").box.intersects(user.shape("Zone").box));
            QVERIFY(user.shape("Zone").box.contains(grownBy(user.shape("covered").box, 20)));
        }
    }

    void theTextBarLeavesANestedContainersInsideFree() {
        User user({panel("Cloud", {150, 110, 320, 220})}, {}, User::Setup::AsShipped);
        dropContainer(user, {270, 220}, "Web");
        const QRectF bar = user.canvas.mapToScene(user.control("Text style").geometry()).boundingRect();
        QVERIFY(!bar.intersects(user.shape("Web").box));
        user.doubleClick({270, 230});
        user.type("Gateway");
        QCOMPARE(user.shape("Gateway").parent, user.shape("Web").id);
    }

    void membersMakeRoomForAStepThatArrives() {
        const QList<std::function<void(User&)>> ways{
            [](User& user) {
                user.drag({560, 330}, {250, 170});
            },
            [](User& user) {
                user.drag(user.placeOf(user.control("Process")), {250, 170});
            },
            [](User& user) {
                user.doubleClick({250, 170});
            }};
        for (const auto& bringIn : ways) {
            User user({panel("zone", {100, 100, 180, 120}), member("a", {120, 140, 120, 60}, "zone"),
                       box("b", {500, 300, 120, 60})});
            bringIn(user);
            QCOMPARE(user.document.membersOf("zone").size(), 2);
            QCOMPARE(user.steps(), 1);
            verifyReadable(user);
        }
    }

    void aStepAddedFromOutsideLandsBesideTheMembers() {
        User user({box("customer", {0, 140, 120, 60}), panel("zone", {150, 100, 320, 220}),
                   member("a", {200, 140, 120, 60}, "zone")});
        user.click(user.arrowOf("customer", Side::Right));
        user.type("Gateway");
        verifyReadable(user);
    }

    void aMemberThatIsPushedUpKeepsClearOfTheTitle() {
        Shape cloud = panel("cloud", {100, 100, 400, 350});
        cloud.style.edit().fill = paperColour;
        User user({cloud, panel("web", {120, 140, 360, 120}, "cloud"),
                   panel("data", {120, 290, 360, 140}, "cloud"), box("queue", {600, 300, 120, 60})});
        user.drag({660, 330}, {400, 310});
        QCOMPARE(user.shape("queue").parent, "data");
        QVERIFY(user.shape("web").box.top() < 140);
        verifyReadable(user);
    }

    void aContainerThatIsMovedALittleLeavesWhatOverlappedIt() {
        const Shape astride = box("a", {290, 100, 120, 60});
        User user({panel("zone", {0, 0, 320, 220}), astride});
        user.drag({25, 15}, {45, 15});
        QCOMPARE(user.shape("zone").box.left(), 20);
        QCOMPARE(user.shape("a"), astride);
    }

    void parentsGrowWhenAMemberIsDraggedAgainstTheBorder() {
        User user({panel("outer", {0, 0, 360, 280}), panel("inner", {20, 40, 320, 220}, "outer"),
                   member("a", {100, 120, 120, 60}, "inner"), box("next", {400, 120, 120, 60})});
        user.press({160, 150});
        user.moveTo({330, 150});
        QCOMPARE(user.shape("outer").box.right(), 430);
        QCOMPARE(user.shape("next").box.left(), 400);
        user.release();
        QCOMPARE(user.shape("inner").box.right(), 410);
        QVERIFY(user.shape("next").box.left() > user.shape("outer").box.right());
        QCOMPARE(user.steps(), 1);
        user.key(Qt::CTRL | Qt::Key_Z);

        user.drag({160, 150}, {330, 150}, Qt::AltModifier);
        QCOMPARE(user.shape("inner").box.right(), 340);
        user.drag({330, 150}, {330, 190}); // It already lies on the border.
        QCOMPARE(user.shape("inner").box.right(), 340);
        user.drag({330, 190}, {330, 500});
        QCOMPARE(user.shape("a").parent, std::nullopt);
        QCOMPARE(user.shape("outer").box, QRectF(0, 0, 360, 280));
    }

    void aParentGrowsWhenAMemberIsStretched() {
        User user({panel("outer", {0, 0, 320, 220}), member("a", {100, 100, 120, 60}, "outer")});
        user.click({160, 130});
        user.drag({220, 160}, {400, 160});
        QCOMPARE(user.shape("outer").box.right(), 420);
    }

    void theFoldButtonLeavesTheTitleClear() {
        User user({panel("Payments", {0, 0, 320, 220}), member("a", {100, 100, 120, 60}, "Payments")});
        user.click({35, 15});
        for (const Handle::Role role : {Handle::Role::Collapse, Handle::Role::Expand}) {
            const QList<Handle> handles = user.canvas.interaction().handles();
            const auto button = std::ranges::find(handles, role, &Handle::role);
            QVERIFY(button != handles.end());
            const Shape& shape = user.shape("Payments");
            QVERIFY(!grownBy(layOutLabel(shape).box, 7).contains(button->position));
            QVERIFY(!layOutLabel(shape).box.intersects(foldSignArea(shape)));
            user.click(button->position);
            QCOMPARE(user.shape("Payments").collapsed, role == Handle::Role::Collapse);
        }
    }

    void aDroppedMemberMovesNothingInOtherContainers() {
        User user(
            {panel("cloud", {0, 0, 790, 590}), panel("app", {100, 90, 220, 400}, "cloud"),
             panel("cluster", {120, 130, 180, 340}, "app"), member("api", {150, 170, 120, 60}, "cluster"),
             member("orders", {150, 280, 120, 60}, "cluster"),
             member("cache", {150, 390, 120, 60}, "cluster"), panel("data", {500, 110, 180, 140}, "cloud"),
             member("store", {540, 150, 100, 80}, "data"), member("watch", {520, 300, 120, 60}, "cloud")},
            {pages::link("1", "api", "orders"), pages::link("2", "orders", "cache"),
             pages::link("3", "orders", "store")});
        const QList<Shape> before = user.document.page().shapes;
        user.drag({210, 420}, {590, 240});
        QCOMPARE(user.shape("cache").parent, "data");
        QVERIFY(!user.shape("cache").box.intersects(user.shape("store").box));
        QVERIFY(user.shape("watch").box.top() > user.shape("data").box.bottom());
        for (const Shape& shape : before.first(5))
            QCOMPARE(user.shape(shape.id).box, shape.box);
    }
};

const SuiteEntry<ContainerTest> containerSuite;

} // namespace elbowroom

#include "container_test.moc"
