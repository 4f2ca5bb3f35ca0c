#pragma once

#include <atomic>
#include <thread>

namespace elbowroom::routing {

/// For what is held for a microsecond or so. A thread that slept on it would wake many times later than that.
class SpinLock {
public:
    void lock() {
        constexpr unsigned patience = 10'000;
        for (unsigned tries = 0;
             held_.load(std::memory_order_relaxed) || held_.exchange(true, std::memory_order_acquire);) {
            // The holder may have lost its core.
            if (++tries % patience == 0)
                std::this_thread::yield();
        }
    }
    void unlock() { held_.store(false, std::memory_order_release); }

private:
    alignas(64) std::atomic<bool> held_ = false;
};

} // namespace elbowroom::routing
