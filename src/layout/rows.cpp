#include "layout/rows.h"

#include <algorithm>
#include <map>

namespace elbowroom::layered {
namespace {

/// The longest span for which edges get a place in each row. Beyond it the router finds its own way,
/// which keeps the number of items in proportion to the chart.
int longestKeptSpan(const Chart& chart) {
    std::vector<int> spans;
    spans.reserve(chart.edges.size());
    for (const Chart::Edge& edge : chart.edges)
        spans.push_back(chart.rankOf(edge.to) - chart.rankOf(edge.from));
    std::ranges::sort(spans);
    std::int64_t room = 2'000 + 3 * static_cast<std::int64_t>(spans.size());
    for (const int span : spans) {
        room -= span;
        if (room < 0)
            return std::max(span - 1, 1);
    }
    return chart.parts[Chart::root].lastRank;
}

class RowBuilder {
public:
    RowBuilder(const Chart& chart, Rows& rows) : chart_(chart), rows_(rows) {}

    void addParts() {
        for (int index = 0; index < chart_.size(); ++index) {
            const Chart::Part& part = chart_.parts[index];
            const double loopRoom =
                part.loop ? grid + part.loop->label.width : 0; // The router picks the side.
            const Size size{part.size.width + 2 * loopRoom, part.size.height};
            rows_.items.push_back({Rows::Role::Leaf, index, part.parent, part.firstRank, size});
            if (!part.isCluster())
                rows_.rows[part.firstRank].push_back(index);
        }
    }

    void addEdges() {
        for (const Chart::Edge& edge : chart_.edges) {
            if (spanOf(edge) > 1 && !edge.loopsBack) {
                ++longEdges_[{edge.from, true, edge.trunkGroup}];
                ++longEdges_[{edge.to, false, edge.trunkGroup}];
            }
            if (spanOf(edge) == 1 && edge.loopsBack && !edge.isGuided)
                for (const int end : {edge.from, edge.to})
                    rows_.items[end].clearance = std::max(rows_.items[end].clearance, edge.label.width);
            if (spanOf(edge) == 0 && edge.span == 0) {
                rows_.items[edge.to].beside = edge.from;
                rows_.items[edge.to].besideGap = edge.label.width + 3 * grid;
            } else if (spanOf(edge) == 0) {
                rows_.items[std::min(edge.from, edge.to)].opensRight = true;
                rows_.items[std::max(edge.from, edge.to)].opensLeft = true;
            }
        }
        const int longest = longestKeptSpan(chart_);
        for (const bool loopsBack : {false, true})
            for (const Chart::Edge& edge : chart_.edges)
                if ((edge.loopsBack && !edge.isGuided) == loopsBack && spanOf(edge) > 0 &&
                    spanOf(edge) <= longest)
                    edge.isGuided ? addGuidedEdge(edge) : addEdge(edge);
    }

    void addBorders(int cluster) {
        const Chart::Part& part = chart_.parts[cluster];
        for (const Rows::Role role : {Rows::Role::LeftBorder, Rows::Role::RightBorder}) {
            for (int rank = part.firstRank; rank <= part.lastRank; ++rank) {
                const int item = addItem({role, cluster, cluster, rank});
                if (rank > part.firstRank)
                    addSegment({.upper = item - 1, .lower = item, .edges = 0});
            }
        }
    }

private:
    [[nodiscard]] int spanOf(const Chart::Edge& edge) const {
        return chart_.rankOf(edge.to) - chart_.rankOf(edge.from);
    }

    int addItem(const Rows::Item& item) {
        const int index = static_cast<int>(rows_.items.size());
        rows_.items.push_back(item);
        rows_.rows[item.rank].push_back(index);
        return index;
    }

    int addOwnSegment(const Rows::Segment& segment) {
        const int index = static_cast<int>(rows_.segments.size());
        rows_.items[segment.upper].down.push_back(index);
        rows_.items[segment.lower].up.push_back(index);
        rows_.segments.push_back(segment);
        return index;
    }

    void addSegment(const Rows::Segment& segment) {
        const auto [known, isNew] = segments_.try_emplace({segment.upper, segment.lower});
        if (isNew) {
            known->second = addOwnSegment(segment);
            return;
        }
        Rows::Segment& shared = rows_.segments[known->second];
        ++shared.edges;
        shared.label = {shared.label.width + segment.label.width,
                        std::max(shared.label.height, segment.label.height)};
    }

    [[nodiscard]] int commonCluster(const Chart::Edge& edge) const {
        return chart_.parts[siblingsAbove(chart_.parts, edge.from, edge.to).first].parent;
    }

    /// The innermost cluster round `leaf`, below `outermost`, that reaches the rank.
    [[nodiscard]] int clusterAt(int leaf, int outermost, int rank) const {
        for (int cluster = chart_.parts[leaf].parent; cluster != outermost;
             cluster = chart_.parts[cluster].parent)
            if (chart_.parts[cluster].firstRank <= rank && rank <= chart_.parts[cluster].lastRank)
                return cluster;
        return outermost;
    }

    /// How many long edges could share a trunk with this one at the leaf, which is one of its ends.
    [[nodiscard]] int matesAt(int leaf, const Chart::Edge& edge) const {
        const auto found = longEdges_.find({leaf, leaf == edge.from, edge.trunkGroup});
        return found == longEdges_.end() ? 0 : found->second;
    }

    /// A long edge runs in the column of one of its ends, with the others that do: a trunk.
    [[nodiscard]] int ownerOf(const Chart::Edge& edge) const {
        if (edge.loopsBack)
            return edge.from;
        if (chart_.parts[edge.from].decision || matesAt(edge.from, edge) < matesAt(edge.to, edge))
            return edge.to;
        return edge.from;
    }

    int dummyNode(const Chart::Edge& edge, int rank) {
        const int owner = ownerOf(edge);
        const int common = commonCluster(edge);
        int cluster = clusterAt(owner, common, rank);
        if (cluster == common)
            cluster = clusterAt(edge.from + edge.to - owner, common, rank);
        const Rows::Item item{Rows::Role::Dummy, none, cluster, rank};
        if (!chart_.trunks || !edge.trunkGroup)
            return addItem(item);
        const auto [trunk, isNew] =
            trunks_.try_emplace({owner, edge.loopsBack, rank, cluster, *edge.trunkGroup});
        if (isNew)
            trunk->second = addItem(item);
        return trunk->second;
    }

    /// The edge's leaves, and new dummy nodes between them.
    std::vector<int> wayOf(const Chart::Edge& edge) {
        std::vector<int> way{edge.from};
        for (int rank = chart_.rankOf(edge.from) + 1; rank < chart_.rankOf(edge.to); ++rank)
            way.push_back(dummyNode(edge, rank));
        way.push_back(edge.to);
        return way;
    }

    /// The label goes between the edge's given ends: in a row of labels if there is one, else near the
    /// middle.
    void addGuidedEdge(const Chart::Edge& edge) {
        const std::vector<int> way = wayOf(edge);
        Rows::Path path{static_cast<std::size_t>(&edge - chart_.edges.data())};
        for (std::size_t i = 1; i < way.size(); ++i)
            path.segments.push_back(addOwnSegment({.upper = way[i - 1], .lower = way[i], .isGuided = true}));
        const auto [upper, lower] = edge.givenEndsDownward();
        const int first = chart_.parts[upper].lastRank;
        const int last = chart_.parts[lower].firstRank;
        const int common = commonCluster(edge);
        const auto costOf = [&](int item) {
            const int rank = rows_.items[item].rank;
            return std::tuple(rank <= first || rank >= last, rows_.holdsLeaves(rank),
                              rows_.items[item].cluster != common, std::abs(2 * rank - first - last));
        };
        if (edge.isLabelled()) {
            path.label = std::ranges::min(way, {}, costOf);
            rows_.items[path.label].size = edge.label;
        }
        rows_.paths.push_back(std::move(path));
    }

    /// Whether two blocks would be far out of line if the edge between their members were straight.
    [[nodiscard]] bool makesStairs(const Chart::Edge& edge) const {
        const Chart::Part& upper = chart_.parts[edge.from];
        const Chart::Part& lower = chart_.parts[edge.to];
        return upper.isBlock && lower.isBlock &&
               std::abs(edge.fromPort - edge.toPort) > std::max(upper.size.width, lower.size.width) / 2;
    }

    void addEdge(const Chart::Edge& edge) {
        const std::vector<int> way = wayOf(edge);
        const int owner = ownerOf(edge);
        const bool labelInRow =
            way.size() > 2 && (!chart_.trunks || edge.loopsBack || matesAt(owner, edge) == 1);
        if (labelInRow) {
            Size& room = rows_.items[way[way.size() / 2]].size;
            room = {std::max(room.width, edge.label.width), std::max(room.height, edge.label.height)};
        }
        // Otherwise it goes on the segment that is the edge's own.
        const std::size_t labelled = owner == edge.to ? 1 : way.size() - 1;
        const bool usesPorts = !makesStairs(edge);
        for (std::size_t i = 1; i < way.size(); ++i)
            addSegment({.upper = way[i - 1],
                        .lower = way[i],
                        .upperPort = usesPorts && i == 1 ? edge.fromPort : 0,
                        .lowerPort = usesPorts && i + 1 == way.size() ? edge.toPort : 0,
                        .label = i == labelled && !labelInRow ? edge.label : Size(),
                        .loopsBack = edge.loopsBack});
    }

    const Chart& chart_;
    Rows& rows_;
    /// How many there are, by leaf, whether they leave it, and trunk group.
    std::map<std::tuple<int, bool, std::optional<std::uint32_t>>, int> longEdges_;
    std::map<std::pair<int, int>, int> segments_; ///< By their ends.
    /// Items by owner, direction, rank, cluster and trunk group.
    std::map<std::tuple<int, bool, int, int, std::uint32_t>, int> trunks_;
};

/// Numbers the items depth first, from each leaf that nothing leads to. A cluster counts as its first item.
void numberAsWritten(const Chart& chart, Rows& rows) {
    int count = 0;
    for (int start = 0; start < chart.size(); ++start) {
        if (chart.parts[start].isCluster() || !rows.items[start].up.empty())
            continue;
        for (std::vector<int> open{start}; !open.empty();) {
            Rows::Item& item = rows.items[open.back()];
            open.pop_back();
            if (item.written > 0)
                continue;
            item.written = ++count;
            for (int outer = item.cluster; outer != none && rows.items[outer].written == 0;
                 outer = chart.parts[outer].parent)
                rows.items[outer].written = count;
            std::transform(item.down.rbegin(), item.down.rend(), std::back_inserter(open),
                           [&](int segment) { return rows.segments[segment].lower; });
        }
    }
}

} // namespace

Rows::Rows(const Chart& chart) : rows(chart.parts[Chart::root].lastRank + 1), channels(rows.size()) {
    RowBuilder builder(chart, *this);
    builder.addParts();
    builder.addEdges();
    numberAsWritten(chart, *this);
    for (int part = Chart::root + 1; part < chart.size(); ++part)
        if (chart.parts[part].isCluster())
            builder.addBorders(part);
}

void Rows::renumber(int rank) {
    int place = 0;
    for (const int item : rows[rank])
        items[item].place = place++;
}

std::vector<int> Rows::guidedSegmentsOf(int item, Way way) const {
    std::vector<int> guided;
    std::ranges::copy_if(segmentsOf(item, way), std::back_inserter(guided),
                         [&](int segment) { return segments[segment].isGuided; });
    std::ranges::stable_sort(guided, {}, [&](int segment) { return farItem(segment, way).place; });
    return guided;
}

Span spanOfRows(const Rows& rows) {
    Span span;
    for (const std::vector<int>& row : rows.rows)
        for (const int index : row)
            span.include(
                {rows.items[index].x - rows.items[index].size.width / 2,
                 rows.items[index].x + rows.items[index].size.width / 2 + rows.items[index].clearance});
    return span;
}

} // namespace elbowroom::layered
