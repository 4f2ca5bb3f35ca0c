#include "io/recovery/autosave.h"

#include "io/recovery/recovery_file.h"

namespace elbowroom {

Autosave::Autosave(std::function<std::optional<Work>()> unsaved) : unsaved_(std::move(unsaved)) {
    timer_.setSingleShot(true);
    timer_.setInterval(delay);
    connect(&timer_, &QTimer::timeout, this, &Autosave::write);
    connect(this, &Autosave::attempted, this, &Autosave::finish, Qt::QueuedConnection);
}

Autosave::~Autosave() {
    waitForJobs();
}

void Autosave::waitForJobs() const {
    if (lastJob_.valid())
        lastJob_.wait();
}

void Autosave::discard() {
    timer_.stop();
    if (file_)
        inTurn([file = std::exchange(file_, nullptr)] { file->remove(); });
    emit safe();
}

void Autosave::adopt(std::shared_ptr<RecoveryFile> file) {
    discard();
    file_ = std::move(file);
}

void Autosave::takeOver(Autosave& other) {
    other.timer_.stop();
    other.waitForJobs();
    adopt(std::exchange(other.file_, nullptr));
    schedule();
}

/// The timer is never put back, so a steady stream of changes cannot postpone the write.
void Autosave::schedule() {
    if (!timer_.isActive())
        timer_.start();
}

void Autosave::write() {
    const std::optional<Work> work = unsaved_();
    if (!work) {
        discard();
        return;
    }
    if (std::exchange(writing_, true)) {
        schedule();
        return;
    }
    if (!file_)
        file_ = std::make_shared<RecoveryFile>();
    inTurn([this, file = file_, work = *work] {
        QString failure;
        try {
            file->write(work.diagram, work.origin);
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
        emit attempted(failure, QPrivateSignal());
    });
}

void Autosave::finish(const QString& failure) {
    writing_ = false;
    if (failure.isEmpty() || !file_) {
        emit safe();
    } else {
        schedule();
        emit failed(failure);
    }
}

/// Writing and removing happen in order. ThreadSanitizer can follow a future, but not a QThreadPool.
void Autosave::inTurn(std::function<void()> job) {
    lastJob_ = std::async(std::launch::async, [before = std::move(lastJob_), job = std::move(job)]() mutable {
        if (before.valid())
            before.get();
        std::exchange(job, {})(); // So that what it holds goes as it ends.
    });
}

} // namespace elbowroom
