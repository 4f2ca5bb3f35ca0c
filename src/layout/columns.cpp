#include "layout/columns.h"

#include "layout/simplex.h"

#include <algorithm>
#include <utility>

namespace elbowroom::layered {
namespace {

constexpr double leafGap = 40;
constexpr double lineGap = 20;
constexpr double clusterGap = 30;
constexpr double titleMargin = 10; ///< Between a title and a border, or a line.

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
    }

    void solve() {
        Simplex simplex = fixed_;
        for (const Rows::Hop& hop : rows_.hops) {
            const Spot upper = spots_[hop.upper];
            const Spot lower = spots_[hop.lower];
            const int distance =
                inSteps(hop.upperPort - hop.lowerPort + hop.offset) + upper.offset - lower.offset;
            if (upper.column != lower.column)
                simplex.attract(upper.column, lower.column, distance,
                                hop.offset == 0 ? hopCost : 2 * hopCost);
        }
        const std::vector<int> places = simplex.solve();
        for (const std::vector<int>& row : rows_.rows)
            for (const int index : row)
                rows_.items[index].x = grid * (places[spots_[index].column] + spots_[index].offset);
    }

    void writeBoxes() {
        for (int index = Chart::root + 1; index < chart_.size(); ++index) {
            Chart::Part& part = chart_.parts[index];
            Box& box = part.placed.box;
            box.x = part.isCluster() ? item(borders_[index].first).x : item(index).x - part.size.width / 2;
            box.width = part.isCluster() ? item(borders_[index].second).x - box.x : part.size.width;
            part.placed.titleAside = std::ranges::any_of(entries_[index], [&](const Entry& entry) {
                return std::abs(item(entry.item).x + entry.port - box.x - box.width / 2) <
                       part.titleWidth / 2 + titleMargin;
            });
        }
    }

private:
    static constexpr int hopCost = 4;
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

    void joinColumn(int index) {
        const Rows::Item& joining = item(index);
        const auto straight =
            std::ranges::find_if(joining.up, [&](int hop) { return rows_.hops[hop].straight; });
        if (straight == joining.up.end()) {
            spots_[index] = {columns_++};
        } else {
            const Rows::Hop& hop = rows_.hops[*straight];
            spots_[index] = {spots_[hop.upper].column,
                             spots_[hop.upper].offset + inSteps(hop.upperPort - hop.lowerPort)};
        }
        if (joining.isBorder())
            (joining.role == Rows::Role::LeftBorder ? borders_[joining.part].first
                                                    : borders_[joining.part].second) = index;
    }

    /// A label lies on the end of its hop that it has to itself, and may be wider than the item there.
    void widenForLabels() {
        for (const Rows::Hop& hop : rows_.hops) {
            Rows::Item& end = rows_.items[item(hop.lower).up.size() == 1 ? hop.lower : hop.upper];
            end.size.width =
                std::max(end.size.width, hop.label.width - (end.role == Rows::Role::Leaf ? 30 : 10));
        }
    }

    void findEntries() {
        for (const Rows::Hop& hop : rows_.hops) {
            for (const bool atBottom : {false, true}) {
                const Entry entry =
                    atBottom ? Entry{hop.upper, hop.upperPort} : Entry{hop.lower, hop.lowerPort};
                for (int outer = item(entry.item).cluster; outer != none;
                     outer = chart_.parts[outer].parent) {
                    const Chart::Part& part = chart_.parts[outer];
                    const int edgeRank = atBottom ? part.lastRank : part.firstRank;
                    if (part.titleWidth > 0 && part.titleAtBottom == atBottom &&
                        edgeRank == item(entry.item).rank)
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
        const auto halfOf = [](const Rows::Item& one, const Rows::Item& other) {
            const bool leavesOther = one.role == Role::Line && one.part != none;
            if (!leavesOther)
                return one.size.width / 2;
            return other.role == Role::Leaf && other.part == one.part ? one.size.width
                                                                      : 0; // Its label lies between.
        };
        const double halves = halfOf(left, right) + halfOf(right, left);
        if (left.beside == rightIndex || right.beside == leftIndex)
            return halves + std::max({leafGap, left.besideGap, right.besideGap});
        if (left.role == Role::LeftBorder)
            return halves + paddings_[left.part].first;
        if (right.role == Role::RightBorder)
            return halves + paddings_[right.part].second;
        if (left.role == Role::Line || right.role == Role::Line)
            return halves + lineGap;
        if (left.isBorder() && chart_.parts[left.part].lane)
            return 0;
        return halves + (left.isBorder() || right.isBorder() ? clusterGap : leafGap);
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
            keepApart(left, entry.item, part.titleWidth + 2 * titleMargin - entry.port);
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
    Simplex fixed_{0}; ///< All but the pull of the hops.
};

/// Asks each fan's hops for the places that centre it on its far ends as they are now. False if they did.
bool recentre(Rows& rows, const std::vector<Fan>& fans) {
    bool changed = false;
    for (const Fan& fan : fans) {
        const auto farX = [&](int index) {
            const Rows::Hop& hop = rows.hops[index];
            return fan.opensDown ? rows.items[hop.lower].x + hop.lowerPort
                                 : rows.items[hop.upper].x + hop.upperPort;
        };
        const double middle = upToGrid((farX(fan.hops.front()) + farX(fan.hops.back())) / 2);
        for (const int hop : fan.hops) {
            const double offset = fan.opensDown ? farX(hop) - middle : middle - farX(hop);
            changed |= std::exchange(rows.hops[hop].offset, offset) != offset;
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

void placeColumns(Chart& chart, Rows& rows, const std::vector<Fan>& fans, const Pulse& pulse) {
    // Each round centres one more level of a tree.
    const int mostRounds = rows.items.size() < 500 ? 8 : 3;
    ColumnProblem problem(chart, rows);
    int rounds = 0;
    do {
        pulse();
        problem.solve();
    } while (++rounds < mostRounds && recentre(rows, fans));
    problem.writeBoxes();
    joinLanes(chart);
}

} // namespace elbowroom::layered
