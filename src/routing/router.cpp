#include "routing/pipeline/pipeline.h"

#include <stdexcept>

namespace elbowroom::routing {

Router::Router(const Settings& settings) : pipeline_(std::make_unique<Pipeline>(settings)) {}
Router::Router(Router&&) noexcept = default;
Router& Router::operator=(Router&&) noexcept = default;
Router::~Router() = default;

void Router::setSettings(const Settings& settings) {
    pipeline_->setSettings(settings);
}

void Router::setConventions(const Conventions& conventions) {
    pipeline_->setConventions(conventions);
}

void Router::setShape(const std::string& id, const Shape& shape) {
    pipeline_->setShape(id, shape);
}

void Router::removeShape(const std::string& id) {
    pipeline_->removeShape(id);
}

void Router::setConnector(const std::string& id, const Connector& connector) {
    pipeline_->setConnector(id, connector);
}

void Router::removeConnector(const std::string& id) {
    pipeline_->removeConnector(id);
}

Update Router::update(const Progress& progress) {
    return pipeline_->update(progress);
}

const Route& Router::route(const std::string& connector) const {
    return pipeline_->layerOf(connector).job(connector).route;
}

Stages Router::stages(const std::string& connector) const {
    return pipeline_->layerOf(connector).stages(connector);
}

std::vector<Point> Router::explored(const std::string& connector) const {
    std::vector<Point> expanded;
    for (const auto& event : record(connector).events) {
        if (const auto* run = std::get_if<SearchRun>(&event)) {
            for (const std::size_t node :
                 std::span(run->taken).first(run->taken.size() - (run->found ? 1 : 0)))
                expanded.push_back(run->nodes[node].point);
        }
    }
    return expanded;
}

Recording Router::record(const std::string& connector) const {
    return pipeline_->layerOf(connector).record(connector);
}

bool Router::isDangling(const std::string& connector) const {
    return pipeline_->isDangling(connector);
}

bool Router::isObstacle(const std::string& shape) const {
    const ShapeSlot slot = pipeline_->world().find(shape);
    if (slot == noShape)
        throw std::out_of_range("The router holds no shape \"" + shape + '"');
    return pipeline_->world().isObstacle(slot);
}

} // namespace elbowroom::routing
