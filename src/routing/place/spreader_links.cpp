// The spreader's graph: which segments run alongside which.

#include "routing/place/spreader.h"

#include <utility>

namespace elbowroom::routing {

Spreader::Spreader(const Rules& rules) : rules_(rules) {
    const Coord full = rules.spacing;
    const Coord least = rules.distinctGap();
    const Coord quarter = (full - least) / 4;
    gaps_ = {2 * full, 3 * full / 2, full, least + 3 * quarter, least + 2 * quarter, least + quarter,
             least,    least / 4,    0};
}

Rect Spreader::areaOf(const Stretch& segment) const {
    return Rect::on(segment.axis, toCoarse(segment.extent),
                    segment.bare.grown(std::max(rules_.spacing, pixel)));
}

Spreader::NodeId Spreader::add(Owner owner, const Stretch& segment) {
    if (freeNodes_.empty()) {
        freeNodes_.push_back(static_cast<NodeId>(nodes_.size()));
        nodes_.grow();
    }
    const NodeId id = freeNodes_.back();
    freeNodes_.pop_back();
    Node& node = nodes_[id];
    node.segment = segment;
    node.owner = owner;
    node.position = toCoarse(segment.track);

    const Rect area = areaOf(segment);
    index_.forEachTouching(area, [&](NodeId other, const Rect&) { link(id, other); });
    index_.insert(id, area);
    return id;
}

void Spreader::remove(NodeId id) {
    Node& node = nodes_[id];
    index_.remove(id, areaOf(node.segment));
    freeNodes_.push_back(id);
    node.touched = false;
    const std::unique_ptr<Linked> linked = std::move(node.linked);
    if (!linked)
        return;
    for (const Way way : {Forward, Backward}) {
        for (const Link& link : linked->behind[way]) {
            std::erase_if(nodes_[link.node].linked->behind[1 - way],
                          [&](const Link& back) { return back.node == id; });
            touch(link.node);
        }
    }
}

void Spreader::touch(NodeId id) {
    if (!nodes_[id].linked)
        nodes_[id].linked = std::make_unique<Linked>();
    if (!std::exchange(nodes_[id].touched, true))
        touched_.push_back(id);
}

void Spreader::link(NodeId a, NodeId b) {
    if (placeOf(b) < placeOf(a))
        std::swap(a, b);
    const Stretch& lower = nodes_[a].segment;
    const Stretch& upper = nodes_[b].segment;
    // Ends on one side stand twice as far apart, so that their arrowheads do not touch.
    const Coord wanted = (lower.sharesSideWith(upper) ? 2 : 1) * rules_.spacing;
    const Coord distance = toCoarse(upper.track) - toCoarse(lower.track);
    const bool mayBeOneRoute =
        nodes_[a].owner == nodes_[b].owner || nodes_[a].owner == several || nodes_[b].owner == several;
    const Coord least = mayBeOneRoute ? std::min(distance, pixel) : 0;
    if (!lower.extent.touches(upper.extent) || (lower.rigid() && upper.rigid()) ||
        lower.bare.hi + std::max(wanted, least) <= upper.bare.lo)
        return;
    touch(a);
    touch(b);
    nodes_[b].linked->behind[Forward].push_back(
        {a, static_cast<std::int32_t>(wanted), static_cast<std::int32_t>(least)});
    nodes_[a].linked->behind[Backward].push_back(
        {b, static_cast<std::int32_t>(wanted), static_cast<std::int32_t>(least)});
}

} // namespace elbowroom::routing
