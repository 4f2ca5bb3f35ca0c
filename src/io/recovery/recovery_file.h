#pragma once

#include "io/recovery/origin.h"
#include "model/diagram.h"

#include <QDateTime>
#include <QString>

#include <memory>

namespace elbowroom {

/// A lock that the kernel holds, so that it ends with its process whatever the lock file says. QLockFile
/// goes by the file's content, and never frees a lock that is empty or names another machine.
class FileLock {
public:
    enum class Outcome { Taken, InUse, Impossible };

    explicit FileLock(QString path) : path_(std::move(path)) {}
    ~FileLock() { release(); }
    Q_DISABLE_COPY_MOVE(FileLock)

    /// Also Taken if this holds it already.
    Outcome take();
    /// Removes the file too.
    void release();

private:
    QString path_;
    int handle_ = -1;
};

/// One window's unsaved work in the user's data folder: NAME.elbow, with NAME.origin to say where it
/// belongs and NAME.lock to keep other instances away while this object lives.
class RecoveryFile {
public:
    /// A fresh name. Nothing is written until write().
    RecoveryFile();

    /// What editors that no longer run have left, newest first, each now locked by this process.
    static std::vector<std::shared_ptr<RecoveryFile>> abandoned();
    static QString folder();

    /// Throws FileError.
    void write(const Diagram& diagram, const Origin& origin);
    void remove();

    [[nodiscard]] QString path() const { return stem_ + ".elbow"; }
    [[nodiscard]] Origin origin() const;
    [[nodiscard]] QDateTime time() const;
    /// Whether it holds anything that the file it belongs to does not.
    [[nodiscard]] bool differsFromSaved() const;

private:
    explicit RecoveryFile(QString stem);
    [[nodiscard]] QString originPath() const { return stem_ + ".origin"; }

    QString stem_;
    FileLock lock_;
};

} // namespace elbowroom
