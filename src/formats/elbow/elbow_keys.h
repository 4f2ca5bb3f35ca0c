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

inline constexpr NumberRange anyShare{0, 1};
inline constexpr NumberRange anyLength{0, routing::coordinateLimit};
inline constexpr NumberRange anyShift{-routing::coordinateLimit, routing::coordinateLimit};

template <class StyleType, class Visit>
void visitPaintAndTextKeys(StyleType& style, Visit visit) {
    visit("opacity", style.opacity, anyShare);
    visit("fillOpacity", style.fillOpacity, anyShare);
    visit("strokeOpacity", style.strokeOpacity, anyShare);
    visit("textOpacity", style.textOpacity, anyShare);
    visit("shadow", style.shadow);
    visit("gradient", style.gradient);
    visit("gradientDirection", style.gradientDirection);
    visit("bodyFill", style.bodyFill);
    visit("dashPattern", style.dashPattern);
    visit("cornerRadius", style.cornerRadius, anyLength);
    visit("featureSize", style.featureSize, anyLength);
    visit("strikeThrough", style.strikeThrough);
    visit("wrap", style.wrap);
    visit("verticalText", style.verticalText);
    visit("labelInBox", style.labelInBox);
    visit("paddingLeft", style.paddingLeft, anyShift);
    visit("paddingTop", style.paddingTop, anyShift);
    visit("paddingRight", style.paddingRight, anyShift);
    visit("paddingBottom", style.paddingBottom, anyShift);
    visit("labelDx", style.labelDx, anyShift);
    visit("labelDy", style.labelDy, anyShift);
    visit("labelFill", style.labelFill);
    visit("labelStroke", style.labelStroke);
}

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
    visit("titleSize", style.titleSize, anyLength);
    visit("startArrow", style.startArrow);
    visit("endArrow", style.endArrow);
    visit("rounded", style.rounded);
    visit("jumps", style.jumps);
    visit("trunk", style.trunk);
    visit("curved", style.curved);
    visit("doubled", style.doubled);
    visit("bandWidth", style.bandWidth, NumberRange{0, limits::strokeWidth});
    visit("startArrowSize", style.startArrowSize, NumberRange{0, limits::strokeWidth});
    visit("endArrowSize", style.endArrowSize, NumberRange{0, limits::strokeWidth});
    visitPaintAndTextKeys(style, visit);
}

// The keys below are written only where they differ from an empty value of their type.

template <class ExtrasType, class Visit>
void visitExtraKeys(ExtrasType& extras, Visit visit) {
    visit("link", extras.link);
    visit("tooltip", extras.tooltip);
    visit("layer", extras.layer);
    visit("hidden", extras.hidden);
}

/// Those that follow the box.
template <class Item, class Visit>
void visitShapeKeys(Item& shape, Visit visit) {
    visit("parent", shape.parent);
    visit("group", shape.group);
    visit("collapsed", shape.collapsed);
    visit("expandedSize", shape.expandedSize);
    visit("flow", shape.flow);
    visit("turns", shape.pose.turns, NumberRange{0, 3});
    visit("flipH", shape.pose.flipH);
    visit("flipV", shape.pose.flipV);
    visit("rotation", shape.pose.rotation, anyShift);
}

template <class ArtworkType, class Visit>
void visitArtworkKeys(ArtworkType& art, Visit visit) {
    visit("stencil", art.stencil);
    visit("stretched", art.stretched);
    visit("imageArea", art.imageArea);
    visit("symbol", art.symbol);
    visit("symbolFilled", art.symbolFilled);
    visit("markers", art.markers);
}

/// Those that come before the lists.
template <class PageType, class Visit>
void visitPageKeys(PageType& page, Visit visit) {
    visit("id", page.id);
    visit("title", page.title);
    visit("accessibleTitle", page.accessibleTitle);
    visit("description", page.description);
    visit("flow", page.flow);
    visit("trunks", page.trunks);
    visit("background", page.background);
}

template <class SourceType, class Visit>
void visitSourceKeys(SourceType& source, Visit visit) {
    visit("path", source.path);
    visit("digest", source.digest);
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
