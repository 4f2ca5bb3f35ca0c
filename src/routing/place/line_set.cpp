#include "routing/place/line_set.h"

#include <utility>

namespace elbowroom::routing {

void LineSet::set(Owner owner, std::uint64_t idHash, std::span<const Segment> segments) {
    if (owner >= owned_.size())
        owned_.resize(owner + 1);
    for (const LineId id : owned_[owner]) {
        std::erase_if(lines_[id].members, [&](const Member& member) { return member.owner == owner; });
        touched_.push_back(id);
    }
    owned_[owner].clear();
    for (const Stretch& segment : segments) {
        if (segment.axis != axis_)
            continue;
        std::vector<Member>& members = lines_[segment.line].members;
        members.insert(std::ranges::upper_bound(members, idHash, {}, &Member::idHash),
                       {idHash, owner, segment});
        owned_[owner].push_back(segment.line);
        touched_.push_back(segment.line);
    }
}

Stretch LineSet::merged(const std::vector<Member>& members) {
    Stretch whole = members.front().segment;
    for (const Member& member : std::span(members).subspan(1)) {
        const Stretch& part = member.segment;
        whole.extent = whole.extent.joined(part.extent);
        whole.roomy = whole.roomy.clipped(part.roomy);
        whole.bare = whole.bare.clipped(part.bare);
        for (const int end : {0, 1}) {
            if (part.sides[end].shape != noShape)
                whole.sides[end] = part.sides[end];
        }
        whole.stiff = true;
    }
    if (whole.roomy.empty())
        whole.roomy = Span::only(toCoarse(whole.track));
    return whole;
}

bool LineSet::refresh(Line& line) {
    const Stretch whole = merged(line.members);
    const Owner owner = line.members.size() == 1 ? line.members.front().owner : Spreader::several;
    if (line.node && spreader_.holds(*line.node, owner, whole))
        return false;
    if (line.node)
        spreader_.remove(*line.node);
    line.node = spreader_.add(owner, whole);
    return true;
}

std::vector<LineSet::Owner> LineSet::solve() {
    std::vector<Owner> moved;
    const auto report = [&](const Line& line) {
        std::ranges::transform(line.members, std::back_inserter(moved), &Member::owner);
    };
    for (const LineId id : touched_) {
        const auto found = lines_.find(id);
        if (found == lines_.end())
            continue;
        Line& line = found->second;
        if (line.members.empty()) {
            if (line.node)
                spreader_.remove(*line.node);
            lines_.erase(found);
        } else if (refresh(line)) {
            report(line);
        }
    }
    touched_.clear();
    for (const LineId id : spreader_.solve())
        report(lines_.at(id));
    return moved;
}

} // namespace elbowroom::routing
