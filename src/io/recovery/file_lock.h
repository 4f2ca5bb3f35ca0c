#pragma once

#include <QString>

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

} // namespace elbowroom
