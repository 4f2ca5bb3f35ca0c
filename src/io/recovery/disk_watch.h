#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace elbowroom {

/// Notices when another program changes or removes a file. It compares content, so a file that is
/// merely touched, or put back as it was, counts as unchanged.
class DiskWatch : public QObject {
    Q_OBJECT
public:
    enum class State { Same, Changed, Missing };

    DiskWatch();

    /// An empty path watches nothing.
    void watch(const QString& path, const QByteArray& fingerprint);
    /// Reads the file now.
    State check();
    /// Of what check() last found.
    [[nodiscard]] const QByteArray& foundFingerprint() const { return found_; }

signals:
    /// The file's content is not what it was at the last look.
    void changed(elbowroom::DiskWatch::State state);

private:
    void checkIfTouched();
    void followPath();

    QString path_;
    QByteArray expected_;
    QByteArray found_;
    std::pair<QDateTime, qint64> stamp_;
    QFileSystemWatcher watcher_;
    QTimer quiet_;
};

} // namespace elbowroom
