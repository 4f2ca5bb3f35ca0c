#include "ui/review/problem_fixes.h"

#include "editor/edits/appearance.h"
#include "editor/edits/connectors.h"
#include "editor/edits/labels.h"
#include "editor/edits/placement.h"
#include "editor/queries/family.h"
#include "editor/queries/snapping.h"
#include "model/outline.h"
#include "model/shape_type.h"
#include "scene/text/shape_label.h"

#include <algorithm>

namespace elbowroom {
namespace {

using MaybeFix = std::optional<ProblemFix>;

/// The shortest move, among those that clear the first obstacle on one side, that leaves the shape alone
/// and in the container that it is in.
std::optional<QPointF> offsetClearOf(const Document& document, const Shape& shape, const QRectF& obstacle) {
    constexpr double gap = 3 * gridSize;
    constexpr int mostSteps = 40;
    const QStringList holders = ancestorsOf(document, shape.id);
    const QSet<QString> family =
        withMembers(document, {shape.id}) + QSet<QString>(holders.begin(), holders.end());
    const Shape* home = shape.parent ? document.shape(*shape.parent) : nullptr;
    const auto isFree = [&](const QRectF& box) {
        return (!home || home->group || bodyArea(*home).contains(box)) &&
               std::ranges::all_of(document.shapesIn(grownBy(box, gap - gridSize)), [&](const Shape* other) {
                   return other->group || family.contains(other->id);
               });
    };
    std::optional<QPointF> best;
    for (const Side side : fourSides) {
        const double least = nearestGridLine(extentToward(obstacle, outward(side)).end + gap -
                                             extentToward(boundsOf(shape), outward(side)).start);
        for (int step = 0; step < mostSteps; ++step) {
            const QPointF offset = outward(side) * (least + step * gridSize);
            if ((!best || offset.manhattanLength() < best->manhattanLength()) &&
                isFree(boundsOf(shape).translated(offset)))
                best = offset;
        }
    }
    return best;
}

MaybeFix fixOverlap(Document& document, const Shape& lower, const Shape& upper) {
    const bool upperStays = isContainer(upper) && !isContainer(lower);
    const Shape& moved = upperStays ? lower : upper;
    const auto offset = offsetClearOf(document, moved, boundsOf(upperStays ? upper : lower));
    if (!offset)
        return std::nullopt;
    return ProblemFix{ReviewText::tr("Move Apart"), [&document, id = moved.id, by = *offset] {
                          moveItems(document, Selection::ofShape(id), by);
                      }};
}

std::optional<QString> shapeToAttachTo(const Document& document, QPointF point, const End& otherEnd) {
    std::optional<QString> nearest;
    double least = 60;
    for (const Shape* shape : document.shapesIn(squareAround(point, least))) {
        const QRectF box = boundsOf(*shape);
        const QPointF closest(std::clamp(point.x(), box.left(), box.right()),
                              std::clamp(point.y(), box.top(), box.bottom()));
        const double distance = QLineF(point, closest).length();
        if (distance <= least && typeOf(*shape).purpose != Purpose::Container &&
            shape->id != otherEnd.shape) {
            nearest = shape->id;
            least = distance;
        }
    }
    return nearest;
}

MaybeFix fixLooseEnd(Document& document, const Connector& loose) {
    Connector attached = loose;
    if (!attached.to.shape)
        attached.to.shape = shapeToAttachTo(document, loose.to.point, attached.from);
    if (!attached.from.shape)
        attached.from.shape = shapeToAttachTo(document, loose.from.point, attached.to);
    if (attached == loose)
        return std::nullopt;
    return ProblemFix{ReviewText::tr("Attach"), [&document, attached] { document.put(attached); }};
}

/// In the same letter case. Empty for a word that has no opposite.
QString oppositeAnswer(const QString& answer) {
    const QStringList words{
        ReviewText::tr("yes"), ReviewText::tr("no"), "yes", "no", "true", "false", "y", "n"};
    const qsizetype index = words.indexOf(answer.toLower());
    if (index < 0)
        return {};
    const QString& opposite = words[index ^ 1];
    if (answer == answer.toLower())
        return opposite;
    return answer == answer.toUpper() ? opposite.toUpper() : opposite.left(1).toUpper() + opposite.mid(1);
}

MaybeFix fixBranch(Document& document, const Connector& branch) {
    QStringList answers;
    for (const QString& id : document.connectorsAt(branch.from.shape.value_or(QString())))
        if (const Connector& other = *document.connector(id);
            id != branch.id && other.from.shape == branch.from.shape)
            answers.append(other.labels.value(0).text.trimmed());
    const QString answer = answers.size() == 1 ? oppositeAnswer(answers.first()) : QString();
    if (answer.isEmpty())
        return std::nullopt;
    return ProblemFix{ReviewText::tr("Label “%1”").arg(answer), [&document, id = branch.id, answer] {
                          setStyledLabel(document, {id, true}, shownText(answer, {}));
                      }};
}

MaybeFix fixBlocked(Document& document, const Connector& blocked) {
    Connector freed = blocked;
    makeAutomatic(freed);
    if (freed.from == blocked.from && freed.to == blocked.to && freed.via == blocked.via)
        return std::nullopt;
    return ProblemFix{ReviewText::tr("Free the Route"), [&document, freed] { document.put(freed); }};
}

MaybeFix fixOverflow(Document& document, const Shape& shape) {
    const QRectF grown = centredAt(shape.box.center(), sizeForLabel(shape));
    if (grown.size() == shape.box.size())
        return std::nullopt;
    return ProblemFix{ReviewText::tr("Grow to Fit"),
                      [&document, id = shape.id, grown] { resizeShape(document, id, grown); }};
}

} // namespace

Selection culpritsOf(const Problem& problem) {
    const QSet<QString> ids(problem.ids.begin(), problem.ids.end());
    return isAboutConnectors(problem.rule) ? Selection{.connectors = ids} : Selection{.shapes = ids};
}

std::optional<ProblemFix> fixFor(Document& document, const Problem& problem) {
    const Shape* shape = document.shape(problem.ids.first());
    const Shape* lastShape = document.shape(problem.ids.last());
    const Connector* connector = document.connector(problem.ids.first());
    if (isAboutConnectors(problem.rule) ? !connector : !shape || !lastShape)
        return std::nullopt;
    switch (problem.rule) {
    case Rule::Overlap: return fixOverlap(document, *shape, *lastShape);
    case Rule::LooseEnd: return fixLooseEnd(document, *connector);
    case Rule::UnlabelledBranch: return fixBranch(document, *connector);
    case Rule::Blocked: return fixBlocked(document, *connector);
    case Rule::LabelOverflow: return fixOverflow(document, *shape);
    case Rule::DeadEnd:
    case Rule::Unreachable: break;
    }
    return std::nullopt;
}

} // namespace elbowroom
