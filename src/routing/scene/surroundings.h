#pragma once

#include "routing/scene/request.h"

#include <array>
#include <span>

namespace elbowroom::routing {

/// The area that a computation looked at: a few rectangles, so that an L does not claim all that it
/// spans. It may cover more than was added, never less.
class ReadRegion {
public:
    void add(const Rect& rect) {
        const PackedRect area(rect);
        if (rect.empty() || std::ranges::any_of(parts(), [&](PackedRect part) { return part.holds(area); }))
            return;
        const auto inside = std::remove_if(parts_.begin(), parts_.begin() + count_,
                                           [&](PackedRect part) { return area.holds(part); });
        count_ = static_cast<std::uint8_t>(inside - parts_.begin());
        if (count_ < parts_.size()) {
            parts_[count_++] = area;
            return;
        }
        const auto sizeOf = [](PackedRect part) {
            return static_cast<double>(part.rect().x.size()) * static_cast<double>(part.rect().y.size());
        };
        PackedRect& closest = *std::ranges::min_element(
            parts_, {}, [&](PackedRect part) { return sizeOf(part.joined(area)) - sizeOf(part); });
        closest = closest.joined(area);
    }

    std::span<const PackedRect> parts() const { return std::span(parts_).first(count_); }

private:
    std::array<PackedRect, 5> parts_;
    std::uint8_t count_ = 0;
};

/// How strictly a search takes obstacles. Each is tried only when the one before leaves no way.
enum class Avoidance {
    Zones, ///< Keep-out zones are walls.
    Boxes, ///< Boxes are walls, and zones are costly.
    None,  ///< Both are merely costly.
};

struct Obstacle {
    static constexpr int foreign = -1;

    Rect box;
    Rect zone;
    int end = foreign; ///< 0 or 1 for the shape at that end of the connector.

    Rect wall(Avoidance avoidance) const { return avoidance == Avoidance::Zones ? zone : box.grown(hair); }
};

/// What may be crossed at a cost: a container, a backdrop, a pool of lanes or a soft obstacle.
struct Enclosure {
    Rect box;
    int endsInside = 0;
    Cost borderCost = 0;
    bool soft = false;
    bool band = false; ///< It is free to cross, and dear to run along.

    /// For a band: the axis along it, and the area in which a line counts as running along it.
    Axis along() const { return box.x.size() >= box.y.size() ? X : Y; }
    Rect strip() const { return Rect::on(along(), box[along()], box[across(along())].grown(borderGap)); }
};

/// The world as one connector sees it. Remembers the area that answers came from, which is where a
/// change of shapes can change whatever was computed from them.
class Surroundings {
public:
    Surroundings(const World& world, const Rules& rules, const Request& request);

    const World& world() const { return world_; }
    const Rules& rules() const { return rules_; }
    const Request& request() const { return request_; }

    /// The end's own keep-out zone, which its first segment crosses. Unset where its shape is no
    /// obstacle: a loose end, or a shape that covers the other end.
    const std::optional<Rect>& ownZone(int end) const { return ownZones_[end]; }

    /// Visits the obstacles whose zone touches `area` and the enclosures near it, in no fixed order.
    template <class VisitObstacle, class VisitEnclosure>
    void scan(const Rect& area, VisitObstacle&& obstacle, VisitEnclosure&& enclosure) {
        dependOn(area);
        peek(area, obstacle, enclosure);
    }
    template <class VisitObstacle>
    void scan(const Rect& area, VisitObstacle&& obstacle) {
        scan(area, obstacle, [](const Enclosure&) {});
    }

    /// A scan that leaves it to the caller to say, with dependOn(), which part mattered.
    template <class VisitObstacle, class VisitEnclosure>
    void peek(const Rect& area, VisitObstacle&& obstacle, VisitEnclosure&& enclosure) const {
        for (const int end : {0, 1}) {
            if (ownZones_[end] && ownZones_[end]->touches(area))
                obstacle(Obstacle{request_.ends[end].box, *ownZones_[end], end});
        }
        if (const Rect& pool = request_.pool.box; !pool.empty() && pool.touches(area.grown(margin())))
            enclosure(framedBy(pool));
        world_.forEachTouching(area.grown(margin()), [&](ShapeSlot slot, const Rect& box) {
            if (slot == request_.ends[0].shape || slot == request_.ends[1].shape)
                return;
            if (!world_.hasEnclosures() || world_.isObstacle(slot)) { // The first test spares a cache miss.
                if (!coversAnEnd(box))
                    obstacle(Obstacle{box, box.grown(margin())});
            } else if (const Role role = world_.body(slot).role; role != Role::Band || !coversAnEnd(box)) {
                enclosure(enclosureOf(box, role));
            }
        });
    }

    void dependOn(const Rect& area) { seen_.add(area.grown(margin() + hair)); }
    /// Notes where the request itself came from. Later stages are run again anyway if that changes.
    void dependOnRequest();
    /// The area that the answers depend on: a shape wholly outside it has changed none of them.
    const ReadRegion& seen() const { return seen_; }

    Status statusOf(const Polyline& route);

    /// What an orthogonal path costs for the bands that it runs along and the borders that it crosses, less
    /// the borders between its ends.
    Cost needlessBorders(const Polyline& path);

private:
    Coord margin() const { return std::max(rules_.clearance, hair); }
    Enclosure enclosureOf(const Rect& box, Role role) const;
    Enclosure framedBy(const Rect& box) const;
    bool coversAnEnd(const Rect& box) const {
        const auto covers = [&](const Rect& end) { return box.overlaps(end) && !end.encloses(box); };
        return covers(request_.ends[0].box) || covers(request_.ends[1].box);
    }
    bool coversOtherEnd(int end) const;
    void shareTheGap();

    const World& world_;
    const Rules& rules_;
    const Request& request_;
    std::array<std::optional<Rect>, 2> ownZones_;
    ReadRegion seen_;
};

} // namespace elbowroom::routing
