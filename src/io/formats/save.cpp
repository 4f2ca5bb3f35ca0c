#include "io/formats/save.h"

#include "io/formats/file_io.h"
#include "io/formats/load.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace elbowroom {
namespace {

// Not beside the file, where it would litter people's repositories.
QString previousVersionsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/previous";
}

QString previousVersionPath(const QString& path) {
    const QByteArray key = QCryptographicHash::hash(resolvedPath(path).toUtf8(), QCryptographicHash::Sha1);
    return previousVersionsFolder() + u'/' + key.toHex() + ".elbow";
}

void keepPreviousVersion(const QString& path, const QByteArray& replacement) {
    try {
        const QByteArray old = QFileInfo(path).isFile() ? readFile(path) : QByteArray();
        if (old == replacement)
            return;
        readDiagram(old);
        QDir().mkpath(previousVersionsFolder());
        QFile::setPermissions(previousVersionsFolder(),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        writeFile(previousVersionPath(path), old);
    } catch (const FileError&) {
        // An unreadable file must not displace a good copy, nor a full data folder stop the save.
    }
}

} // namespace

void saveBytes(const QString& path, const QByteArray& bytes) {
    try {
        readDiagram(bytes);
    } catch (const FileError& error) {
        throw FileError(FileText::tr("cannot be written: %1").arg(error.cause()), 0, path);
    }
    keepPreviousVersion(path, bytes);
    writeFile(path, bytes);
}

std::optional<QString> previousVersionOf(const QString& path) {
    const QString previous = previousVersionPath(path);
    return QFileInfo::exists(previous) ? std::optional(previous) : std::nullopt;
}

} // namespace elbowroom
