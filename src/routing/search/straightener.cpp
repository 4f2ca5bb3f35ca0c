#include "routing/search/straightener.h"

namespace elbowroom::routing {
namespace {

bool leavesEndsAlike(const Polyline& a, const Polyline& b) {
    return headingOf(a[0], a[1]) == headingOf(b[0], b[1]) &&
           headingOf(a.rbegin()[0], a.rbegin()[1]) == headingOf(b.rbegin()[0], b.rbegin()[1]);
}

/// Replaces `path` with `changed` if that has fewer bends. Neither move can add length.
bool adopt(Polyline& path, const Polyline& changed) {
    Polyline candidate = simplified(changed);
    if (candidate.size() < 2 || candidate.size() >= path.size() || !leavesEndsAlike(path, candidate))
        return false;
    path = std::move(candidate);
    return true;
}

/// Moves the corner at `i` to the opposite corner of its rectangle.
bool flipCorner(Polyline& path, std::size_t i, const Passage& isClear) {
    const Vec before = path[i - 1];
    const Vec after = path[i + 1];
    const Vec flipped{before.x + after.x - path[i].x, before.y + after.y - path[i].y};
    if (!isClear(before, flipped) || !isClear(flipped, after))
        return false;
    Polyline changed = path;
    changed[i] = flipped;
    return adopt(path, changed);
}

/// Pulls in the segment from `i` to `i + 1`, where it is the bottom of a U, by the U's shorter arm.
bool cutOffU(Polyline& path, std::size_t i, const Passage& isClear) {
    if (i + 2 >= path.size())
        return false;
    const Heading back = headingOf(path[i], path[i - 1]);
    if (headingOf(path[i + 1], path[i + 2]) != back)
        return false;
    const Coord depth = std::min(manhattan(path[i], path[i - 1]), manhattan(path[i + 1], path[i + 2]));
    Polyline changed = path;
    changed[i] = advanced(path[i], back, depth);
    changed[i + 1] = advanced(path[i + 1], back, depth);
    return isClear(changed[i], changed[i + 1]) && adopt(path, changed);
}

} // namespace

Polyline straightened(const Polyline& path, const Passage& isClear) {
    Polyline result = simplified(path);
    for (bool changed = true; changed;) {
        changed = false;
        for (std::size_t i = 1; i + 1 < result.size(); ++i)
            changed |= cutOffU(result, i, isClear) || flipCorner(result, i, isClear);
    }
    return result;
}

Polyline smoothed(const Polyline& path, const Passage& canSee) {
    const Polyline corners = simplified(path);
    if (corners.size() < 2)
        return path.empty() ? path : Polyline{path.front(), path.back()};
    Polyline kept{corners.front()};
    for (std::size_t from = 0; from + 1 < corners.size();) {
        std::size_t to = corners.size() - 1;
        while (to > from + 1 && !canSee(corners[from], corners[to]))
            --to;
        kept.push_back(corners[to]);
        from = to;
    }
    return kept;
}

} // namespace elbowroom::routing
