#include "arrange/lining_up.h"

#include "arrange/spacing.h"
#include "model/proximity.h"

namespace elbowroom {
namespace {

using Line = std::vector<int>;

constexpr double connectedReach = 20;

double middleOf(const FloorPlan& plan, int unit, Axis axis) {
    return coordinate(plan.box(unit).center(), axis);
}

/// The units grouped by their middles on the axis. Lines come in order, and each in order across.
std::vector<Line> linesOf(const FloorPlan& plan, std::vector<int> units, Axis axis) {
    constexpr double rounding = 0.02;
    std::ranges::stable_sort(units, {}, [&](int unit) { return middleOf(plan, unit, axis); });
    std::vector<Line> lines;
    for (const int unit : units) {
        if (lines.empty() ||
            middleOf(plan, unit, axis) - middleOf(plan, lines.back().back(), axis) > rounding)
            lines.emplace_back();
        lines.back().push_back(unit);
    }
    for (Line& line : lines)
        std::ranges::stable_sort(line, {}, [&](int unit) { return middleOf(plan, unit, across(axis)); });
    return lines;
}

std::vector<int> lineOfEach(const FloorPlan& plan, const std::vector<Line>& lines) {
    std::vector<int> indices(plan.size(), FloorPlan::none);
    for (std::size_t i = 0; i < lines.size(); ++i)
        for (const int unit : lines[i])
            indices[unit] = static_cast<int>(i);
    return indices;
}

/// Marks the shapes that have an edge exactly in line with a neighbour's, which moving them would undo. Steps
/// whose middles are in line or nearly so do not count, since their connectors are straight once they are.
std::vector<bool> withFlushShapes(std::vector<bool> held, const FloorPlan& plan, Axis axis) {
    constexpr double farthest = 150;
    std::vector<std::tuple<int, double, double, int>> edges; // Which edge, its place, its start, its shape.
    for (int unit = 0; unit < plan.size(); ++unit)
        if (plan.isPresent(unit) && plan.unitOf(unit) == unit && !isBareText(plan.shape(unit)))
            for (const int end : {0, 1})
                edges.emplace_back(end, extentOf(plan.box(unit), axis).at(end),
                                   extentOf(plan.box(unit), across(axis)).start, unit);
    std::ranges::sort(edges);
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const auto [end, place, start, one] = edges[i];
        const double stop = extentOf(plan.box(one), across(axis)).end;
        for (std::size_t j = i + 1; j < edges.size() && edges[j] < std::tuple(end, place, stop + farthest, 0);
             ++j) {
            const int other = std::get<3>(edges[j]);
            const double apart = std::abs(middleOf(plan, one, axis) - middleOf(plan, other, axis));
            if (std::get<2>(edges[j]) > stop && plan.parent(one) == plan.parent(other) &&
                apart > (plan.isLinked(one) && plan.isLinked(other) ? connectedReach : 1))
                held[one] = held[other] = true;
        }
    }
    return held;
}

/// Aligns units whose centres nearly agree on one axis, by agglomerative clustering: connected pairs are
/// joined first, and nearer pairs before farther ones.
class LineJoiner {
public:
    LineJoiner(FloorPlan& plan, const std::vector<int>& units, Axis axis, std::vector<bool> held)
        : plan_(plan),
          axis_(axis),
          lines_(linesOf(plan, units, axis)),
          lineOf_(lineOfEach(plan, lines_)),
          held_(withFlushShapes(std::move(held), plan, axis)) {
        std::vector<std::tuple<bool, double, int, int>> pairs; // Unconnected, distance, and the two units.
        const auto consider = [&](int one, int other, bool connected) {
            const double distance = std::abs(middle(one) - middle(other));
            if (distance <= (connected ? connectedReach : reach))
                pairs.emplace_back(!connected, distance, one, other);
        };
        for (const int unit : units)
            for (const int target : plan.targets(unit))
                if (lineOf_[target] != FloorPlan::none)
                    consider(unit, target, true);
        for (std::size_t i = 1; i < lines_.size(); ++i)
            consider(lines_[i - 1].front(), lines_[i].front(), false);
        std::ranges::sort(pairs);
        // A held shape in a line of its own is no guide for shapes that it is not connected to.
        const auto standsApart = [&](int unit) { return held_[unit] && lines_[lineOf_[unit]].size() == 1; };
        for (const auto& [unconnected, distance, one, other] : pairs)
            if (!unconnected || !(standsApart(one) || standsApart(other)))
                join(lineOf_[one], lineOf_[other], unconnected ? 1.5 * reach : 2 * connectedReach);
    }

    /// Moves each line to its median, so that the majority stays where it is, or else to a unit that is held.
    void settle() {
        for (Line& line : lines_) {
            if (line.empty())
                continue;
            std::ranges::stable_sort(line, {}, [&](int unit) { return middle(unit); });
            const auto isOnGrid = [](double place) { return std::fmod(place, spacing::grid) == 0; };
            const double lower = middle(line[(line.size() - 1) / 2]);
            const int fixed = heldUnitOf(line);
            const double median = fixed != FloorPlan::none ? middle(fixed)
                                  : isOnGrid(lower)        ? lower
                                                           : middle(line[line.size() / 2]);
            for (const int unit : line)
                if (const double offset = median - middle(unit); std::abs(offset) > 0.02)
                    plan_.shift(unit, onAxis(axis_, offset));
        }
    }

private:
    static constexpr double reach = 12;

    [[nodiscard]] double middle(int unit) const { return middleOf(plan_, unit, axis_); }

    [[nodiscard]] int heldUnitOf(const Line& line) const {
        const auto found = std::ranges::find_if(line, [&](int unit) { return held_[unit]; });
        return found == line.end() ? FloorPlan::none : *found;
    }

    /// Joins two lines, unless both have to stay, the result would be too broad or two units would overlap.
    void join(int kept, int taken, double broadest) {
        if (kept == taken ||
            (heldUnitOf(lines_[kept]) != FloorPlan::none && heldUnitOf(lines_[taken]) != FloorPlan::none))
            return;
        Line joined;
        const auto sideways = [&](int unit) { return extentOf(plan_.footprint(unit), across(axis_)); };
        std::ranges::merge(lines_[kept], lines_[taken], std::back_inserter(joined), [&](int one, int other) {
            return sideways(one).at(0.5) < sideways(other).at(0.5);
        });
        const auto [least, most] = std::ranges::minmax(joined, {}, [&](int unit) { return middle(unit); });
        const auto collide = [&](int one, int other) {
            return lineOf_[one] != lineOf_[other] && sideways(one).overlaps(sideways(other));
        };
        if (middle(most) - middle(least) > broadest ||
            std::ranges::adjacent_find(joined, collide) != joined.end())
            return;
        for (const int unit : std::exchange(lines_[taken], {}))
            lineOf_[unit] = kept;
        lines_[kept] = std::move(joined);
    }

    FloorPlan& plan_;
    Axis axis_;
    std::vector<Line> lines_;
    std::vector<int> lineOf_;
    std::vector<bool> held_;
};

/// Equalises runs of nearly equal gaps, longest first. A unit moves together with the row or column that
/// crosses the run there, and a row or column that one run has placed is not moved again.
class GapEvener {
public:
    GapEvener(FloorPlan& plan, const std::vector<int>& units, Axis axis, const std::vector<int>& phaseOf,
              std::vector<bool> held)
        : plan_(plan),
          phaseOf_(phaseOf),
          axis_(axis),
          crossLines_(linesOf(plan, units, axis)),
          crossLineOf_(lineOfEach(plan, crossLines_)),
          settled_(crossLines_.size()),
          held_(withFlushShapes(std::move(held), plan, axis)) {}

    void even(const std::vector<Line>& lines) {
        std::vector<Line> runs;
        for (const Line& line : lines)
            addRuns(line, runs);
        std::ranges::stable_sort(runs, std::greater(), &Line::size);
        for (const Line& run : runs) {
            for (auto first = run.begin(); first + 1 < run.end();) {
                const auto last = std::find_if(first + 1, run.end() - 1,
                                               [&](int unit) { return settled_[crossLineOf_[unit]]; });
                spread({first, last + 1});
                first = last;
            }
            for (const int unit : run)
                settled_[crossLineOf_[unit]] = true;
        }
    }

private:
    [[nodiscard]] Extent extent(int unit) const { return extentOf(plan_.box(unit), axis_); }
    [[nodiscard]] double gapAfter(const Line& line, std::size_t i) const {
        return extent(line[i + 1]).start - extent(line[i]).end;
    }

    void addRuns(const Line& line, std::vector<Line>& runs) const {
        for (std::size_t first = 0, last = 0; first + 2 < line.size(); first = std::max(last, first + 1)) {
            Extent gaps{gapAfter(line, first), gapAfter(line, first)};
            for (last = first;
                 last + 1 < line.size() && plan_.parent(line[last + 1]) == plan_.parent(line[first]) &&
                 phaseOf_[line[last + 1]] == phaseOf_[line[first]];
                 ++last) {
                gaps = {std::min(gaps.start, gapAfter(line, last)), std::max(gaps.end, gapAfter(line, last))};
                if (gaps.start <= 0 || gaps.length() > std::min(spacing::least, 0.4 * gaps.end))
                    break;
            }
            if (last - first >= 2)
                runs.emplace_back(line.begin() + static_cast<std::ptrdiff_t>(first),
                                  line.begin() + static_cast<std::ptrdiff_t>(last) + 1);
        }
    }

    /// Gaps that are even, or shapes at an even pitch, are left as they are.
    [[nodiscard]] bool isEven(const Line& run) const {
        const auto isConstant = [&](const auto& measure) {
            for (std::size_t i = 1; i + 1 < run.size(); ++i)
                if (std::abs(measure(i) - measure(0)) > 2)
                    return false;
            return true;
        };
        return isConstant([&](std::size_t i) { return gapAfter(run, i); }) ||
               isConstant([&](std::size_t i) { return extent(run[i + 1]).at(0.5) - extent(run[i]).at(0.5); });
    }

    [[nodiscard]] bool mayMove(int unit, QPointF offset) const {
        const QRectF moved = plan_.footprint(unit).translated(offset);
        const int parent = plan_.parent(unit);
        return (offset.isNull() || !held_[unit]) &&
               (parent == FloorPlan::none || plan_.body(parent).contains(moved)) &&
               std::ranges::none_of(plan_.members(parent), [&](int other) {
                   return plan_.isPresent(other) && crossLineOf_[other] != crossLineOf_[unit] &&
                          plan_.footprint(other).intersects(moved) && !plan_.box(other).contains(moved);
               });
    }

    void spread(const Line& run) {
        if (isEven(run))
            return;
        double total = 0;
        for (std::size_t i = 0; i + 1 < run.size(); ++i)
            total += gapAfter(run, i);
        std::vector<std::pair<int, QPointF>> moves;
        double behind = 0;
        for (std::size_t i = 1; i + 1 < run.size(); ++i) {
            behind += total / static_cast<double>(run.size() - 1) - gapAfter(run, i - 1);
            for (const int unit : crossLines_[crossLineOf_[run[i]]])
                moves.emplace_back(unit, onAxis(axis_, std::round(behind)));
        }
        if (std::ranges::all_of(moves, [&](const auto& move) { return mayMove(move.first, move.second); }))
            for (const auto& [unit, offset] : moves)
                plan_.shift(unit, offset);
    }

    FloorPlan& plan_;
    const std::vector<int>& phaseOf_;
    Axis axis_;
    std::vector<Line> crossLines_;
    std::vector<int> crossLineOf_;
    std::vector<bool> settled_;
    std::vector<bool> held_;
};

} // namespace

void lineUp(FloorPlan& plan, const std::vector<int>& units, Axis axis, const std::vector<bool>& held) {
    LineJoiner(plan, units, axis, held).settle();
}

void evenOutGaps(FloorPlan& plan, const std::vector<int>& units, Axis axis, const std::vector<int>& phaseOf,
                 const std::vector<bool>& held) {
    GapEvener(plan, units, axis, phaseOf, held).even(linesOf(plan, units, across(axis)));
}

} // namespace elbowroom
