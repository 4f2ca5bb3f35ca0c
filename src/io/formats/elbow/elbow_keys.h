#pragma once

// The keys that hold one plain value each, listed once for both the reader and the writer, in the
// order that they are written. Each function calls visit(key, field) or visit(key, field, Range).

#include "model/diagram.h"
#include "model/style_properties.h"

namespace elbowroom {

inline constexpr int elbowVersion = 1;

template <class StyleType, class Visit>
void visitStyleKeys(StyleType& style, Visit visit) {
    forEachStyleProperty([&](auto property) {
        if constexpr (property.isNumber)
            visit(property.key, style.*property.setting, property.range);
        else
            visit(property.key, style.*property.setting);
    });
}

// The keys below are written only where they differ from an empty value of their type.

template <class ExtrasType, class Visit>
void visitExtraKeys(ExtrasType& extras, Visit visit) {
    visit("link", extras.link);
    visit("tooltip", extras.tooltip);
    visit("layer", extras.layer);
    visit("hidden", extras.hidden);
    visit("data", extras.data);
}

/// Those that follow the box.
template <class Item, class Visit>
void visitShapeKeys(Item& shape, Visit visit) {
    visit("parent", shape.parent);
    visit("role", shape.role);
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
    visit("crop", art.crop);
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
    visit("search", page.search);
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
