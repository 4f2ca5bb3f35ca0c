#include "io/recovery/recovery_file.h"

#include "base/posix.h"
#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/file_io.h"
#include "io/formats/load.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

#include <utility>

namespace elbowroom {

RecoveryFile::RecoveryFile() : RecoveryFile(folder() + u'/' + QUuid::createUuid().toString(QUuid::Id128)) {}

RecoveryFile::RecoveryFile(QString stem) : stem_(std::move(stem)), lock_(stem_ + ".lock") {}

QString RecoveryFile::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

std::vector<std::shared_ptr<RecoveryFile>> RecoveryFile::abandoned() {
    std::vector<std::shared_ptr<RecoveryFile>> found;
    for (const QFileInfo& entry : QDir(folder()).entryInfoList({"*.elbow"}, QDir::Files, QDir::Time)) {
        const std::shared_ptr<RecoveryFile> file(
            new RecoveryFile(entry.path() + u'/' + entry.completeBaseName()));
        // With a full disk no lock can be made, and the work must be offered all the same.
        if (file->lock_.take() != FileLock::Outcome::InUse && QFileInfo::exists(file->path()))
            found.push_back(file);
    }
    return found;
}

void RecoveryFile::write(const Diagram& diagram, const Origin& origin) {
    const QString place = QFileInfo(stem_).path();
    if (!QFileInfo(place).isDir()) {
        lock_.release();
        if (!QDir().mkpath(place))
            throw FileError(FileText::tr("the folder cannot be created"), 0, place);
        QFile::setPermissions(place, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    if (lock_.take() != FileLock::Outcome::Taken)
        throw FileError(FileText::tr("nothing can be written in this folder"), 0, place);
    const QJsonObject note{{"path", origin.path},
                           {"own", origin.own},
                           {"fingerprint", QString::fromLatin1(origin.fingerprint)},
                           {"format", entryOf(origin.format).extensions.first()}};
    writeFile(originPath(), QJsonDocument(note).toJson());
    writeFile(path(), writeElbow(diagram));
}

void RecoveryFile::remove() {
    QFile::remove(path());
    QFile::remove(originPath());
    lock_.release();
}

Origin RecoveryFile::origin() const try {
    const QJsonObject note = QJsonDocument::fromJson(readFile(originPath())).object();
    return {note["path"].toString(), note["own"].toBool(), note["fingerprint"].toString().toLatin1(),
            formatNamedBy(u'.' + note["format"].toString()).value_or(Format::Elbow)};
} catch (const FileError&) {
    return {}; // The work is still worth having, as an untitled diagram.
}

QDateTime RecoveryFile::time() const {
    return QFileInfo(path()).lastModified();
}

bool RecoveryFile::differsFromSaved() const try {
    const Diagram work = readDiagram(readFile(path())).diagram;
    if (const QString saved = origin().path; !saved.isEmpty())
        return work != readDiagram(readFile(saved)).diagram;
    return std::ranges::any_of(
        work.pages, [](const Page& page) { return !page.shapes.isEmpty() || !page.connectors.isEmpty(); });
} catch (const FileError&) {
    return true;
}

FileLock::Outcome FileLock::take() {
    if (handle_ >= 0)
        return Outcome::Taken;
    const posix::Lock lock = posix::tryLock(path_);
    handle_ = lock.file;
    return handle_ >= 0 ? Outcome::Taken : lock.isInUse ? Outcome::InUse : Outcome::Impossible;
}

void FileLock::release() {
    if (handle_ < 0)
        return;
    QFile::remove(path_);
    posix::unlock(std::exchange(handle_, -1));
}

} // namespace elbowroom
