#include "model/path.h"

#include <QLineF>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>
#include <span>

namespace elbowroom {
namespace {

using Verb = Path::Verb;
using Step = Path::Step;

constexpr double quarterTurn = std::numbers::pi / 2;

/// The curve centre + cos(t) * across + sin(t) * down.
struct Conic {
    QPointF centre;
    QPointF across;
    QPointF down;

    [[nodiscard]] QPointF at(double t) const { return centre + across * std::cos(t) + down * std::sin(t); }
    [[nodiscard]] QPointF slope(double t) const { return down * std::cos(t) - across * std::sin(t); }
};

/// Appends the arc as cubics of at most an eighth of a turn, each true to four millionths of the radius.
void appendArc(Path& path, const Conic& conic, double start, double sweep, QPointF to) {
    const int parts = std::max(1, static_cast<int>(std::ceil(std::abs(sweep) * 2 / quarterTurn - 1e-9)));
    const double step = sweep / parts;
    const double handle = 4.0 / 3 * std::tan(step / 4);
    for (int part = 0; part < parts; ++part) {
        const double from = start + part * step;
        const QPointF end = part == parts - 1 ? to : conic.at(from + step);
        path.curveTo(path.position() + conic.slope(from) * handle, end - conic.slope(from + step) * handle,
                     end);
    }
}

class PathParser {
public:
    PathParser(std::string_view text, QSizeF size, double feature)
        : rest_(text), size_(size), feature_(feature) {}

    std::optional<Path> parse() {
        char command = 'M';
        while (valid_ && skipGaps()) {
            if (rest_.front() >= 'A' && rest_.front() <= 'Z') {
                command = rest_.front();
                rest_.remove_prefix(1);
            }
            readCommand(command);
            if (command == 'M' || command == 'Z') // Further points draw lines.
                command = 'L';
        }
        return valid_ ? std::optional(path_) : std::nullopt;
    }

private:
    void readCommand(char command) {
        const QPointF from = path_.position();
        const QPointF a = command == 'Z' ? from : point();
        switch (command) {
        case 'M': path_.moveTo(a); break;
        case 'L': path_.lineTo(a); break;
        case 'X': path_.roundTo({a.x(), from.y()}, a); break;
        case 'Y': path_.roundTo({from.x(), a.y()}, a); break;
        case 'Q': path_.quadTo(a, point()); break;
        case 'R': path_.addRect({a, point()}); break;
        case 'O': path_.addEllipse({a, point()}); break;
        case 'Z': path_.close(); break;
        case 'C': {
            const QPointF b = point();
            path_.curveTo(a, b, point());
            break;
        }
        default: valid_ = false;
        }
    }

    bool skipGaps() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" ,"), rest_.size()));
        return !rest_.empty();
    }

    bool take(char character) {
        const bool found = rest_.starts_with(character);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    /// A signed share of `length`, or a multiple of the feature.
    double term(double length) {
        const double sign = !take('+') && take('-') ? -1 : 1;
        double number = 1;
        const auto read = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
        rest_.remove_prefix(static_cast<std::size_t>(read.ptr - rest_.data()));
        const bool ofFeature = take('f');
        valid_ = valid_ && (ofFeature || read.ec == std::errc()) && std::abs(number) <= farthestShare;
        return sign * number * (ofFeature ? feature_ : length);
    }

    double coordinate(double length) {
        skipGaps();
        const double value = term(length);
        return rest_.starts_with('+') || rest_.starts_with('-') ? value + term(length) : value;
    }

    QPointF point() {
        const double x = coordinate(size_.width());
        return {x, coordinate(size_.height())};
    }

    static constexpr double farthestShare = 1e4;

    std::string_view rest_;
    QSizeF size_;
    double feature_;
    Path path_;
    bool valid_ = true;
};

void appendFlattened(QList<QPointF>& polygon, const Step& curve) {
    constexpr double tolerance = 0.08;
    const QPointF from = polygon.last();
    const double bow = std::max(QLineF(from + curve.second, 2 * curve.first).length(),
                                QLineF(curve.first + curve.to, 2 * curve.second).length());
    // An even number, so that the crest of a symmetric curve is among the points.
    const int parts =
        2 * static_cast<int>(std::clamp(std::ceil(std::sqrt(0.75 * bow / tolerance) / 2), 1.0, 200.0));
    for (int part = 1; part <= parts; ++part)
        polygon.append(pointOnCurve(from, curve, static_cast<double>(part) / parts));
}

QPointF towards(QPointF from, QPointF to, double distance) {
    const double length = QLineF(from, to).length();
    return length > 0 ? from + (to - from) * (std::min(distance, length / 2) / length) : from;
}

void appendRounded(Path& result, std::span<const Step> piece, double radius) {
    if (std::ranges::any_of(piece, [](const Step& step) { return step.verb == Verb::Curve; })) {
        result.steps.append(QList<Step>(piece.begin(), piece.end()));
        return;
    }
    const bool closed = piece.back().verb == Verb::Close;
    const std::size_t count = piece.size() - (closed ? 1 : 0);
    for (std::size_t index = 0; index < count; ++index) {
        const QPointF corner = piece[index].to;
        const QPointF before = piece[(index + count - 1) % count].to;
        const QPointF after = piece[(index + 1) % count].to;
        const bool end = !closed && (index == 0 || index == count - 1);
        const double reach =
            end ? 0
                : std::min({radius, QLineF(corner, before).length() / 2, QLineF(corner, after).length() / 2});
        if (index == 0)
            result.moveTo(towards(corner, before, reach));
        else
            result.lineTo(towards(corner, before, reach));
        if (reach > 0)
            result.roundTo(corner, towards(corner, after, reach));
    }
    if (closed)
        result.close();
}

} // namespace

void Path::moveTo(QPointF to) {
    steps.append({Verb::Move, to});
}

void Path::lineTo(QPointF to) {
    steps.append({isEmpty() ? Verb::Move : Verb::Line, to});
}

void Path::curveTo(QPointF first, QPointF second, QPointF to) {
    if (isEmpty())
        moveTo({});
    steps.append({Verb::Curve, to, first, second});
}

void Path::quadTo(QPointF control, QPointF to) {
    curveTo((position() + 2 * control) / 3, (to + 2 * control) / 3, to);
}

void Path::arcTo(QSizeF radii, double tilt, bool large, bool clockwise, QPointF to) {
    const double angle = tilt / 90 * quarterTurn;
    const QPointF u(std::cos(angle), std::sin(angle));
    const QPointF v(-u.y(), u.x());
    // Half the chord, in the space where the ellipse is the unit circle.
    const QPointF chord = (position() - to) / 2;
    QPointF half(QPointF::dotProduct(chord, u) / std::abs(radii.width()),
                 QPointF::dotProduct(chord, v) / std::abs(radii.height()));
    const double length = std::hypot(half.x(), half.y());
    if (!std::isnormal(length * length)) {
        lineTo(to);
        return;
    }
    const double growth = std::max(length, 1.0); // Radii too small to span the chord.
    half /= growth;
    const double aside = (large == clockwise ? -1 : 1) * std::sqrt(std::max(1 / (length * length) - 1, 0.0));
    const QPointF centre = QPointF(half.y(), -half.x()) * aside;
    const double start = std::atan2(half.y() - centre.y(), half.x() - centre.x());
    double sweep = std::atan2(-half.y() - centre.y(), -half.x() - centre.x()) - start;
    if ((sweep > 0) != clockwise)
        sweep += (clockwise ? 4 : -4) * quarterTurn;
    const QPointF across = u * std::abs(radii.width()) * growth;
    const QPointF down = v * std::abs(radii.height()) * growth;
    appendArc(*this, {to + chord + across * centre.x() + down * centre.y(), across, down}, start, sweep, to);
}

void Path::roundTo(QPointF corner, QPointF to) {
    const QPointF centre = position() + to - corner;
    appendArc(*this, {centre, position() - centre, to - centre}, 0, quarterTurn, to);
}

void Path::close() {
    const auto start = std::find_if(steps.crbegin(), steps.crend(),
                                    [](const Step& step) { return step.verb == Verb::Move; });
    if (start != steps.crend() && steps.last().verb != Verb::Close)
        steps.append({Verb::Close, start->to});
}

void Path::addRect(const QRectF& box) {
    moveTo(box.topLeft());
    for (const QPointF corner : {box.topRight(), box.bottomRight(), box.bottomLeft()})
        lineTo(corner);
    close();
}

void Path::addEllipse(const QRectF& box) {
    const QPointF centre = box.center();
    moveTo({box.right(), centre.y()});
    roundTo(box.bottomRight(), {centre.x(), box.bottom()});
    roundTo(box.bottomLeft(), {box.left(), centre.y()});
    roundTo(box.topLeft(), {centre.x(), box.top()});
    roundTo(box.topRight(), {box.right(), centre.y()});
    close();
}

std::optional<Path> parsePath(std::string_view text, QSizeF size, double feature) {
    return PathParser(text, size, feature).parse();
}

QByteArray pathText(const Path& path) {
    QByteArray text;
    const auto append = [&](QPointF point) {
        text += QByteArray::number(point.x() + 0.0, 'g', 10) + ',' +
                QByteArray::number(point.y() + 0.0, 'g', 10) + ' ';
    };
    for (const Step& step : path.steps) {
        text += std::array{"M", "L", "C", "Z "}.at(static_cast<std::size_t>(step.verb));
        if (step.verb == Verb::Curve) {
            append(step.first);
            append(step.second);
        }
        if (step.verb != Verb::Close)
            append(step.to);
    }
    return text.trimmed();
}

QList<QPointF> firstPolygon(const Path& path) {
    QList<QPointF> polygon;
    for (const Step& step : path.steps) {
        if (step.verb == Verb::Close || (step.verb == Verb::Move && !polygon.isEmpty()))
            break;
        if (step.verb == Verb::Curve)
            appendFlattened(polygon, step);
        else if (polygon.isEmpty() || polygon.last() != step.to)
            polygon.append(step.to);
    }
    if (polygon.size() > 1 && polygon.last() == polygon.first())
        polygon.removeLast();
    return polygon;
}

Path withRoundCorners(const Path& path, double radius) {
    if (radius <= 0)
        return path;
    Path result;
    for (const Step* start = path.steps.constData(); start != path.steps.constData() + path.steps.size();) {
        const Step* end = std::find_if(start + 1, path.steps.constData() + path.steps.size(),
                                       [](const Step& step) { return step.verb == Verb::Move; });
        appendRounded(result, {start, end}, radius);
        start = end;
    }
    return result;
}

QPointF pointOnCurve(QPointF from, const Path::Step& curve, double t) {
    const double u = 1 - t;
    return from * (u * u * u) + curve.first * (3 * u * u * t) + curve.second * (3 * u * t * t) +
           curve.to * (t * t * t);
}

} // namespace elbowroom
