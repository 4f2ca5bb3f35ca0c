#include "io/formats/file_io.h"
#include "io/formats/load.h"
#include "io/recovery/autosave.h"
#include "io/recovery/recovery_file.h"
#include "support/pages.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace elbowroom {
namespace {

/// One shape after another is renamed for as long as the test waits, as if the user typed on.
class Autosaving : public testing::Test {
protected:
    Autosaving() {
        qputenv("XDG_DATA_HOME", QFile::encodeName(home.path()));
        QObject::connect(&*autosave, &Autosave::safe, [this] { ++writes; });
        QObject::connect(&*autosave, &Autosave::failed, [this](const QString& cause) { failure = cause; });
    }

    void typeUntil(const std::function<bool()>& done) {
        QTimer typist;
        QObject::connect(&typist, &QTimer::timeout, [this] {
            QList<Shape>& shapes = diagram.pages[0].shapes;
            ++keys;
            shapes[keys % shapes.size()].label = QString::number(keys);
            autosave->schedule();
        });
        typist.start(1);
        while (!done())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    static QStringList leftBehind() { return QDir(RecoveryFile::folder()).entryList(QDir::Files); }

    QTemporaryDir home;
    Diagram diagram{.pages = {pages::lattice(10, 10)}};
    Diagram handedOver;
    int keys = 0;
    int handOvers = 0;
    int writes = 0;
    QString failure;
    std::optional<Autosave> autosave{[this] {
        ++handOvers;
        return Autosave::Work{handedOver = diagram, {.path = "/charts/a.elbow"}};
    }};
};

TEST_F(Autosaving, WritesTheDiagramAsItWasWhileEditingGoesOn) {
    typeUntil([this] { return handOvers == 1; });
    const Diagram first = handedOver;
    typeUntil([this] { return writes == 1 || !failure.isEmpty(); });
    EXPECT_EQ(failure, QString());
    autosave.reset();

    const auto files = RecoveryFile::abandoned();
    ASSERT_EQ(files.size(), 1U);
    EXPECT_TRUE(readDiagram(readFile(files[0]->path())).diagram == first);
    EXPECT_EQ(files[0]->origin().path, "/charts/a.elbow");
}

TEST_F(Autosaving, ADiscardDuringAWriteLeavesNothing) {
    typeUntil([this] { return handOvers == 1; });
    autosave->discard();
    autosave.reset();
    EXPECT_TRUE(QDir(RecoveryFile::folder()).exists());
    EXPECT_EQ(leftBehind(), QStringList());
}

} // namespace
} // namespace elbowroom
