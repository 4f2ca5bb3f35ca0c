#pragma once

#include <QWidget>

namespace elbowroom {

class Workspace;

/// Shows a long routing's progress with Cancel and, once it is cancelled or has failed, says so and offers
/// to start again. Hidden the rest of the time.
class RoutingProgress : public QWidget {
    Q_OBJECT
public:
    explicit RoutingProgress(Workspace& workspace);
};

} // namespace elbowroom
