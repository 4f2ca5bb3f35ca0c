#include "editor/edits/across_pages.h"
#include "editor/edits/placement.h"
#include "support/pages.h"
#include "ui/commands/commands.h"
#include "ui/file_menu.h"
#include "ui/messages/long_task.h"
#include "ui/messages/notice_bar.h"
#include "ui/suite_entry.h"
#include "ui/user.h"

#include <QMenu>

#include <new>

namespace elbowroom {

/// Running out of memory leaves the diagram as it was, says so, and lets the user go on.
class MemoryTest : public QObject {
    Q_OBJECT

    static void changeMuchAndFail(Document& document) {
        moveItems(document, Selection::ofShape("a"), {0, 300});
        document.remove({{"b"}, {"k"}});
        document.put(pages::box("new", {0, 0, 10, 10}));
        throw std::bad_alloc();
    }

    static void survives(const std::function<void(User&)>& attempt) {
        User user({pages::box("a", {0, 0, 120, 60}), pages::box("b", {300, 0, 120, 60})},
                  {pages::link("k", "a", "b")});
        const Diagram before = user.document.diagram();
        const QPolygonF route = user.route("k");
        attempt(user);
        user.workspace.layout.settle();
        QCOMPARE(user.document.diagram(), before);
        QCOMPARE(user.route("k"), route);
        QVERIFY(!user.document.isModified() && !user.document.isStepOpen());
        QTRY_VERIFY(user.window.files().notices().text(Notice::Topic::Result).contains("not enough memory"));
        QCoreApplication::processEvents();
        user.drag({360, 30}, {360, 230});
        QCOMPARE(user.shape("b").box.top(), 200);
    }

private slots:
    void inAnEdit() {
        survives([](User& user) { user.document.edit("Edit", [&] { changeMuchAndFail(user.document); }); });
    }

    void inAGesturesPreview() {
        survives([](User& user) {
            user.canvas.interaction().begin([&](const GestureFrame& frame) {
                moveItems(user.document, Selection::ofShape("a"), {50, 0});
                if (frame.pointer.position.y() > 200)
                    changeMuchAndFail(user.document);
            });
            user.moveTo({100, 100});
            QCOMPARE(user.shape("a").box.left(), 50);
            user.moveTo({100, 300});
            QVERIFY(!user.canvas.interaction().isActive());
        });
    }

    void inALongTask() {
        survives([](User& user) {
            QMenu menu;
            const auto run = [&] {
                runLongTask(&user.window, "Working", [](const Task&) { throw std::bad_alloc(); });
            };
            user.window.findChild<Commands*>()->add(menu, {"greedy", "Greedy"}, run)->trigger();
        });
    }

    void onTheSecondOfTwoPages() {
        User user;
        const Page page{.shapes = {pages::box("a", {0, 0, 120, 60})}};
        user.document.reset({.pages = {page, page}});
        editPages(user.document, "Edit", {0, 1}, [&] {
            moveItems(user.document, Selection::ofShape("a"), {50, 0});
            if (user.document.pageIndex() == 1)
                throw std::bad_alloc();
        });
        QCOMPARE(user.document.diagram().pages, (QList{page, page}));
    }
};

const SuiteEntry<MemoryTest> memorySuite;

} // namespace elbowroom

#include "memory_test.moc"
