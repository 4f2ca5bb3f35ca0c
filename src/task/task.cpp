#include "task/task.h"

#include <utility>

namespace elbowroom {

Task::Task(std::stop_token stop, std::function<void(double)> report)
    : stop_(std::move(stop)), report_(std::move(report)) {}

void Task::check() const {
    if (stop_.stop_requested())
        throw Cancelled();
}

void Task::advance(double share) const {
    if (report_)
        report_(share);
    check();
}

Task Task::step(int index, int count) const {
    if (!report_)
        return *this;
    return Task(stop_, [=, report = report_](double share) { report((index + share) / count); });
}

routing::Progress Task::forRouter() const {
    return [*this](double share) {
        if (report_)
            report_(share);
        return !stop_.stop_requested();
    };
}

} // namespace elbowroom
