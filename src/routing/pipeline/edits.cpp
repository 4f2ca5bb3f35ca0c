// The pipeline's input: each edit is stored, and marks what it may affect.

#include "routing/geometry/hash.h"
#include "routing/pipeline/pipeline.h"

namespace elbowroom::routing {

Router::Pipeline::Pipeline(const Settings& settings)
    : settings_(settings),
      rules_(settings),
      lines_{LineSet(X, rules_), LineSet(Y, rules_)},
      scratch_(pool_.size()) {}

void Router::Pipeline::setSettings(const Settings& settings) {
    settings_ = settings;
    refreshRules();
}

void Router::Pipeline::setConventions(const Conventions& conventions) {
    conventions_ = conventions;
    refreshRules();
}

void Router::Pipeline::refreshRules() {
    const Rules rules(settings_, conventions_);
    if (rules == rules_)
        return;
    rules_ = rules;
    lines_ = {LineSet(X, rules_), LineSet(Y, rules_)};
    traffic_ = {};
    traffic_.resize(jobs_.size());
    for (const auto& [id, slot] : slots_) {
        jobs_[slot].placements = {};
        agenda_.markAllStale(slot);
    }
}

void Router::Pipeline::markStaleAt(const std::vector<std::string>& shapes) {
    for (const std::string& id : shapes) {
        if (const ShapeSlot slot = world_.find(id); slot != noShape)
            agenda_.markStaleAround(world_.body(slot).box);
    }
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
        jobs_.grow();
        traffic_.resize(jobs_.size());
    } else if (isNew) {
        found->second = freeSlots_.back();
        freeSlots_.pop_back();
    }
    Job& job = jobs_[found->second];
    if (!isNew && job.connector == connector)
        return;
    if (!isNew)
        markStaleAt(siblings_.remove(id, job.connector));
    markStaleAt(siblings_.add(id, connector));
    job.id = id;
    job.idHash = hashOf(id);
    job.connector = connector;
    agenda_.add(found->second);
}

void Router::Pipeline::removeConnector(const std::string& id) {
    const auto node = slots_.extract(id);
    if (!node)
        return;
    const JobSlot slot = node.mapped();
    withdraw(slot);
    markStaleAt(siblings_.remove(id, jobs_[slot].connector));
    for (LineSet& lines : lines_)
        lines.set(slot, 0, {});
    agenda_.remove(slot);
    jobs_[slot] = {};
    freeSlots_.push_back(slot);
}

} // namespace elbowroom::routing
