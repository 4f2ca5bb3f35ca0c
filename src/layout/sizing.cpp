#include "layout/stages.h"

#include <algorithm>
#include <limits>
#include <map>
#include <tuple>

// The passes that make boxes look alike. They only ever enlarge a box, into room that is free.
namespace elbowroom::layered {
namespace {

/// Leaves that may grow, by their row or column, their cluster, and whether they are containers.
using SizeGroups = std::map<std::tuple<int, int, bool>, std::vector<int>>;

class SizeMatcher {
public:
    SizeMatcher(Chart& chart, Rows& rows) : chart_(chart), rows_(rows), rowLengths_(rows.rows.size()) {
        std::vector<int> columns(rows.items.size());
        for (const std::vector<int>& row : rows.rows) {
            for (const int index : row) {
                const Rows::Item& item = rows.items[index];
                rowLengths_[item.rank] +=
                    item.size.width + (item.role == Rows::Role::Leaf ? chart.spacing.siblings : 2 * grid);
                columns[index] = index;
                for (const int segment : item.up)
                    if (rows.segments[segment].straight)
                        columns[index] = columns[rows.segments[segment].upper];
                if (item.role == Rows::Role::Leaf && chart.parts[index].stretches) {
                    byRow_[{item.rank, item.cluster, chart.parts[index].isBlock}].push_back(index);
                    byColumn_[{columns[index], item.cluster, chart.parts[index].isBlock}].push_back(index);
                }
            }
        }
        longestRow_ = std::max(std::ranges::max(rowLengths_), chart.spacing.rowLength);
    }

    void run() {
        for (const auto& [key, leaves] : byRow_) {
            matchDepths(leaves);
            if (!std::get<bool>(key))
                matchBreadths(leaves);
        }
        for (auto& [key, leaves] : byColumn_) {
            // A leaf that matches its siblings would stop doing so.
            std::erase_if(leaves, [&](int leaf) {
                const std::vector<int>& row =
                    byRow_.at({chart_.rankOf(leaf), chart_.parts[leaf].parent, chart_.parts[leaf].isBlock});
                return row.size() > 2;
            });
            matchBreadths(leaves);
        }
    }

private:
    [[nodiscard]] double largest(const std::vector<int>& leaves, double Size::*length) const {
        double most = 0;
        for (const int leaf : leaves)
            most = std::max(most, chart_.parts[leaf].size.*length);
        return most;
    }

    /// Text looks lost sooner in a box that is too tall than in one that is too wide.
    [[nodiscard]] bool mayGrow(int leaf, double Size::*length, double target) const {
        const double own = chart_.parts[leaf].size.*length;
        if (chart_.parts[leaf].isBlock)
            return target <= 2 * own;
        return chart_.horizontal == (length == &Size::height) ? target <= 2.5 * own
                                                              : target <= own + 2 * grid;
    }

    void matchDepths(const std::vector<int>& leaves) {
        const double target = largest(leaves, &Size::height);
        for (const int leaf : leaves)
            if (mayGrow(leaf, &Size::height, target))
                chart_.parts[leaf].size.height = rows_.items[leaf].size.height = target;
    }

    /// No row may grow longer than the page allows, unless another is that long already.
    void matchBreadths(std::vector<int> leaves) {
        const double target = largest(leaves, &Size::width);
        std::erase_if(leaves, [&](int leaf) { return !mayGrow(leaf, &Size::width, target); });
        std::map<int, double> growth;
        for (const int leaf : leaves)
            growth[chart_.rankOf(leaf)] += target - chart_.parts[leaf].size.width;
        for (const int leaf : leaves) {
            const int rank = chart_.rankOf(leaf);
            if (rowLengths_[rank] + growth[rank] <= longestRow_) {
                rows_.items[leaf].size.width += target - chart_.parts[leaf].size.width;
                chart_.parts[leaf].size.width = target;
            }
        }
        for (const auto& [rank, more] : growth)
            if (rowLengths_[rank] + more <= longestRow_)
                rowLengths_[rank] += more;
    }

    Chart& chart_;
    Rows& rows_;
    SizeGroups byRow_;
    SizeGroups byColumn_;
    std::vector<double> rowLengths_;
    double longestRow_ = 0;
};

class ClusterWidener {
public:
    ClusterWidener(Chart& chart, const Rows& rows)
        : chart_(chart),
          rows_(rows),
          wishes_(chart.size()),
          contents_(chart.size()),
          neighbours_(chart.size()) {
        for (const std::vector<int>& row : rows.rows) {
            for (std::size_t place = 0; place < row.size(); ++place) {
                const Rows::Item& item = rows.items[row[place]];
                if (item.role == Rows::Role::LeftBorder && place > 0)
                    neighbours_[item.part].emplace_back(row[place - 1], true);
                if (item.role == Rows::Role::RightBorder && place + 1 < row.size())
                    neighbours_[item.part].emplace_back(row[place + 1], false);
            }
        }
    }

    void run() {
        for (int part = chart_.size() - 1; part > Chart::root; --part) {
            wishes_[part] = chart_.parts[part].isCluster() ? balancedSpan(part) : spanOf(part);
            contents_[chart_.parts[part].parent].include(wishes_[part]);
        }
        const Span bounds = spanOfRows(rows_);
        Span all = contents_[Chart::root];
        all.include(bounds);
        page_ = chart_.horizontal || all.length() <= chart_.spacing.rowLength + 2 * grid ? all : bounds;
        for (const Chart::Part& parent : chart_.parts) {
            const auto isCluster = [&](int member) { return chart_.parts[member].isCluster(); };
            const bool layered = std::ranges::count_if(parent.members, isCluster) > 1;
            for (const int member : parent.members)
                if (isCluster(member))
                    widen(member, layered);
        }
    }

private:
    [[nodiscard]] Span spanOf(int part) const {
        const Box& box = chart_.parts[part].placed.box;
        return {box.x, box.x + box.width};
    }

    /// A title that lines have to pass pushes the left border out. The right one goes as far.
    [[nodiscard]] Span balancedSpan(int cluster) const {
        const Chart::Part& part = chart_.parts[cluster];
        const Span& content = contents_[cluster];
        Span span = spanOf(cluster);
        const double margin =
            std::max(part.padding.right, std::min(content.left - span.left, part.titleWidth));
        span.include({-upToGrid(part.padding.left - content.left), upToGrid(content.right + margin)});
        return span;
    }

    [[nodiscard]] Span freeRoom(int cluster) const {
        Span room = page_;
        for (const auto& [index, onLeft] : neighbours_[cluster]) {
            const Rows::Item& item = rows_.items[index];
            const double gap = item.size.width / 2 + (item.role == Rows::Role::Dummy ? 2 : 3) * grid;
            Span limits{item.x + gap, item.x - gap};
            if (item.isBorder()) {
                const Span other = spanOf(item.part);
                const Margins& padding = chart_.parts[item.part].padding;
                limits = item.part == chart_.parts[cluster].parent
                             ? Span{other.left + padding.left, other.right - padding.right}
                             : Span{other.right + gap, other.left - gap};
            }
            room = onLeft ? Span{std::max(room.left, upToGrid(limits.left)), room.right}
                          : Span{room.left, std::min(room.right, -upToGrid(-limits.right))};
        }
        return room;
    }

    /// Clusters that follow one another read as layers when their borders line up.
    void widen(int cluster, bool layered) {
        const Span room = freeRoom(cluster);
        const Span layer = contents_[chart_.parts[cluster].parent].clipped(page_);
        const bool fillsLayer = layered && layer.clipped(room).length() == layer.length() &&
                                wishes_[cluster].length() >= 0.55 * layer.length();
        Span span = fillsLayer ? layer : wishes_[cluster].clipped(room);
        span.include(spanOf(cluster));
        chart_.parts[cluster].placed.box.x = span.left;
        chart_.parts[cluster].placed.box.width = span.length();
    }

    Chart& chart_;
    const Rows& rows_;
    std::vector<Span> wishes_;
    std::vector<Span> contents_; ///< The span of the wishes of each cluster's members.
    /// The items next to each cluster's borders, and whether they lie on its left.
    std::vector<std::vector<std::pair<int, bool>>> neighbours_;
    Span page_;
};

} // namespace

void matchSizes(Chart& chart, Rows& rows) {
    SizeMatcher(chart, rows).run();
}

void widenClusters(Chart& chart, const Rows& rows) {
    if (!chart.parts[Chart::root].holdsLanes)
        ClusterWidener(chart, rows).run();
}

} // namespace elbowroom::layered
