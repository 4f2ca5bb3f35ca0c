#include "io/formats/save.h"

#include "io/formats/file_io.h"
#include "io/formats/load.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

#include <algorithm>
#include <chrono>
#include <map>

namespace elbowroom {
namespace {

constexpr qsizetype mostVersionsOfOneFile = 5;
constexpr qsizetype mostVersions = 1'000;
constexpr qint64 mostVersionBytes = 200'000'000;

/// The copies do not lie beside their files, where they would litter people's repositories.
QDir previousVersionsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/previous";
}

/// What the names of one file's copies start with.
QString versionPrefix(const QString& path) {
    return QCryptographicHash::hash(resolvedPath(path).toUtf8(), QCryptographicHash::Sha1).toHex();
}

void removeOldestVersions(const QString& path) {
    for (const QFileInfo& copy : previousVersionsOf(path).mid(mostVersionsOfOneFile))
        QFile::remove(copy.filePath());
    qsizetype count = 0;
    qint64 bytes = 0;
    // The names end in the time. QDir's own sort by time looks up the time zone for each comparison.
    std::multimap<QString, QFileInfo, std::greater<>> newestFirst;
    for (const QFileInfo& copy : previousVersionsFolder().entryInfoList(QDir::Files, QDir::Unsorted))
        newestFirst.emplace(copy.fileName().section(u'_', 1), copy);
    for (const auto& [time, copy] : newestFirst) {
        bytes += copy.size();
        if (++count > mostVersions || bytes > mostVersionBytes)
            QFile::remove(copy.filePath());
    }
}

void keepPreviousVersion(const QString& path, const QByteArray& replacement) try {
    const QByteArray old = QFileInfo(path).isFile() ? readFile(path) : QByteArray();
    if (old.isEmpty() || old == replacement)
        return;
    const QDir folder = previousVersionsFolder();
    folder.mkpath(".");
    QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const auto now = std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds(1);
    writeFile(folder.filePath(QStringLiteral("%1_%2").arg(versionPrefix(path)).arg(now)), old);
    removeOldestVersions(path);
} catch (const FileError&) {
    // A data folder that is full or read-only must not stop the user from saving.
}

} // namespace

void replaceFile(const QString& path, const QByteArray& bytes) {
    keepPreviousVersion(path, bytes);
    writeFile(path, bytes);
}

void saveBytes(const QString& path, const QByteArray& bytes) {
    try {
        readDiagram(bytes);
    } catch (const FileError& error) {
        throw FileError(FileText::tr("cannot be written: %1").arg(error.cause()), 0, path);
    }
    replaceFile(path, bytes);
}

QFileInfoList previousVersionsOf(const QString& path) {
    // The names end in the time. The second pattern leaves out the temporary file of a write that was cut
    // short.
    const QString prefix = versionPrefix(path);
    return previousVersionsFolder().entryInfoList({prefix + ".elbow", prefix + u'_' + QString(16, u'?')},
                                                  QDir::Files, QDir::Name | QDir::Reversed);
}

std::optional<QString> newestReadableVersionOf(const QString& path) {
    const QFileInfoList copies = previousVersionsOf(path);
    const auto found = std::ranges::find_if(copies, holdsDiagram, &QFileInfo::filePath);
    return found == copies.end() ? std::nullopt : std::optional(found->filePath());
}

} // namespace elbowroom
