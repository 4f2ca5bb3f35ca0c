// The pipeline's input: each edit is stored, and marks what it may affect.

#include "routing/pipeline/pipeline.h"

#include <thread>

namespace elbowroom::routing {
namespace {

/// FNV-1a. Unlike std::hash it is the same everywhere, and routes depend on it.
std::uint64_t hashOf(const std::string& id) {
    std::uint64_t hash = 14'695'981'039'346'656'037U;
    for (const char letter : id)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 1'099'511'628'211U;
    return hash;
}

} // namespace

Router::Pipeline::Pipeline(const Settings& settings)
    : rules_(settings),
      spreaders_{Spreader(rules_), Spreader(rules_)},
      workspaces_(std::clamp(std::thread::hardware_concurrency(), 1U, 4U)) {}

void Router::Pipeline::setSettings(const Settings& settings) {
    if (Rules(settings) == rules_)
        return;
    rules_ = Rules(settings);
    spreaders_ = {Spreader(rules_), Spreader(rules_)};
    for (const auto& [id, slot] : slots_)
        agenda_.markAllStale(slot);
}

void Router::Pipeline::setShape(const std::string& id, const Shape& shape) {
    for (const Rect& box : world_.set(id, shape))
        agenda_.markStaleAround(box);
    if (const auto awaited = awaiting_.extract(id)) {
        for (const std::string& connector : awaited.mapped()) {
            if (const auto found = slots_.find(connector); found != slots_.end())
                agenda_.markAllStale(found->second);
        }
    }
}

void Router::Pipeline::removeShape(const std::string& id) {
    for (const Rect& box : world_.remove(id))
        agenda_.markStaleAround(box);
}

void Router::Pipeline::setConnector(const std::string& id, const Connector& connector) {
    const auto [found, isNew] = slots_.try_emplace(id, static_cast<JobSlot>(jobs_.size()));
    if (isNew && freeSlots_.empty()) {
        jobs_.emplace_back();
        presences_.emplace_back();
    } else if (isNew) {
        found->second = freeSlots_.back();
        freeSlots_.pop_back();
    }
    Job& job = jobs_[found->second];
    if (!isNew && job.connector == connector)
        return;
    job.id = id;
    presences_[found->second].rank.idHash = hashOf(id);
    job.connector = connector;
    agenda_.add(found->second);
}

void Router::Pipeline::removeConnector(const std::string& id) {
    const auto node = slots_.extract(id);
    if (!node)
        return;
    const JobSlot slot = node.mapped();
    withdraw(slot);
    for (Spreader& spreader : spreaders_)
        spreader.set(slot, 0, {});
    agenda_.remove(slot);
    jobs_[slot] = {};
    presences_[slot] = {};
    freeSlots_.push_back(slot);
}

} // namespace elbowroom::routing
