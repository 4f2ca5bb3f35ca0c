#pragma once

#include <cstdint>
#include <vector>

namespace elbowroom::routing {

/// Stores values in numbered slots, and hands freed slots out again. A value never moves.
template <class T>
class SlotVector {
public:
    /// Free slots count too.
    std::size_t size() const { return size_; }
    T& operator[](std::uint32_t slot) { return chunks_[slot / chunkSize][slot % chunkSize]; }
    const T& operator[](std::uint32_t slot) const { return chunks_[slot / chunkSize][slot % chunkSize]; }

    /// The new slot holds a default value.
    std::uint32_t add() {
        if (free_.empty()) {
            if (size_ % chunkSize == 0)
                chunks_.emplace_back(chunkSize);
            return size_++;
        }
        const std::uint32_t slot = free_.back();
        free_.pop_back();
        return slot;
    }
    void remove(std::uint32_t slot) {
        (*this)[slot] = T();
        free_.push_back(slot);
    }

private:
    static constexpr std::uint32_t chunkSize = 16; // A std::deque would divide at each access.

    std::vector<std::vector<T>> chunks_;
    std::uint32_t size_ = 0;
    std::vector<std::uint32_t> free_;
};

} // namespace elbowroom::routing
