#pragma once

#include "io/recovery/origin.h"
#include "model/diagram.h"

#include <QTimer>

#include <functional>
#include <future>
#include <memory>

namespace elbowroom {

class RecoveryFile;

/// Keeps a document's unsaved changes in a recovery file, and removes the file once there are none.
/// The window's thread only takes a shared copy of the diagram; another thread does the writing.
class Autosave : public QObject {
    Q_OBJECT
public:
    /// From a change to the start of its writing.
    static constexpr std::chrono::milliseconds delay{1500};

    struct Work {
        Diagram diagram;
        Origin origin;
    };

    /// `unsaved` gives the work as it is at that moment, or nothing if all is saved.
    explicit Autosave(std::function<std::optional<Work>()> unsaved);
    ~Autosave() override;

    /// The work may have changed.
    void schedule();
    /// The user has saved the changes or given them up.
    void discard();
    /// Carries on with a file that another editor left, whose diagram the document now holds.
    void adopt(std::shared_ptr<RecoveryFile> file);
    /// Carries on with the other's file, which is of the same document.
    void takeOver(Autosave& other);

signals:
    /// Each attempt to write ends in one of these. A failed one is tried again.
    void failed(const QString& cause);
    void safe();
    /// From the other thread, with no cause if it worked.
    void attempted(const QString& cause, QPrivateSignal);

private:
    void write();
    void finish(const QString& failure);
    void inTurn(std::function<void()> job);
    void waitForJobs() const;

    std::function<std::optional<Work>()> unsaved_;
    std::shared_ptr<RecoveryFile> file_;
    bool writing_ = false;
    QTimer timer_;
    std::future<void> lastJob_;
};

} // namespace elbowroom
