#pragma once

#include <cstdint>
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

} // namespace elbowroom::routing
