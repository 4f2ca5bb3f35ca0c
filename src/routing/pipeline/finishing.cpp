// The last stages: spreading one axis after the other, then the route as it is drawn.

#include "routing/pipeline/pipeline.h"
#include "routing/pipeline/progress_meter.h"
#include "routing/scene/outlines.h"

#include <utility>

namespace elbowroom::routing {

Update Router::Pipeline::update(const Progress& progress) {
    Update result;
    ProgressMeter meter(progress);
    result.finished = planAll(meter) && playRound(Stage::Insert, meter) && playRound(Stage::Refine, meter);
    if (!result.finished)
        return result;

    spread(Y, Stage::Level);
    for (const JobSlot slot : agenda_.takeStale(Stage::Level))
        level(slot);
    spread(X, Stage::Finish);
    const std::vector<JobSlot> unfinished = agenda_.takeStale(Stage::Finish);
    result.changed.reserve(unfinished.size());
    for (const JobSlot slot : unfinished) {
        if (finish(slot))
            result.changed.push_back(jobs_[slot].id);
    }

    std::ranges::sort(searched_);
    searched_.erase(std::unique(searched_.begin(), searched_.end()), searched_.end());
    result.searched.reserve(searched_.size());
    for (const JobSlot slot : std::exchange(searched_, {})) {
        Job& job = jobs_[slot];
        if (!job.route.points.empty())
            result.searched.push_back(job.id);
        result.expanded += std::exchange(job.expandedAlone, 0) + std::exchange(job.expandedForDetour, 0);
    }
    return result;
}

void Router::Pipeline::spread(Axis axis, Stage next) {
    for (const JobSlot slot : lines_[axis].solve())
        agenda_.markStale(slot, next);
}

Course Router::Pipeline::spreadAlong(JobSlot slot, Axis axis, Course course) const {
    for (std::size_t leg = 0, nth = 0; leg < course.size(); ++leg) {
        if (course[leg].axis() == axis)
            course.slide(leg, lines_[axis].position(slot, nth++));
    }
    return course;
}

void Router::Pipeline::level(JobSlot slot) {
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
    agenda_.markStale(slot, Stage::Finish);
    agenda_.markFresh(slot, Stage::Level, around.seen());
}

bool Router::Pipeline::finish(JobSlot slot) {
    Job& job = jobs_[slot];
    Surroundings around(world_, rules_, job.request);
    const bool kept = !job.request.kept.empty();
    const Course& course = job.placement(Stage::Refine).course;
    const Polyline line =
        kept || course.size() == 0
            ? job.alone.straightened
            : reachingOutlines(spreadAlong(slot, X, spreadAlong(slot, Y, course)).points(), around);
    const bool avoidsShapes = !kept && job.request.style != Style::Straight;
    const Route route{avoidsShapes ? around.statusOf(line) : Status::Ok, toPoints(line)};
    agenda_.markFresh(slot, Stage::Finish, around.seen());
    return std::exchange(job.route, route) != route;
}

} // namespace elbowroom::routing
