#include <elbowroom/routing.h>

#include <map>

namespace elbowroom::routing {

// Joins ends with an L and avoids nothing; the searches replace this.
class Router::Pipeline {
public:
    std::map<std::string, Shape> shapes;
    std::map<std::string, Connector> connectors;
    std::map<std::string, Route> routes;

    Point place(const End& end) const {
        if (!end.shape || !shapes.contains(*end.shape))
            return end.point;
        const Box& box = shapes.at(*end.shape).box;
        return {box.x + box.width / 2, box.y + box.height / 2};
    }
};

Router::Router(const Settings&) : pipeline_(std::make_unique<Pipeline>()) {}
Router::Router(Router&&) noexcept = default;
Router& Router::operator=(Router&&) noexcept = default;
Router::~Router() = default;
void Router::setSettings(const Settings&) {}
void Router::setShape(const std::string& id, const Shape& shape) {
    pipeline_->shapes[id] = shape;
}
void Router::removeShape(const std::string& id) {
    pipeline_->shapes.erase(id);
}
void Router::setConnector(const std::string& id, const Connector& c) {
    pipeline_->connectors[id] = c;
}
void Router::removeConnector(const std::string& id) {
    pipeline_->connectors.erase(id);
    pipeline_->routes.erase(id);
}
Update Router::update(const Progress&) {
    Update result;
    for (const auto& [id, connector] : pipeline_->connectors) {
        const Point a = pipeline_->place(connector.from), b = pipeline_->place(connector.to);
        const Route route{Status::Ok, {a, {b.x, a.y}, b}};
        if (pipeline_->routes[id] != route) {
            pipeline_->routes[id] = route;
            result.changed.push_back(id);
        }
    }
    result.searched = result.changed;
    return result;
}
const Route& Router::route(const std::string& id) const {
    return pipeline_->routes.at(id);
}
Stages Router::stages(const std::string& id) const {
    return {route(id).points, route(id).points, 0};
}
std::vector<Point> Router::explored(const std::string& id) const {
    return route(id).points;
}
bool Router::isObstacle(const std::string& id) const {
    return pipeline_->shapes.at(id).role == Role::Solid;
}

} // namespace elbowroom::routing
