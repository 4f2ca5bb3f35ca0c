#include "layout/label_search.h"

#include <memory_resource>
#include <set>

namespace elbowroom::layered {
namespace {

using namespace plane;

// Costs count in pixels of distance from the preferred place.

/// A line parallel to a segment, on which the label's centre may lie.
struct LabelRow {
    int side = 0;   ///< 0 is on the segment itself; 1 is above or right of it.
    double gap = 0; ///< Between the segment and the label.
    int cost = 0;
    /// Of half the label, by which its centre lies aside. Below 1, the line still runs through it.
    double share = 1;

    [[nodiscard]] bool isOnLine() const { return side == 0 || share < 1; }
};
// Rows that are partly on the line let a wide label pass between lines on both sides. The outer rows are for
// a label that is longer than the gap between its shapes.
constexpr std::array<LabelRow, 17> labelRows{{{0, 0, 0},
                                              {1, 2, 30},
                                              {-1, 2, 36},
                                              {1, 0, 100, 0.25},
                                              {-1, 0, 101, 0.25},
                                              {1, 0, 104, 0.5},
                                              {-1, 0, 105, 0.5},
                                              {1, 0, 108, 0.75},
                                              {-1, 0, 109, 0.75},
                                              {1, 14, 1500},
                                              {-1, 14, 1510},
                                              {1, 24, 1600},
                                              {-1, 24, 1610},
                                              {1, 34, 1700},
                                              {-1, 34, 1710},
                                              {1, 46, 1800},
                                              {-1, 46, 1810}}};

constexpr double farthestSlide = 1500;
constexpr std::size_t mostObstacles = 1000;
// Being this near a line costs more than stepping beside one's own. So the outer labels of a
// bundle leave its inner lines free for theirs, and labels keep off corners.
constexpr double lineMargin = 10;
constexpr int lineMarginCost = 90;
constexpr int betweenLinesCost = 500; ///< Beside its own line and near another, a label could be either's.
constexpr int onTrunkCost = 2500;     ///< Beside a trunk, a label could belong to any of its connectors.
constexpr double startStub = 6;
constexpr double arrowStub = 14;

int costOf(Clutter clutter, const LabelRow& row) {
    const bool onLine = row.isOnLine();
    switch (clutter) {
    case Clutter::Border: return 1000;
    case Clutter::OwnLine: return 120;
    // A label that lies beside its own line and on another seems to belong to the other.
    case Clutter::OtherLine: return onLine ? 1700 : 2000;
    case Clutter::OwnEnd: return onLine ? 800 : 0;
    case Clutter::Label: return 20'000;
    case Clutter::Shape: return 10'000;
    }
    return 0;
}

double marginOf(Clutter clutter) {
    switch (clutter) {
    case Clutter::Shape: return 3;
    case Clutter::Border:
    case Clutter::Label: return 2;
    case Clutter::OwnLine:
    case Clutter::OtherLine: return 0.75;
    default: return 0;
    }
}

/// How far a box of that size reaches from its centre in a direction.
double halfExtent(Size size, Point direction) {
    return (std::abs(direction.x) * size.width + std::abs(direction.y) * size.height) / 2;
}

/// Where on `path` the label's centre would make the label cover the obstacle.
std::optional<Stretch> coveringStretch(const Line& path, Size size, const LabelObstacle& obstacle,
                                       double margin) {
    const double x = size.width / 2 + margin;
    const double y = size.height / 2 + margin;
    std::optional<Stretch> stretch = stretchWithin(path, grownBy(obstacle.box, x, y));
    if (!stretch || !obstacle.line)
        return stretch;
    const Point normal = rightOf(directionOf(*obstacle.line));
    const double reach = halfExtent(size, normal) + margin;
    const double offset = dot(path.from - obstacle.line->from, normal);
    const double pace = dot(directionOf(path), normal);
    if (std::abs(pace) < 1e-9)
        return std::abs(offset) < reach ? stretch : std::nullopt;
    stretch->from = std::max(stretch->from, -offset / pace - reach / std::abs(pace));
    stretch->to = std::min(stretch->to, -offset / pace + reach / std::abs(pace));
    return stretch->from < stretch->to ? stretch : std::nullopt;
}

/// The connector's own branch, between the trunks at its ends. The whole route if they leave none.
Stretch ownStretchOf(const LabelProblem& problem) {
    double length = 0;
    for (std::size_t index = 1; index < problem.route.size(); ++index)
        length += lengthOf({problem.route[index - 1], problem.route[index]});
    const Stretch own{problem.shared[0], length - problem.shared[1]};
    return own.from < own.to ? own : Stretch{0, length};
}

/// The labels of a fork read best in a row, each on the segment that reaches its own shape, and so do those
/// of a join. Unset if the route is in no trunk, or in two, or that segment is too short.
std::optional<double> middleOfBranch(const LabelProblem& problem, Stretch own) {
    const std::vector<Point>& route = problem.route;
    const bool forks = problem.shared[0] > 0;
    const Line branch = forks ? Line{route.rbegin()[1], route.back()} : Line{route[0], route[1]};
    const double length = std::min(lengthOf(branch), own.to - own.from);
    if (forks == (problem.shared[1] > 0) ||
        length < 2 * halfExtent(problem.size, directionOf(branch)) + 2 * lineMargin)
        return std::nullopt;
    return forks ? own.to - length / 2 : own.from + length / 2;
}

/// The layout marks the room that it has left for a label by a point at which the route goes straight on.
std::optional<double> distanceToMark(const std::vector<Point>& route) {
    double distance = 0;
    for (std::size_t index = 1; index + 1 < route.size(); ++index) {
        distance += lengthOf({route[index - 1], route[index]});
        if (isInLine(route, index))
            return distance;
    }
    return std::nullopt;
}

/// The distance along the route at which the label would best lie.
double preferredDistance(const LabelProblem& problem, Stretch own) {
    constexpr double branchGap = 16;
    if (const std::optional<double> mark =
            problem.share == 0.5 ? distanceToMark(problem.route) : std::nullopt)
        return *mark;
    const double even = own.from + problem.share * (own.to - own.from);
    const bool mayLineUp = problem.share == 0.5 && (!problem.isAnswer || problem.shared[0] > 0);
    if (const std::optional<double> middle = mayLineUp ? middleOfBranch(problem, own) : std::nullopt)
        return *middle;
    if (!problem.isAnswer)
        return even;
    Line segment;
    double passed = 0;
    for (std::size_t index = 1; index < problem.route.size() && passed <= own.from; ++index) {
        segment = {problem.route[index - 1], problem.route[index]};
        passed += lengthOf(segment);
    }
    return std::min(even, own.from + branchGap + halfExtent(problem.size, directionOf(segment)));
}

/// The connectors of a trunk lie on one line, which is no worse to cover than a single one. Lines are cut to
/// the area first, which makes those that pass right through it equal.
void mergeCoincidentLines(std::vector<LabelObstacle>& obstacles, const Box& area) {
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::set<std::array<double, 4>> seen(&memory);
    auto latest = seen.end(); // As a hint, it makes a long run of equal lines quick.
    std::erase_if(obstacles, [&](const LabelObstacle& obstacle) {
        const Box& box = obstacle.box;
        if (obstacle.clutter != Clutter::OtherLine || (box.width != 0 && box.height != 0))
            return false;
        const std::size_t known = seen.size();
        latest = seen.insert(latest, {std::max(box.x, area.x), std::max(box.y, area.y),
                                      std::min(box.x + box.width, area.x + area.width),
                                      std::min(box.y + box.height, area.y + area.height)});
        return seen.size() == known;
    });
}

/// The search of bestLabelSpot().
class LabelSearch {
public:
    LabelSearch(const LabelProblem& problem, const ClutterFinder& finder)
        : route_(cornersOf(problem.route)),
          own_(ownStretchOf(problem)),
          size_(problem.size),
          preferred_(preferredDistance(problem, own_)),
          finder_(finder) {}

    LabelSpot run() {
        for (const Leg& leg : legsNearestFirst())
            if (leg.distance < std::min(bestCost_, farthestSlide))
                searchLeg(leg);
        return {
            {bestCentre_.x - size_.width / 2, bestCentre_.y - size_.height / 2, size_.width, size_.height},
            std::min(bestCost_, double{onTrunkCost}) / costOf(Clutter::Border, {})};
    }

private:
    struct Leg {
        std::size_t index = 0;
        Line segment;
        double preferred = 0; ///< From the segment's start; may lie beyond either end.
        double distance = 0;  ///< From there to the segment.
    };

    [[nodiscard]] std::vector<Leg> legsNearestFirst() const {
        std::vector<Leg> legs;
        double preferred = preferred_;
        for (std::size_t index = 0; index + 1 < route_.size(); ++index) {
            const Line segment{route_[index], route_[index + 1]};
            legs.push_back(
                {index, segment, preferred, std::max({0.0, -preferred, preferred - lengthOf(segment)})});
            preferred -= lengthOf(segment);
        }
        std::ranges::stable_sort(legs, {}, &Leg::distance);
        return legs;
    }

    void searchLeg(const Leg& leg) {
        const Point direction = directionOf(leg.segment);
        Point normal = rightOf(direction);
        if (normal.x - normal.y < 0)
            normal = normal * -1;
        const Stretch range{std::max(0.0, leg.preferred - farthestSlide),
                            std::min(lengthOf(leg.segment), leg.preferred + farthestSlide)};
        const Point start = leg.segment.from;
        gather(leg, boundsOf({start + direction * range.from, start + direction * range.to}));
        for (const LabelRow& row : labelRows) {
            if (leg.distance + row.cost >= bestCost_)
                break;
            if (row.share < 1 && std::abs(normal.x) < 0.5) // A level line must meet the middle of the text.
                continue;
            const Point offset = normal * row.side * (halfExtent(size_, normal) * row.share + row.gap);
            searchRow({leg.segment.from + offset, leg.segment.to + offset}, range, leg, row);
        }
    }

    void gather(const Leg& leg, const Box& area) {
        obstacles_.clear();
        obstacles_.reserve(32);
        const Box reach = grownBy(area, labelReach(size_), labelReach(size_));
        finder_(reach, obstacles_);
        mergeCoincidentLines(obstacles_, reach);
        if (obstacles_.size() > mostObstacles) // No place would be clear, and looking for one is slow.
            obstacles_.clear();
        for (std::size_t index = 0; index + 1 < route_.size(); ++index) {
            const Line segment{route_[index], route_[index + 1]};
            if (index != leg.index)
                obstacles_.push_back({Clutter::OwnLine, boundsOf(segment), segment});
        }
        const auto addEnd = [&](Point tip, Point inward, double length) {
            const Line tail{tip, tip + directionOf({tip, inward}) * length};
            obstacles_.push_back({Clutter::OwnEnd, boundsOf(tail), tail});
        };
        addEnd(route_.front(), route_[1], startStub);
        addEnd(route_.back(), route_[route_.size() - 2], arrowStub);
    }

    /// Sweeps along the row. The cost is level between the edges of the obstacles, so each level
    /// piece has one best point: the one nearest to the preferred place.
    void searchRow(const Line& path, Stretch range, const Leg& leg, const LabelRow& row) {
        const double preferred = leg.preferred;
        std::vector<std::pair<double, int>> steps;
        steps.reserve(4 * obstacles_.size() + 3);
        steps.emplace_back(range.to, 0);
        const auto charge = [&](const LabelObstacle& obstacle, double margin, int cost) {
            const auto stretch = coveringStretch(path, size_, obstacle, margin);
            if (stretch && stretch->from < range.to && stretch->to > range.from) {
                steps.emplace_back(stretch->from, cost);
                steps.emplace_back(std::min(stretch->to, range.to), -cost);
            }
        };
        const double widestMargin = std::max(lineMargin, row.gap);
        const Box swept =
            grownBy(boundsOf(path), size_.width / 2 + widestMargin, size_.height / 2 + widestMargin);
        for (const LabelObstacle& obstacle : obstacles_) {
            if (!touches(swept, obstacle.box))
                continue;
            // No other line may be nearer to the label than its own.
            const double nearer = obstacle.clutter == Clutter::OtherLine ? row.gap - 0.25 : 0;
            charge(obstacle, std::max(marginOf(obstacle.clutter), nearer), costOf(obstacle.clutter, row));
            if (obstacle.clutter == Clutter::OwnLine || obstacle.clutter == Clutter::OtherLine)
                charge(obstacle, lineMargin,
                       obstacle.clutter == Clutter::OtherLine && !row.isOnLine() ? betweenLinesCost
                                                                                 : lineMarginCost);
            if (obstacle.clutter == Clutter::Label) // Two that lie close together would read as one.
                charge(obstacle, lineMargin - 2, betweenLinesCost / 2);
        }
        const double passed = preferred_ - preferred;
        const Stretch own{std::max(own_.from - passed, range.from), std::min(own_.to - passed, range.to)};
        if (own.from < own.to)
            steps.insert(steps.end(), {{own.from, -onTrunkCost}, {own.to, onTrunkCost}});
        std::ranges::sort(steps);
        double from = range.from;
        long long level = row.cost + onTrunkCost;
        for (const auto& [position, rise] : steps) {
            if (position > from) {
                const double along = std::clamp(preferred, from, position);
                consider(path.from + directionOf(path) * along, level + std::abs(along - preferred));
                from = position;
            }
            level += rise;
        }
    }

    void consider(Point centre, double cost) {
        if (cost < bestCost_) {
            bestCost_ = cost;
            bestCentre_ = centre;
        }
    }

    std::vector<Point> route_;
    Stretch own_;
    Size size_;
    double preferred_;
    const ClutterFinder& finder_;
    std::vector<LabelObstacle> obstacles_;
    double bestCost_ = std::numeric_limits<double>::infinity();
    Point bestCentre_ = route_.front();
};

} // namespace

std::vector<LabelObstacle> bordersOf(const Box& box) {
    return {{Clutter::Border, {box.x, box.y, box.width, 0}},
            {Clutter::Border, {box.x, box.y, 0, box.height}},
            {Clutter::Border, {box.x, box.y + box.height, box.width, 0}},
            {Clutter::Border, {box.x + box.width, box.y, 0, box.height}}};
}

double labelReach(Size size) {
    return std::hypot(size.width, size.height) + 2 * labelRows.back().gap + lineMargin;
}

LabelSpot bestLabelSpot(const LabelProblem& problem, const ClutterFinder& finder) {
    return LabelSearch(problem, finder).run();
}

} // namespace elbowroom::layered
