#pragma once

#include "bench/timing.h"
#include "support/route_judge.h"

namespace elbowroom::bench {

/// Times in milliseconds, and the quality of the routes before any move.
struct Measure {
    double fromNothing = 0;
    std::vector<double> steps;
    scenes::Verdict verdict;

    double step(double percentile) const {
        std::vector<double> sorted = steps;
        std::ranges::sort(sorted);
        return sorted.at(
            static_cast<std::size_t>(std::ceil(percentile / 100 * static_cast<double>(sorted.size()))) - 1);
    }
};

/// The same measure of libavoid. Defined only in a build that found that library.
Measure measureLibavoid(const scenes::Scene& scene, const std::vector<scenes::Move>& moves,
                        double crossingPenalty);

} // namespace elbowroom::bench
