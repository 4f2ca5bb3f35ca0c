// A branch is a connector with an end on another one, its host. A host must not make way for its own
// branch, or the two would chase each other. So branches are routed afterwards, by a second pipeline that
// holds the same shapes and sees all finished routes as kept ones. Branches of branches get a third.

#include "routing/pipeline/pipeline.h"

namespace elbowroom::routing {

namespace {

struct Meeting {
    Vec point;
    std::optional<Axis> approach; ///< Across the host's segment; unset if that is slanted.
};

/// The place on `host` nearest to `aim` that is clear of its corners, its arrowheads and its shapes' zones.
/// An answer is met after its label, which would otherwise seem to hold for the branch too.
Meeting meetingOn(const Job& routed, Vec aim, const Rules& rules) {
    const Polyline host = toPolyline(routed.route.points);
    double labelRoom = routed.request.isAnswer ? toPixels(labelRun) : 0;
    const double offEnd = toPixels(rules.run()) + 10;
    const double offCorner = 12;
    Meeting best{host.front()};
    std::tuple bestOrder{true, std::numeric_limits<double>::infinity(), 0.0};
    for (std::size_t i = 1; i < host.size(); ++i) {
        const Vec from = host[i - 1];
        const double dx = toPixels(host[i].x - from.x);
        const double dy = toPixels(host[i].y - from.y);
        const double length = std::hypot(dx, dy);
        if (length == 0)
            continue;
        const double first = i == 1 ? offEnd : offCorner;
        const double last = length - (i + 1 == host.size() ? offEnd : offCorner);
        const double wish = (toPixels(aim.x - from.x) * dx + toPixels(aim.y - from.y) * dy) / length;
        const bool cramped = first > last;
        const double share = cramped ? 0.5 : std::clamp(std::max(wish, labelRoom), first, last) / length;
        const Vec point{from.x + toCoord(dx * share), from.y + toCoord(dy * share)};
        const std::tuple order{cramped, std::max(0.0, std::floor(labelRoom - share * length)),
                               std::hypot(point.x - aim.x, point.y - aim.y)};
        labelRoom -= length;
        if (order < bestOrder) {
            bestOrder = order;
            best = {point, dx == 0 ? std::optional(X) : (dy == 0 ? std::optional(Y) : std::nullopt)};
        }
    }
    return best;
}

} // namespace

void Router::Pipeline::routeBranches(Update& result) {
    if (branches_.empty()) {
        branchLayer_.reset();
        return;
    }
    if (branchLayer_) {
        for (const std::string& id : result.changed)
            passOnRoute(id);
    } else {
        branchLayer_ = std::make_unique<Pipeline>(settings_);
        branchLayer_->setConventions(conventions_);
        branchLayer_->world_ = world_;
        branchLayer_->depth_ = depth_ + 1;
        for (const auto& [id, slot] : slots_)
            passOnRoute(id);
    }
    passOnBranches();
    const Update theirs = branchLayer_->update({});
    const auto isBranch = [this](const std::string& id) { return branches_.contains(id); };
    std::ranges::copy_if(theirs.changed, std::back_inserter(result.changed), isBranch);
    std::ranges::copy_if(theirs.searched, std::back_inserter(result.searched), isBranch);
    result.expanded += theirs.expanded;
}

void Router::Pipeline::passOnRoute(const std::string& id) {
    const Job& routed = job(id);
    branchLayer_->setConnector(id, {.from = {routed.connector.from.shape},
                                    .to = {routed.connector.to.shape},
                                    .kept = routed.route.points});
}

/// Turns the ends that lie on finished routes into loose ones. A branch of a branch is passed on as it is.
void Router::Pipeline::passOnBranches() {
    constexpr int mostLayers = 8;
    const auto waits = [this](const std::pair<const std::string, Connector>& branch) {
        const auto isOnBranch = [this](const End& end) {
            return liesOnConnector(end) && branches_.contains(*end.connector);
        };
        return isOnBranch(branch.second.from) || isOnBranch(branch.second.to);
    };
    const auto centreOf = [this](const End& end) {
        if (const ShapeSlot slot = end.shape ? world_.find(*end.shape) : noShape; slot != noShape)
            return world_.body(slot).box.centre();
        const bool hosted = liesOnConnector(end) && end.point == Point{} && slots_.contains(*end.connector);
        return hosted ? boundsOf(toPolyline(job(*end.connector).route.points)).centre() : toVec(end.point);
    };
    // If all wait for each other, they form a circle, and their ends stay loose.
    const bool isLastLayer = depth_ + 1 == mostLayers || std::ranges::all_of(branches_, waits);
    for (const auto& branch : branches_) {
        Connector connector = branch.second;
        Approaches approaches;
        const bool isDue = isLastLayer || !waits(branch);
        for (int index = 0; index < 2 && isDue; ++index) {
            End& end = index == 0 ? connector.from : connector.to;
            if (liesOnConnector(end) && slots_.contains(*end.connector)) {
                const Vec aim = end.point == Point{} ? centreOf(index == 0 ? connector.to : connector.from)
                                                     : toVec(end.point);
                const Meeting meeting = meetingOn(job(*end.connector), aim, rules_);
                end.point = toPoint(meeting.point);
                approaches[index] = meeting.approach;
            }
            end.connector.reset();
        }
        branchLayer_->setConnector(branch.first, connector, approaches);
    }
}

bool Router::Pipeline::isDangling(const std::string& id) const {
    const Pipeline& layer = layerOf(id);
    const Job& routed = layer.job(id);
    const Connector& given = &layer == this ? routed.connector : branches_.at(id);
    const auto dangles = [&](const End& end, const Terminal& terminal) {
        if (end.shape)
            return terminal.loose() || (end.row && !terminal.onlyAxis);
        const auto isRoutedEarlier = [&](const Pipeline& host) {
            return host.slots_.contains(*end.connector) && host.depth_ < layer.depth_;
        };
        return end.connector && given.kept.size() < 2 && !isRoutedEarlier(layerOf(*end.connector));
    };
    return dangles(given.from, routed.request.ends[0]) || dangles(given.to, routed.request.ends[1]);
}

} // namespace elbowroom::routing
