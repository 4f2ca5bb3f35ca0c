#include "ui/files/autosave.h"

#include "editor/document.h"
#include "ui/files/recovery_file.h"

namespace elbowroom {

Autosave::Autosave(const Document& document, const Origin& origin) : document_(document), origin_(origin) {
    writer_.setMaxThreadCount(1);
    timer_.setSingleShot(true);
    timer_.setInterval(delay);
    connect(&timer_, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::edited, this, &Autosave::schedule);
    connect(&document, &Document::modifiedChanged, this, &Autosave::schedule);
    // Text that is still being typed is work too.
    connect(&document, &Document::pageChanged, this, &Autosave::schedule);
}

Autosave::~Autosave() {
    writer_.waitForDone();
}

void Autosave::discard() {
    timer_.stop();
    if (file_)
        writer_.start([file = std::exchange(file_, nullptr)] { file->remove(); });
    emit safe();
}

void Autosave::adopt(std::shared_ptr<RecoveryFile> file) {
    discard();
    file_ = std::move(file);
}

/// The timer is never put back, so a steady stream of changes cannot postpone the write.
void Autosave::schedule() {
    if (!timer_.isActive())
        timer_.start();
}

void Autosave::write() {
    if (!document_.isModified() && !document_.isStepOpen()) {
        discard();
        return;
    }
    if (std::exchange(writing_, true)) {
        schedule();
        return;
    }
    if (!file_)
        file_ = std::make_shared<RecoveryFile>();
    writer_.start([this, file = file_, diagram = document_.diagram(), origin = origin_] {
        QString failure;
        try {
            file->write(diagram, origin);
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
        QMetaObject::invokeMethod(
            this, [this, failure] { finish(failure); }, Qt::QueuedConnection);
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

} // namespace elbowroom
