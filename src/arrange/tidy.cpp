#include "arrange/tidy.h"

#include "arrange/fitting.h"
#include "arrange/make_room.h"
#include "arrange/phases.h"
#include "arrange/spacing.h"
#include "arrange/stand_in.h"
#include "base/polyline.h"
#include "model/outline.h"
#include "model/proximity.h"
#include "model/quantize.h"
#include "model/resolved_style.h"
#include "scene/text/shape_label.h"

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

class Tidier {
public:
    Tidier(const Page& page, const std::optional<QSet<QString>>& only, QSet<QString> keptFrames,
           const QSet<QString>& held)
        : plan_(page),
          keptFrames_(std::move(keptFrames)),
          phaseOf_(phaseOfEach(plan_)),
          notes_(stuckNotes(plan_)) {
        for (const Shape& shape : page.shapes)
            held_.push_back(held.contains(shape.id));
        notes_.removeIf([&](const auto& stuck) { return hidesLabel(stuck.key(), stuck.value()); });
        for (const int note : notes_.keys())
            plan_.setPresent(note, false);
        addUnits(FloorPlan::none, only, !only);
        // A free text is not aligned with steps, since that could put it on a line.
        std::ranges::copy_if(units_, std::back_inserter(leaves_), [&](int unit) {
            return !plan_.isFrame(unit) && (plan_.isLinked(unit) || !isBareText(plan_.shape(unit)));
        });
    }

    /// Iterates to a fixed point, since aligning can cause overlaps and parting them can disturb gaps.
    Page run(const Task& task) {
        constexpr int mostRounds = 40;
        for (int round = 0; round < mostRounds; ++round) {
            task.advance(round / (round + 2.0));
            const QList<QRectF> before = roundedBoxes();
            for (const Axis axis : bothAxes)
                LineJoiner(plan_, leaves_, axis, held_).settle();
            partOverlaps(task);
            carryNotes();
            std::ranges::for_each(frames_, [&](int frame) { fit(frame); });
            keepPhases(plan_);
            if (roundedBoxes() != before)
                continue;
            for (const Axis axis : bothAxes)
                GapEvener(plan_, leaves_, axis, phaseOf_, held_).even(linesOf(plan_, leaves_, across(axis)));
            if (roundedBoxes() == before)
                break;
        }
        carryNotes();
        return withChange(plan_.page(), plan_.change());
    }

private:
    [[nodiscard]] bool hidesLabel(int note, int step) const {
        return plan_.box(note).intersects(layOutLabel(plan_.shape(step)).box);
    }

    void carryNotes() {
        for (const auto& [note, step] : notes_.asKeyValueRange())
            plan_.shift(note, plan_.travel(step) - plan_.travel(note));
    }

    /// Collects the units to tidy below `parent`, and returns whether there are any.
    bool addUnits(int parent, const std::optional<QSet<QString>>& only, bool chosen) {
        bool any = false;
        for (const int member : plan_.members(parent)) {
            const bool own = chosen || only->contains(plan_.shape(member).id);
            if (isRow(member) || !plan_.isPresent(member))
                continue;
            if (own && !plan_.isLocked(member))
                units_.push_back(member);
            if (plan_.isFrame(member) && addUnits(member, only, own)) {
                if (!plan_.isLocked(member))
                    frames_.push_back(member);
                any = true;
            }
            any |= own;
        }
        return any;
    }

    /// Whether the unit is a row of a table or a class, which spans its container and must stay in place.
    [[nodiscard]] bool isRow(int unit) const {
        const int parent = plan_.parent(unit);
        return parent != FloorPlan::none && !plan_.isFrame(unit) &&
               plan_.box(unit).left() == plan_.box(parent).left() &&
               plan_.box(unit).width() == plan_.box(parent).width();
    }

    /// Rounds as a file does, so that a reopened page is as tidy.
    QList<QRectF> roundedBoxes() {
        QList<QRectF> boxes;
        for (int shape = 0; shape < plan_.size(); ++shape)
            plan_.setBox(shape, boxes.emplaceBack(quantized(plan_.box(shape))));
        return boxes;
    }

    /// A shape on a much larger one is there on purpose, and so is a text on anything.
    [[nodiscard]] bool clash(int one, int other) const {
        const auto liesOn = [&](int small, int large) {
            const QRectF& box = plan_.box(small);
            const QRectF& ground = plan_.box(large);
            return (plan_.shape(small).kind == Kind::Text && plan_.shape(large).kind != Kind::Text) ||
                   (ground.contains(box.center()) &&
                    4 * box.width() * box.height() <= ground.width() * ground.height()) ||
                   (plan_.isFrame(large) && ground.contains(box) && ground != box);
        };
        const bool comparable =
            plan_.parent(one) == plan_.parent(other) || !(plan_.isFrame(one) || plan_.isFrame(other));
        const double seam = plan_.isFrame(one) && plan_.isFrame(other) ? laneTolerance : 0.005;
        return comparable && grownBy(plan_.footprint(one), -seam).intersects(plan_.footprint(other)) &&
               !liesOn(one, other) && !liesOn(other, one) && !onlyBoxesMeet(one, other);
    }

    /// Pictures such as triangles with shapes on them may be fitted into each other's empty corners.
    [[nodiscard]] bool onlyBoxesMeet(int one, int other) const {
        const auto border = [&](int unit) {
            return closedOutline(plan_.shape(unit)).translated(plan_.travel(unit));
        };
        return (isPicture(plan_, one) || isPicture(plan_, other)) && !border(one).intersects(border(other));
    }

    void partOverlaps(const Task& task) {
        std::vector<int> order = units_;
        std::ranges::stable_sort(order, {}, [&](int unit) { return plan_.footprint(unit).top(); });
        for (auto one = order.begin(); one != order.end(); ++one) {
            for (auto other = one + 1;
                 other != order.end() && plan_.footprint(*other).top() < plan_.footprint(*one).bottom();
                 ++other) {
                if (!clash(*one, *other))
                    continue;
                task.check();
                pushApart(plan_, *one, *other);
            }
        }
    }

    /// Lanes and pools only grow, since others depend on their sizes.
    [[nodiscard]] bool mayShrink(int frame) const {
        const auto hasRole = [&](int shape) { return plan_.shape(shape).role.has_value(); };
        return !hasRole(frame) && !keptFrames_.contains(plan_.shape(frame).id) &&
               std::ranges::none_of(plan_.members(frame), hasRole) &&
               resolvedStyle(plan_.shape(frame)).titleBand != TitleBand::Left;
    }

    void fit(int frame) {
        QRectF content;
        for (const int member : plan_.members(frame))
            if (plan_.isPresent(member) || notes_.contains(member))
                content |= plan_.footprint(member);
        QRectF box = plan_.box(frame);
        if (std::ranges::find(units_, frame) != units_.end() && mayShrink(frame)) {
            box = content + paddingOf(plan_.shape(frame));
            const double lack =
                std::max(0.0, titleTextSize(plan_.shape(frame)).width() + spacing::padding - box.width());
            box.adjust(-std::ceil(lack / 2), 0, std::ceil(lack / 2), 0);
        } else {
            const bool holdsLanes = std::ranges::any_of(
                plan_.members(frame), [&](int member) { return isLane(plan_.shape(member)); });
            for (const Side side : fourSides) {
                const double excess = extentToward(content, outward(side)).end -
                                      extentToward(plan_.box(frame), outward(side)).end;
                if (excess > (holdsLanes ? laneTolerance : 0.25))
                    box = withEdgeMoved(box, side, spacing::upToGrid(excess + spacing::padding));
            }
        }
        if (quantized(box) != quantized(plan_.box(frame)))
            growUnit(plan_, frame, box);
    }

    FloorPlan plan_;
    QSet<QString> keptFrames_;
    std::vector<int> phaseOf_; ///< By shape. Gaps are evened only within a phase.
    QMap<int, int> notes_;   ///< The step of each note that is stuck to one. These notes are in nobody's way.
    std::vector<bool> held_; ///< By shape.
    std::vector<int> units_;
    std::vector<int> leaves_;
    std::vector<int> frames_; ///< The containers around the units, innermost first.
};

} // namespace

Page tidied(const Page& page, const std::optional<QSet<QString>>& only, const Task& task,
            const QSet<QString>& keptFrames, const QSet<QString>& held) {
    return Tidier(page, only, keptFrames, held).run(task);
}

} // namespace elbowroom
