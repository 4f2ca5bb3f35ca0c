#include "io/formats/visio/likeness.h"

#include "io/formats/visio/geometry.h"
#include "model/outline.h"
#include "model/quantize.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace elbowroom::visio {
namespace {

/// The figures as straight strokes. None if there are too many to be one of our kinds.
QList<QLineF> strokesOf(const QList<Figure>& figures) {
    constexpr qsizetype mostSteps = 40;
    constexpr int strokesPerCurve = 8;
    QList<QLineF> strokes;
    qsizetype steps = 0;
    for (const Figure& figure : figures) {
        steps += figure.path.steps.size();
        if (steps > mostSteps)
            return {};
        QPointF from;
        for (const Path::Step& step : figure.path.steps) {
            if (step.verb == Path::Verb::Curve) {
                const auto at = [&](double index) {
                    return pointOnCurve(from, step, index / strokesPerCurve);
                };
                for (int index = 0; index < strokesPerCurve; ++index)
                    strokes.append({at(index), at(index + 1)});
            } else if (step.verb != Path::Verb::Move) {
                strokes.append({from, step.to});
            }
            from = step.to;
        }
    }
    return strokes;
}

bool isNear(QPointF point, const QList<QLineF>& strokes, double slack) {
    return std::ranges::any_of(strokes, [&](const QLineF& stroke) {
        const QPointF run = stroke.p2() - stroke.p1();
        const double share =
            QPointF::dotProduct(point - stroke.p1(), run) / std::max(QPointF::dotProduct(run, run), 1e-9);
        const QPointF gap = point - stroke.pointAt(std::clamp(share, 0.0, 1.0));
        return QPointF::dotProduct(gap, gap) <= slack * slack;
    });
}

bool follows(const QList<QLineF>& strokes, const QList<QLineF>& others, double slack) {
    return !strokes.isEmpty() && std::ranges::all_of(strokes, [&](const QLineF& stroke) {
        return isNear(stroke.p2(), others, slack) && isNear(stroke.center(), others, slack);
    });
}

/// How far from the left the figure's top edge begins.
float leadingCorner(const Shape& upright, const QList<QLineF>& strokes) {
    double inset = upright.box.width() / 2;
    for (const QLineF& stroke : strokes) {
        if (std::abs(stroke.y2() - upright.box.top()) < 0.02)
            inset = std::min(inset, stroke.x2() - upright.box.left());
    }
    return static_cast<float>(quantized(std::max(inset, 0.0)));
}

bool hasOnlyOwnInks(const Figure& figure) {
    const auto isOwn = [](const Paint& paint) {
        return paint == Paint(noColour) || std::holds_alternative<Ink>(paint);
    };
    return isOwn(figure.fill) && isOwn(figure.stroke) && !figure.strokeWidth && !figure.dash;
}

} // namespace

void adoptKind(Shape& shape, Naming naming) {
    const bool named = naming != Naming::None;
    const QList<Figure>& own = shape.art->drawing.figures;
    if (!std::ranges::all_of(own, hasOnlyOwnInks))
        return;
    Shape upright{.box = shape.box, .pose = {.turns = shape.pose.turns}};
    upright.art.edit().drawing.figures = own;
    const QList<QLineF> strokes = strokesOf(figuresOf(upright));
    upright.art = {};

    const double side = std::min(shape.box.width(), shape.box.height());
    const double slack = naming == Naming::ByMaster ? 0.3 * side : std::min(1.0, 0.03 * side);
    const QList<Kind> kinds =
        named ? QList{shape.kind}
              : QList{Kind::Process, Kind::Ellipse, Kind::Decision, Kind::Terminator, Kind::Rounded};
    for (const Kind kind : kinds) {
        upright.kind = kind;
        const float radius = leadingCorner(upright, strokes);
        const bool roundsCorners = kind == Kind::Rounded || (named && kind == Kind::Process && radius > 0);
        upright.style.edit().cornerRadius = roundsCorners ? std::optional(radius) : std::nullopt;
        const QList<QLineF> ours = strokesOf(figuresOf(upright));
        if (follows(strokes, ours, slack) && follows(ours, strokes, slack)) {
            shape.kind = kind;
            shape.style.edit().cornerRadius = upright.style->cornerRadius;
            shape.art.edit().drawing.figures.clear();
            return;
        }
    }
}

void adoptTitleBand(Shape& container) {
    const QRectF& box = container.box;
    const bool atLeft = container.style->verticalText.value_or(false);
    const auto depthOf = [&](QPointF point) {
        return atLeft ? point.x() - box.left() : point.y() - box.top();
    };
    const double whole = depthOf(box.bottomRight());
    const double title = depthOf(labelArea(container).center());
    const QList<Figure> figures = figuresOf(container);
    const QList<QLineF> strokes = strokesOf(figures);
    double band = whole;
    for (const QLineF& stroke : strokes) {
        const bool level = std::min(std::abs(stroke.dx()), std::abs(stroke.dy())) < 0.1;
        if (!level || !box.adjusted(-1, -1, 1, 1).contains(stroke.p2()))
            return;
        if (depthOf(stroke.p2()) > title)
            band = std::min(band, depthOf(stroke.p2()));
    }
    if (container.pose != Pose() || title <= 0 || band > whole * 0.75 || band > 4 * title)
        return;

    const Colour body = container.style->fill.value_or(noColour);
    container.style.edit().bodyFill = body;
    for (const Figure& figure : figures) {
        const auto inBand = [&](const Path::Step& step) { return depthOf(step.to) <= band + 1; };
        if (const auto* fill = std::get_if<Colour>(&figure.fill);
            fill && !fill->none && std::ranges::all_of(figure.path.steps, inBand))
            container.style.edit().fill = *fill;
    }
    container.style.edit().titleBand = atLeft ? TitleBand::Left : TitleBand::Top;
    container.style.edit().titleSize = quantized(band);
    container.style.edit().bold = container.style->bold.value_or(false);
    container.style.edit().verticalText.reset();
    container.art.edit().drawing = {};
}

} // namespace elbowroom::visio
