#pragma once

#include "routing/pipeline/job.h"

#include <utility>

namespace elbowroom::routing {

/// Reports an update's progress to the caller, and remembers whether the caller said stop.
class ProgressMeter {
public:
    explicit ProgressMeter(const Progress& progress) : progress_(progress) {}

    /// Call before each batch of jobs in the three searching stages, which take nearly all the time. The
    /// first batch is never stopped, so that every update gets somewhere.
    bool carryOn(Stage stage, std::size_t done, std::size_t remaining) {
        if (!progress_ || !std::exchange(begun_, true))
            return true;
        const double share = static_cast<double>(done) / static_cast<double>(done + remaining);
        // More work can turn up on the way, but a progress bar should not go backward.
        const double before = stage == Stage::Alone ? 0 : (stage == Stage::Insert ? 1 : 2);
        reported_ = std::max(reported_, (before + share) / 3);
        return progress_(reported_);
    }

private:
    const Progress& progress_;
    bool begun_ = false;
    double reported_ = 0;
};

} // namespace elbowroom::routing
