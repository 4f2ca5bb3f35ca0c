#include "io/recovery/disk_watch.h"

#include "io/formats/file_io.h"
#include "io/recovery/origin.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace elbowroom {
namespace {

std::pair<QDateTime, qint64> stampOf(const QString& path) {
    const QFileInfo file(path);
    return {file.metadataChangeTime(), file.size()};
}

/// Empty for a missing file.
QByteArray fingerprintOfFile(const QString& path) try {
    return QFileInfo::exists(path) ? fingerprintOf(readFile(path)) : QByteArray();
} catch (const FileError&) {
    return "unreadable";
}

} // namespace

DiskWatch::DiskWatch() {
    // Programs replace a file in several steps, so look only once they have had time to finish.
    quiet_.setSingleShot(true);
    quiet_.setInterval(std::chrono::milliseconds(250));
    const auto lookSoon = [this] {
        if (!quiet_.isActive())
            quiet_.start();
    };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    // Network drives report nothing, so also look when the user comes back.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, lookSoon);
    connect(&quiet_, &QTimer::timeout, this, &DiskWatch::checkIfTouched);
}

void DiskWatch::watch(const QString& path, const QByteArray& fingerprint) {
    path_ = path;
    expected_ = found_ = fingerprint;
    stamp_ = {{}, -1};
    followPath();
    quiet_.start(); // It may have changed since it was read.
}

DiskWatch::State DiskWatch::check() {
    if (path_.isEmpty())
        return State::Same;
    stamp_ = stampOf(path_);
    const QByteArray before = std::exchange(found_, fingerprintOfFile(path_));
    const State differing = found_.isEmpty() ? State::Missing : State::Changed;
    const State state = found_ == expected_ ? State::Same : differing;
    if (found_ != before)
        emit changed(state);
    return state;
}

void DiskWatch::checkIfTouched() {
    followPath();
    if (stampOf(path_) != stamp_)
        check();
}

/// A watch ends when its file is replaced, so the folder is watched too or, while that is gone, the nearest
/// one above it.
void DiskWatch::followPath() {
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty())
        watcher_.removePaths(old);
    if (path_.isEmpty())
        return;
    const QString target = resolvedPath(path_);
    for (QString path : {target, QFileInfo(target).path(), QFileInfo(path_).path()}) {
        while (!QFileInfo::exists(path) && QFileInfo(path).path() != path)
            path = QFileInfo(path).path();
        watcher_.addPath(path);
    }
}

} // namespace elbowroom
