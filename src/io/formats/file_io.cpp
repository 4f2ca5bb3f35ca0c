#include "io/formats/file_io.h"

#include "base/posix.h"
#include "io/formats/read_context.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QUuid>

#include <cerrno>
#include <cstdio>
#include <filesystem>

namespace elbowroom {
namespace {

/// Qt has translations of the commonest causes, such as "Permission denied", but does not use them.
QString translatedCause(const QString& cause) {
    return QCoreApplication::translate("QIODevice", qUtf8Printable(cause));
}

[[noreturn]] void failToWrite(const QString& path, const QString& cause) {
    throw FileError(FileText::tr("cannot be written: %1").arg(translatedCause(cause)), 0, path);
}

/// Qt has replaced such bytes in a name, so that it now names another file.
bool isGarbled(const QString& path) {
    return path.contains(QChar::ReplacementCharacter) && !QFileInfo::exists(path);
}

QString garbledName() {
    return FileText::tr("its name is not valid UTF-8");
}

void checkTarget(const QString& path, const QFileInfo& target) {
    if (isGarbled(target.filePath()) &&
        (isGarbled(target.absolutePath()) || target.fileName().contains(QChar::ReplacementCharacter)))
        failToWrite(path, garbledName());
    const QFileInfo folder(target.absolutePath());
    if (!folder.isDir())
        failToWrite(path, FileText::tr("the folder %1 does not exist").arg(folder.filePath()));
    if (target.isSymLink())
        failToWrite(path, qt_error_string(ELOOP));
    if (target.exists() && !target.isFile())
        failToWrite(path, FileText::tr("it is not a regular file"));
    if (target.exists() && !target.isWritable())
        failToWrite(path, FileText::tr("the file is read-only"));
    if (!folder.isWritable())
        failToWrite(path, FileText::tr("the folder %1 is read-only").arg(folder.filePath()));
}

void moveInPlace(const QString& written, const QString& target, const QString& path) {
    if (const int error = posix::replace(written, target)) {
        QFile::remove(written);
        failToWrite(path, qt_error_string(error));
    }
}

FileError unreadable(const QString& cause) {
    return FileError(FileText::tr("cannot be read: %1").arg(translatedCause(cause)));
}

QByteArray readToEnd(QFile& file, bool isOpen) {
    if (!isOpen)
        throw unreadable(file.errorString());
    checkSize(file.size());
    QByteArray bytes = file.read(file.size());
    constexpr qint64 pieceSize = 1 << 16;
    // A pipe tells no size in advance.
    for (QByteArray piece; !(piece = file.read(pieceSize)).isEmpty(); bytes += piece)
        checkSize(bytes.size() + piece.size());
    if (file.error() != QFile::NoError)
        throw unreadable(file.errorString());
    return bytes;
}

} // namespace

QByteArray readFile(const QString& path) try {
    QFile file(path.startsWith(u':') ? absolutePath(path) : path);
    if (isGarbled(file.fileName()))
        throw unreadable(garbledName());
    if (QFileInfo(file).isDir())
        throw unreadable(FileText::tr("it is a folder"));
    return readToEnd(file, file.open(QIODevice::ReadOnly));
} catch (const FileError& error) {
    throw error.inFile(path);
}

QByteArray readStandardInput() {
    QFile file;
    return readToEnd(file, file.open(posix::standardInput, QIODevice::ReadOnly));
}

void writeFile(const QString& path, QByteArrayView bytes) {
    const QFileInfo target(resolvedPath(path));
    checkTarget(path, target);
    // Qt lengthens the name for its temporary file, for which the longest names leave no room.
    constexpr qsizetype longestForQt = 240;
    const bool byWayOfAnother = QFile::encodeName(target.fileName()).size() > longestForQt;
    QSaveFile file(byWayOfAnother ? target.absolutePath() + "/." + QUuid::createUuid().toString(QUuid::Id128)
                                  : target.filePath());
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        failToWrite(path, file.errorString());
    posix::copyOwnerAndMode(target.filePath(), file.handle());
    // commit() can succeed after a failed write or sync, so each is checked here first.
    for (QByteArrayView rest = bytes; !rest.isEmpty();) {
        const qint64 written = file.write(rest.data(), rest.size());
        if (written <= 0)
            failToWrite(path, file.errorString());
        rest = rest.sliced(written);
    }
    if (!file.flush())
        failToWrite(path, file.errorString());
    if (const int error = posix::syncFile(file.handle()))
        failToWrite(path, qt_error_string(error));
    if (!file.commit())
        failToWrite(path, file.errorString());
    if (byWayOfAnother)
        moveInPlace(file.fileName(), target.filePath(), path);
    posix::syncFolder(target.absolutePath());
}

QString absolutePath(const QString& path) {
    return path.isEmpty() || path.startsWith(u":/")
               ? path
               : QFileInfo(path.startsWith(u':') ? "./" + path : path).absoluteFilePath();
}

QString resolvedPath(const QString& path) {
    namespace fs = std::filesystem;
    constexpr int mostLinks = 40;
    std::error_code error;
    fs::path place = fs::absolute(QFile::encodeName(path).toStdString(), error);
    for (int links = 0; links < mostLinks && fs::is_symlink(place, error); ++links)
        place = place.parent_path() / fs::read_symlink(place, error);
    const fs::path canonical = fs::weakly_canonical(place, error);
    return QFile::decodeName((error ? place : canonical).c_str());
}

bool isSameFile(const QString& first, const QString& second) {
    std::error_code error;
    return std::filesystem::equivalent(QFile::encodeName(first).toStdString(),
                                       QFile::encodeName(second).toStdString(), error);
}

} // namespace elbowroom
