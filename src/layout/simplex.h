#pragma once

#include <cstdint>
#include <vector>

namespace elbowroom::layered {

/// Whole numbers, none below zero, that keep given distances apart at the least cost. Ranks and
/// columns are both found this way, by the network simplex method of Gansner et al. (1993).
class Simplex {
public:
    explicit Simplex(int variables) : forces_(variables) {}

    int addVariable();
    /// `high - low` is at least `distance`. These must form no cycle.
    void require(int low, int high, int distance) { bounds_.push_back({low, high, distance}); }
    /// Each unit of the variable costs that much.
    void charge(int variable, std::int64_t cost) { forces_[variable] += cost; }
    /// Each unit of `high - low` costs that much.
    void shorten(int low, int high, std::int64_t cost);
    /// Each unit by which `other - one` differs from `distance` costs that much.
    void attract(int one, int other, int distance, std::int64_t cost);

    /// Always keeps the distances. The search for the least cost is cut short if it would take more
    /// than a fixed time for each variable, which only very large problems do.
    [[nodiscard]] std::vector<int> solve() const;

    struct Bound {
        int low;
        int high;
        int distance;
    };

private:
    std::vector<std::int64_t> forces_;
    std::vector<Bound> bounds_;
};

} // namespace elbowroom::layered
