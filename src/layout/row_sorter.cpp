#include "layout/row_sorter.h"

#include <algorithm>
#include <limits>

namespace elbowroom::layered {
namespace {

constexpr int edgeWeight = 3; ///< That of a border is 1, and a crossing costs the product.
constexpr int ofCrossing = edgeWeight * edgeWeight;

int crossingWeight(const Rows::Hop& hop) {
    return hop.edges == 0 ? 1 : edgeWeight;
}

/// A level edge crosses a line in its way, and has to go round a leaf.
int costOfBlocking(const Rows::Item& left, const Rows::Item& right) {
    const auto costOf = [](const Rows::Item& item) {
        return item.isBorder() ? 0 : item.role == Rows::Role::Leaf ? 2 * ofCrossing : ofCrossing;
    };
    return (left.opensRight ? costOf(right) : 0) + (right.opensLeft ? costOf(left) : 0);
}

/// Sorts the elements that `chosen` picks among their own places.
template <class Element>
void sortSome(std::vector<Element>& elements, const auto& chosen, const auto& key) {
    std::vector<Element> some;
    std::ranges::copy_if(elements, std::back_inserter(some), chosen);
    if (some.size() < 2)
        return;
    std::ranges::sort(some, {}, key);
    auto next = some.begin();
    for (Element& element : elements)
        if (chosen(element))
            element = *next++;
}

/// The weight of the pairs in which the first list's place is the greater. Both lists are sorted.
std::int64_t weightOfInversions(const std::vector<std::pair<int, int>>& first,
                                const std::vector<std::pair<int, int>>& second) {
    std::int64_t total = 0;
    std::int64_t passed = 0;
    auto other = second.begin();
    for (const auto& [place, weight] : first) {
        for (; other != second.end() && other->first < place; ++other)
            passed += other->second;
        total += weight * passed;
    }
    return total;
}

} // namespace

std::vector<RowSorter::Run> RowSorter::runsIn(const std::vector<int>& row, int begin, int end) const {
    std::vector<Run> runs;
    runs.reserve(end - begin);
    for (int place = begin, depth = 0; place < end; ++place) {
        if (depth == 0)
            runs.push_back({place});
        const Rows::Role role = rows_.items[row[place]].role;
        depth += (role == Rows::Role::LeftBorder) - (role == Rows::Role::RightBorder);
        runs.back().end = place + 1;
    }
    return runs;
}

int RowSorter::farEnd(int hop, Neighbours side) const {
    return side == Neighbours::Above ? rows_.hops[hop].upper : rows_.hops[hop].lower;
}

const std::vector<int>& RowSorter::hopsOf(int item, Neighbours side) const {
    return side == Neighbours::Above ? rows_.items[item].up : rows_.items[item].down;
}

void RowSorter::weigh(const std::vector<int>& row, Run& run, Neighbours side) const {
    double sum = 0;
    int count = 0;
    for (int place = run.begin; place < run.end; ++place) {
        for (const int hop : hopsOf(row[place], side)) {
            const Rows::Item& other = rows_.items[farEnd(hop, side)];
            const double port =
                side == Neighbours::Above ? rows_.hops[hop].upperPort : rows_.hops[hop].lowerPort;
            sum += other.place + port / (other.size.width + 1);
            ++count;
        }
    }
    run.free = count == 0;
    run.key = sum / std::max(count, 1);
}

void RowSorter::appendSorted(const std::vector<int>& row, int begin, int end, Neighbours side) {
    std::vector<Run> runs = runsIn(row, begin, end);
    for (Run& run : runs)
        weigh(row, run, side);
    sortSome(
        runs, [](const Run& run) { return !run.free; },
        [](const Run& run) { return std::pair(run.key, run.begin); });
    const auto goesOn = [&](const Run& run) {
        return run.end - run.begin > 1 && !hopsOf(row[run.begin], side).empty();
    };
    sortSome(runs, goesOn, [&](const Run& run) {
        return rows_.items[farEnd(hopsOf(row[run.begin], side).front(), side)].place;
    });
    for (const Run& run : runs) {
        sorted_.push_back(row[run.begin]);
        if (run.end - run.begin > 1) {
            appendSorted(row, run.begin + 1, run.end - 1, side);
            sorted_.push_back(row[run.end - 1]);
        }
    }
}

void RowSorter::sortToward(int rank, Neighbours side) {
    std::vector<int>& row = rows_.rows[rank];
    if (row.size() < 2)
        return;
    sorted_.clear();
    appendSorted(row, 0, static_cast<int>(row.size()), side);
    row = sorted_;
    rows_.renumber(rank);
}

/// Two clusters that both go on into another row cannot change sides here.
bool RowSorter::areBothHeld(int leftItem, int rightItem) const {
    const Rows::Item& left = rows_.items[leftItem];
    const Rows::Item& right = rows_.items[rightItem];
    return left.isBorder() && right.isBorder() &&
           ((!left.up.empty() && !right.up.empty()) || (!left.down.empty() && !right.down.empty()));
}

std::pair<std::int64_t, std::int64_t> RowSorter::costsOf(const std::vector<int>& row, const Run& left,
                                                         const Run& right) {
    const Rows::Item& one = rows_.items[row[left.begin]];
    const Rows::Item& other = rows_.items[row[right.begin]];
    std::pair<std::int64_t, std::int64_t> costs(costOfBlocking(one, other), costOfBlocking(other, one));
    for (const Neighbours side : {Neighbours::Above, Neighbours::Below}) {
        const auto gather = [&](const Run& run, std::vector<Reach>& reaches) {
            reaches.clear();
            for (int place = run.begin; place < run.end; ++place)
                for (const int hop : hopsOf(row[place], side))
                    reaches.emplace_back(rows_.items[farEnd(hop, side)].place,
                                         crossingWeight(rows_.hops[hop]));
            std::ranges::sort(reaches);
        };
        gather(left, leftReaches_);
        gather(right, rightReaches_);
        costs.first += weightOfInversions(leftReaches_, rightReaches_);
        costs.second += weightOfInversions(rightReaches_, leftReaches_);
    }
    return costs;
}

bool RowSorter::swapWithin(std::vector<int>& row, int begin, int end, bool drift) {
    bool improved = false;
    std::vector<Run> runs = runsIn(row, begin, end);
    for (const Run& run : runs)
        if (run.end - run.begin > 3)
            improved |= swapWithin(row, run.begin + 1, run.end - 1, drift);
    for (std::size_t i = 1; i < runs.size(); ++i) {
        Run& left = runs[i - 1];
        Run& right = runs[i];
        if (areBothHeld(row[left.begin], row[right.begin]))
            continue;
        const auto [now, swapped] = costsOf(row, left, right);
        if (swapped < now || (drift && swapped == now && now > 0)) {
            improved |= swapped < now;
            std::rotate(row.begin() + left.begin, row.begin() + right.begin, row.begin() + right.end);
            right.begin = left.end = left.begin + right.end - right.begin;
        }
    }
    return improved;
}

bool RowSorter::swapNeighbours(int rank, bool drift) {
    std::vector<int>& row = rows_.rows[rank];
    const bool improved = row.size() > 1 && swapWithin(row, 0, static_cast<int>(row.size()), drift);
    rows_.renumber(rank);
    return improved;
}

std::int64_t RowSorter::blockingCost(int rank) const {
    std::int64_t cost = 0;
    for (const int index : rows_.rows[rank]) {
        const Rows::Item& item = rows_.items[index];
        if (item.beside != none)
            cost += std::int64_t{ofCrossing} * (std::abs(item.place - rows_.items[item.beside].place) - 1);
        if (!item.opensLeft && !item.opensRight)
            continue;
        for (const int neighbour : rows_.rows[rank])
            if (const Rows::Item& other = rows_.items[neighbour];
                neighbour != index && other.cluster == item.cluster)
                cost += other.place < item.place ? costOfBlocking(other, item) : costOfBlocking(item, other);
    }
    return cost;
}

std::int64_t RowSorter::loopCost(int rank) const {
    std::int64_t cost = 0;
    for (const int index : rows_.rows[rank]) {
        for (const Neighbours side : {Neighbours::Above, Neighbours::Below}) {
            const std::vector<int>& hops = hopsOf(index, side);
            int first = std::numeric_limits<int>::max();
            int last = 0;
            for (const int hop : hops) {
                if (!rows_.hops[hop].loopsBack) {
                    first = std::min(first, rows_.items[farEnd(hop, side)].place);
                    last = std::max(last, rows_.items[farEnd(hop, side)].place);
                }
            }
            for (const int hop : hops)
                if (const int place = rows_.items[farEnd(hop, side)].place;
                    rows_.hops[hop].loopsBack && first < place && place < last)
                    cost += ofCrossing;
        }
    }
    return cost;
}

std::int64_t RowSorter::crossingCost(int rank) {
    // A Fenwick tree of the weight that has reached each place so far, counted from the right.
    const int width = static_cast<int>(rows_.rows[rank + 1].size());
    sums_.assign(width + 1, 0);
    const auto slotOf = [&](int hop) { return width - rows_.items[rows_.hops[hop].lower].place; };
    std::int64_t cost = 0;
    for (const int item : rows_.rows[rank]) {
        for (const int hop : rows_.items[item].down)
            for (int slot = slotOf(hop) - 1; slot > 0; slot -= slot & -slot)
                cost += sums_[slot] * crossingWeight(rows_.hops[hop]);
        for (const int hop : rows_.items[item].down)
            for (int slot = slotOf(hop); slot <= width; slot += slot & -slot)
                sums_[slot] += crossingWeight(rows_.hops[hop]);
    }
    return cost;
}

} // namespace elbowroom::layered
