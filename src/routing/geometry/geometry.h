#pragma once

// The router's own geometry. Coordinates are whole hundredths of a pixel, so ties are exact.
#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <vector>

namespace elbowroom::routing {

using Coord = std::int64_t;
/// A length, or something priced as one.
using Cost = std::int64_t;

inline constexpr Coord pixel = 100;
/// Beyond any coordinate, yet safe to add to and to double.
inline constexpr Coord faraway = Coord{1} << 40;
inline constexpr Cost unbounded = std::numeric_limits<Cost>::max() / 4;

enum Axis : std::uint8_t { X, Y };

constexpr Axis across(Axis axis) {
    return axis == X ? Y : X;
}

enum class Heading : std::uint8_t { East, South, West, North };

constexpr Axis axisOf(Heading heading) {
    return static_cast<Axis>(static_cast<int>(heading) & 1);
}

constexpr int signOf(Heading heading) {
    return heading < Heading::West ? 1 : -1;
}

constexpr Heading headingAlong(Axis axis, Coord sign) {
    return static_cast<Heading>(axis + (sign < 0 ? 2 : 0));
}

constexpr Heading opposite(Heading heading) {
    return static_cast<Heading>(static_cast<int>(heading) ^ 2);
}

struct Vec {
    Coord x = 0;
    Coord y = 0;

    static constexpr Vec on(Axis axis, Coord along, Coord aside) {
        return axis == X ? Vec{along, aside} : Vec{aside, along};
    }
    constexpr Coord operator[](Axis axis) const { return axis == X ? x : y; }
    constexpr Coord& operator[](Axis axis) { return axis == X ? x : y; }
    auto operator<=>(const Vec&) const = default;
};

constexpr Vec advanced(Vec point, Heading heading, Coord distance) {
    point[axisOf(heading)] += signOf(heading) * distance;
    return point;
}

/// How far `to` lies ahead of `from`; negative when behind.
constexpr Coord lead(Vec from, Vec to, Heading heading) {
    return signOf(heading) * (to[axisOf(heading)] - from[axisOf(heading)]);
}

inline Coord manhattan(Vec a, Vec b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

/// Of an axis-parallel segment.
constexpr Heading headingOf(Vec from, Vec to) {
    return from.y == to.y ? headingAlong(X, to.x - from.x) : headingAlong(Y, to.y - from.y);
}

/// A closed interval. The default one is empty, and neutral for `joined`.
struct Span {
    Coord lo = faraway;
    Coord hi = -faraway;

    static constexpr Span between(Coord a, Coord b) { return {std::min(a, b), std::max(a, b)}; }
    static constexpr Span only(Coord value) { return {value, value}; }
    static constexpr Span everything() { return {-faraway, faraway}; }

    constexpr bool empty() const { return lo > hi; }
    constexpr bool isPoint() const { return lo == hi; }
    constexpr Coord size() const { return hi - lo; }
    constexpr Coord middle() const { return (lo + hi) >> 1; }
    constexpr Coord edge(int sign) const { return sign > 0 ? hi : lo; }
    constexpr Coord nearest(Coord value) const { return std::max(lo, std::min(hi, value)); }
    // The searches spend their time in these tests, whose outcome no processor can guess, so they
    // are written without branches.
    constexpr bool holds(Coord value) const { return ((value - lo) | (hi - value)) >= 0; }
    constexpr bool holds(Span other) const { return ((other.lo - lo) | (hi - other.hi)) >= 0; }
    constexpr bool surrounds(Coord value) const { return ((lo - value) & (value - hi)) < 0; }
    constexpr bool touches(Span other) const { return gapTo(other) <= 0; }
    /// Whether `other` reaches into the interior.
    constexpr bool overlaps(Span other) const { return gapTo(other) < 0; }
    /// Negative when they overlap.
    constexpr Coord gapTo(Span other) const { return std::max(other.lo - hi, lo - other.hi); }
    constexpr Span grown(Coord by) const { return {lo - by, hi + by}; }
    constexpr Span joined(Span other) const { return {std::min(lo, other.lo), std::max(hi, other.hi)}; }
    constexpr Span clipped(Span other) const { return {std::max(lo, other.lo), std::min(hi, other.hi)}; }
    /// Keeps the part from `start` onward, in the direction of `sign`.
    constexpr Span from(Coord start, int sign) const {
        return clipped(sign > 0 ? Span{start, faraway} : Span{-faraway, start});
    }
    auto operator<=>(const Span&) const = default;
};

/// The default one is empty, and neutral for `joined`.
struct Rect {
    Span x;
    Span y;

    static constexpr Rect between(Vec a, Vec b) { return {Span::between(a.x, b.x), Span::between(a.y, b.y)}; }
    static constexpr Rect only(Vec point) { return between(point, point); }
    static constexpr Rect on(Axis axis, Span along, Span aside) {
        return axis == X ? Rect{along, aside} : Rect{aside, along};
    }

    constexpr const Span& operator[](Axis axis) const { return axis == X ? x : y; }
    constexpr Span& operator[](Axis axis) { return axis == X ? x : y; }
    constexpr bool empty() const { return x.empty() || y.empty(); }
    constexpr std::array<Vec, 4> corners() const {
        return {{{x.lo, y.lo}, {x.hi, y.lo}, {x.hi, y.hi}, {x.lo, y.hi}}};
    }
    constexpr Vec centre() const { return {x.middle(), y.middle()}; }
    constexpr bool holds(Vec point) const { return x.holds(point.x) && y.holds(point.y); }
    constexpr bool holds(const Rect& other) const {
        return ((other.x.lo - x.lo) | (x.hi - other.x.hi) | (other.y.lo - y.lo) | (y.hi - other.y.hi)) >= 0;
    }
    constexpr bool encloses(const Rect& other) const { return holds(other) && *this != other; }
    constexpr bool surrounds(Vec point) const { return x.surrounds(point.x) && y.surrounds(point.y); }
    constexpr bool touches(const Rect& other) const {
        return ((x.hi - other.x.lo) | (other.x.hi - x.lo) | (y.hi - other.y.lo) | (other.y.hi - y.lo)) >= 0;
    }
    constexpr bool overlaps(const Rect& other) const { return gapTo(other) < 0; }
    constexpr Coord gapTo(const Rect& other) const { return std::max(x.gapTo(other.x), y.gapTo(other.y)); }
    constexpr Rect grown(Coord by) const { return {x.grown(by), y.grown(by)}; }
    constexpr Rect joined(const Rect& other) const { return {x.joined(other.x), y.joined(other.y)}; }
    constexpr Rect clipped(const Rect& other) const { return {x.clipped(other.x), y.clipped(other.y)}; }
    auto operator<=>(const Rect&) const = default;
};

constexpr Coord floorDivide(Coord value, Coord divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr Coord ceilDivide(Coord value, Coord divisor) {
    return -floorDivide(-value, divisor);
}

/// A coordinate and a track in one number. Before nudging, tracks order the segments that share a line, so
/// that whether two routes cross is plain geometry even while they coincide.
using Fine = std::int64_t;

inline constexpr int trackBits = 16;
inline constexpr Fine outermostTrack = (Fine{1} << (trackBits - 1)) - 1;

constexpr Fine toFine(Coord coordinate) {
    return coordinate * (Fine{1} << trackBits);
}

constexpr Coord toCoarse(Fine fine) {
    return (fine + outermostTrack) >> trackBits;
}

/// Every track of the coordinates in `span`.
constexpr Span toFine(Span span) {
    return {toFine(span.lo) - outermostTrack, toFine(span.hi) + outermostTrack};
}

/// The default span is neutral for `joined` only among coordinates, and this one among tracks.
inline constexpr Span noTracks{toFine(faraway), toFine(-faraway)};

constexpr Span toCoarse(Span fine) {
    return {toCoarse(fine.lo), toCoarse(fine.hi)};
}

} // namespace elbowroom::routing
