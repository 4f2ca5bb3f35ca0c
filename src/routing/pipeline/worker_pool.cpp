#include "routing/pipeline/worker_pool.h"

#include <algorithm>
#include <system_error>
#include <utility>

namespace elbowroom::routing {

WorkerPool::WorkerPool() : size_(std::clamp(std::thread::hardware_concurrency(), 1U, 4U)) {}

WorkerPool::~WorkerPool() {
    quitting_ = true;
    ++batch_;
    batch_.notify_all();
    for (std::thread& helper : helpers_)
        helper.join();
}

void WorkerPool::startHelpers() try {
    while (helpers_.size() + 1 < size_)
        helpers_.emplace_back(&WorkerPool::help, this, helpers_.size() + 1);
    // Linux often queues a new thread behind its maker for some milliseconds, though another core is idle.
    // One that has run and gone to sleep is woken on that core.
    std::this_thread::sleep_for(std::chrono::microseconds(1));
} catch (const std::system_error&) {
    size_ = helpers_.size() + 1; // The caller does what is left.
}

void WorkerPool::forEach(std::size_t count, std::size_t threads, const Work& work) {
    if (threads == 1) {
        for (std::size_t index = 0; index < count; ++index)
            work(index, 0);
        return;
    }
    if (helpers_.size() + 1 < size_)
        startHelpers();
    work_ = &work;
    count_ = count;
    unfinished_ = count;
    unclaimed_ = count;
    ++batch_;
    batch_.notify_all();
    drain(0);
    // A helper's last call mostly ends sooner than this thread could fall asleep and wake.
    const auto patienceEnds = std::chrono::steady_clock::now() + std::chrono::microseconds(50);
    while (unfinished_ > 0 && std::chrono::steady_clock::now() < patienceEnds) {
    }
    for (std::size_t left = unfinished_; left > 0; left = unfinished_)
        unfinished_.wait(left);
    if (failed_.exchange(false))
        std::rethrow_exception(std::exchange(failure_, nullptr));
}

void WorkerPool::drain(std::size_t thread) {
    for (std::size_t left = unclaimed_; left > 0; left = unclaimed_) {
        if (!unclaimed_.compare_exchange_weak(left, left - 1))
            continue;
        try {
            if (!failed_)
                (*work_)(count_ - left, thread);
        } catch (...) {
            if (!failed_.exchange(true))
                failure_ = std::current_exception();
        }
        if (--unfinished_ == 0)
            unfinished_.notify_one();
    }
}

void WorkerPool::help(std::size_t thread) {
    for (std::uint32_t seen = batch_; !quitting_; seen = batch_) {
        drain(thread);
        batch_.wait(seen);
    }
}

} // namespace elbowroom::routing
