#pragma once

#include "routing/scene/request.h"

#include <map>
#include <set>

namespace elbowroom::routing {

/// Which connectors meet at which shapes, by name, so also at shapes that the router does not hold yet.
class SiblingIndex {
public:
    /// Both return the names of the shapes at which the siblings of other connectors may now differ.
    std::vector<std::string> add(const std::string& id, const Connector& connector);
    std::vector<std::string> remove(const std::string& id, const Connector& connector);

    Siblings of(const std::string& id, const Connector& connector) const;

private:
    using Pair = std::pair<std::string, std::string>;

    static std::optional<Pair> pairOf(const Connector& connector);
    std::vector<std::string> count(const Connector& connector, int change);

    std::unordered_map<std::string, std::array<int, 2>> degrees_; ///< Leaving, then arriving.
    std::map<Pair, std::set<std::string>> anyAngle_;              ///< Those that could hide each other.
    /// These count connectors by a hash of what they have in common.
    using Counts = std::unordered_map<std::uint64_t, int>;
    Counts byLink_;
    Counts byTrunk_;
    Counts labelledByTrunk_;
    Counts atRowsByTable_;
};

} // namespace elbowroom::routing
