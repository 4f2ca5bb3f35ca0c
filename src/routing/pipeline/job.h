#pragma once

#include "routing/plan/detour.h"

#include <chrono>
#include <memory>
#include <string>

namespace elbowroom::routing {

/// The steps that each connector goes through. A step reads only shapes, and the results of earlier
/// steps or of connectors whose turn in the same step came before, so nothing depends on history.
enum class Stage : std::uint8_t {
    Search, ///< The best way with no other connector present.
    Insert, ///< Shortest first, each takes its place among those before it.
    Detour, ///< Part of a turn in Refine: the search for a way that crosses and crowds less.
    Refine, ///< Longest first, each takes its place among all the others, on its detour if that pays.
    Nudge,  ///< With the vertical legs spread, the horizontal ones find their channels.
    Finish, ///< With those spread too, the ends meet the outlines.
};
inline constexpr std::array allStages{Stage::Search, Stage::Insert, Stage::Detour,
                                      Stage::Refine, Stage::Nudge,  Stage::Finish};

/// Insert and Refine are the two rounds.
constexpr std::size_t indexOfRound(Stage round) {
    return round == Stage::Insert ? 0 : 1;
}

/// The stage whose turn does the work of this one.
constexpr Stage turnOf(Stage stage) {
    return stage == Stage::Detour ? Stage::Refine : stage;
}

/// Roughly what one connector takes, which tells whether a batch is worth sharing among threads.
inline constexpr std::chrono::microseconds usualTimeOfStage{3};
inline constexpr std::chrono::microseconds usualTimeOfDetour{18};

template <class T>
class ByStage {
public:
    T& operator[](Stage stage) { return values_[static_cast<std::size_t>(stage)]; }
    const T& operator[](Stage stage) const { return values_[static_cast<std::size_t>(stage)]; }

private:
    std::array<T, allStages.size()> values_{};
};

/// A connector's place in the queue, as one number that is quick to compare.
using Priority = std::uint64_t;

/// Straight connectors come before those that may join them, since trunks form along straight ones.
constexpr Priority priorityOfJob(bool mayJoinStraight, Coord length, std::uint64_t idHash) {
    constexpr int hashBits = 28; // The rest holds any length.
    return Priority{mayJoinStraight} << 63 | static_cast<Priority>(length) << hashBits |
           (idHash & ((1U << hashBits) - 1));
}

/// One connector, and what each stage made of it.
struct Job {
    std::string id;
    std::uint64_t idHash = 0;
    Connector connector;
    Approaches approaches;
    Request request;

    Plan alone;
    std::array<std::shared_ptr<const Placement>, 2> placements; ///< By round. Most are one and the same.
    std::optional<Cost> detourBound;
    std::unique_ptr<Plan> detour;
    bool takesDetour = false;
    Route route;
    /// Nodes that its latest searches, alone and for a detour, expanded. Zero once reported. A turn that had
    /// to be taken again counts once.
    std::uint32_t expandedBySearch = 0;
    std::uint32_t expandedForDetour = 0;

    const Placement& placement(Stage round) const {
        static const Placement none;
        return placements[indexOfRound(round)] ? *placements[indexOfRound(round)] : none;
    }
    /// Between the ends as they last were. It is 0 before the first search.
    Coord span() const {
        const Rect ends = request.endsBounds();
        return std::max<Coord>(0, ends.x.size() + ends.y.size());
    }
    std::chrono::nanoseconds likelySearchTime() const {
        return usualTimeOfStage + std::chrono::nanoseconds(usualTimeOfStage) * span() / (300 * pixel);
    }
    /// One that has crossed others so far will do so in Refine too.
    bool isLikelyToSeekDetour() const {
        const Placement& inserted = placement(Stage::Insert);
        return !inserted.isFinal() && (detourBound || inserted.conflicts > 0);
    }
    /// The one that it has for either round if that is equal, and otherwise a new one.
    std::shared_ptr<const Placement> share(Placement placement) const {
        const auto same =
            std::ranges::find_if(placements, [&](const auto& kept) { return kept && *kept == placement; });
        return same != placements.end() ? *same : std::make_shared<const Placement>(std::move(placement));
    }
};

/// Where a job is stored. Like a shape's slot it depends on history, so nothing is ordered by it.
using JobSlot = std::uint32_t;

} // namespace elbowroom::routing
