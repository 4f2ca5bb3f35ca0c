#include "fixtures/fixtures.h"
#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/save.h"
#include "model/limits.h"

#include <QDir>
#include <QSet>
#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace elbowroom {
namespace {

void saveDiagram(const QString& path, const Diagram& diagram) {
    saveBytes(path, writeElbow(diagram));
}

using namespace fixtures;

Diagram labelled(const QString& label) {
    return {.pages = {{.name = "Page 1", .shapes = {{.id = "a", .box = {0, 0, 120, 60}, .label = label}}}}};
}

/// Starts a child process that exits with 0 if `work` returns true.
template <class Work>
pid_t startChild(Work work) {
    const pid_t child = ::fork();
    if (child == 0)
        ::_exit(work() ? 0 : 1);
    if (child < 0)
        throw std::system_error(errno, std::generic_category());
    return child;
}

int statusOf(pid_t child) {
    int status = 0;
    ::waitpid(child, &status, 0);
    return status;
}

/// The write that would pass `bytes` fails, after `onSignal` has run.
void limitFileSize(rlim_t bytes, void (*onSignal)(int)) {
    std::signal(SIGXFSZ, onSignal);
    const rlimit limit{bytes, bytes};
    ::setrlimit(RLIMIT_FSIZE, &limit);
}

class Saving : public testing::Test {
protected:
    Saving() {
        qputenv("XDG_DATA_HOME", QFile::encodeName(dataFolder.path()));
        writeFile(file, oldBytes);
    }

    [[nodiscard]] QStringList filesInFolder() const {
        return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
    }

    QTemporaryDir folder;
    QTemporaryDir dataFolder;
    const QString file = folder.filePath("流程 图.elbow");
    const Diagram older = labelled(QString(9'000, u'o'));
    const Diagram newer = labelled(QString(40'000, u'n'));
    const QByteArray oldBytes = writeElbow(older);
    const QByteArray newBytes = writeElbow(newer);
};

TEST_F(Saving, AWriteThatFailsMidwayIsReportedAndLosesNothing) {
    for (qsizetype limit = 0; limit < newBytes.size(); limit += newBytes.size() / 20 - 1) {
        const pid_t child = startChild([&] {
            limitFileSize(limit, SIG_IGN);
            return errorOf([&] { saveDiagram(file, newer); }).contains("cannot be written") &&
                   !errorOf([&] { saveDiagram(folder.filePath("new.elbow"), newer); }).isEmpty();
        });
        ASSERT_EQ(statusOf(child), 0) << limit;
        ASSERT_EQ(readFile(file), oldBytes) << limit;
        ASSERT_EQ(filesInFolder().size(), 1) << limit;
    }
}

TEST_F(Saving, AKillAtAnyByteLeavesTheOldFile) {
    for (qsizetype limit = 0; limit < newBytes.size(); limit += newBytes.size() / 20 - 1) {
        const pid_t child = startChild([&] {
            limitFileSize(limit, [](int) { std::raise(SIGKILL); });
            return errorOf([&] { saveDiagram(file, newer); }).isEmpty();
        });
        ASSERT_TRUE(WIFSIGNALED(statusOf(child))) << limit;
        ASSERT_EQ(readFile(file), oldBytes) << limit;
    }
}

TEST_F(Saving, AKillAtAnyMomentLeavesWholeFiles) {
    QSet<QByteArray> seen;
    // The delays grow until both versions have been met, however slow the machine is.
    for (int round = 0; round < 60 || seen.size() < 2; ++round) {
        const pid_t child = startChild([&] {
            for (int save = 0; save < 10'000; ++save)
                saveDiagram(file, save % 2 == 0 ? newer : older);
            return true;
        });
        ::usleep(static_cast<useconds_t>(round * round * 8));
        ::kill(child, SIGKILL);
        statusOf(child);
        for (const QString& kept : {file, newestReadableVersionOf(file).value_or(file)})
            ASSERT_TRUE(readFile(kept) == oldBytes || readFile(kept) == newBytes) << round;
        seen.insert(readFile(file));
    }
}

TEST_F(Saving, KeepsThePreviousGoodVersion) {
    EXPECT_EQ(newestReadableVersionOf(file), std::nullopt);
    saveDiagram(file, newer);
    saveDiagram(file, newer);
    EXPECT_EQ(readFile(newestReadableVersionOf(file).value()), oldBytes);

    writeFile(file, QByteArray(100, '\0'));
    saveDiagram(file, labelled("third"));
    EXPECT_EQ(readFile(newestReadableVersionOf(file).value()), oldBytes);
    EXPECT_EQ(filesInFolder().size(), 1);
}

TEST_F(Saving, KeepsTheFiveNewestVersionsOfAFileReadableOrNot) {
    for (int version = 1; version <= 8; ++version)
        replaceFile(file, QByteArray::number(version));
    QByteArray kept;
    for (const QFileInfo& copy : previousVersionsOf(file))
        kept += readFile(copy.filePath());
    EXPECT_EQ(kept, "76543");
}

TEST_F(Saving, GoesOnWithoutADataFolder) {
    qputenv("XDG_DATA_HOME", QFile::encodeName(file));
    saveDiagram(file, newer);
    EXPECT_EQ(readFile(file), newBytes);
}

TEST_F(Saving, KeepsLinksAndPermissions) {
    const QByteArray name = QFile::encodeName(file);
    const QString link = folder.filePath("link.elbow");
    ASSERT_EQ(::chmod(name.constData(), 0640), 0);
    ASSERT_TRUE(QFile::link(QFileInfo(file).fileName(), link));
    saveDiagram(link, newer);
    EXPECT_TRUE(QFileInfo(link).isSymLink());
    EXPECT_EQ(readFile(file), newBytes);
    struct stat facts {};
    ASSERT_EQ(::stat(name.constData(), &facts), 0);
    EXPECT_EQ(facts.st_mode & ALLPERMS, 0640U);
    EXPECT_EQ(newestReadableVersionOf(link), newestReadableVersionOf(file));

    QFile::remove(file);
    saveDiagram(link, older);
    EXPECT_EQ(readFile(file), oldBytes);
}

TEST_F(Saving, NamesWhatIsInTheWay) {
    EXPECT_TRUE(mentions(errorOf([&] { saveDiagram(folder.filePath("gone/a.elbow"), newer); }),
                         "gone does not exist"));
    EXPECT_TRUE(mentions(errorOf([&] { saveDiagram(folder.path(), newer); }), "not a regular file"));
    ASSERT_TRUE(QFile::link("loop", folder.filePath("loop")));
    EXPECT_TRUE(mentions(errorOf([&] { saveDiagram(folder.filePath("loop"), newer); }), "symbolic links"));
}

TEST_F(Saving, RespectsReadOnlyFilesAndFolders) {
    ::chmod(QFile::encodeName(file).constData(), 0444);
    ::chmod(QFile::encodeName(folder.path()).constData(), 0555);
    constexpr uid_t nobody = 65'534; // Nothing is read-only to root.
    const auto becomePlainUser = [] { return ::geteuid() != 0 || ::setuid(nobody) == 0; };
    const bool testable =
        statusOf(startChild([&] { return becomePlainUser() && QFileInfo(file).isReadable(); })) == 0;
    const int status = statusOf(startChild([&] {
        return becomePlainUser() &&
               errorOf([&] { writeFile(file, newBytes); }).contains("the file is read-only") &&
               errorOf([&] { writeFile(folder.filePath("new"), newBytes); }).contains(" is read-only");
    }));
    ::chmod(QFile::encodeName(folder.path()).constData(), 0700);
    if (!testable)
        GTEST_SKIP() << "no plain user can reach the temporary folder";
    EXPECT_EQ(status, 0);
}

TEST_F(Saving, RefusesADiagramThatCouldNotBeOpenedAgain) {
    Diagram huge;
    huge.pages.resize(limits::pages + 1);
    EXPECT_TRUE(mentions(errorOf([&] { saveDiagram(file, huge); }), "over the limit"));
    EXPECT_EQ(readFile(file), oldBytes);
}

} // namespace
} // namespace elbowroom
