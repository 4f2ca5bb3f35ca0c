#pragma once

// The words that stand for enumerators in files and on the command line. They never change.

#include "model/shape_type.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace elbowroom {

template <class... Words>
constexpr auto wordList(Words... words) {
    return std::array{std::string_view(words)...};
}

/// Each list is in the order of its enumeration.
template <class Enum>
inline constexpr auto namesOf = nullptr;
template <>
inline constexpr auto namesOf<Side> = wordList("left", "right", "top", "bottom");
template <>
inline constexpr auto namesOf<Flow> = wordList("down", "right", "up", "left");
template <>
inline constexpr auto namesOf<RouteStyle> = wordList("orthogonal", "direct", "straight");
template <>
inline constexpr auto namesOf<Dash> = wordList("solid", "dashed", "dotted");
template <>
inline constexpr auto namesOf<Arrow> =
    wordList("none", "filled", "open", "hollow", "diamond", "hollowDiamond", "circle", "hollowCircle",
             "cross", "notched", "hollowNotched", "half", "double", "slash", "square", "hollowSquare", "one",
             "onlyOne", "many", "oneOrMany", "zeroOrOne", "zeroOrMany");
template <>
inline constexpr auto namesOf<Align> = wordList("left", "center", "right");
template <>
inline constexpr auto namesOf<VerticalAlign> = wordList("top", "middle", "bottom");
template <>
inline constexpr auto namesOf<LabelPlace> = wordList("inside", "above", "below", "left", "right");
template <>
inline constexpr auto namesOf<TitleBand> = wordList("none", "top", "left");
template <>
inline constexpr auto namesOf<TextDirection> = wordList("auto", "ltr", "rtl");
template <>
inline constexpr auto namesOf<Wrap> = wordList("fit", "words", "none");
template <>
inline constexpr auto namesOf<ContainerRole> = wordList("lane", "phase", "plain");
template <>
inline constexpr auto namesOf<Ink> = wordList("fill", "stroke");
template <>
inline constexpr auto namesOf<Symbol> =
    wordList("message", "timer", "error", "escalation", "signal", "conditional", "link", "compensation",
             "cancel", "terminate", "multiple", "parallelMultiple", "exclusive", "parallel", "inclusive",
             "complex", "eventBased", "user", "service", "script", "manual", "businessRule", "loop",
             "instances", "sequentialInstances", "subprocess", "adHoc");
template <>
inline constexpr auto namesOf<routing::Search> = wordList("sparse", "grid");
template <>
inline constexpr auto namesOf<routing::Strategy> = wordList("astar", "dijkstra", "greedy");
template <>
inline constexpr auto namesOf<routing::Status> = wordList("ok", "tight", "blocked");

template <class Enum>
constexpr std::string_view nameOf(Enum value) {
    return namesOf<Enum>.at(static_cast<std::size_t>(value));
}

template <class Enum>
constexpr std::optional<Enum> named(std::string_view name) {
    const auto& names = namesOf<Enum>;
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

inline std::string_view nameOf(Kind kind) {
    return typeOf(kind).name;
}

template <>
inline std::optional<Kind> named<Kind>(std::string_view name) {
    return kindNamed(name);
}

} // namespace elbowroom
