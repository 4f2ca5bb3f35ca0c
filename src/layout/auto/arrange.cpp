#include "layout/auto/arrange.h"

#include "layout/auto/graphviz.h"
#include "layout/auto/piece_tree.h"
#include "layout/auto/plain_placement.h"

#include <QElapsedTimer>

#include <map>

namespace elbowroom {
namespace {

bool isVertical(Flow flow) {
    return flow == Flow::Down || flow == Flow::Up;
}

/// As an engine sees it, which lays everything out downward.
QSizeF asDownward(QSizeF size, Flow flow) {
    return isVertical(flow) ? size : size.transposed();
}

QPointF fromDownward(QPointF point, Flow flow) {
    if (flow == Flow::Up || flow == Flow::Left)
        point.setY(-point.y());
    return isVertical(flow) ? point : point.transposed();
}

/// Lays out a tree in blocks, innermost first. A block is a root, or a frame whose members are linked
/// only to each other: it is laid out alone, in its own direction, and is then one node of the block
/// around it. Any other frame is a cluster in that block's graph, if the engine has clusters.
class BlockLayout {
public:
    using Engine = std::function<std::optional<QList<Centres>>(const QList<LayoutGraph>&)>;
    enum class Clusters { Supported, Unsupported };

    BlockLayout(PieceTree& tree, Clusters clusters)
        : tree_(tree), isCluster_(tree.size(), false), nodeOf_(tree.size(), PieceTree::none) {
        QList<PieceTree::Link> links = tree.links();
        for (PieceTree::Link& link : links) {
            const auto [from, to] = tree.siblingsAbove(link);
            if (clusters == Clusters::Supported) {
                openFrames(link.from, from);
                openFrames(link.to, to);
            } else {
                link = {from, to, link.label, link.span};
            }
        }
        for (const PieceTree::Link& link : std::as_const(links))
            linksOfBlock_[blockAround(link.from)].append(link);
    }

    /// False if the engine gave up.
    bool run(const Engine& engine) {
        std::map<int, QList<int>, std::greater<>> blocksByDepth;
        for (int piece = 0; piece < tree_.size(); ++piece) {
            if (!tree_.at(piece).members.isEmpty() && !isCluster_[piece])
                blocksByDepth[tree_.at(piece).depth].append(piece);
        }
        for (const auto& [depth, blocks] : blocksByDepth) {
            QList<LayoutGraph> graphs;
            for (const int block : blocks)
                graphs.append(graphOf(block));
            const auto centres = engine(graphs);
            if (!centres)
                return false;
            for (qsizetype i = 0; i < blocks.size(); ++i)
                place(blocks[i], centres->at(i), tree_.at(blocks[i]).flow);
        }
        return true;
    }

private:
    void openFrames(int end, int outermost) {
        while (end != outermost)
            isCluster_[end = tree_.at(end).parent] = true;
    }

    [[nodiscard]] int blockAround(int piece) const {
        const int parent = tree_.at(piece).parent;
        return isCluster_[parent] ? blockAround(parent) : parent;
    }

    void addMembers(int frame, int cluster, Flow flow, LayoutGraph& graph) {
        constexpr double roomOutside = 8;
        for (const int member : tree_.at(frame).members) {
            const PieceTree::Piece& piece = tree_.at(member);
            if (isCluster_[member]) {
                const double margin = std::max(piece.padding.top(), piece.padding.left()) + roomOutside;
                graph.clusters.append({margin, asDownward(piece.title, flow).width(), cluster});
                addMembers(member, static_cast<int>(graph.clusters.size()) - 1, flow, graph);
            } else {
                nodeOf_[member] = static_cast<int>(graph.nodes.size());
                graph.nodes.append({asDownward(piece.box.size(), flow), cluster});
            }
        }
    }

    LayoutGraph graphOf(int block) {
        const Flow flow = tree_.at(block).flow;
        LayoutGraph graph;
        addMembers(block, LayoutGraph::noCluster, flow, graph);
        for (PieceTree::Link link : linksOfBlock_.value(block)) {
            // A link leaves a cluster from its last member and enters one at its first.
            while (isCluster_[link.from])
                link.from = tree_.at(link.from).members.constLast();
            while (isCluster_[link.to])
                link.to = tree_.at(link.to).members.constFirst();
            graph.links.append(
                {nodeOf_[link.from], nodeOf_[link.to], asDownward(link.label, flow), link.span});
        }
        return graph;
    }

    void place(int frame, const Centres& centres, Flow flow) {
        constexpr double grid = 10;
        bool hasClusters = false;
        for (const int member : tree_.at(frame).members) {
            if (isCluster_[member]) {
                place(member, centres, flow);
                hasClusters = true;
            } else {
                const QPointF centre =
                    QPointF((fromDownward(centres[nodeOf_[member]], flow) / grid).toPoint()) * grid;
                tree_.shift(member, centre - tree_.at(member).box.center());
            }
        }
        if (hasClusters)
            separateMembers(frame, flow);
        tree_.fit(frame);
    }

    /// dot does not always leave a cluster the room that its title needs. Pushes across the flow.
    void separateMembers(int frame, Flow flow) {
        constexpr double leastGap = 12;
        constexpr double gap = 24;
        const auto upright = [&](int piece) {
            const QRectF& box = tree_.at(piece).box;
            return isVertical(flow) ? box : QRectF(box.topLeft().transposed(), box.size().transposed());
        };
        QList<int> members = tree_.at(frame).members;
        std::ranges::stable_sort(members, {}, [&](int piece) { return upright(piece).center().x(); });
        QList<QRectF> settled;
        for (const int member : std::as_const(members)) {
            QRectF box = upright(member);
            const auto isInTheWay = [&](const QRectF& other) {
                return other.intersects(box + (QMarginsF() + leastGap));
            };
            auto other = std::ranges::find_if(settled, isInTheWay);
            for (; other != settled.end(); other = std::ranges::find_if(settled, isInTheWay))
                box.moveLeft(other->right() + gap);
            const QPointF push = box.topLeft() - upright(member).topLeft();
            tree_.shift(member, isVertical(flow) ? push : push.transposed());
            settled.append(box);
        }
    }

    PieceTree& tree_;
    QList<bool> isCluster_;
    QList<int> nodeOf_; ///< A piece's place in its block's graph.
    QHash<int, QList<PieceTree::Link>> linksOfBlock_;
};

std::optional<QList<Centres>> placeAllPlainly(const QList<LayoutGraph>& graphs) {
    QList<Centres> centres;
    for (const LayoutGraph& graph : graphs)
        centres.append(placePlainly(graph));
    return centres;
}

} // namespace

std::optional<Arrangement> arrange(const Page& page, const ArrangeOptions& options,
                                   const routing::Progress& progress) {
    PieceTree tree(page, options);
    QElapsedTimer timer;
    timer.start();
    // Graphviz tells nothing of its progress, so the share is that of the time allowed.
    Graphviz graphviz(options.program, options.timeLimit, [&] {
        const double allowed = std::max(1.0, static_cast<double>(options.timeLimit.count()));
        return !progress || progress(std::min(1.0, static_cast<double>(timer.elapsed()) / allowed));
    });
    const bool placed = BlockLayout(tree, BlockLayout::Clusters::Supported).run([&](const auto& graphs) {
        return graphviz.place(graphs);
    });
    if (graphviz.wasCancelled())
        return std::nullopt;
    if (!placed)
        BlockLayout(tree, BlockLayout::Clusters::Unsupported).run(placeAllPlainly);
    return Arrangement{tree.change(), graphviz.problem()};
}

} // namespace elbowroom
