#include "base/posix.h"

#include <QFile>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <tuple>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace elbowroom::posix {

void copyOwnerAndMode(const QString& path, int file) {
    struct stat old {};
    if (::stat(QFile::encodeName(path).constData(), &old) != 0)
        return;
    if (::fchown(file, old.st_uid, old.st_gid) != 0)
        std::ignore = ::fchown(file, static_cast<uid_t>(-1), old.st_gid);
    ::fchmod(file, old.st_mode & ALLPERMS);
}

int syncFile(int file) {
    return ::fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP ? 0 : errno;
}

void syncFolder(const QString& folder) {
    const int handle = ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (handle < 0)
        return;
    ::fsync(handle);
    ::close(handle);
}

int replace(const QString& written, const QString& target) {
    return std::rename(QFile::encodeName(written).constData(), QFile::encodeName(target).constData()) == 0
               ? 0
               : errno;
}

void prepareHeap() {
#if defined(__GLIBC__) && defined(MADV_POPULATE_WRITE)
    constexpr int megabyte = 1 << 20;
    constexpr int step = 32 * megabyte;
    ::mallopt(M_MMAP_THRESHOLD, step);
    ::mallopt(M_TRIM_THRESHOLD, 2 * step);
    ::mallopt(M_TOP_PAD, step);
    auto* const start = static_cast<char*>(::sbrk(0));
    void* volatile growth = std::malloc(megabyte);
    std::free(growth);
    if (static_cast<char*>(::sbrk(0)) - start < step)
        return;
    ::madvise(start, 3 * megabyte, MADV_POPULATE_WRITE);
    // A virtual machine may take 5 ms to supply a huge page, which a short run does not win back.
    constexpr int ofShortRun = 14 * megabyte;
    ::madvise(start + ofShortRun, step - ofShortRun, MADV_HUGEPAGE);
#endif
}

Lock tryLock(const QString& path) {
    const int file =
        ::open(QFile::encodeName(path).constData(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    // On a file system without locks, nobody else can hold one either.
    if (file < 0 || ::flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return {file};
    ::close(file);
    return {.isInUse = true};
}

void unlock(int file) {
    ::close(file);
}

} // namespace elbowroom::posix
