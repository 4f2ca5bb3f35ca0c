#pragma once

#include "support/route_judge.h"

#include <chrono>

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

template <class Work>
double millisecondsOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// The same measure of libavoid. Defined only in a build that found that library.
Measure measureLibavoid(const scenes::Scene& scene, const std::vector<scenes::Move>& moves,
                        double crossingPenalty);

} // namespace elbowroom::bench
