#include "ui/messages/long_task.h"

#include "io/formats/file_error.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QVBoxLayout>

#include <atomic>
#include <future>

namespace elbowroom {
namespace {

using namespace std::chrono_literals;

struct TaskState {
    std::atomic<double> share = 0;
    std::stop_source stop;
    std::future<void> outcome;

    [[nodiscard]] bool endsWithin(std::chrono::milliseconds time) const {
        return outcome.wait_for(time) == std::future_status::ready;
    }
};

/// Unlike QProgressDialog it stays up, and modal, until the work has really stopped.
class TaskDialog : public QDialog {
public:
    TaskDialog(QWidget* window, const QString& text, TaskState& task, Cancelling cancelling)
        : QDialog(window), task_(task), cancelling_(cancelling) {
        setWindowTitle(QStringLiteral("Elbowroom"));
        setMinimumWidth(380);
        auto* label = new QLabel(text);
        label->setTextFormat(Qt::PlainText);
        bar_->setAccessibleName(text);
        bar_->setRange(0, 0);
        buttons_->setEnabled(cancelling == Cancelling::Allowed);
        connect(buttons_, &QDialogButtonBox::rejected, this, &TaskDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(label);
        layout->addWidget(bar_);
        layout->addWidget(buttons_);
        auto* poll = new QTimer(this);
        connect(poll, &QTimer::timeout, this, &TaskDialog::follow);
        poll->start(30ms);
    }

    void reject() override {
        if (cancelling_ == Cancelling::Allowed)
            task_.stop.request_stop();
        buttons_->setEnabled(false);
    }

private:
    void follow() {
        if (task_.endsWithin(0ms)) {
            accept();
        } else if (task_.share > 0) {
            bar_->setMaximum(100);
            bar_->setValue(qRound(task_.share * 100));
        }
    }

    TaskState& task_;
    Cancelling cancelling_;
    QProgressBar* bar_ = new QProgressBar;
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Cancel);
};

} // namespace

bool runLongTask(QWidget* window, const QString& label, const std::function<void(const Task&)>& work,
                 Cancelling cancelling) {
    TaskState task;
    task.outcome = std::async(std::launch::async, work,
                              Task(task.stop.get_token(), [&task](double share) { task.share = share; }));
    if (!task.endsWithin(250ms))
        TaskDialog(window, label, task, cancelling).exec();
    try {
        task.outcome.get();
    } catch (const Cancelled&) {
        return false;
    } catch (const std::bad_alloc&) {
        throw FileError(FileText::tr("there is not enough memory"));
    }
    return !task.stop.stop_requested();
}

} // namespace elbowroom
