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
    const bool hasReverse = links_.contains(linkOf(connector.to, connector.from));
    recount(links_, linkOf(connector.from, connector.to), change);
    for (const int end : {0, 1}) {
        const std::optional<std::string>& shape = end == 0 ? connector.from.shape : connector.to.shape;
        if (!shape)
            continue;
        std::array<int, 2>& degree = degrees_[*shape];
        const bool matesDiffer = recount(trunks_, trunkOf(connector, end), change) == 1;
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
    const auto hasMates = [&](const End& end, int index) {
        return end.shape && trunks_.at(trunkOf(connector, index)) > 1;
    };
    const End& from = connector.from;
    const End& to = connector.to;
    Siblings siblings{.degrees = {degreeAt(from, 0), degreeAt(to, 1)},
                      .hasMates = {hasMates(from, 0), hasMates(to, 1)},
                      .hasReverse = from.shape && to.shape && from.shape != to.shape &&
                                    links_.contains(linkOf(to, from)),
                      .targetBranches = degreeAt(to, 0) > 1};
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
