#include "scene/routing_worker.h"
#include "support/pages.h"

#include <gtest/gtest.h>

namespace elbowroom {

TEST(RoutingWorker, ReportsWhatItCatchesAndCanStartAgain) {
    std::atomic<bool> failing = true;
    RoutingWorker worker([] {},
                         [&](double share) {
                             if (share < 1 && failing)
                                 throw std::bad_alloc();
                         });
    worker.setProgressDelay({});
    const Page page = pages::lattice(8, 8);
    worker.post({.page = page});
    worker.waitUntilIdle(std::nullopt);
    EXPECT_EQ(worker.takeResults().constLast().failure, "there is not enough memory");

    failing = false;
    worker.post({.page = page});
    worker.waitUntilIdle(std::nullopt);
    EXPECT_EQ(worker.takeResults().constLast().changed.size(), page.connectors.size());
}

} // namespace elbowroom
