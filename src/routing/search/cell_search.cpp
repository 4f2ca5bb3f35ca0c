#include "routing/search/cell_search.h"

namespace elbowroom::routing {
namespace {

class CellSpace {
public:
    using State = AStar::State;

    CellSpace(const CellMap& map, const CellQuery& query, Recorder* recorder)
        : map_(map), query_(query), recorder_(recorder) {}

    void start(AStar& search) const { offer(search, query_.start, 0); }
    bool isGoal(State state) const { return state == map_.indexOf(query_.goal); }
    static bool isExhausted() { return false; } // The map is bounded.

    void expand(State state, AStar& search) const {
        const Vec cell = map_.cellOf(state);
        if (recorder_)
            recorder_->take(state);
        const State parent = search.parentOf(state);
        const Vec before =
            parent == AStar::none ? advanced(cell, query_.firstHeading, -1) : map_.cellOf(parent);
        const Vec arrival{cell.x - before.x, cell.y - before.y};
        for (const Vec move : std::span(moves).first(query_.diagonals ? 8 : 4)) {
            const Vec next{cell.x + move.x, cell.y + move.y};
            const Cost distance = move.x != 0 && move.y != 0 ? diagonal : straight;
            if (map_.allows(cell, next))
                offer(search, next, search.costOf(state) + distance * mostBends + (move == arrival ? 0 : 1));
        }
    }

private:
    static constexpr std::array<Vec, 8> moves{
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    static constexpr Cost straight = 70;
    static constexpr Cost diagonal = 99;
    /// A cost is distance × mostBends + bends, so that bends only settle ties.
    static constexpr Cost mostBends = CellMap::mostCells + 1;

    Cost remainingFrom(Vec cell) const {
        const Coord dx = std::abs(cell.x - query_.goal.x);
        const Coord dy = std::abs(cell.y - query_.goal.y);
        const Cost saved = query_.diagonals ? (2 * straight - diagonal) * std::min(dx, dy) : 0;
        return straight * (dx + dy) - saved;
    }

    Coord lengthOf(Cost distance) const { return distance * query_.step / straight; }

    void offer(AStar& search, Vec cell, Cost cost) const {
        const Cost travelled = query_.strategy == Strategy::Greedy ? 0 : cost / mostBends;
        const Cost remaining = query_.strategy == Strategy::Dijkstra ? 0 : remainingFrom(cell);
        if (recorder_ && search.improves(map_.indexOf(cell), cost))
            recorder_->open(
                map_.indexOf(cell), pointOfCell(cell, query_.step),
                {lengthOf(cost / mostBends), lengthOf(remaining), lengthOf(travelled + remaining)});
        // Least total distance first, then least remaining, then fewest bends. Both distances fit 26 bits.
        const Cost bends = std::min<Cost>(cost % mostBends, 0x7ff);
        search.offer(map_.indexOf(cell), cost,
                     static_cast<AStar::Priority>((travelled + remaining) << 37 | remaining << 11 | bends));
    }

    const CellMap& map_;
    const CellQuery& query_;
    Recorder* recorder_;
};

} // namespace

CellMap::CellMap(const Rect& cells)
    : cells_(cells), flags_(cells.empty() ? 0 : static_cast<std::size_t>(columns() * (cells.y.size() + 1))) {}

void CellMap::mark(const Rect& cells, std::uint8_t flag) {
    const Rect inside = cells.clipped(cells_);
    if (inside.empty())
        return;
    for (Coord y = inside.y.lo; y <= inside.y.hi; ++y) {
        for (std::uint8_t& flags : std::span(flags_).subspan(indexOf({inside.x.lo, y}), inside.x.size() + 1))
            flags |= flag;
    }
}

bool CellMap::allows(Vec from, Vec to) const {
    if (!isOpen(to))
        return false;
    if (from.x != to.x && from.y != to.y)
        return isOpen({from.x, to.y}) && isOpen({to.x, from.y});
    const Vec first{std::min(from.x, to.x), std::min(from.y, to.y)};
    return (flags_[indexOf(first)] & fenceFlag(from.y == to.y ? X : Y)) == 0;
}

Polyline searchCells(const CellMap& map, const CellQuery& query, Workspace& workspace) {
    if (!map.isOpen(query.start) || !map.isOpen(query.goal))
        return {};
    Recorder* recorder = workspace.recorder;
    if (recorder)
        recorder->beginRun(query.diagonals ? SearchRun::Space::Direct : SearchRun::Space::Grid,
                           query.strategy, map.area(query.step), false, query.step);
    CellSpace space(map, query, recorder);
    const std::optional<AStar::State> goal = workspace.search.run(space);
    if (recorder)
        recorder->endRun(goal);
    workspace.expanded += workspace.search.expanded();
    Polyline path;
    if (goal) {
        for (const AStar::State state : workspace.search.pathTo(*goal))
            path.push_back(pointOfCell(map.cellOf(state), query.step));
    }
    return path;
}

} // namespace elbowroom::routing
