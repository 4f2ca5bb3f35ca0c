#pragma once

#include "scene/connector_geometry.h"

namespace elbowroom {

/// Keeps the line jumps of the routes that ask for them. Where two such routes cross, the flatter one hops.
class JumpFinder {
public:
    explicit JumpFinder(const LineIndex& lines) : lines_(lines) {}

    void add(RoutedConnector& route);
    void remove(RoutedConnector& route);
    /// Brings the jumps up to date, and adds to `changed` the routes whose jumps differ.
    void update(RouteSet& changed);

private:
    void markCrossed(const RoutedConnector& route);
    [[nodiscard]] QList<Jump> jumpsOf(RoutedConnector& route) const;

    const LineIndex& lines_;
    qsizetype jumpers_ = 0;
    RouteSet stale_;
};

} // namespace elbowroom
