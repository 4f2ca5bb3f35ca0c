#pragma once

#include "routing/geometry/spatial_index.h"
#include "routing/place/strand.h"
#include "routing/scene/rules.h"

#include <span>

namespace elbowroom::routing {

/// Parts the strands of one axis to `spacing`, keeping the order of their lanes.
///
/// Strands that run alongside each other are linked, and each position follows from longest paths
/// over those links. A change is carried only as far as it changes a value, so an update costs what
/// it moves, and the result does not depend on the order of updates.
class Spreader {
public:
    using Owner = std::uint32_t;

    explicit Spreader(const Rules& rules = Rules());

    /// Replaces the owner's strands. `tieBreak` orders it against others in the same lane.
    void set(Owner owner, std::uint64_t tieBreak, std::span<const Strand> strands);

    /// Brings positions up to date, and returns the owners, in no fixed order and perhaps more than
    /// once, of strands that moved.
    std::vector<Owner> solve();

    /// Of the owner's strand with this index.
    Coord position(Owner owner, std::size_t strand) const { return nodes_[owned_[owner][strand]].position; }

private:
    using NodeId = std::uint32_t;
    /// Sweeps go both ways. Going backward all positions are negated, so that one code serves both.
    enum Way : std::uint8_t { Forward, Backward };
    template <class T>
    using BothWays = std::array<T, 2>;

    /// The gaps to try, from roomy to none.
    static constexpr std::size_t gapCount = 9;
    using ByGap = std::array<Coord, gapCount>;

    struct Link {
        NodeId node;
        std::int32_t wanted;
        std::int32_t least; ///< Keeps two legs of one route from swallowing the leg between them.
    };

    /// Stiff strands take their places first, then all others.
    struct Tier {
        BothWays<Coord> floor{};  ///< The least position that leaves room for all behind it.
        BothWays<Coord> pushed{}; ///< Where it ends up if all give way in this direction.
    };

    struct Node {
        Strand strand;
        Owner owner = 0;
        std::uint64_t tieBreak = 0;
        BothWays<std::vector<Link>> behind;

        BothWays<Coord> roomyFloor{};
        bool squeezed = false; ///< It must enter keep-out zones to stay distinct.
        BothWays<ByGap> floorByGap{};
        std::uint8_t gap = 0; ///< The widest that fits.
        std::array<Tier, 2> tiers;
        Coord stiffPosition = 0;
        Coord position = 0;

        bool alive = false;
        bool active = false;
    };

    struct Place {
        Fine lane;
        std::uint64_t tieBreak;
        NodeId node;
        auto operator<=>(const Place&) const = default;
    };

    NodeId add(Owner owner, std::uint64_t tieBreak, const Strand& strand);
    void remove(NodeId id);
    void link(NodeId a, NodeId b);
    void activate(NodeId id);
    Place placeOf(NodeId id) const { return {nodes_[id].strand.lane, nodes_[id].tieBreak, id}; }
    Rect areaOf(const Strand& strand) const;

    template <class Update>
    void sweep(Way way, Update update);
    template <class Update>
    void sweepBothWays(Update update);
    void sortActive();

    void findSqueezed();
    void findGaps();
    void placeTier(std::size_t tier);
    Span boundsOf(const Node& node) const;
    Coord gapOf(const Node& node, const Link& link) const;

    Rules rules_;
    ByGap gaps_;
    std::vector<Node> nodes_;
    std::vector<NodeId> freeNodes_;
    std::vector<std::vector<NodeId>> owned_;
    SpatialIndex index_;
    std::vector<NodeId> touched_; ///< Since the last solve.
    std::vector<Place> active_;   ///< During a solve: the nodes to work out again.
    std::size_t sortedCount_ = 0;
};

} // namespace elbowroom::routing
