#pragma once

#include <algorithm>
#include <chrono>

namespace elbowroom::bench {

template <class Work>
double millisecondsOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// The least of three runs, since other work on the machine only ever adds time.
template <class Work>
double bestMilliseconds(const Work& work) {
    return std::min({millisecondsOf(work), millisecondsOf(work), millisecondsOf(work)});
}

} // namespace elbowroom::bench
