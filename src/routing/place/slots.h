#pragma once

#include "routing/place/segment.h"
#include "routing/scene/rules.h"

namespace elbowroom::routing {

/// A place for a leg among the parallel segments in its channel.
struct Slot {
    Fine track;
    Cost crowding; ///< What the lack of room there costs.
    Room room;     ///< What would be left for one more.
};

/// Finds the places for one leg after another, and keeps its memory between them.
class SlotFinder {
public:
    /// No more lines than this could be told apart in one channel. It bounds the work for each leg.
    static constexpr std::size_t mostNeighbours = 96;

    /// Appends one slot for each gap between the leg's neighbours that it can reach within `allowed`,
    /// each as near to where the leg lies now as the gap permits: at least one, in order of track.
    /// False if the channel is full.
    bool appendSlots(const Segment& leg, Span allowed, const Traffic& traffic, const Rules& rules,
                     std::vector<Slot>& slots);

    /// How far from one wall of a channel the lines packed against it reach, and how many gaps that spans.
    struct Pile {
        Coord top;
        int gaps;
        auto operator<=>(const Pile&) const = default;
    };

private:
    using Piles = std::array<Pile, mostNeighbours + 1>;

    bool findNeighbours(const Segment& leg, const Traffic& traffic, Coord spacing);
    void findPiles(const Segment& leg, int sign, Coord spacing, Piles& piles) const;

    std::array<const Segment*, mostNeighbours> neighbours_;
    std::size_t count_ = 0;
};

} // namespace elbowroom::routing
