#pragma once

// Elbowroom's connector router. Describe shapes and connectors, call update(), read the routes.
//
// Units are pixels, y grows downward, and positions are rounded to two decimals. Routes depend only
// on the shapes, connectors and settings that the router holds, never on the order of the calls
// that put them there. Any finite or non-finite number is accepted and clamped to the limits below.

#include <elbowroom/types.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace elbowroom::routing {

enum class Role {
    Solid,     ///< Avoided. One that encloses another shape is a backdrop and acts as a container.
    Container, ///< May be crossed, at a cost for each border.
    Ghost,     ///< Connectors may end at it, and all others ignore it.
    Soft,      ///< Text, say: orthogonal routes go round it, unless that takes a long detour.
    Band,      ///< A title band, say: orthogonal routes cross it freely, but avoid running along it.
};

/// A row of a table, at which connectors can end.
struct Row {
    std::string id;
    double y = 0; ///< Of its middle, from the top of the shape's box.

    bool operator==(const Row&) const = default;
};

struct Shape {
    Box box;
    Role role = Role::Solid;
    /// The polygon that routes end on, measured from the box's top-left corner. Empty means the box.
    std::vector<Point> outline = {};
    /// Free ends keep to the middles of the sides, one to a side where they can, as on a diamond.
    bool pointed = false;
    /// Takes the place of the page's flow for connectors that lie within this shape.
    std::optional<Flow> flow = {};
    std::vector<Row> rows = {};
    bool operator==(const Shape&) const = default;
};

/// With only `shape` the router picks the side and the place; with `side`, the place; with `at` too
/// (0 to 1, rightward or downward) the end is pinned. With no `shape` it lies loose at `point`.
struct End {
    std::optional<std::string> shape = {};
    std::optional<Side> side = {};
    std::optional<double> at = {};
    Point point = {};
    /// With `shape`: the end is level with this row, on the left or the right side.
    std::optional<std::string> row = {};
    /// Without `shape`: the end lies on this connector's route, near `point`. If that is (0, 0), it lies near
    /// the other end.
    std::optional<std::string> connector = {};
    /// The least length of the segment at this end, where the shapes leave room. Give it the length of the
    /// arrowhead.
    double run = 0;
    bool operator==(const End&) const = default;
};

/// A vertical line to run on (`x`), a horizontal one (`y`), or a point to pass through (both).
struct Via {
    std::optional<double> x = {};
    std::optional<double> y = {};
    bool operator==(const Via&) const = default;
};

struct Connector {
    End from;
    End to;
    Style style = Style::Orthogonal;
    std::vector<Via> via = {};
    /// Only connectors with the same number share a trunk: give one to each look. Unset: it shares none.
    std::optional<std::uint32_t> trunkGroup = 0;
    /// With two points or more, this is the route, whatever is in its way. Others take it into account.
    std::vector<Point> kept = {};
    /// Labelled exits of a pointed shape are its answers. In a flowchart they take a corner each while one is
    /// free.
    bool labelled = false;
    bool operator==(const Connector&) const = default;
};

/// How a page is drawn, beyond keeping clear of its shapes.
struct Conventions {
    /// Routes prefer to leave and arrive this way, and loops go round the outside.
    std::optional<Flow> flow = {};
    /// Connectors that leave one shape, or reach one, may run as one line.
    bool trunks = false;
    /// Takes the place of the search that the settings name.
    std::optional<Search> search = {};
    bool operator==(const Conventions&) const = default;
};

struct Route {
    Status status = Status::Ok;
    std::vector<Point> points; ///< From outline to outline; at least two.
    bool operator==(const Route&) const = default;
};

/// What a route looked like on its way through the pipeline. A detour round other connectors comes later.
struct Stages {
    std::vector<Point> raw;          ///< After the search.
    std::vector<Point> straightened; ///< After the straightener, before centring and spreading.
    std::size_t expanded = 0; ///< Nodes that the search expanded, with those of a detour that it takes.
    double step = 0;          ///< The size of the cells that `raw` runs through, for the grid search.
    bool operator==(const Stages&) const = default;
};

/// Routes never depend on the timing of threads. After an edit, `searched` and `expanded` can.
struct Update {
    std::vector<std::string> changed;  ///< Connectors whose route is new or differs.
    std::vector<std::string> searched; ///< Connectors searched again, whose stages may differ.
    std::size_t expanded = 0;          ///< Nodes that those searches expanded.
    bool finished = true;              ///< False if stopped early; the next update() carries on.
};

struct Recording; // See <elbowroom/recording.h>.

/// Use one router from one thread at a time. A large update borrows further threads while it runs.
class Router {
public:
    explicit Router(const Settings& settings = {});
    Router(Router&&) noexcept;
    Router& operator=(Router&&) noexcept;
    ~Router();

    /// Setters add or replace, and cost next to nothing when the value is the same as before.
    void setSettings(const Settings& settings);
    void setConventions(const Conventions& conventions);
    void setShape(const std::string& id, const Shape& shape);
    void removeShape(const std::string& id);
    /// While an end names a shape that the router does not hold, it lies loose at its `point`.
    void setConnector(const std::string& id, const Connector& connector);
    void removeConnector(const std::string& id);

    /// Routes whatever the changes since the last update can affect. If it throws, as when memory runs
    /// out, the router can only be destroyed or assigned to.
    Update update(const Progress& progress = {});

    /// These describe the last finished update, and throw std::out_of_range for an unknown id.
    [[nodiscard]] const Route& route(const std::string& connector) const;
    [[nodiscard]] Stages stages(const std::string& connector) const;
    /// The nodes that the connector's search expanded, in order. Runs that search again.
    [[nodiscard]] std::vector<Point> explored(const std::string& connector) const;
    /// Every step by which the connector got its route. Routes it again; nothing is kept until asked for.
    [[nodiscard]] Recording record(const std::string& connector) const;
    /// Whether an end names a shape, a row or a connector that the router does not hold, or lies on
    /// connectors that end on each other in a circle. Its route then ends in a stand-in place.
    [[nodiscard]] bool isDangling(const std::string& connector) const;
    /// Whether the shape has a keep-out zone: it is solid and no backdrop.
    [[nodiscard]] bool isObstacle(const std::string& shape) const;

private:
    class Pipeline;
    std::unique_ptr<Pipeline> pipeline_;
};

} // namespace elbowroom::routing
