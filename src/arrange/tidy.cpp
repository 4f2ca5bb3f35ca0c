#include "arrange/tidy.h"

#include "arrange/fitting.h"
#include "arrange/lining_up.h"
#include "arrange/make_room.h"
#include "arrange/phases.h"
#include "arrange/spacing.h"
#include "arrange/stand_in.h"
#include "base/polyline.h"
#include "model/outline.h"
#include "model/proximity.h"
#include "model/quantize.h"
#include "model/resolved_style.h"
#include "scene/text/shape_label.h"

namespace elbowroom {
namespace {

class Tidier {
public:
    Tidier(const Page& page, const std::optional<QSet<QString>>& only, QSet<QString> keptFrames,
           const QSet<QString>& held)
        : plan_(page),
          keptFrames_(std::move(keptFrames)),
          phaseOf_(phaseOfEach(plan_)),
          notes_(stuckNotes(plan_)) {
        for (const Shape& shape : page.shapes)
            held_.push_back(held.contains(shape.id));
        notes_.removeIf([&](const auto& stuck) { return hidesLabel(stuck.key(), stuck.value()); });
        for (const int note : notes_.keys())
            plan_.setPresent(note, false);
        addUnits(FloorPlan::none, only, !only);
        // A free text is not aligned with steps, since that could put it on a line.
        std::ranges::copy_if(units_, std::back_inserter(leaves_), [&](int unit) {
            return !plan_.isFrame(unit) && (plan_.isLinked(unit) || !isBareText(plan_.shape(unit)));
        });
    }

    /// Iterates to a fixed point, since aligning can cause overlaps and parting them can disturb gaps.
    Page run(const Task& task) {
        constexpr int mostRounds = 40;
        for (int round = 0; round < mostRounds; ++round) {
            task.advance(round / (round + 2.0));
            const QList<QRectF> before = roundedBoxes();
            for (const Axis axis : bothAxes)
                lineUp(plan_, leaves_, axis, held_);
            partOverlaps(task);
            carryNotes();
            std::ranges::for_each(frames_, [&](int frame) { fit(frame); });
            keepPhases(plan_);
            if (roundedBoxes() != before)
                continue;
            for (const Axis axis : bothAxes)
                evenOutGaps(plan_, leaves_, axis, phaseOf_, held_);
            if (roundedBoxes() == before)
                break;
        }
        carryNotes();
        return withChange(plan_.page(), plan_.change());
    }

private:
    [[nodiscard]] bool hidesLabel(int note, int step) const {
        return plan_.box(note).intersects(layOutLabel(plan_.shape(step)).box);
    }

    void carryNotes() {
        for (const auto& [note, step] : notes_.asKeyValueRange())
            plan_.shift(note, plan_.travel(step) - plan_.travel(note));
    }

    /// Collects the units to tidy below `parent`, and returns whether there are any.
    bool addUnits(int parent, const std::optional<QSet<QString>>& only, bool chosen) {
        bool any = false;
        for (const int member : plan_.members(parent)) {
            const bool own = chosen || only->contains(plan_.shape(member).id);
            if (isRow(member) || !plan_.isPresent(member))
                continue;
            if (own && !plan_.isLocked(member))
                units_.push_back(member);
            if (plan_.isFrame(member) && addUnits(member, only, own)) {
                if (!plan_.isLocked(member))
                    frames_.push_back(member);
                any = true;
            }
            any |= own;
        }
        return any;
    }

    /// Whether the unit is a row of a table or a class, which spans its container and must stay in place.
    [[nodiscard]] bool isRow(int unit) const {
        const int parent = plan_.parent(unit);
        return parent != FloorPlan::none && !plan_.isFrame(unit) &&
               plan_.box(unit).left() == plan_.box(parent).left() &&
               plan_.box(unit).width() == plan_.box(parent).width();
    }

    /// Rounds as a file does, so that a reopened page is as tidy.
    QList<QRectF> roundedBoxes() {
        QList<QRectF> boxes;
        for (int shape = 0; shape < plan_.size(); ++shape)
            plan_.setBox(shape, boxes.emplaceBack(quantized(plan_.box(shape))));
        return boxes;
    }

    /// A shape on a much larger one is there on purpose, and so is a text on anything.
    [[nodiscard]] bool clash(int one, int other) const {
        const auto liesOn = [&](int small, int large) {
            const QRectF& box = plan_.box(small);
            const QRectF& ground = plan_.box(large);
            return (plan_.shape(small).kind == Kind::Text && plan_.shape(large).kind != Kind::Text) ||
                   (ground.contains(box.center()) &&
                    4 * box.width() * box.height() <= ground.width() * ground.height()) ||
                   (plan_.isFrame(large) && ground.contains(box) && ground != box);
        };
        const bool comparable =
            plan_.parent(one) == plan_.parent(other) || !(plan_.isFrame(one) || plan_.isFrame(other));
        const double seam = plan_.isFrame(one) && plan_.isFrame(other) ? laneTolerance : 0.005;
        return comparable && grownBy(plan_.footprint(one), -seam).intersects(plan_.footprint(other)) &&
               !liesOn(one, other) && !liesOn(other, one) && !onlyBoxesMeet(one, other);
    }

    /// Pictures such as triangles with shapes on them may be fitted into each other's empty corners.
    [[nodiscard]] bool onlyBoxesMeet(int one, int other) const {
        const auto border = [&](int unit) {
            return closedOutline(plan_.shape(unit)).translated(plan_.travel(unit));
        };
        return (isPicture(plan_, one) || isPicture(plan_, other)) && !border(one).intersects(border(other));
    }

    void partOverlaps(const Task& task) {
        std::vector<int> order = units_;
        std::ranges::stable_sort(order, {}, [&](int unit) { return plan_.footprint(unit).top(); });
        for (auto one = order.begin(); one != order.end(); ++one) {
            for (auto other = one + 1;
                 other != order.end() && plan_.footprint(*other).top() < plan_.footprint(*one).bottom();
                 ++other) {
                if (!clash(*one, *other))
                    continue;
                task.check();
                pushApart(plan_, *one, *other);
            }
        }
    }

    /// Lanes and pools only grow, since others depend on their sizes.
    [[nodiscard]] bool mayShrink(int frame) const {
        const auto hasRole = [&](int shape) { return plan_.shape(shape).role.has_value(); };
        return !hasRole(frame) && !keptFrames_.contains(plan_.shape(frame).id) &&
               std::ranges::none_of(plan_.members(frame), hasRole) &&
               resolvedStyle(plan_.shape(frame)).titleBand != TitleBand::Left;
    }

    void fit(int frame) {
        QRectF content;
        for (const int member : plan_.members(frame))
            if (plan_.isPresent(member) || notes_.contains(member))
                content |= plan_.footprint(member);
        QRectF box = plan_.box(frame);
        if (std::ranges::find(units_, frame) != units_.end() && mayShrink(frame)) {
            box = content + paddingOf(plan_.shape(frame));
            const double lack =
                std::max(0.0, titleTextSize(plan_.shape(frame)).width() + spacing::padding - box.width());
            box.adjust(-std::ceil(lack / 2), 0, std::ceil(lack / 2), 0);
        } else {
            const bool holdsLanes = std::ranges::any_of(
                plan_.members(frame), [&](int member) { return isLane(plan_.shape(member)); });
            for (const Side side : fourSides) {
                const double excess = extentToward(content, outward(side)).end -
                                      extentToward(plan_.box(frame), outward(side)).end;
                if (excess > (holdsLanes ? laneTolerance : 0.25))
                    box = withEdgeMoved(box, side, spacing::upToGrid(excess + spacing::padding));
            }
        }
        if (quantized(box) != quantized(plan_.box(frame)))
            growUnit(plan_, frame, box);
    }

    FloorPlan plan_;
    QSet<QString> keptFrames_;
    std::vector<int> phaseOf_; ///< By shape. Gaps are evened only within a phase.
    QMap<int, int> notes_;   ///< The step of each note that is stuck to one. These notes are in nobody's way.
    std::vector<bool> held_; ///< By shape.
    std::vector<int> units_;
    std::vector<int> leaves_;
    std::vector<int> frames_; ///< The containers around the units, innermost first.
};

} // namespace

Page tidied(const Page& page, const std::optional<QSet<QString>>& only, const Task& task,
            const QSet<QString>& keptFrames, const QSet<QString>& held) {
    return Tidier(page, only, keptFrames, held).run(task);
}

} // namespace elbowroom
