#include "io/recovery/file_lock.h"

#include <QFile>

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#include <utility>

namespace elbowroom {

FileLock::Outcome FileLock::take() {
    if (handle_ >= 0)
        return Outcome::Taken;
    handle_ = ::open(QFile::encodeName(path_).constData(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (handle_ < 0)
        return Outcome::Impossible;
    // On a file system without locks, nobody else can hold one either.
    if (::flock(handle_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return Outcome::Taken;
    ::close(std::exchange(handle_, -1));
    return Outcome::InUse;
}

void FileLock::release() {
    if (handle_ < 0)
        return;
    QFile::remove(path_);
    ::close(std::exchange(handle_, -1));
}

} // namespace elbowroom
