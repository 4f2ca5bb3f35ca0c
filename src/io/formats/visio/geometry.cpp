#include "io/formats/read_context.h"
#include "io/formats/visio/instance.h"

#include <QLineF>
#include <QVarLengthArray>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace elbowroom::visio {
namespace {

constexpr double halfTurn = std::numbers::pi;

double crossProduct(QPointF a, QPointF b) {
    return a.x() * b.y() - a.y() * b.x();
}

/// The arguments of a formula such as "POLYLINE(0, 0, 1, 0.5)".
QList<double> formulaArguments(const QString& formula, ReadContext& context) {
    context.countInflated(formula.size());
    context.countDetails(formula.count(u','));
    QList<double> numbers;
    const qsizetype start = formula.indexOf(u'(') + 1;
    for (const QStringView argument :
         QStringView(formula).mid(start, formula.lastIndexOf(u')') - start).split(u','))
        numbers.append(toNumber(argument).value_or(0));
    return numbers;
}

/// A rational B-spline. Visio lists a knot for each point, and one more that stands for all the rest.
struct Spline {
    struct Control {
        QPointF point;
        double knot = 0;
        double weight = 1;
    };
    QList<Control> controls;
    double lastKnot = 1;
    qsizetype degree = 3;

    [[nodiscard]] double knot(qsizetype index) const {
        return index < controls.size() ? controls[index].knot : lastKnot;
    }

    /// By de Boor's algorithm, for `t` between knot `span` and the next.
    [[nodiscard]] QPointF at(qsizetype span, double t) const {
        QVarLengthArray<Control> level(controls.begin() + span - degree, controls.begin() + span + 1);
        for (Control& control : level)
            control.point *= control.weight;
        for (qsizetype round = 1; round <= degree; ++round) {
            for (qsizetype i = degree; i >= round; --i) {
                const double from = knot(span - degree + i);
                const double length = knot(span + 1 + i - round) - from;
                const double share = length > 0 ? (t - from) / length : 0;
                level[i].point = level[i - 1].point * (1 - share) + level[i].point * share;
                level[i].weight = level[i - 1].weight * (1 - share) + level[i].weight * share;
            }
        }
        return level.back().weight > 1e-9 ? level.back().point / level.back().weight : controls[span].point;
    }
};

class PathBuilder {
public:
    PathBuilder(QSizeF size, ReadContext& context) : size_(size), context_(context) {}

    Path build(const QList<GeometryRow>& rows) {
        for (const GeometryRow& row : rows) {
            if (row.type != u"SplineKnot")
                finishSpline();
            add(row);
        }
        finishSpline();
        closeIfRound();
        return path_;
    }

private:
    void add(const GeometryRow& row) {
        const bool relative = row.type.startsWith(u"Rel");
        const QStringView type = QStringView(row.type).sliced(relative ? 3 : 0);
        const auto point = [&](double x, double y) { return placed({x, y}, relative, relative); };
        const QPointF to = point(row.x, row.y);
        const QPointF first = point(row.a, row.b);
        if (type == u"Ellipse")
            ellipse(to, first - to, point(row.c, row.d) - to);
        else if (type == u"MoveTo" || path_.isEmpty())
            moveTo(to);
        else if (type == u"LineTo")
            path_.lineTo(to);
        else if (type == u"ArcTo")
            bow(to, row.a);
        else if (type == u"EllipticalArcTo")
            arc(first, to, row.c, row.d);
        else if (type == u"CubBezTo")
            path_.curveTo(first, point(row.c, row.d), to);
        else if (type == u"QuadBezTo")
            path_.quadTo(first, to);
        else if (type == u"PolylineTo")
            polyline(row);
        else if (type == u"NURBSTo")
            nurbs(row);
        else if (type == u"SplineStart")
            spline_ = {{{path_.position(), row.b}, {to, row.a}}, row.c, degreeOf(row.d)};
        else if (type == u"SplineKnot" && !spline_.controls.isEmpty())
            spline_.controls.append({to, row.a});
    }

    void moveTo(QPointF to) {
        closeIfRound();
        path_.moveTo(start_ = to);
    }

    /// Visio has no row that closes a figure: one that returns to its start is closed.
    void closeIfRound() {
        const double slack = 1e-3 * (std::abs(size_.width()) + std::abs(size_.height()));
        if (path_.isEmpty() || path_.steps.last().verb == Path::Verb::Move ||
            QLineF(start_, path_.position()).length() > slack)
            return;
        if (path_.steps.last().verb == Path::Verb::Line)
            path_.steps.removeLast();
        path_.close();
    }

    static qsizetype degreeOf(double cell) { return static_cast<qsizetype>(std::clamp(cell, 1.0, 25.0)); }

    [[nodiscard]] QPointF placed(QPointF point, bool shareOfWidth, bool shareOfHeight) const {
        return {point.x() * (shareOfWidth ? size_.width() : 1),
                point.y() * (shareOfHeight ? size_.height() : 1)};
    }

    /// Along the unit circle, as `frame` places it, in pieces of at most a quarter turn.
    void sweep(const QTransform& frame, double from, double by) {
        const int pieces = std::max(1, static_cast<int>(std::ceil(std::abs(by) / (halfTurn / 2) - 1e-6)));
        const double step = by / pieces;
        const double handle = 4.0 / 3 * std::tan(step / 4);
        const auto near = [&](double angle, double ahead) {
            return frame.map(QPointF(std::cos(angle) - ahead * std::sin(angle),
                                     std::sin(angle) + ahead * std::cos(angle)));
        };
        for (int piece = 0; piece < pieces; ++piece) {
            const double start = from + piece * step;
            path_.curveTo(near(start, handle), near(start + step, -handle), near(start + step, 0));
        }
    }

    void ellipse(QPointF centre, QPointF axis, QPointF otherAxis) {
        moveTo(centre + axis);
        sweep({axis.x(), axis.y(), otherAxis.x(), otherAxis.y(), centre.x(), centre.y()}, 0, 2 * halfTurn);
    }

    /// A circular arc whose middle lies `depth` to the right of its chord.
    void bow(QPointF to, double depth) {
        const QLineF chord(path_.position(), to);
        if (chord.length() > 0)
            arc(chord.center() + QPointF(chord.dy(), -chord.dx()) * depth / chord.length(), to, 0, 1);
    }

    /// The arc through three points of an ellipse whose major axis has that angle and ratio to the minor.
    void arc(QPointF through, QPointF to, double angle, double ratio) {
        QTransform frame;
        frame.rotateRadians(angle).scale(std::abs(ratio) > 1e-6 ? ratio : 1, 1);
        const QTransform toCircle = frame.inverted();
        const QPointF start = toCircle.map(path_.position());
        const QPointF middle = toCircle.map(through) - start;
        const QPointF end = toCircle.map(to) - start;
        const double turn = crossProduct(middle, end);
        const double toMiddle = QPointF::dotProduct(middle, middle);
        const double toEnd = QPointF::dotProduct(end, end);
        if (!(std::abs(turn) > 1e-6 * std::max(toMiddle, toEnd)) || std::abs(turn) < 1e-11) {
            path_.lineTo(to);
            return;
        }
        const QPointF centre =
            QPointF(end.y() * toMiddle - middle.y() * toEnd, middle.x() * toEnd - end.x() * toMiddle) /
            (2 * turn);
        const double from = std::atan2(-centre.y(), -centre.x());
        double by = std::atan2(end.y() - centre.y(), end.x() - centre.x()) - from;
        if (by * turn < 0)
            by += std::copysign(2 * halfTurn, turn);
        const double radius = std::hypot(centre.x(), centre.y());
        sweep(frame.translate(start.x() + centre.x(), start.y() + centre.y()).scale(radius, radius), from,
              by);
    }

    void polyline(const GeometryRow& row) {
        const QList<double> list = formulaArguments(row.formula, context_);
        for (qsizetype i = 2; i + 1 < list.size(); i += 2)
            path_.lineTo(placed({list[i], list[i + 1]}, list[0] == 0, list[1] == 0));
        path_.lineTo({row.x, row.y});
    }

    void nurbs(const GeometryRow& row) {
        const QList<double> list = formulaArguments(row.formula, context_);
        spline_ = {{{path_.position(), row.c, row.d}}, list.value(0), degreeOf(list.value(1))};
        for (qsizetype i = 4; i + 3 < list.size(); i += 4)
            spline_.controls.append(
                {placed({list[i], list[i + 1]}, list[2] == 0, list[3] == 0), list[i + 2], list[i + 3]});
        spline_.controls.append({{row.x, row.y}, row.a, row.b});
        finishSpline();
    }

    /// Each span becomes the cubic through four of its points, which is exact for the usual splines.
    void finishSpline() {
        if (spline_.controls.isEmpty())
            return;
        spline_.degree = std::min(spline_.degree, spline_.controls.size() - 1);
        const bool exact =
            spline_.degree <= 3 &&
            std::ranges::all_of(spline_.controls, [](const auto& control) { return control.weight == 1; });
        const int pieces = exact ? 1 : 3;
        context_.countDetails(spline_.controls.size() * pieces);
        for (qsizetype span = spline_.degree; span < spline_.controls.size(); ++span) {
            const double step = (spline_.knot(span + 1) - spline_.knot(span)) / pieces;
            for (int piece = 0; step > 0 && piece < pieces; ++piece) {
                const auto at = [&](double share) {
                    return spline_.at(span, spline_.knot(span) + (piece + share) * step);
                };
                const std::array on{at(0), at(1.0 / 3), at(2.0 / 3), at(1)};
                path_.curveTo((-5 * on[0] + 18 * on[1] - 9 * on[2] + 2 * on[3]) / 6,
                              (2 * on[0] - 9 * on[1] + 18 * on[2] - 5 * on[3]) / 6, on[3]);
            }
        }
        if (QLineF(path_.position(), spline_.controls.last().point).length() > 1e-6)
            path_.lineTo(spline_.controls.last().point);
        spline_ = {};
    }

    QSizeF size_;
    ReadContext& context_;
    Path path_;
    QPointF start_;
    Spline spline_;
};

} // namespace

Path pathOf(const GeometrySection& section, QSizeF size, ReadContext& context) {
    return PathBuilder(size, context).build(section.rows);
}

GeometrySection withoutJumps(GeometrySection section) {
    QList<GeometryRow>& rows = section.rows;
    const auto at = [&](qsizetype index) { return QPointF(rows[index].x, rows[index].y); };
    for (qsizetype i = 1; i < rows.size(); ++i) {
        // A jump carries on in the direction of the line before it, where a rounded corner turns.
        const bool hops = rows[i].type == u"ArcTo" && std::abs(rows[i].a) < 0.25 &&
                          (i < 2 || std::abs(crossProduct(at(i - 1) - at(i - 2), at(i) - at(i - 1))) < 1e-4);
        if (hops || rows[i].type.endsWith(u"MoveTo"))
            rows[i].type = rows[i].type.startsWith(u"Rel") ? "RelLineTo" : "LineTo";
    }
    return section;
}

} // namespace elbowroom::visio
