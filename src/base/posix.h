#pragma once

// Every call to the operating system that Qt has no word for. A port to another system changes only
// posix.cpp.

#include <QString>

namespace elbowroom::posix {

inline constexpr int standardInput = 0;

/// Gives the open file the owner and the permissions of the one at `path`, as far as the user's rights and
/// the file system allow.
void copyOwnerAndMode(const QString& path, int file);

/// Waits until the open file is on the disk. Returns the error's number, or 0.
int syncFile(int file);

/// Makes a renaming in the folder survive a power cut, where the file system can.
void syncFolder(const QString& folder);

/// Unlike QFile::rename(), replaces the target in one step. Returns the error's number, or 0.
int replace(const QString& written, const QString& target);

/// Spares page faults, which otherwise take a sixth of a run's time. The heap grows in large steps. Its start
/// is mapped in one go, and what only a long run reaches of the first step lies on huge pages, if the system
/// has any.
void prepareHeap();

/// An advisory lock on a file, which the system releases when its process dies.
struct Lock {
    int file = -1;        ///< It is negative if the lock was not taken.
    bool isInUse = false; ///< Another process holds it.
};

/// Creates the file if it is missing, and does not wait.
Lock tryLock(const QString& path);
void unlock(int file);

} // namespace elbowroom::posix
