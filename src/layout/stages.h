#pragma once

#include "layout/rows.h"

// The stages of the Sugiyama method, in the order in which they run. Each has a file of its own.
namespace elbowroom::layered {

/// Runs all the stages below, in several ways if the chart is small. The root's box bounds the result.
Chart bestDrawing(Chart chart, const Task& task);

/// Reverses edges until none closes a cycle: among clusters first, level by level, and then among leaves.
/// Returns the parts in topological order.
std::vector<int> breakCycles(Chart& chart);

/// Gives each part its ranks. Afterwards every edge joins two leaves and points down, or lies level: between
/// two lanes, or from a decision to a retry. Clusters that lead to one another follow one another.
void assignRanks(Chart& chart);

/// The rank of each leaf in a chart of swimlanes. A step that is handed to another lane stays level
/// with the one before it where the way across is clear. `order` has each part after its sources.
std::vector<int> ranksInLanes(const Chart& chart, std::vector<int> order);

/// Marks the edges that are better guided than routed freely, and returns whether there are any.
bool markGuidedEdges(Chart& chart);

/// Gives the labels of guided edges rows of their own.
void insertLabelRows(Chart& chart);

/// Orders each row so that few segments cross, and otherwise as written. A cluster's items stay between
/// its borders, and no two clusters change sides from one row to the next. Returns the crossings.
double orderRows(const Chart& chart, Rows& rows, const Task& task);

/// Gives the guided segments on each side of a leaf a port each, in the order of their far ends.
void assignPorts(Chart& chart, Rows& rows);

/// The segments on one side of an item, from left to right. The item is to be centred on their far ends.
struct Fan {
    std::vector<int> segments;
    Way way = Way::Down;
};

/// Chooses the segments that run straight: the main path first, then as many others as can. A decision's
/// other branches, and loops, get a dummy node beside the leaf whose side they use. Returns the fans.
std::vector<Fan> chooseStraightSegments(const Chart& chart, Rows& rows);

/// Gives leaves that may stretch one size in a row and one breadth in a column, where the page has room.
void matchSizes(Chart& chart, Rows& rows);

/// The pairs of sibling clusters in which the first feeds only the second, and no other cluster does.
std::vector<std::pair<int, int>> stackedClusters(const Chart& chart);

/// Places items and clusters across the flow. Straight segments join their items into rigid columns, which
/// stand as close as the other segments, the clusters' titles and the labels allow.
void placeColumns(Chart& chart, Rows& rows, const std::vector<Fan>& fans, const Task& task);

/// The last step of placeColumns(). Widens clusters to centre their members and to line up their borders.
void widenClusters(Chart& chart, const Rows& rows);

inline constexpr double guidedTrackGap = 14;

/// Straightens the guided segments whose ports can slide, and stacks the others in their channel so that
/// few cross. Returns false if two would have to run on one line.
bool assignTracks(const Chart& chart, Rows& rows);

/// Places leaves and clusters along the flow. The channel between two rows is as deep as the chart's
/// gap, or as its lines, labels and borders need.
void placeRows(Chart& chart, Rows& rows);

/// Gives each guided edge its route, from box to box.
void routeGuidedEdges(Chart& chart, const Rows& rows);

} // namespace elbowroom::layered
