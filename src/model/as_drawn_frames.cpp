#include "base/polyline.h"
#include "model/as_drawn_reader.h"
#include "model/lanes.h"
#include "model/outline.h"
#include "model/proximity.h"
#include "model/shape_type.h"

#include <cmath>
#include <numeric>

namespace elbowroom::drawn {
namespace {

double areaOf(const QRectF& box) {
    return box.width() * box.height();
}

bool isPlainBox(const Shape& shape) {
    return (shape.kind == Kind::Process || shape.kind == Kind::Rounded) && shape.pose.rotation == 0 &&
           !shape.collapsed && !isBareText(shape);
}

/// Whether `outer` is drawn round `inner` on purpose. Two steps of similar size merely overlap.
bool surrounds(const Shape& outer, const Shape& inner) {
    const bool looksLikeStep =
        !isOpenContainer(outer) && !outer.label.isEmpty() && !inner.label.isEmpty() &&
        outer.style->verticalAlign.value_or(VerticalAlign::Middle) == VerticalAlign::Middle;
    if (areaOf(inner.box) >= (looksLikeStep ? 0.25 : 0.9) * areaOf(outer.box) || outer.collapsed ||
        isBareText(outer) || !grownBy(boundsOf(outer), laneTolerance).contains(boundsOf(inner)))
        return false;
    if (isPlainBox(outer) || isOpenContainer(outer))
        return true;
    const QPolygonF border = closedOutline(outer);
    return std::ranges::all_of(closedOutline(inner), [&](QPointF point) {
        return border.containsPoint(point, Qt::WindingFill) ||
               distanceBetween(point, border) <= laneTolerance;
    });
}

/// Whether a shape belongs in a frame. It may reach a little over the border, and out of a lane by half.
bool liesIn(const Shape& frame, const Shape& shape, Part part) {
    const QRectF box = part == Part::Text ? inkOfText(shape) : boundsOf(shape);
    const double share = isLane(frame) && part != Part::Frame ? 0.5 : 0.8;
    return surrounds(frame, shape) ||
           (areaOf(box) < 0.9 * areaOf(frame.box) && areaOf(box & boundsOf(frame)) > share * areaOf(box) &&
            outlineContains(frame, box.center()));
}

/// Plain boxes that lie edge to edge are lanes, including an empty one among them.
void recogniseDrawnLanes(Reader& reader) {
    Diagram trial{.pages = {reader.result.page}};
    QList<Shape>& shapes = trial.pages[0].shapes;
    double least = std::numeric_limits<double>::infinity();
    for (qsizetype i = 0; i < shapes.size(); ++i)
        if (reader.parts[i] == Part::Frame && isPlainBox(shapes[i]))
            least = std::min(least, areaOf(shapes[i].box));
    if (std::isinf(least))
        return;
    for (qsizetype i = 0; i < shapes.size(); ++i) {
        shapes[i].role.reset();
        const bool isFrameSized = reader.parts[i] == Part::Step && areaOf(shapes[i].box) >= least / 2;
        if (isPlainBox(shapes[i]) && (reader.parts[i] == Part::Frame || isFrameSized)) {
            shapes[i].kind = Kind::Container;
            shapes[i].style.edit().titleBand = TitleBand::None;
        }
    }
    recogniseLanes(trial);
    for (const LaneSet& set : laneSetsOf(trial.pages[0])) {
        const auto isLarge = [&](qsizetype i) {
            return reader.parts[i] == Part::Frame && shapes[i].box.width() + shapes[i].box.height() > 400;
        };
        const auto contradictsRole = [&](qsizetype i) {
            return reader.shape(i).kind == Kind::Container && reader.shape(i).role != shapes[i].role;
        };
        if (std::ranges::none_of(set.lanes, isLarge) ||
            std::ranges::any_of(set.lanes + set.phases, contradictsRole))
            continue;
        for (const qsizetype band : set.lanes + set.phases) {
            if (reader.shape(band).kind != Kind::Container)
                reader.result.frames.insert(shapes[band].id);
            reader.result.page.shapes[band] = shapes[band];
            reader.parts[band] = Part::Frame;
        }
    }
}

class MemberFinder {
public:
    explicit MemberFinder(Reader& reader) : reader_(reader) {}

    void run() {
        const QList<LaneSet> pools = laneSetsOf(reader_.result.page);
        // Larger shapes come first, so that the ancestors of a frame are known before its members are found.
        std::vector<qsizetype> order(reader_.parts.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(),
                                 [&](qsizetype i) { return areaOf(reader_.shape(i).box); });
        for (const qsizetype shape : order)
            if (!reader_.shape(shape).role &&
                (reader_.parts[shape] != Part::Unseen || reader_.shape(shape).group))
                findParent(shape);
            else if (const auto pool =
                         std::ranges::find(pools, shape, [](const LaneSet& set) { return set.lanes[0]; });
                     pool != pools.end())
                findParent(*pool);
        openFramesRoundSteps();
    }

private:
    /// The frames round a shape that lie within its present parent, the smallest first.
    [[nodiscard]] QList<qsizetype> framesRound(qsizetype index, const Shape& shape) const {
        qsizetype parent = reader_.parentOf(index);
        if (parent != none && isPhase(reader_.shape(parent)))
            parent = reader_.parentOf(parent);
        if (parent != none && (reader_.parts[parent] != Part::Frame || reader_.shape(parent).collapsed))
            return {};
        QList<qsizetype> frames = reader_.shapesAt({shape.box.center(), QSizeF(0, 0)});
        frames.removeIf([&](qsizetype frame) {
            return frame == index || reader_.parts[frame] != Part::Frame || isPhase(reader_.shape(frame)) ||
                   !liesIn(reader_.shape(frame), shape, reader_.parts[index]) ||
                   !reader_.isAncestor(parent, frame) || reader_.isAncestor(index, frame);
        });
        std::ranges::stable_sort(frames, {},
                                 [&](qsizetype frame) { return areaOf(reader_.shape(frame).box); });
        return frames;
    }

    void findParent(qsizetype shape) {
        const QList<qsizetype> frames = framesRound(shape, reader_.shape(shape));
        if (frames.isEmpty())
            return;
        reader_.adopt(shape, frames[0]);
        // Frames that cross and share a step cannot be nested, so they become one picture that moves whole.
        if (frames.size() > 1 && reader_.parts[shape] == Part::Step &&
            !reader_.isAncestor(frames[1], frames[0]) &&
            reader_.parentOf(frames[0]) == reader_.parentOf(frames[1]) &&
            !isOpenContainer(reader_.shape(frames[1]))) {
            reader_.adopt(frames[0], frames[1]);
            rigid_.insert(frames[1]);
            reader_.result.ambiguousShapes << reader_.shape(frames[0]).id << reader_.shape(frames[1]).id;
        }
    }

    /// The lanes and phases of a pool enter a frame together, so that they stay siblings.
    void findParent(const LaneSet& pool) {
        const Shape whole{.box =
                              reader_.shape(pool.lanes.first()).box | reader_.shape(pool.lanes.last()).box};
        if (const QList<qsizetype> frames = framesRound(pool.lanes[0], whole); !frames.isEmpty())
            for (const qsizetype band : pool.lanes + pool.phases)
                reader_.adopt(band, frames[0]);
    }

    /// Any other frame, such as a legend or a triangle, carries its members as they lie.
    void openFramesRoundSteps() {
        const QSet<QString> adopters(reader_.result.members.cbegin(), reader_.result.members.cend());
        for (const Connector& connector : std::as_const(reader_.result.page.connectors)) {
            for (const End* end : {&connector.from, &connector.to}) {
                const qsizetype step = reader_.find(end->shape);
                for (qsizetype at = step == none ? none : reader_.parentOf(step); at != none;
                     at = reader_.parentOf(at))
                    if (isPlainBox(reader_.shape(at)) && !rigid_.contains(at) &&
                        adopters.contains(reader_.shape(at).id))
                        open(reader_.result.page.shapes[at]);
            }
        }
    }

    void open(Shape& frame) {
        frame.kind = Kind::Container;
        frame.style.edit().titleBand = TitleBand::None;
        reader_.result.frames.insert(frame.id);
    }

    Reader& reader_;
    QSet<qsizetype> rigid_;
};

} // namespace

void findFrames(Reader& reader) {
    for (qsizetype i = 0; i < std::ssize(reader.parts); ++i) {
        if (reader.parts[i] == Part::Unseen || reader.parts[i] == Part::Text)
            continue;
        if (isOpenContainer(reader.shape(i)))
            reader.parts[i] = Part::Frame;
        reader.shapeIndex.visit({reader.shape(i).box.center(), QSizeF(0, 0)}, [&](qsizetype outer) {
            if (reader.parts[outer] == Part::Step && surrounds(reader.shape(outer), reader.shape(i)))
                reader.parts[outer] = Part::Frame;
        });
    }
}

void assignMembers(Reader& reader) {
    recogniseDrawnLanes(reader);
    MemberFinder(reader).run();
}

} // namespace elbowroom::drawn
