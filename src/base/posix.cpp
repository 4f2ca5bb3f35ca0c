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

void preferHugePages() {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
    constexpr int step = 32 << 20;
    constexpr std::uintptr_t pageSize = 2 << 20;
    ::mallopt(M_MMAP_THRESHOLD, step);
    ::mallopt(M_TRIM_THRESHOLD, 2 * step);
    ::mallopt(M_TOP_PAD, step);
    constexpr std::size_t moreThanIsFree = 256 << 10;
    auto* const start = static_cast<char*>(std::malloc(moreThanIsFree)); // The heap grows by a step.
    if (!start)
        return;
    char* const used = start + moreThanIsFree + 64;
    char* const first = used + -reinterpret_cast<std::uintptr_t>(used) % pageSize;
    if (auto* const end = static_cast<char*>(::sbrk(0)); first < end)
        ::madvise(first, static_cast<std::size_t>(end - first), MADV_HUGEPAGE);
    // A huge page starts at a multiple of its size, so the heap before the first is set aside, untouched.
    [[maybe_unused]] static void* volatile setAside =
        std::realloc(start, static_cast<std::size_t>(first - start));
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
