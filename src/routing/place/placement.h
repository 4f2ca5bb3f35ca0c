#pragma once

#include "routing/place/course.h"
#include "routing/place/segment.h"
#include "routing/scene/ports.h"

#include <functional>

namespace elbowroom::routing {

/// What the connector's first (0) or second end costs on that face of its shape, given the other ends there.
Cost sideCost(int end, Heading face, const Net& net, const Traffic& traffic, const Surroundings& around);

/// The other routes' segments that any of the views shows. Valid until the next call.
using TrafficIn = std::function<const Traffic&(std::span<const View>)>;

/// A course that has taken its place among the others.
struct Placement {
    Course course;
    std::vector<Segment> segments; ///< One for each leg.
    Cost conflicts = 0;            ///< What its crossings and its crowding cost.
    Cost displacement = 0;         ///< What leaving its centred place to lessen them costs.
    /// One of its channels is full. It is still spread, but takes no trouble over its place in the order,
    /// and other routes take none over it. That keeps the work for a crowd in proportion to its size.
    bool overflows = false;
    /// It is screens long, runs mostly along a trunk, and conflicts with nothing at its ends. What it crosses
    /// is the trunk's doing, so neither other tracks nor a detour are worth seeking.
    bool followsTrunk = false;

    /// Whether Refine may keep it. A channel that was full among the earlier connectors is full among them
    /// all.
    bool isFinal() const { return overflows || followsTrunk; }
    std::span<const Segment> seenByOthers() const {
        return overflows ? std::span<const Segment>() : segments;
    }
    bool operator==(const Placement&) const = default;
};

/// Joins a centred course to the trunks that it may share, and gives its other legs the tracks that
/// cross and crowd the traffic least. This orders shared channels, and the ends along each side.
Placement placeAmong(const Course& course, std::span<const Channel> channels, std::uint64_t idHash,
                     const TrafficIn& trafficIn, Surroundings& around);

} // namespace elbowroom::routing
