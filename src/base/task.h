#pragma once

#include <elbowroom/types.h>

#include <exception>
#include <functional>
#include <stop_token>

namespace elbowroom {

/// Thrown by work whose Task was asked to stop.
class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// How long work tells of its progress and learns that it is to stop. Any function that takes one may
/// throw Cancelled. The default one tells nobody and never stops.
class Task {
public:
    Task() = default;
    /// `report` gets the share that is done, on the thread that does the work.
    explicit Task(std::stop_token stop, std::function<void(double)> report = {})
        : stop_(std::move(stop)), report_(std::move(report)) {}

    /// Throws Cancelled once a stop has been requested.
    void check() const {
        if (stop_.stop_requested())
            throw Cancelled();
    }

    /// Reports, and then checks.
    void advance(double share) const {
        if (report_)
            report_(share);
        check();
    }

    /// For the step with that index among `count` equal ones.
    [[nodiscard]] Task step(int index, int count) const {
        if (!report_)
            return *this;
        return Task(stop_, [=, report = report_](double share) { report((index + share) / count); });
    }

    /// For a step that is too short to report on.
    [[nodiscard]] Task withoutReports() const { return Task(stop_); }

    /// The router stops without throwing, so call check() after it.
    [[nodiscard]] routing::Progress forRouter() const {
        return [*this](double share) {
            if (report_)
                report_(share);
            return !stop_.stop_requested();
        };
    }

private:
    std::stop_token stop_;
    std::function<void(double)> report_;
};

} // namespace elbowroom
