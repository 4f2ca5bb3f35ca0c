#pragma once

#include "arrange/floor_plan.h"
#include "layout/layered.h"
#include "model/lanes.h"
#include "model/layout_hints.h"

#include <QMultiHash>
#include <QSet>

namespace elbowroom {

/// Some sibling shapes of a page, with all that is in them, as a graph for the layered layout.
class PageGraph {
public:
    /// `lanes` have their title bands at the head of the flow already. The plan must outlast the graph.
    /// The `fitted` shapes have no size of their own, so they may grow to match others.
    PageGraph(const FloorPlan& plan, const std::vector<int>& outermost, const QList<LaneSet>& lanes,
              Flow flow, const QSet<int>& fitted);

    /// Each adds a link if both shapes are in the graph.
    void addLink(const Connector& connector, int span);
    void addLink(const QString& from, const QString& to);

    [[nodiscard]] const layered::Graph& graph() const { return graph_; }

    /// The placement, mirrored if most links that stay level would run the other way than they are drawn.
    [[nodiscard]] layered::Arrangement facingAsDrawn(layered::Arrangement arrangement) const;

    /// The page with the shapes where a placement says, from the corner that they had together.
    [[nodiscard]] Page placed(const layered::Arrangement& arrangement) const;

private:
    void addMembers(const std::vector<int>& shapes, int parent, Flow flow);
    void addShape(int shape, int parent, Flow flow);
    void findBoundaryEvents(const std::vector<int>& siblings);
    [[nodiscard]] bool isNote(int node, const Connector& connector) const;
    void addCarried(int shape, int node);
    void addLanes(const LaneSet& set, int parent, Flow flow);
    [[nodiscard]] layered::Node frameNode(int shape) const;
    [[nodiscard]] bool isOpen(int shape) const;
    [[nodiscard]] QRectF roomOf(int shape) const;
    [[nodiscard]] int nodeOf(const std::optional<QString>& id) const;
    [[nodiscard]] std::optional<double> rowOf(const End& end, int node) const;
    void release(Connector& connector, const layered::Placement& placement) const;

    const FloorPlan& plan_;
    QSet<int> fitted_;
    layered::Graph graph_;
    QMultiHash<int, int> boundaryEvents_;   ///< By the task whose border they sit on.
    QHash<int, const LaneSet*> laneSets_;   ///< By each of their lanes.
    QHash<int, int> nodes_;                 ///< By shape. One that is carried has its carrier's.
    std::vector<int> shapes_;               ///< By node; `none` for the one round a set of lanes.
    QList<std::pair<int, int>> levelLinks_; ///< The nodes of those that were asked to stay level.
    std::vector<QString> connectors_;       ///< By link.
    QRectF bounds_;
};

} // namespace elbowroom
