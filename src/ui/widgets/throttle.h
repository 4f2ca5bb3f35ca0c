#pragma once

#include <QTimer>

namespace elbowroom {

/// Calls a function once for any number of requests within an interval, which keeps the work of
/// panels out of a drag's frames.
class Throttle : public QObject {
public:
    Throttle(int intervalMs, const std::function<void()>& work) {
        timer_.setSingleShot(true);
        timer_.setInterval(intervalMs);
        connect(&timer_, &QTimer::timeout, this, work);
    }

    void request() {
        if (!timer_.isActive())
            timer_.start();
    }

private:
    QTimer timer_;
};

} // namespace elbowroom
