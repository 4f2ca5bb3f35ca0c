#include "arrange/tidy.h"

#include "arrange/fitting.h"
#include "arrange/lining_up.h"
#include "arrange/make_room.h"
#include "arrange/spacing.h"
#include "base/polyline.h"
#include "model/quantize.h"
#include "model/resolved_style.h"

namespace elbowroom {
namespace {

class Tidier {
public:
    Tidier(const Page& page, const std::optional<QSet<QString>>& only) : plan_(page) {
        addUnits(FloorPlan::none, only, !only);
        std::ranges::copy_if(units_, std::back_inserter(leaves_),
                             [&](int unit) { return !plan_.isFrame(unit); });
    }

    /// Round after round until nothing moves, since one step can bring about the need for another.
    Page run(const Task& task) {
        constexpr int mostRounds = 40;
        for (int round = 0; round < mostRounds; ++round) {
            task.advance(round / (round + 2.0));
            const QList<QRectF> before = roundedBoxes();
            for (const Axis axis : bothAxes)
                lineUp(plan_, leaves_, axis);
            partOverlaps(task);
            std::ranges::for_each(frames_, [&](int frame) { fit(frame); });
            if (roundedBoxes() != before)
                continue;
            for (const Axis axis : bothAxes)
                evenGaps(plan_, leaves_, axis);
            if (roundedBoxes() == before)
                break;
        }
        return withChange(plan_.page(), plan_.change());
    }

private:
    /// True if any was added.
    bool addUnits(int parent, const std::optional<QSet<QString>>& only, bool chosen) {
        bool any = false;
        for (const int member : plan_.members(parent)) {
            const bool own = chosen || only->contains(plan_.shape(member).id);
            if (isStuckOn(member))
                continue;
            if (own)
                units_.push_back(member);
            if (plan_.isFrame(member) && addUnits(member, only, own)) {
                frames_.push_back(member);
                any = true;
            }
            any |= own;
        }
        return any;
    }

    /// A row of a table or a class, which reaches from side to side of its container.
    [[nodiscard]] bool isStuckOn(int unit) const {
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
        const double seam = plan_.isFrame(one) && plan_.isFrame(other) ? 1.5 : 0.005;
        return comparable && grownBy(plan_.box(one), -seam).intersects(plan_.box(other)) &&
               !liesOn(one, other) && !liesOn(other, one);
    }

    void partOverlaps(const Task& task) {
        std::vector<int> order = units_;
        std::ranges::stable_sort(order, {}, [&](int unit) { return plan_.box(unit).top(); });
        for (auto one = order.begin(); one != order.end(); ++one) {
            for (auto other = one + 1;
                 other != order.end() && plan_.box(*other).top() < plan_.box(*one).bottom(); ++other) {
                if (!clash(*one, *other))
                    continue;
                task.check();
                pushApart(plan_, *one, *other);
            }
        }
    }

    /// Lanes and pools have sizes that others depend on.
    [[nodiscard]] bool mayShrink(int frame) const {
        const auto isAsLong = [&](int other) {
            return other != FloorPlan::none && other != frame && plan_.isFrame(other) &&
                   std::ranges::any_of(bothAxes, [&](Axis axis) {
                       const bool nested = plan_.parent(other) != plan_.parent(frame);
                       return nested ? std::abs(extentOf(plan_.box(frame), axis).end -
                                                extentOf(plan_.box(other), axis).end) < 1
                                     : plan_.areLaneMates(frame, other, axis);
                   });
        };
        return resolvedStyle(plan_.shape(frame)).titleBand != TitleBand::Left &&
               !isAsLong(plan_.parent(frame)) && std::ranges::none_of(plan_.members(frame), isAsLong) &&
               std::ranges::none_of(plan_.members(plan_.parent(frame)), isAsLong);
    }

    void fit(int frame) {
        QRectF content;
        for (const int member : plan_.members(frame))
            content |= plan_.box(member);
        QRectF box = plan_.box(frame);
        if (std::ranges::find(units_, frame) != units_.end() && mayShrink(frame)) {
            box = content + paddingOf(plan_.shape(frame));
            const double lack =
                std::max(0.0, titleTextSize(plan_.shape(frame)).width() + spacing::padding - box.width());
            box.adjust(-std::ceil(lack / 2), 0, std::ceil(lack / 2), 0);
        } else {
            for (const Side side : fourSides) {
                const double excess = extentToward(content, outward(side)).end -
                                      extentToward(plan_.box(frame), outward(side)).end;
                if (excess > 1)
                    box = withEdgeMoved(box, side, spacing::upToGrid(excess + spacing::padding));
            }
        }
        if (quantized(box) != quantized(plan_.box(frame)))
            makeRoom(plan_, frame, box);
    }

    FloorPlan plan_;
    std::vector<int> units_;
    std::vector<int> leaves_;
    std::vector<int> frames_; ///< Those round the units, innermost first.
};

} // namespace

Page tidied(const Page& page, const std::optional<QSet<QString>>& only, const Task& task) {
    return Tidier(page, only).run(task);
}

} // namespace elbowroom
