#pragma once

#include "fixtures/fixtures.h"
#include "support/places.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

// Runs the built program as a user would.
namespace elbowroom::fixtures {

struct Outcome {
    int status = -1;
    QByteArray output;
    QString errors;

    [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(output).object(); }
    [[nodiscard]] QJsonObject firstRoute() const { return json()["connectors"].toArray().at(0).toObject(); }
};

class CommandLine : public testing::Test {
protected:
    CommandLine() {
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"})
            environment.remove(name);
        write("a.elbow", sceneWithWallAt("300"));
    }

    static QByteArray sceneWithWallAt(const QByteArray& y) {
        return elbow(
            R"({"id": "a", "x": 0, "y": 0, "width": 100, "height": 60}, {"id": "b", "x": 400, "y": 0, "width": 100, "height": 60},
                        {"id": "wall", "x": 200, "width": 100, "height": 120, "y": )" +
                y + '}',
            R"({"id": "c\"1", "from": {"shape": "a"}, "to": {"shape": "b"}})");
    }

    void write(const QString& name, const QByteArray& content) const {
        writeFile(folder.filePath(name), content);
    }

    [[nodiscard]] QByteArray read(const QString& name) const { return readFile(folder.filePath(name)); }

    /// Runs the program in the folder, with no display.
    [[nodiscard]] Outcome run(const QString& words, const QByteArray& input = {}) const {
        return runProgram(places::program(), QProcess::splitCommand(words), input);
    }

    [[nodiscard]] Outcome runProgram(const QString& program, const QStringList& words,
                                     const QByteArray& input = {}) const {
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path());
        process.start(program, words);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QTemporaryDir folder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
};

} // namespace elbowroom::fixtures
