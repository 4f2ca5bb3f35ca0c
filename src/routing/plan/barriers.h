#pragma once

#include "routing/scene/surroundings.h"

#include <set>

namespace elbowroom::routing {

/// The obstacles in a window that might wall one end of a connector off from the other. Only a chain of
/// overlapping zones can, and such a chain lies across every path between the ends, so following the
/// chains that one path meets finds them all. No other obstacle ever needs to give way.
class Barriers {
public:
    Barriers(Surroundings& around, const Rect& window);

    bool has(const Obstacle& obstacle) const {
        return tooMany_ || obstacle.end != Obstacle::foreign || zones_.contains(obstacle.zone);
    }
    /// Unset where they are too many to be worth telling from the rest.
    std::optional<std::span<const Obstacle>> list() const {
        return tooMany_ ? std::nullopt : std::optional(std::span(members_));
    }

private:
    std::vector<Obstacle> members_;
    std::set<Rect> zones_;
    bool tooMany_ = false;
};

} // namespace elbowroom::routing
