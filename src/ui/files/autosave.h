#pragma once

#include "ui/files/origin.h"

#include <QThreadPool>
#include <QTimer>

#include <memory>

namespace elbowroom {

class Document;
class RecoveryFile;

/// Keeps a document's unsaved changes in a recovery file, and removes the file once there are none.
/// The window's thread only takes a shared copy of the diagram; another thread does the writing.
class Autosave : public QObject {
    Q_OBJECT
public:
    /// From a change to the start of its writing.
    static constexpr std::chrono::milliseconds delay{1500};

    /// Both must outlive this.
    Autosave(const Document& document, const Origin& origin);
    ~Autosave() override;

    /// The user has saved the changes or given them up.
    void discard();
    /// Carries on with a file that another editor left, whose diagram the document now holds.
    void adopt(std::shared_ptr<RecoveryFile> file);

signals:
    /// Each attempt to write ends in one of these. A failed one is tried again.
    void failed(const QString& cause);
    void safe();

private:
    void schedule();
    void write();
    void finish(const QString& failure);

    const Document& document_;
    const Origin& origin_;
    std::shared_ptr<RecoveryFile> file_;
    bool writing_ = false;
    QTimer timer_;
    QThreadPool writer_; ///< Of one thread, so that writing and removing happen in order.
};

} // namespace elbowroom
