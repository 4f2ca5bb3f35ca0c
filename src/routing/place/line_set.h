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
    LineSet(LineSet&&) = default; // A copy would point into the original.
    LineSet& operator=(LineSet&&) = default;

    /// Replaces the owner's segments with those given that run along the axis.
    /// `idHash` orders it among others on one line.
    void set(Owner owner, std::uint64_t idHash, std::span<const Segment> segments);

    /// Brings positions up to date, and returns the owners, in no fixed order and perhaps more than
    /// once, of segments that may have moved.
    std::vector<Owner> solve();

    /// Of the owner's `nth` segment along the axis.
    Coord position(Owner owner, std::size_t nth) const {
        return spreader_.position(owned_[owner][nth]->node);
    }

private:
    struct Member {
        std::uint64_t idHash;
        Owner owner;
        Stretch segment;
    };
    struct Line {
        LineId id;
        std::vector<Member> members; ///< In order of `idHash`.
        Spreader::NodeId node = Spreader::noNode;
        bool touched = false;
    };

    static Stretch merged(const std::vector<Member>& members);
    void touch(Line& line);
    /// Returns whether the spreader got a new node.
    bool refresh(Line& line);

    Axis axis_;
    Spreader spreader_;
    std::unordered_map<LineId, Line> lines_;
    std::vector<std::vector<Line*>> owned_;
    std::vector<Line*> byNode_;
    std::vector<Line*> touched_; ///< Since the last solve.
};

} // namespace elbowroom::routing
