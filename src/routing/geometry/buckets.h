#pragma once

#include "routing/geometry/geometry.h"

#include <bit>
#include <functional>
#include <numeric>
#include <ranges>
#include <span>

namespace elbowroom::routing {

/// Equal parts of a span, about two for each of some items, and how many items lie before each. Sorting and
/// searching by them takes few branches, which in short lists cost far more than the comparisons do.
class Buckets {
public:
    /// Every key must lie in `range`.
    template <class Item, class Key = std::identity>
    void count(const std::vector<Item>& items, Span range, Key key = {}) {
        range_ = range;
        shift_ = std::bit_width(static_cast<std::uint64_t>(range.size()) / (4 * items.size() + 1));
        starts_.assign(bucketOf(range.hi) + 2, 0);
        for (const Item& item : items)
            ++starts_[bucketOf(std::invoke(key, item)) + 1];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    }

    /// As std::lower_bound. The values must have been counted, and then be followed by a greater one than any
    /// that is sought.
    std::size_t lowerBound(const std::vector<Coord>& sorted, Coord value) const {
        std::size_t index = starts_[bucketOf(range_.nearest(value))];
        index += sorted[index] < value ? 1 : 0;
        index += sorted[index] < value ? 1 : 0;
        while (sorted[index] < value)
            ++index;
        return index;
    }

    /// Those in the key's bucket. The items must have been counted, and be in order.
    template <class Item>
    auto itemsNear(std::vector<Item>& sorted, Coord key) const {
        const std::size_t bucket = bucketOf(range_.nearest(key));
        return std::ranges::subrange(sorted.begin() + starts_[bucket], sorted.begin() + starts_[bucket + 1]);
    }

    /// A bucket sort, which also counts the items.
    template <class Item, class Key = std::identity>
    void sort(std::vector<Item>& items, Span range, Key key = {}) {
        constexpr std::ptrdiff_t farthestMove = 32;
        thread_local std::vector<Item> unsorted;
        count(items, range, key);
        unsorted.swap(items);
        items.resize(unsorted.size());
        ends_ = starts_;
        for (const Item& item : unsorted)
            items[ends_[bucketOf(std::invoke(key, item))]++] = item;
        for (auto next = items.begin(); next != items.end(); ++next) {
            for (auto item = next;
                 item != items.begin() && std::invoke(key, item[0]) < std::invoke(key, item[-1]); --item) {
                if (next - item == farthestMove) { // The keys are too close for the buckets to part them.
                    std::ranges::sort(items, {}, key);
                    return;
                }
                std::iter_swap(item, item - 1);
            }
        }
    }

private:
    std::size_t bucketOf(Coord key) const { return static_cast<std::size_t>((key - range_.lo) >> shift_); }

    Span range_;
    int shift_ = 0;
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> ends_; ///< Of what sort() has put in each so far.
};

} // namespace elbowroom::routing
