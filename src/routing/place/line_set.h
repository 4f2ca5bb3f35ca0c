#pragma once

#include "routing/place/spreader.h"

#include <span>
#include <unordered_map>

namespace elbowroom::routing {

/// The segments of one axis, by connector and by line. The spreader sees each line once, so the
/// connectors of a trunk move together.
class LineSet {
public:
    using Owner = Spreader::Owner;

    LineSet(Axis axis, const Rules& rules) : axis_(axis), spreader_(rules) {}

    /// Replaces the owner's segments with those given that run along the axis.
    /// `idHash` orders it among others on one line.
    void set(Owner owner, std::uint64_t idHash, std::span<const Segment> segments);

    /// Brings positions up to date, and returns the owners, in no fixed order and perhaps more than
    /// once, of segments that may have moved.
    std::vector<Owner> solve();

    Coord position(LineId line) const { return spreader_.position(*lines_.at(line).node); }

private:
    struct Member {
        std::uint64_t idHash;
        Owner owner;
        Stretch segment;
    };
    struct Line {
        std::vector<Member> members; ///< In order of `idHash`.
        std::optional<Spreader::NodeId> node;
    };

    static Stretch merged(const std::vector<Member>& members);
    /// Returns whether the spreader got a new node.
    bool refresh(Line& line);

    Axis axis_;
    Spreader spreader_;
    std::unordered_map<LineId, Line> lines_;
    std::vector<std::vector<LineId>> owned_;
    std::vector<LineId> touched_; ///< Since the last solve.
};

} // namespace elbowroom::routing
