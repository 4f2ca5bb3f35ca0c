#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

namespace elbowroom::routing {

/// Threads that help with batches of work and sleep in between. The caller works too, and never waits for one
/// to wake.
class WorkerPool {
public:
    /// `thread` is 0 for the caller's, and less than size().
    using Work = std::function<void(std::size_t index, std::size_t thread)>;

    WorkerPool();
    ~WorkerPool();

    std::size_t size() const { return size_; }

    /// How many threads pay for work that would take one so long. A small drag step is done before a helper
    /// wakes, and a simple page before one starts.
    std::size_t threadsFor(std::chrono::nanoseconds work) const {
        if (helpers_.empty() && work < worthStarting)
            return 1;
        return std::clamp<std::size_t>(work / worthWaking, 1, size_);
    }
    /// Calls `work` for each index below `count`. Once a call throws no more begin, as it may have left its
    /// thread's state in pieces, and the exception is thrown here.
    void forEach(std::size_t count, std::size_t threads, const Work& work);

private:
    static constexpr std::chrono::milliseconds worthStarting{1};
    static constexpr std::chrono::microseconds worthWaking{100}; ///< For each thread.

    void startHelpers();
    void help(std::size_t thread);
    void drain(std::size_t thread);

    std::size_t size_;
    std::vector<std::thread> helpers_;
    const Work* work_ = nullptr;
    std::size_t count_ = 0;
    std::atomic<std::size_t> unclaimed_ = 0;
    std::atomic<std::size_t> unfinished_ = 0;
    std::atomic<std::uint32_t> batch_ = 0; ///< What sleeping helpers wait on.
    std::atomic<bool> quitting_ = false;
    std::atomic<bool> failed_ = false;
    std::exception_ptr failure_; ///< Written by the one thread that sets `failed_`.
};

/// A lock for sections of about a microsecond, which is far less than it takes to wake a thread. It spins for
/// a few of those, and then sleeps, as the holder may have lost its core.
class AdaptiveLock {
public:
    void lock() {
        constexpr unsigned patience = 10'000;
        for (unsigned tries = 0; tries < patience; ++tries)
            if (State free = Free;
                state_.load(std::memory_order_relaxed) == Free && state_.compare_exchange_weak(free, Held))
                return;
        while (state_.exchange(Awaited) != Free)
            state_.wait(Awaited);
    }
    /// Notifying costs a system call while any thread of the program waits, so it is done only if needed.
    void unlock() {
        if (state_.exchange(Free) == Awaited)
            state_.notify_one();
    }

private:
    /// It is as wide as an int, since only that is waited on directly.
    enum State : int { Free, Held, Awaited };
    alignas(64) std::atomic<State> state_ = Free;
};

} // namespace elbowroom::routing
