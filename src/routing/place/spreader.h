#pragma once

#include "routing/place/segment.h"

#include <memory>
#include <span>
#include <unordered_map>

namespace elbowroom::routing {

/// Nudging: parts the segments of one axis to `spacing`, keeping the order of their tracks.
///
/// Segments that run alongside each other are linked, and each position follows from longest paths
/// over those links. A change is carried only as far as it changes a value, so an update costs what
/// it moves, and the result does not depend on the order of updates.
class Spreader {
public:
    using NodeId = std::uint32_t;
    static constexpr NodeId noNode = std::numeric_limits<NodeId>::max();
    using Owner = std::uint32_t;
    /// Of a segment that stands for those of several connectors.
    static constexpr Owner several = std::numeric_limits<Owner>::max();

    explicit Spreader(const Rules& rules = Rules());

    NodeId add(Owner owner, const Stretch& segment);
    void remove(NodeId id);
    bool holds(NodeId id, Owner owner, const Stretch& segment) const {
        return nodes_[id].owner == owner && nodes_[id].segment == segment;
    }

    /// Brings positions up to date, and returns the nodes that moved, in no fixed order.
    std::vector<NodeId> solve();

    Coord position(NodeId id) const { return nodes_[id].position; }

private:
    /// Sweeps go both ways. Going backward all positions are negated, so that one code serves both.
    enum Way : std::uint8_t { Forward, Backward };
    template <class T>
    using BothWays = std::array<T, 2>;

    /// The gaps to try, from roomy to none.
    static constexpr std::size_t gapCount = 12;
    using ByGap = std::array<std::int32_t, gapCount>; ///< 32 bits hold any position on a page.

    struct Link {
        NodeId node;
        std::int32_t wanted;
        std::int32_t least; ///< Keeps two legs of one route from swallowing the leg between them.
    };

    /// Stiff segments take their places first, then all others.
    struct Tier {
        BothWays<Coord> floor{};  ///< The least position that leaves room for all behind it.
        BothWays<Coord> pushed{}; ///< Where it ends up if all give way in this direction.
    };

    /// What the sweeps keep for a segment that has run alongside another.
    struct Linked {
        BothWays<std::vector<Link>> behind;

        BothWays<Coord> roomyFloor{};
        bool squeezed = false; ///< It must enter keep-out zones to stay distinct.
        std::uint8_t gap = 0;  ///< The widest that fits.
        BothWays<ByGap> floorByGap{};
        std::array<Tier, 2> tiers;
        Coord stiffPosition = 0;
    };

    struct Node {
        Stretch segment;
        Coord position = 0;
        std::unique_ptr<Linked> linked; ///< Null for the many that stay on their tracks, alone.
        Owner owner = 0;
        bool touched = false; ///< It or its links changed since the last solve.
        bool active = false;
    };

    struct Place {
        Fine track;
        LineId line;
        NodeId node;
        auto operator<=>(const Place&) const = default;
    };

    Linked& linked(NodeId id) const { return *nodes_[id].linked; }
    void link(NodeId a, NodeId b);
    void touch(NodeId id);
    void activate(NodeId id);
    void activateTouchedFrom(NodeId first);
    void solveActive(std::vector<NodeId>& moved);
    Place placeOf(NodeId id) const { return {nodes_[id].segment.track, nodes_[id].segment.line, id}; }
    Rect areaOf(const Stretch& segment) const;

    template <class Update>
    void sweep(Way way, Update update);
    template <class Update>
    void sweepBothWays(Update update);
    void sortActive();

    void findSqueezed();
    void findGaps();
    void placeTier(std::size_t tier);
    Span boundsOf(const Node& node) const;
    Coord gapOf(const Linked& own, const Link& link) const;

    Rules rules_;
    std::array<Coord, gapCount> gaps_;
    SlotVector<Node> nodes_;
    SpatialIndex index_;
    std::vector<NodeId> touched_; ///< Lists every node that is marked `touched`.
    std::vector<Place> active_;   ///< During a solve: the nodes to work out again.
    std::size_t sortedCount_ = 0;
};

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
