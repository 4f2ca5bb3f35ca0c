#pragma once

#include "routing/geometry/geometry.h"

#include <bit>
#include <functional>
#include <numeric>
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

    /// A bucket sort. `less` must agree with the keys.
    template <class Item, class Key = std::identity, class Less = std::less<>>
    void sort(std::vector<Item>& items, Span range, Key key = {}, Less less = {}) {
        constexpr std::ptrdiff_t farthestMove = 32;
        thread_local std::vector<Item> unsorted;
        count(items, range, key);
        unsorted.swap(items);
        items.resize(unsorted.size());
        for (const Item& item : unsorted)
            items[starts_[bucketOf(std::invoke(key, item))]++] = item;
        for (auto next = items.begin(); next != items.end(); ++next) {
            for (auto item = next; item != items.begin() && less(item[0], item[-1]); --item) {
                if (next - item == farthestMove) { // The keys are too close for the buckets to part them.
                    std::sort(items.begin(), items.end(), less);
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
};

} // namespace elbowroom::routing
