#include "routing/pipeline/pipeline.h"

#include "routing/scene/outlines.h"

namespace elbowroom::routing {

Router::Pipeline::Pipeline(const Settings& settings)
    : settings_(settings),
      rules_(settings),
      lines_{LineSet(X, rules_), LineSet(Y, rules_)},
      scratch_(pool_.size()) {}

void Router::Pipeline::setRules(const Settings& settings, const Conventions& conventions) {
    settings_ = settings;
    conventions_ = conventions;
    if (branchLayer_)
        branchLayer_->setRules(settings, conventions);
    const Rules rules(settings, conventions);
    if (rules == rules_)
        return;
    rules_ = rules;
    lines_ = {LineSet(X, rules_), LineSet(Y, rules_)};
    traffic_ = {};
    traffic_.resize(jobs_.size());
    for (const auto& [id, slot] : slots_) {
        jobs_[slot].placements = {};
        dirty_.markAllStale(slot);
    }
}

void Router::Pipeline::markStaleAt(const std::vector<std::string>& shapes) {
    for (const std::string& id : shapes) {
        if (const ShapeSlot slot = world_.find(id); slot != noShape)
            dirty_.markStaleAround(world_.body(slot).box);
    }
}

void Router::Pipeline::setShape(const std::string& id, const Shape& shape) {
    if (branchLayer_)
        branchLayer_->setShape(id, shape);
    for (const Rect& box : world_.set(id, shape))
        dirty_.markStaleAround(box);
    if (const auto awaited = awaiting_.extract(id)) {
        for (const std::string& connector : awaited.mapped()) {
            if (const auto found = slots_.find(connector); found != slots_.end())
                dirty_.markAllStale(found->second);
        }
    }
}

void Router::Pipeline::removeShape(const std::string& id) {
    if (branchLayer_)
        branchLayer_->removeShape(id);
    for (const Rect& box : world_.remove(id))
        dirty_.markStaleAround(box);
}

void Router::Pipeline::setConnector(const std::string& id, const Connector& connector,
                                    const Approaches& approaches) {
    if (connector.kept.size() < 2 && (liesOnConnector(connector.from) || liesOnConnector(connector.to))) {
        removeJob(id);
        branches_[id] = connector;
        return;
    }
    branches_.erase(id);
    const auto [found, isNew] = slots_.try_emplace(id);
    if (isNew)
        found->second = jobs_.add();
    traffic_.resize(jobs_.size());
    Job& job = jobs_[found->second];
    if (!isNew && job.connector == connector && job.approaches == approaches)
        return;
    if (!isNew)
        markStaleAt(siblings_.remove(id, job.connector));
    markStaleAt(siblings_.add(id, connector));
    job.id = id;
    job.idHash = hashOf(id);
    job.connector = connector;
    job.approaches = approaches;
    dirty_.add(found->second);
}

void Router::Pipeline::removeConnector(const std::string& id) {
    if (branchLayer_)
        branchLayer_->removeConnector(id);
    branches_.erase(id);
    removeJob(id);
}

void Router::Pipeline::removeJob(const std::string& id) {
    const auto node = slots_.extract(id);
    if (!node)
        return;
    const JobSlot slot = node.mapped();
    withdraw(slot);
    markStaleAt(siblings_.remove(id, jobs_[slot].connector));
    for (LineSet& lines : lines_)
        lines.set(slot, 0, {});
    dirty_.remove(slot);
    jobs_.remove(slot);
}

namespace {

struct Planned {
    Request request;
    Plan plan;
    ReadRegion seen;
};

} // namespace

/// Connectors do not see each other in the first stage, so it runs in parallel.
bool Router::Pipeline::planAll(ProgressMeter& meter) {
    const std::vector<JobSlot> stale = dirty_.takeStale(Stage::Search);
    std::chrono::nanoseconds work{};
    for (const JobSlot slot : stale)
        work += jobs_[slot].likelySearchTime();
    constexpr std::size_t batchSize = 512;
    for (std::span<const JobSlot> rest = stale; !rest.empty();) {
        if (!meter.carryOn(Stage::Search, stale.size() - rest.size(), rest.size())) {
            for (const JobSlot slot : rest)
                dirty_.putBack(slot, Stage::Search);
            return false;
        }
        std::vector<Planned> batch(std::min(batchSize, rest.size()));
        pool_.forEach(batch.size(), pool_.threadsFor(work), [&](std::size_t index, std::size_t thread) {
            Job& job = jobs_[rest[index]];
            Planned& planned = batch[index];
            planned.request =
                Request(job.connector, job.approaches, siblings_.of(job.id, job.connector), world_, rules_);
            Surroundings around(world_, rules_, planned.request);
            planned.plan = planAlone(around, scratch_[thread].workspace);
            planned.seen = around.seen();
            job.expandedBySearch = scratch_[thread].workspace.takeTally();
        });
        for (std::size_t i = 0; i < batch.size(); ++i)
            adoptPlan(rest[i], std::move(batch[i].request), std::move(batch[i].plan), batch[i].seen);
        rest = rest.subspan(batch.size());
    }
    return true;
}

void Router::Pipeline::adoptPlan(JobSlot slot, Request request, Plan plan, const ReadRegion& seen) {
    Job& job = jobs_[slot];
    if (request != job.request || !plan.leadsToSameAs(job.alone))
        dirty_.markAllStale(slot);
    const Priority priority =
        priorityOfJob(rules_.trunks && plan.course.size() > 1,
                      manhattan(request.ends[0].box.centre(), request.ends[1].box.centre()), job.idHash);
    if (priority != traffic_.priority(slot))
        moveInQueue(slot, priority);
    for (const End* end : {&job.connector.from, &job.connector.to}) {
        if (end->shape && request.ends[end == &job.connector.to ? 1 : 0].loose())
            awaiting_[*end->shape].insert(job.id);
    }
    job.request = std::move(request);
    job.alone = std::move(plan);
    dirty_.markFresh(slot, Stage::Search, seen);
    searched_.push_back(slot);
}

Update Router::Pipeline::update(const Progress& progress) {
    Update result;
    ProgressMeter meter(progress);
    result.finished = planAll(meter) && playRound(Stage::Insert, meter) && playRound(Stage::Refine, meter);
    if (!result.finished)
        return result;

    for (const JobSlot slot : dirty_.takeStale(Stage::Nudge)) {
        lines_[Y].set(slot, jobs_[slot].idHash, jobs_[slot].placement(Stage::Refine).segments);
        dirty_.putBack(slot, Stage::Nudge);
    }
    for (const JobSlot slot : lines_[Y].solve())
        dirty_.markStale(slot, Stage::Nudge);
    for (const JobSlot slot : dirty_.takeStale(Stage::Nudge))
        nudge(slot);
    for (const JobSlot slot : lines_[X].solve())
        dirty_.markStale(slot, Stage::Finish);
    for (const JobSlot slot : dirty_.takeStale(Stage::Finish)) {
        if (finish(slot))
            result.changed.push_back(jobs_[slot].id);
    }

    std::ranges::sort(searched_);
    searched_.erase(std::unique(searched_.begin(), searched_.end()), searched_.end());

    for (const JobSlot slot : std::exchange(searched_, {})) {
        Job& job = jobs_[slot];
        if (!job.route.points.empty())
            result.searched.push_back(job.id);
        result.expanded += std::exchange(job.expandedBySearch, 0) + std::exchange(job.expandedForDetour, 0);
    }
    routeBranches(result);
    return result;
}

Course Router::Pipeline::spreadAlong(JobSlot slot, Axis axis, Course course) const {
    for (std::size_t leg = 0, nth = 0; leg < course.size(); ++leg) {
        if (course[leg].axis() == axis)
            course.slide(leg, lines_[axis].position(slot, nth++));
    }
    return course;
}

void Router::Pipeline::nudge(JobSlot slot) {
    const Job& job = jobs_[slot];
    Surroundings around(world_, rules_, job.request);
    const Placement& refined = job.placement(Stage::Refine);
    const Course course = spreadAlong(slot, Y, refined.course);
    std::vector<Segment> segments = refined.segments;
    for (std::size_t leg = 0; leg < segments.size(); ++leg) {
        if (course[leg].axis() != X)
            continue;
        const Channel channel = channelOf(around, course, leg);
        segments[leg].roomy = channel.roomy;
        segments[leg].bare = channel.bare;
        // Legs whose corners nearly meet are parted too. Else, in moving, they could lengthen two
        // vertical legs on one line until those overlap.
        const Coord overhang = signOf(course[leg].heading) * std::max<Coord>(0, (rules_.spacing - 1) / 2);
        segments[leg].extent =
            Span::between(toFine(course.from(leg) - (leg > 0 ? overhang : 0)),
                          toFine(course.to(leg) + (leg + 1 < course.size() ? overhang : 0)));
    }
    lines_[X].set(slot, job.idHash, segments);
    dirty_.markStale(slot, Stage::Finish);
    dirty_.markFresh(slot, Stage::Nudge, around.seen());
}

bool Router::Pipeline::finish(JobSlot slot) {
    Job& job = jobs_[slot];
    Surroundings around(world_, rules_, job.request);
    for (const Terminal& end : job.request.ends) // Their outlines are no part of the request.
        around.dependOn(end.box);
    const bool kept = !job.request.kept.empty();
    const Course& course = job.placement(Stage::Refine).course;
    const Polyline line =
        kept || course.size() == 0
            ? job.alone.straightened
            : reachingOutlines(spreadAlong(slot, X, spreadAlong(slot, Y, course)).points(), around);
    const bool avoidsShapes = !kept && job.request.style != Style::Straight;
    const Route route{avoidsShapes ? around.statusOf(line) : Status::Ok, toPoints(line)};
    dirty_.markFresh(slot, Stage::Finish, around.seen());
    return std::exchange(job.route, route) != route;
}

Recording Router::Pipeline::record(const std::string& id) const {
    const Job& recorded = job(id);
    if (recorded.route.points.empty())
        return {};
    Recorder recorder;
    Workspace workspace;
    workspace.recorder = &recorder;
    Surroundings around(world_, rules_, recorded.request);
    const Plan plan = planAlone(around, workspace);
    if (plan.course.size() > 0)
        recorder.revise(Revision::Reason::Centred, plan.course.points());
    if (recorded.takesDetour) {
        Scratch scratch;
        const auto traffic = [&](std::span<const View> views) -> const Traffic& {
            return trafficIn(slots_.at(id), Stage::Refine, views, scratch);
        };
        findDetour(recorded.alone, *recorded.detourBound, traffic, around, scratch.workspace);
        recorder.addDetourRun(scratch.workspace.terrain.window, scratch.workspace.sweeps.reachedNodes());
        recorder.revise(Revision::Reason::Detoured, recorded.detour->course.points());
    }
    recorder.revise(Revision::Reason::Spread, toPolyline(recorded.route.points));
    return recorder.finish();
}

Stages Router::Pipeline::stages(const std::string& id) const {
    const Job& routed = job(id);
    const Plan& plan = routed.alone;
    const bool onGrid = !plan.onGrid.empty();
    return {toPoints(plan.raw), toPoints(onGrid ? plan.onGrid : plan.straightened),
            plan.expanded + (routed.takesDetour ? routed.detour->expanded : 0),
            onGrid && plan.expanded > 0 ? toPixels(rules_.step) : 0};
}

} // namespace elbowroom::routing
