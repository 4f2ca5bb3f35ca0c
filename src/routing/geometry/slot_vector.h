#pragma once

#include <cstdint>
#include <deque>
#include <vector>

namespace elbowroom::routing {

/// Stores values in numbered slots, and hands freed slots out again. A value never moves.
template <class T>
class SlotVector {
public:
    /// Free slots count too.
    std::size_t size() const { return values_.size(); }
    T& operator[](std::uint32_t slot) { return values_[slot]; }
    const T& operator[](std::uint32_t slot) const { return values_[slot]; }

    /// The new slot holds a default value.
    std::uint32_t add() {
        if (free_.empty()) {
            values_.emplace_back();
            return static_cast<std::uint32_t>(values_.size() - 1);
        }
        const std::uint32_t slot = free_.back();
        free_.pop_back();
        return slot;
    }
    void remove(std::uint32_t slot) {
        values_[slot] = T();
        free_.push_back(slot);
    }

private:
    std::deque<T> values_;
    std::vector<std::uint32_t> free_;
};

} // namespace elbowroom::routing
