// Makes one allocation fail, on whichever thread asks for it. For that it replaces the program's operator
// new.

#include "support/scenes.h"

#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>
#include <new>

namespace {

/// Counts down with every allocation. The one that finds it at zero fails.
std::atomic<std::int64_t> allocationsLeft = -1;

} // namespace

[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return std::malloc(size);
}
[[gnu::noinline]] void* operator new(std::size_t size) {
    if (void* const memory = allocationsLeft-- == 0 ? nullptr : std::malloc(size))
        return memory;
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace elbowroom::routing {
namespace {

std::int64_t allocationsToRoute(const scenes::Scene& scene) {
    Router router = scene.load();
    const std::int64_t before = allocationsLeft;
    router.update();
    return before - allocationsLeft;
}

bool runsOutOfMemory(Router& router) try {
    router.update();
    return false;
} catch (const std::bad_alloc&) {
    return true;
}

TEST(OutOfMemory, ReachesTheCallerOrLeavesTheRoutesRight) {
    const scenes::Scene scene = scenes::flow(300); // Enough for the router to start threads.
    const Router expected = scene.routed();
    const std::int64_t allocations = allocationsToRoute(scene);
    constexpr int trials = 60;
    int thrown = 0;
    for (int trial = 0; trial < trials; ++trial) {
        Router router = scene.load();
        allocationsLeft = allocations * trial / trials;
        const bool failed = runsOutOfMemory(router);
        allocationsLeft = -1;
        if (failed) {
            ++thrown;
            continue;
        }
        // shrink_to_fit() makes do without, and the number of allocations varies with the timing of threads.
        for (const auto& [id, connector] : scene.connectors)
            EXPECT_EQ(router.route(id), expected.route(id)) << id << " in trial " << trial;
    }
    EXPECT_GT(thrown, trials / 2);
}

} // namespace
} // namespace elbowroom::routing
