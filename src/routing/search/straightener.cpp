#include "routing/search/straightener.h"

#include <utility>

namespace elbowroom::routing {
namespace {

class Straightener {
public:
    Straightener(const Polyline& path, const Passage& isClear, std::array<bool, 2> pinned, Recorder* recorder)
        : path_(simplified(path, recorder)), isClear_(isClear), pinned_(pinned), recorder_(recorder) {}

    Polyline run() {
        for (bool changed = true; changed;) {
            changed = false;
            for (std::size_t i = 1; i + 1 < path_.size(); ++i)
                changed |= cutOffU(i) || flipCorner(i);
        }
        return path_;
    }

private:
    /// Moves the corner at `i` to the opposite corner of its rectangle.
    bool flipCorner(std::size_t i) {
        const Vec before = path_[i - 1];
        const Vec after = path_[i + 1];
        Polyline changed = path_;
        changed[i] = {before.x + after.x - path_[i].x, before.y + after.y - path_[i].y};
        return isClear_(before, changed[i]) && isClear_(changed[i], after) &&
               adopt(changed, Revision::Reason::FlippedCorner, path_[i]);
    }

    /// Pulls in the segment from `i` to `i + 1`, where it is the bottom of a U, by the U's shorter arm.
    bool cutOffU(std::size_t i) {
        const Heading back = headingOf(path_[i], path_[i - 1]);
        if (i + 2 >= path_.size() || headingOf(path_[i + 1], path_[i + 2]) != back)
            return false;
        const Coord depth =
            std::min(manhattan(path_[i], path_[i - 1]), manhattan(path_[i + 1], path_[i + 2]));
        Polyline changed = path_;
        changed[i] = advanced(path_[i], back, depth);
        changed[i + 1] = advanced(path_[i + 1], back, depth);
        return isClear_(changed[i], changed[i + 1]) &&
               adopt(changed, Revision::Reason::CutU, Rect::between(path_[i], path_[i + 1]).centre());
    }

    /// Takes the change if it removes a bend. Neither move can add length.
    bool adopt(const Polyline& changed, Revision::Reason reason, Vec at) {
        Polyline candidate = simplified(changed);
        const auto leavesAlike = [](auto a, auto b) {
            return headingOf(a[0], a[1]) == headingOf(b[0], b[1]);
        };
        if (candidate.size() < 2 || candidate.size() >= path_.size() ||
            (pinned_[0] && !leavesAlike(path_.begin(), candidate.begin())) ||
            (pinned_[1] && !leavesAlike(path_.rbegin(), candidate.rbegin())))
            return false;
        path_ = std::move(candidate);
        if (recorder_)
            recorder_->revise(reason, path_, at);
        return true;
    }

    Polyline path_;
    const Passage& isClear_;
    std::array<bool, 2> pinned_;
    Recorder* recorder_;
};

/// The way from `from` to `to` that hugs those `corners` which lie in the triangle under `bend`.
Polyline wrapped(Vec from, Vec bend, Vec to, Polyline corners) {
    const int inward = sideOf(from, bend, to);
    std::erase_if(corners, [&](Vec corner) {
        return sideOf(from, bend, corner) == -inward || sideOf(bend, to, corner) == -inward;
    });
    // Any order would wrap the same hull, but among corners in line it decides which is met.
    std::ranges::sort(corners);
    Polyline way{from};
    while (way.back() != to) {
        const Vec here = way.back();
        std::erase_if(corners, [&](Vec corner) { return sideOf(here, to, corner) != -inward; });
        Vec next = to;
        for (const Vec corner : corners)
            next = sideOf(here, next, corner) == -inward ? corner : next;
        way.push_back(next);
    }
    return way;
}

} // namespace

Polyline straightened(const Polyline& path, const Passage& isClear, std::array<bool, 2> pinned,
                      Recorder* recorder) {
    return Straightener(path, isClear, pinned, recorder).run();
}

Polyline smoothed(const Polyline& path, const Passage& canSee, Recorder* recorder) {
    const Polyline corners = simplified(path, recorder);
    if (corners.size() < 2)
        return path.empty() ? path : Polyline{path.front(), path.back()};
    Polyline kept{corners.front()};
    for (std::size_t from = 0; from + 1 < corners.size();) {
        std::size_t to = corners.size() - 1;
        while (to > from + 1 && !canSee(corners[from], corners[to]))
            --to;
        if (recorder && from + 2 < corners.size()) {
            Polyline now = kept;
            now.insert(now.end(), corners.begin() + static_cast<std::ptrdiff_t>(to), corners.end());
            recorder->revise(to > from + 1 ? Revision::Reason::SawPast : Revision::Reason::KeptCorner, now,
                             corners[from]);
        }
        kept.push_back(corners[to]);
        from = to;
    }
    return kept;
}

Polyline tautened(Polyline path, const CornersIn& cornersIn, const Passage& canSee) {
    // Each pass only shortens the path, and it has all but always settled after two.
    constexpr int mostPasses = 4;
    for (int pass = 0; pass < mostPasses && path.size() > 2; ++pass) {
        Polyline tighter{path.front()};
        for (std::size_t i = 1; i + 1 < path.size(); ++i) {
            const Polyline bend{tighter.back(), path[i], path[i + 1]};
            Polyline way = sideOf(bend[0], bend[1], bend[2]) == 0
                               ? bend
                               : wrapped(bend[0], bend[1], bend[2], cornersIn(boundsOf(bend)));
            if (std::ranges::adjacent_find(way, std::not_fn(canSee)) != way.end())
                way = bend;
            tighter.insert(tighter.end(), way.begin() + 1, way.end() - 1);
        }
        tighter.push_back(path.back());
        if (std::exchange(path, smoothed(tighter, canSee)) == tighter)
            break;
    }
    return path;
}

} // namespace elbowroom::routing
