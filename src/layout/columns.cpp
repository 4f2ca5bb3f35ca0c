#include "layout/simplex.h"
#include "layout/stages.h"

#include <algorithm>
#include <set>
#include <utility>

namespace elbowroom::layered {
namespace {

constexpr double lineGap = 20;
constexpr double clusterGap = 30;
constexpr double titleMargin = 10; ///< Between a title and a line.

int inSteps(double length) {
    return static_cast<int>(std::lround(length / grid));
}

class ColumnProblem {
public:
    ColumnProblem(Chart& chart, Rows& rows)
        : chart_(chart),
          rows_(rows),
          spots_(rows.items.size()),
          borders_(chart.size()),
          paddings_(chart.size()),
          entries_(chart.size()) {
        for (const std::vector<int>& row : rows.rows)
            for (const int index : row)
                joinColumn(index);
        widenForLabels();
        findEntries();
        fixed_ = Simplex(columns_);
        padClusters();
        for (const std::vector<int>& row : rows.rows)
            for (std::size_t place = 1; place < row.size(); ++place)
                keepApart(row[place - 1], row[place], distanceBetween(row[place - 1], row[place]));
        for (int part = Chart::root + 1; part < chart.size(); ++part)
            if (chart.parts[part].isCluster())
                shapeCluster(part);
        if (chart.alignment == Alignment::Compact)
            narrowChart();
    }

    void solve() {
        Simplex simplex = fixed_;
        for (const Rows::Segment& segment : rows_.segments) {
            const Spot upper = spots_[segment.upper];
            const Spot lower = spots_[segment.lower];
            const int distance =
                inSteps(segment.upperPort - segment.lowerPort + segment.offset) + upper.offset - lower.offset;
            if (upper.column != lower.column)
                simplex.attract(upper.column, lower.column, distance, pullOf(segment));
        }
        for (int leaf = 0; leaf < chart_.size(); ++leaf)
            if (item(leaf).beside != none && spots_[leaf].column != spots_[item(leaf).beside].column)
                simplex.attract(spots_[leaf].column, spots_[item(leaf).beside].column, 0, segmentCost);
        centreStackedClusters(simplex);
        const std::vector<int> places = simplex.solve();
        for (const std::vector<int>& row : rows_.rows)
            for (const int index : row)
                rows_.items[index].x = grid * (places[spots_[index].column] + spots_[index].offset);
    }

    /// A table's rows are off the grid, so the lower table of a straight segment moves by what is left over.
    void alignPorts() {
        for (const std::vector<int>& row : rows_.rows) {
            for (const int index : row) {
                for (const int up : item(index).up) {
                    const Rows::Segment& segment = rows_.segments[up];
                    const double jog =
                        item(segment.upper).x + segment.upperPort - item(index).x - segment.lowerPort;
                    if (segment.straight && std::abs(jog) < grid)
                        rows_.items[index].x += jog;
                }
            }
        }
    }

    void writeBoxes() {
        for (int index = Chart::root + 1; index < chart_.size(); ++index) {
            Chart::Part& part = chart_.parts[index];
            Box& box = part.placed.box;
            box.x = part.isCluster() ? item(borders_[index].first).x : item(index).x - part.size.width / 2;
            box.width = part.isCluster() ? item(borders_[index].second).x - box.x : part.size.width;
        }
        widenClusters(chart_, rows_);
        for (int index = Chart::root + 1; index < chart_.size(); ++index) {
            Chart::Part& part = chart_.parts[index];
            const double middle = part.placed.box.x + part.placed.box.width / 2;
            part.placed.titleAside = std::ranges::any_of(entries_[index], [&](const Entry& entry) {
                return std::abs(item(entry.item).x + entry.port - middle) < part.titleWidth / 2 + titleMargin;
            });
        }
    }

private:
    static constexpr int segmentCost = 4;
    static constexpr int widthCost = 6;

    struct Spot {
        int column = 0;
        int offset = 0; ///< In steps of the grid.
    };
    /// Where a line runs through the edge of a cluster that has its title.
    struct Entry {
        int item = 0;
        double port = 0;
    };

    [[nodiscard]] const Rows::Item& item(int index) const { return rows_.items[index]; }

    /// In a compact drawing, only borders and the middles of long edges have to be straight.
    [[nodiscard]] bool isRigid(const Rows::Segment& segment) const {
        return segment.straight && (chart_.alignment != Alignment::Compact ||
                                    (item(segment.upper).role != Rows::Role::Leaf &&
                                     item(segment.lower).role != Rows::Role::Leaf &&
                                     item(segment.upper).cluster == item(segment.lower).cluster));
    }

    [[nodiscard]] int pullOf(const Rows::Segment& segment) const {
        if (segment.straight)
            return segmentCost * (item(segment.upper).cluster == item(segment.lower).cluster ? 7 : 2);
        return segment.offset == 0 ? segmentCost : 2 * segmentCost;
    }

    void narrowChart() {
        const int left = fixed_.addVariable();
        const int right = fixed_.addVariable();
        for (const std::vector<int>& row : rows_.rows) {
            if (row.empty())
                continue;
            const auto half = [&](int index) { return inSteps(item(index).size.width / 2); };
            fixed_.require(left, spots_[row.front()].column, half(row.front()) - spots_[row.front()].offset);
            fixed_.require(spots_[row.back()].column, right, half(row.back()) + spots_[row.back()].offset);
        }
        fixed_.shorten(left, right, std::int64_t{6} * segmentCost);
    }

    /// A centre is no variable, so the left borders are drawn to where the last round's widths would need
    /// them.
    void centreStackedClusters(Simplex& simplex) const {
        const auto widthOf = [&](int cluster) {
            return item(borders_[cluster].second).x - item(borders_[cluster].first).x;
        };
        for (const auto& [upper, lower] : stackedClusters(chart_))
            simplex.attract(spots_[borders_[upper].first].column, spots_[borders_[lower].first].column,
                            inSteps((widthOf(upper) - widthOf(lower)) / 2),
                            chart_.alignment == Alignment::Compact ? widthCost - 1 : 1);
    }

    void joinColumn(int index) {
        const Rows::Item& joining = item(index);
        const auto straight =
            std::ranges::find_if(joining.up, [&](int segment) { return isRigid(rows_.segments[segment]); });
        if (straight == joining.up.end()) {
            spots_[index] = {columns_++};
        } else {
            const Rows::Segment& segment = rows_.segments[*straight];
            spots_[index] = {spots_[segment.upper].column,
                             spots_[segment.upper].offset + inSteps(segment.upperPort - segment.lowerPort)};
        }
        if (joining.isBorder())
            (joining.role == Rows::Role::LeftBorder ? borders_[joining.part].first
                                                    : borders_[joining.part].second) = index;
    }

    /// A label lies on the end of its segment that it has to itself, and may be wider than the item there.
    void widenForLabels() {
        for (const Rows::Segment& segment : rows_.segments) {
            Rows::Item& end = rows_.items[item(segment.lower).up.size() == 1 ? segment.lower : segment.upper];
            end.size.width =
                std::max(end.size.width,
                         segment.label.width - (chart_.horizontal && end.role == Rows::Role::Leaf ? 30 : 10));
        }
    }

    void findEntries() {
        for (const Rows::Segment& segment : rows_.segments) {
            for (const bool atBottom : {false, true}) {
                const Entry entry = atBottom ? Entry{segment.upper, segment.upperPort}
                                             : Entry{segment.lower, segment.lowerPort};
                for (int outer = item(entry.item).cluster; outer != none;
                     outer = chart_.parts[outer].parent) {
                    const Chart::Part& part = chart_.parts[outer];
                    if (part.titleWidth > 0 && part.titleAtBottom == atBottom &&
                        part.titleRank() == item(entry.item).rank)
                        entries_[outer].push_back(entry);
                }
            }
        }
    }

    /// A cluster that is wider than its members need has them in its middle.
    void padClusters() {
        std::vector<double> widest(chart_.size());
        for (const std::vector<int>& row : rows_.rows) {
            std::vector<double> open{0};
            for (const int index : row) {
                double width = item(index).size.width;
                if (item(index).role == Rows::Role::LeftBorder) {
                    open.push_back(0);
                    continue;
                }
                if (item(index).role == Rows::Role::RightBorder) {
                    const Chart::Part& part = chart_.parts[item(index).part];
                    widest[item(index).part] = std::max(widest[item(index).part], open.back());
                    width = std::max(part.size.width, open.back() + part.padding.left + part.padding.right);
                    open.pop_back();
                }
                open.back() += width + (open.back() > 0 ? lineGap : 0);
            }
        }
        for (int index = 0; index < chart_.size(); ++index) {
            const Chart::Part& part = chart_.parts[index];
            const double spare = part.size.width - widest[index] - part.padding.left - part.padding.right;
            const double extra = part.lane ? 0 : std::max(spare, 0.0) / 2;
            paddings_[index] = {part.padding.left + extra, part.padding.right + extra};
        }
    }

    [[nodiscard]] double distanceBetween(int leftIndex, int rightIndex) const {
        using Role = Rows::Role;
        const Rows::Item& left = item(leftIndex);
        const Rows::Item& right = item(rightIndex);
        // The label of a link that leaves by a side lies between the leaf and its dummy node.
        const auto halfOf = [](const Rows::Item& one, const Rows::Item& other) {
            const bool leavesOther = one.role == Role::Dummy && one.part != none;
            if (!leavesOther)
                return one.size.width / 2;
            return other.role == Role::Leaf && other.part == one.part ? one.size.width : 0;
        };
        const double halves = halfOf(left, right) + halfOf(right, left);
        if (left.beside == rightIndex || right.beside == leftIndex)
            return halves + std::max({chart_.spacing.siblings, left.besideGap, right.besideGap});
        if (left.role == Role::LeftBorder)
            return halves + paddings_[left.part].first;
        if (right.role == Role::RightBorder)
            return halves + left.clearance + paddings_[right.part].second;
        if (left.role == Role::Dummy || right.role == Role::Dummy)
            return halves + lineGap + std::max(left.clearance, right.clearance);
        if (left.isBorder() && chart_.parts[left.part].lane)
            return 0;
        return halves + (left.isBorder() || right.isBorder() ? clusterGap : chart_.spacing.siblings);
    }

    void keepApart(int left, int right, double distance) {
        fixed_.require(spots_[left].column, spots_[right].column,
                       inSteps(upToGrid(distance)) + spots_[left].offset - spots_[right].offset);
    }

    void shapeCluster(int cluster) {
        const Chart::Part& part = chart_.parts[cluster];
        const auto [left, right] = borders_[cluster];
        keepApart(left, right, part.size.width);
        fixed_.shorten(spots_[left].column, spots_[right].column,
                       widthCost * (part.lane ? chart_.size() : 1));
        for (const Entry& entry : entries_[cluster])
            keepApart(left, entry.item, part.titleRoom() - entry.port);
        // A lane's steps keep to its middle, or as far from its edges in a lane that has grown.
        for (const int member : part.members) {
            if (part.lane && !chart_.parts[member].isCluster()) {
                keepApart(left, member, part.size.width / 2);
                keepApart(member, right, part.size.width / 2);
            }
        }
    }

    Chart& chart_;
    Rows& rows_;
    int columns_ = 0;
    std::vector<Spot> spots_;
    std::vector<std::pair<int, int>> borders_;        ///< A left and a right item of each cluster.
    std::vector<std::pair<double, double>> paddings_; ///< Left and right.
    std::vector<std::vector<Entry>> entries_;
    Simplex fixed_{0}; ///< The constraints and costs that are the same in every round.
};

/// Sets the offsets that would centre each fan's item on the far ends. Returns whether any changed.
bool recentre(Rows& rows, const std::vector<Fan>& fans) {
    bool changed = false;
    for (const Fan& fan : fans) {
        const auto farX = [&](int segment) { return rows.farX(segment, fan.way); };
        const double middle = upToGrid((farX(fan.segments.front()) + farX(fan.segments.back())) / 2);
        for (const int segment : fan.segments) {
            const double offset = (farX(segment) - middle -
                                   (rows.segments[segment].isGuided ? rows.ownPort(segment, fan.way) : 0)) *
                                  (fan.way == Way::Down ? 1 : -1);
            changed |= std::exchange(rows.segments[segment].offset, offset) != offset;
        }
    }
    return changed;
}

/// Closes whatever the search has left between lanes.
void joinLanes(Chart& chart) {
    for (const Chart::Part& pool : chart.parts) {
        double end = pool.placed.box.x + pool.placed.box.width;
        for (auto lane = pool.members.rbegin(); lane != pool.members.rend() && chart.parts[*lane].lane;
             ++lane) {
            Box& box = chart.parts[*lane].placed.box;
            if (*lane == pool.members.front())
                box.x = pool.placed.box.x;
            box.width = std::exchange(end, box.x) - box.x;
        }
    }
}

} // namespace

std::vector<std::pair<int, int>> stackedClusters(const Chart& chart) {
    std::set<std::pair<int, int>> pairs;
    std::vector<int> fed(chart.size());
    std::vector<int> feeders(chart.size());
    for (const Chart::Edge& edge : chart.edges) {
        const auto [from, to] = siblingsAbove(chart.parts, edge.from, edge.to);
        if (from != edge.from && to != edge.to && chart.parts[from].lastRank < chart.parts[to].firstRank &&
            pairs.emplace(from, to).second) {
            ++fed[from];
            ++feeders[to];
        }
    }
    std::erase_if(pairs, [&](const auto& pair) { return fed[pair.first] > 1 || feeders[pair.second] > 1; });
    return {pairs.begin(), pairs.end()};
}

void placeColumns(Chart& chart, Rows& rows, const std::vector<Fan>& fans, const Task& task) {
    // Each round centres one more level of a tree.
    const int mostRounds = rows.items.size() < 500 ? 8 : 3;
    ColumnProblem problem(chart, rows);
    int rounds = 0;
    do {
        task.check();
        problem.solve();
    } while (++rounds < mostRounds &&
             (recentre(rows, fans) || (rounds == 1 && !stackedClusters(chart).empty())));
    problem.alignPorts();
    problem.writeBoxes();
    joinLanes(chart);
}

} // namespace elbowroom::layered
