#include "routing/pipeline/siblings.h"

#include "routing/place/segment.h"

namespace elbowroom::routing {

namespace {

std::uint64_t linkOf(const End& from, const End& to) {
    return hashWith(hashWith(0, hashOf(from.shape.value_or(""))), hashOf(to.shape.value_or("")));
}

/// What connectors have in common if they could share a trunk at that end.
std::uint64_t trunkOf(const Connector& connector, int end) {
    const End& root = end == 0 ? connector.from : connector.to;
    return hashWith(hashWith(hashOf(root.shape.value_or("")), connector.trunkGroup.value_or(0)),
                    2 * end + (connector.trunkGroup ? 1 : 0));
}

std::uint64_t tableOf(const End& end) {
    return hashOf(end.shape.value_or(""));
}

/// Returns the lesser of the counts before and after.
int recount(std::unordered_map<std::uint64_t, int>& counts, std::uint64_t key, int change) {
    const int count = counts[key] += change;
    if (count == 0)
        counts.erase(key);
    return std::min(count, count - change);
}

} // namespace

std::optional<SiblingIndex::Pair> SiblingIndex::pairOf(const Connector& connector) {
    const auto& from = connector.from.shape;
    const auto& to = connector.to.shape;
    if (connector.style == Style::Orthogonal || !connector.via.empty() || connector.kept.size() >= 2 ||
        !from || !to)
        return std::nullopt;
    return std::minmax(*from, *to);
}

std::vector<std::string> SiblingIndex::count(const Connector& connector, int change) {
    std::vector<std::string> affected;
    const bool hasReverse = byLink_.contains(linkOf(connector.to, connector.from));
    recount(byLink_, linkOf(connector.from, connector.to), change);
    for (const int end : {0, 1}) {
        const std::optional<std::string>& shape = end == 0 ? connector.from.shape : connector.to.shape;
        if (!shape)
            continue;
        std::array<int, 2>& degree = degrees_[*shape];
        const End& own = end == 0 ? connector.from : connector.to;
        const std::uint64_t trunk = trunkOf(connector, end);
        bool matesDiffer = recount(byTrunk_, trunk, change) == 1;
        matesDiffer |= connector.labelled && recount(labelledByTrunk_, trunk, change) == 0;
        matesDiffer |= own.row && recount(atRowsByTable_, tableOf(own), change) == 0;
        if (std::min(degree[end], degree[end] + change) < manyConnectors || matesDiffer || hasReverse ||
            pairOf(connector))
            affected.push_back(*shape);
        degree[end] += change;
        if (degree == std::array{0, 0})
            degrees_.erase(*shape);
    }
    return affected;
}

std::vector<std::string> SiblingIndex::add(const std::string& id, const Connector& connector) {
    if (const std::optional<Pair> pair = pairOf(connector))
        anyAngle_[*pair].insert(id);
    return count(connector, +1);
}

std::vector<std::string> SiblingIndex::remove(const std::string& id, const Connector& connector) {
    if (const std::optional<Pair> pair = pairOf(connector)) {
        anyAngle_[*pair].erase(id);
        if (anyAngle_[*pair].empty())
            anyAngle_.erase(*pair);
    }
    return count(connector, -1);
}

Siblings SiblingIndex::of(const std::string& id, const Connector& connector) const {
    // More than these would not fit on a side.
    constexpr int mostSideBySide = 64;
    const auto degreeAt = [&](const End& end, int index) {
        return std::min(end.shape ? degrees_.at(*end.shape)[index] : 1, manyConnectors);
    };
    const End& from = connector.from;
    const End& to = connector.to;
    Siblings siblings{
        .degrees = {degreeAt(from, 0), degreeAt(to, 1)},
        .rowsAreUsed = {atRowsByTable_.contains(tableOf(from)), atRowsByTable_.contains(tableOf(to))},
        .hasReverse = from.shape && to.shape && from.shape != to.shape && byLink_.contains(linkOf(to, from)),
        .targetBranches = degreeAt(to, 0) > 1};
    for (const int end : {0, 1}) {
        if (siblings.degrees[end] > 1) {
            const std::uint64_t trunk = trunkOf(connector, end);
            siblings.hasMates[end] = byTrunk_.at(trunk) > 1;
            siblings.matesHaveLabels[end] = labelledByTrunk_.contains(trunk);
        }
    }
    if (const std::optional<Pair> pair = pairOf(connector)) {
        const std::set<std::string>& ids = anyAngle_.at(*pair);
        const int count = static_cast<int>(std::min<std::size_t>(ids.size(), mostSideBySide));
        int place = 0;
        for (auto other = ids.begin(); *other != id && place + 1 < count; ++other)
            ++place;
        siblings.shift = (2 * place - (count - 1)) * (connector.from.shape == pair->first ? 1 : -1);
    }
    return siblings;
}

} // namespace elbowroom::routing
