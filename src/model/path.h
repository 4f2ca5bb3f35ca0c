#pragma once

#include <QByteArray>
#include <QList>
#include <QPointF>
#include <QRectF>

#include <cstdint>
#include <optional>
#include <string_view>

namespace elbowroom {

/// Lines and cubic curves, in one or more pieces. Filled by the even-odd rule.
struct Path {
    enum class Verb : std::uint8_t { Move, Line, Curve, Close };

    struct Step {
        Verb verb = Verb::Move;
        QPointF to;    ///< Of Close: the start of the piece.
        QPointF first; ///< A curve's control points.
        QPointF second;
        bool operator==(const Step&) const = default;
    };

    /// Empty, or starting with a Move.
    QList<Step> steps;

    [[nodiscard]] bool isEmpty() const { return steps.isEmpty(); }
    [[nodiscard]] QPointF position() const { return isEmpty() ? QPointF() : steps.last().to; }

    void moveTo(QPointF to);
    void lineTo(QPointF to);
    void curveTo(QPointF first, QPointF second, QPointF to);
    void quadTo(QPointF control, QPointF to);
    /// An elliptical arc as SVG gives it. `tilt` is in degrees.
    void arcTo(QSizeF radii, double tilt, bool large, bool clockwise, QPointF to);
    /// A quarter of an ellipse that sets out towards `corner` and arrives from it.
    void roundTo(QPointF corner, QPointF to);
    void close();
    void addRect(const QRectF& box);
    void addEllipse(const QRectF& box);

    /// With `place(QPointF)`, an affine map, applied to every point.
    template <class Place>
    [[nodiscard]] Path mapped(Place place) const {
        Path result = *this;
        for (Step& step : result.steps) {
            step.to = place(step.to);
            if (step.verb == Verb::Curve) {
                step.first = place(step.first);
                step.second = place(step.second);
            }
        }
        return result;
    }

    bool operator==(const Path&) const = default;
};

/// Reads the notation of docs/shapes.md, whose numbers are shares of `size` and whose `f` is `feature`.
/// Nothing if it is malformed.
std::optional<Path> parsePath(std::string_view text, QSizeF size = {1, 1}, double feature = 0);
/// The same notation, with M, L, C and Z alone.
QByteArray pathText(const Path& path);

/// The first piece as a polygon, within 0.1 px of any curve up to 100,000 px across.
QList<QPointF> firstPolygon(const Path& path);

/// With the corners between straight lines rounded, as far as their lengths allow.
Path withRoundCorners(const Path& path, double radius);

/// `t` runs from 0, at `from`, to 1.
QPointF pointOnCurve(QPointF from, const Path::Step& curve, double t);

} // namespace elbowroom
