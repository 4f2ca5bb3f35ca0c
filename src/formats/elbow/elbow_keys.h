#pragma once

// The keys that hold one plain value each, listed once for both the reader and the writer, in the
// order that they are written. Each function calls visit(key, field) or visit(key, field, Range).

#include "model/diagram.h"
#include "model/limits.h"

namespace elbowroom {

inline constexpr int elbowVersion = 1;

struct NumberRange {
    double least;
    double most;
};

template <class StyleType, class Visit>
void visitStyleKeys(StyleType& style, Visit visit) {
    visit("fill", style.fill);
    visit("stroke", style.stroke);
    visit("strokeWidth", style.strokeWidth, NumberRange{0, limits::strokeWidth});
    visit("dash", style.dash);
    visit("fontColor", style.fontColor);
    visit("fontFamily", style.fontFamily);
    visit("fontSize", style.fontSize, NumberRange{1, limits::fontSize});
    visit("bold", style.bold);
    visit("italic", style.italic);
    visit("underline", style.underline);
    visit("align", style.align);
    visit("verticalAlign", style.verticalAlign);
    visit("labelPlace", style.labelPlace);
    visit("titleBand", style.titleBand);
    visit("titleSize", style.titleSize, NumberRange{0, routing::coordinateLimit});
    visit("startArrow", style.startArrow);
    visit("endArrow", style.endArrow);
    visit("rounded", style.rounded);
    visit("jumps", style.jumps);
    visit("trunk", style.trunk);
}

template <class SettingsType, class Visit>
void visitRoutingKeys(SettingsType& settings, Visit visit) {
    visit("search", settings.search);
    visit("strategy", settings.strategy);
    visit("clearance", settings.clearance, NumberRange{0, 1'000});
    visit("spacing", settings.spacing, NumberRange{0, 1'000});
    visit("bendCost", settings.bendCost, NumberRange{0, 10'000});
    visit("step", settings.step, NumberRange{1, 10'000});
}

} // namespace elbowroom
