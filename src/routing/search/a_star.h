#pragma once

#include "routing/geometry/geometry.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace elbowroom::routing {

/// A binary min-heap. It is our own because routes depend on the order in which equal keys leave it,
/// which the standard library's leaves open, and because picking a child needs no branch here.
class OpenSet {
public:
    struct Entry {
        std::uint64_t key;
        std::uint32_t state;
    };

    bool empty() const { return entries_.empty(); }
    void clear() { entries_.clear(); }

    void push(Entry entry) {
        entries_.push_back(entry);
        rise(entries_.size() - 1, entry);
    }

    Entry pop() {
        const Entry least = entries_.front();
        const std::size_t last = entries_.size() - 1;
        std::size_t hole = 0;
        for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
            child += static_cast<std::size_t>(entries_[child + 1].key < entries_[child].key);
            entries_[hole] = entries_[child];
            hole = child;
        }
        if (hole < last)
            rise(hole, entries_[last]);
        entries_.pop_back();
        return least;
    }

private:
    void rise(std::size_t hole, Entry entry) {
        for (; hole > 0 && entry.key < entries_[(hole - 1) / 2].key; hole = (hole - 1) / 2)
            entries_[hole] = entries_[(hole - 1) / 2];
        entries_[hole] = entry;
    }

    std::vector<Entry> entries_;
};

/// The one best-first search behind the sparse, grid and direct searches. It keeps its memory from
/// one run to the next, so keep one for each thread.
///
/// A space numbers its states from zero, as it makes them, and provides:
///   void start(AStar&)               offers the first states
///   void expand(State, AStar&)       offers a state's neighbours
///   bool isGoal(State)
///   bool isExhausted()               ends the search with no result
class AStar {
public:
    using State = std::uint32_t;
    static constexpr State none = std::numeric_limits<State>::max();

    /// The open state with the least is expanded next. A space packs its ties into the low bits.
    using Priority = std::uint64_t;

    template <class Space>
    std::optional<State> run(Space& space) {
        reset();
        space.start(*this);
        while (!open_.empty() && !space.isExhausted()) {
            const State state = open_.pop().state;
            if (records_[state].visit == closed())
                continue;
            records_[state].visit = closed();
            current_ = state;
            if (space.isGoal(state))
                return state;
            ++expanded_;
            space.expand(state, *this);
        }
        return std::nullopt;
    }

    /// Whether `cost` is the cheapest yet for `state`. Lets a space skip working out an estimate.
    bool improves(State state, Cost cost) const {
        if (state >= records_.size() || records_[state].visit < opened())
            return true;
        return records_[state].visit == opened() && cost < records_[state].cost;
    }

    /// Records a way to `state` from the one being expanded, unless a way as cheap is known.
    void offer(State state, Cost cost, Priority priority) {
        if (!improves(state, cost))
            return;
        if (state >= records_.size())
            records_.resize(state + state / 2 + 1);
        records_[state] = {cost, current_, opened()};
        open_.push({priority, state});
    }

    Cost costOf(State state) const { return records_[state].cost; }
    State parentOf(State state) const { return records_[state].parent; }
    std::size_t expanded() const { return expanded_; }

    std::vector<State> pathTo(State goal) const {
        std::vector<State> path;
        for (State state = goal; state != none; state = parentOf(state))
            path.push_back(state);
        std::ranges::reverse(path);
        return path;
    }

private:
    struct Record {
        Cost cost = 0;
        State parent = none;
        std::uint32_t visit = 0; ///< Older than this run, opened() or closed().
    };

    std::uint32_t opened() const { return run_; }
    std::uint32_t closed() const { return run_ + 1; }

    /// Numbering the runs spares clearing the records.
    void reset() {
        run_ += 2;
        if (run_ == 0) {
            records_.clear();
            run_ = 2;
        }
        open_.clear();
        current_ = none;
        expanded_ = 0;
    }

    std::vector<Record> records_;
    OpenSet open_;
    State current_ = none;
    std::uint32_t run_ = 0;
    std::size_t expanded_ = 0;
};

} // namespace elbowroom::routing
