#include "routing/place/line_set.h"

#include <utility>

namespace elbowroom::routing {

void LineSet::set(Owner owner, std::uint64_t idHash, std::span<const Segment> segments) {
    if (owner >= owned_.size())
        owned_.resize(owner + 1);
    for (Line* line : owned_[owner]) {
        std::erase_if(line->members, [&](const Member& member) { return member.owner == owner; });
        touch(*line);
    }
    owned_[owner].clear();
    for (const Stretch& segment : segments) {
        if (segment.axis != axis_)
            continue;
        Line& line = lines_.try_emplace(segment.line, Line{segment.line}).first->second;
        line.members.insert(std::ranges::upper_bound(line.members, idHash, {}, &Member::idHash),
                            {idHash, owner, segment});
        owned_[owner].push_back(&line);
        touch(line);
    }
}

void LineSet::touch(Line& line) {
    if (!std::exchange(line.touched, true))
        touched_.push_back(&line);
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
    if (line.node != Spreader::noNode && spreader_.holds(line.node, owner, whole))
        return false;
    if (line.node != Spreader::noNode)
        spreader_.remove(line.node);
    line.node = spreader_.add(owner, whole);
    byNode_.resize(std::max<std::size_t>(byNode_.size(), line.node + 1));
    byNode_[line.node] = &line;
    return true;
}

std::vector<LineSet::Owner> LineSet::solve() {
    std::vector<Owner> moved;
    const auto report = [&](const Line& line) {
        std::ranges::transform(line.members, std::back_inserter(moved), &Member::owner);
    };
    for (Line* line : std::exchange(touched_, {})) {
        line->touched = false;
        if (line->members.empty()) {
            if (line->node != Spreader::noNode)
                spreader_.remove(line->node);
            lines_.erase(LineId{line->id});
        } else if (refresh(*line)) {
            report(*line);
        }
    }
    for (const Spreader::NodeId node : spreader_.solve())
        report(*byNode_[node]);
    return moved;
}

} // namespace elbowroom::routing
