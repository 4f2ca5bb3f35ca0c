// The spreader's graph: which strands run alongside which.

#include "routing/place/spreader.h"

namespace elbowroom::routing {

Spreader::Spreader(const Rules& rules) : rules_(rules) {
    const Coord full = rules.spacing;
    const Coord least = rules.distinctGap();
    const Coord quarter = (full - least) / 4;
    gaps_ = {2 * full, 3 * full / 2, full, least + 3 * quarter, least + 2 * quarter, least + quarter,
             least,    least / 4,    0};
}

void Spreader::set(Owner owner, std::uint64_t tieBreak, std::span<const Strand> strands) {
    if (owner >= owned_.size())
        owned_.resize(owner + 1);
    std::vector<NodeId>& ids = owned_[owner];
    for (; ids.size() > strands.size(); ids.pop_back())
        remove(ids.back());
    for (std::size_t i = 0; i < strands.size(); ++i) {
        if (i == ids.size()) {
            ids.push_back(add(owner, tieBreak + i, strands[i]));
        } else if (nodes_[ids[i]].strand != strands[i]) {
            remove(ids[i]);
            ids[i] = add(owner, tieBreak + i, strands[i]);
        }
    }
}

Rect Spreader::areaOf(const Strand& strand) const {
    return Rect::on(strand.axis, toCoarse(strand.extent), strand.bare.grown(std::max(rules_.spacing, pixel)));
}

Spreader::NodeId Spreader::add(Owner owner, std::uint64_t tieBreak, const Strand& strand) {
    if (freeNodes_.empty()) {
        freeNodes_.push_back(static_cast<NodeId>(nodes_.size()));
        nodes_.emplace_back();
    }
    const NodeId id = freeNodes_.back();
    freeNodes_.pop_back();
    Node& node = nodes_[id];
    node.strand = strand;
    node.owner = owner;
    node.tieBreak = tieBreak;
    node.position = toCoarse(strand.lane);
    node.alive = true;
    touched_.push_back(id);

    const Rect area = areaOf(strand);
    index_.forEachTouching(area, [&](NodeId other, const Rect&) { link(id, other); });
    index_.insert(id, area);
    return id;
}

void Spreader::remove(NodeId id) {
    Node& node = nodes_[id];
    index_.remove(id, areaOf(node.strand));
    for (const Way way : {Forward, Backward}) {
        for (const Link& link : node.behind[way]) {
            std::erase_if(nodes_[link.node].behind[1 - way],
                          [&](const Link& back) { return back.node == id; });
            touched_.push_back(link.node);
        }
        node.behind[way].clear();
    }
    node.alive = false;
    freeNodes_.push_back(id);
}

void Spreader::link(NodeId a, NodeId b) {
    if (placeOf(b) < placeOf(a))
        std::swap(a, b);
    const Strand& lower = nodes_[a].strand;
    const Strand& upper = nodes_[b].strand;
    // Ends on one side stand twice as far apart, so that their arrowheads do not touch.
    const Coord wanted = (lower.sharesDockWith(upper) ? 2 : 1) * rules_.spacing;
    const Coord distance = toCoarse(upper.lane) - toCoarse(lower.lane);
    const Coord least = nodes_[a].owner == nodes_[b].owner ? std::min(distance, pixel) : 0;
    if (!lower.extent.touches(upper.extent) || (lower.rigid() && upper.rigid()) ||
        lower.bare.hi + std::max(wanted, least) <= upper.bare.lo)
        return;
    nodes_[b].behind[Forward].push_back(
        {a, static_cast<std::int32_t>(wanted), static_cast<std::int32_t>(least)});
    nodes_[a].behind[Backward].push_back(
        {b, static_cast<std::int32_t>(wanted), static_cast<std::int32_t>(least)});
    touched_.push_back(a);
    touched_.push_back(b);
}

} // namespace elbowroom::routing
