#pragma once

// Measures orthogonal routes against their scene, sharing no code with the router.

#include "support/scenes.h"

#include <algorithm>
#include <set>

namespace elbowroom::scenes {

using Routes = std::map<std::string, routing::Route>;

inline Routes routesOf(const routing::Router& router, const Scene& scene) {
    Routes routes;
    for (const auto& [id, connector] : scene.connectors)
        routes[id] = router.route(id);
    return routes;
}

struct Verdict {
    int malformed = 0; ///< Segments that are slanted, empty or double back.
    int detached = 0;  ///< Ends off their shape's box, side, pin or loose point.
    int through = 0;   ///< Segments in a shape that they must avoid, on routes not marked blocked.
    int blocked = 0;
    int tight = 0;    ///< Routes marked tight.
    int overlaps = 0; ///< Pairs of routes that run within a pixel of each other.
    int crowded = 0;  ///< Pairs that run closer than the spacing.
    int crossings = 0;
    int bends = 0;
    double length = 0;

    int faults() const { return malformed + detached + through; }
};

class Judge {
public:
    Judge(const Scene& scene, const Routes& routes) : scene_(scene) {
        for (const auto& [id, shape] : scene.shapes) {
            if (shape.role == routing::Role::Solid)
                solids_.push_back(areaOf(shape.box));
        }
        for (const auto& [id, route] : routes)
            add(scene.connectors.at(id), route);
        comparePairs();
    }

    const Verdict& verdict() const { return verdict_; }

private:
    static constexpr double slack = 0.02;

    struct Area {
        double left, top, right, bottom;
        bool meets(const Area& o, double by = slack) const {
            return left + by < o.right && o.left + by < right && top + by < o.bottom && o.top + by < bottom;
        }
        bool encloses(const Area& o) const {
            return left <= o.left && top <= o.top && o.right <= right && o.bottom <= bottom && *this != o;
        }
        bool level() const { return top == bottom; }
        bool operator==(const Area&) const = default;
    };
    struct Segment {
        Area area;
        int route;
    };

    static Area areaOf(const routing::Box& box) {
        return {box.x, box.y, box.x + box.width, box.y + box.height};
    }
    static Area areaOf(routing::Point a, routing::Point b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
    }
    const routing::Shape* shapeOf(const routing::End& end) const {
        return end.shape && scene_.shapes.contains(*end.shape) ? &scene_.shapes.at(*end.shape) : nullptr;
    }
    Area areaOf(const routing::End& end) const {
        return shapeOf(end) ? areaOf(shapeOf(end)->box) : areaOf(end.point, end.point);
    }

    void add(const routing::Connector& connector, const routing::Route& route) {
        const std::vector<routing::Point>& points = route.points;
        verdict_.blocked += route.status == routing::Status::Blocked;
        verdict_.tight += route.status == routing::Status::Tight;
        verdict_.bends += static_cast<int>(points.size()) - 2;
        verdict_.detached += !isAttached(connector.from, points[0], points[1]);
        verdict_.detached += !isAttached(connector.to, points.back(), points.rbegin()[1]);
        for (std::size_t i = 1; i < points.size(); ++i) {
            const Area area = areaOf(points[i - 1], points[i]);
            const double length = area.right - area.left + area.bottom - area.top;
            const bool turns = i == 1 || area.level() != segments_.back().area.level();
            verdict_.malformed += length <= slack || (!area.level() && area.left != area.right) || !turns;
            verdict_.length += length;
            verdict_.through +=
                route.status != routing::Status::Blocked && runsThroughAShape(area, connector);
            segments_.push_back({area, routeCount_});
        }
        ++routeCount_;
    }

    bool isAttached(const routing::End& end, routing::Point point, routing::Point next) const {
        const Area box = areaOf(end);
        const double inset =
            std::min({point.x - box.left, box.right - point.x, point.y - box.top, box.bottom - point.y});
        if (inset < -slack || !shapeOf(end))
            return inset >= -slack;
        if (shapeOf(end)->outline.empty() && inset > slack)
            return false;
        if (!end.side)
            return true;
        const bool sideways = end.side == routing::Side::Left || end.side == routing::Side::Right;
        const double outward = end.side == routing::Side::Left || end.side == routing::Side::Top ? -1 : 1;
        const double pin = sideways ? std::lerp(box.top, box.bottom, end.at.value_or(0)) - point.y
                                    : std::lerp(box.left, box.right, end.at.value_or(0)) - point.x;
        return outward * (sideways ? next.x - point.x : next.y - point.y) > 0 &&
               (!end.at || std::abs(pin) < 0.3);
    }

    bool runsThroughAShape(const Area& segment, const routing::Connector& connector) const {
        const auto excuses = [&](const routing::End& end, const Area& solid) {
            const bool own = shapeOf(end) && areaOf(end) == solid;
            return own ? !shapeOf(end)->outline.empty() : solid.meets(areaOf(end), 0);
        };
        return std::ranges::any_of(solids_, [&](const Area& solid) {
            return solid.meets(segment) && !excuses(connector.from, solid) && !excuses(connector.to, solid) &&
                   std::ranges::none_of(scene_.shapes, [&](const auto& other) {
                       return solid.encloses(areaOf(other.second.box));
                   });
        });
    }

    void comparePairs() {
        const double spacing = scene_.settings.spacing;
        std::ranges::sort(segments_, {}, [](const Segment& segment) { return segment.area.top; });
        for (auto a = segments_.begin(); a != segments_.end(); ++a) {
            for (auto b = a + 1; b != segments_.end() && b->area.top < a->area.bottom + spacing; ++b) {
                if (a->route != b->route)
                    compare(*a, *b);
            }
        }
        verdict_.overlaps = static_cast<int>(overlapping_.size());
        verdict_.crowded = static_cast<int>(crowded_.size());
    }

    void compare(const Segment& first, const Segment& second) {
        const Area& a = first.area;
        const Area& b = second.area;
        if (a.level() != b.level()) {
            verdict_.crossings += a.meets(b);
            return;
        }
        const double shared = a.level() ? std::min(a.right, b.right) - std::max(a.left, b.left)
                                        : std::min(a.bottom, b.bottom) - std::max(a.top, b.top);
        const double gap = std::abs(a.level() ? a.top - b.top : a.left - b.left);
        if (shared > 2 && gap < scene_.settings.spacing - 0.5)
            crowded_.insert(std::minmax(first.route, second.route));
        if (shared > 2 && gap < 1)
            overlapping_.insert(std::minmax(first.route, second.route));
    }

    const Scene& scene_;
    std::vector<Area> solids_;
    std::vector<Segment> segments_;
    int routeCount_ = 0;
    std::set<std::pair<int, int>> overlapping_;
    std::set<std::pair<int, int>> crowded_;
    Verdict verdict_;
};

inline Verdict judge(const Scene& scene, const Routes& routes) {
    return Judge(scene, routes).verdict();
}

inline Verdict judge(const Scene& scene) {
    return judge(scene, routesOf(scene.routed(), scene));
}

} // namespace elbowroom::scenes
