#include "formats/colour_text.h"
#include "formats/drawio/looks.h"
#include "model/look.h"
#include "model/names.h"
#include "model/outline.h"

namespace elbowroom::drawio {
namespace {

CellStyle plainStyleOf(const Shape& shape) {
    constexpr std::array styles{"rounded=0",
                                "rounded=1;absoluteArcSize=1;arcSize=20",
                                "rounded=1;arcSize=50",
                                "rhombus",
                                "shape=parallelogram;perimeter=parallelogramPerimeter;fixedSize=1",
                                "shape=document;boundedLbl=1",
                                "shape=process;backgroundOutline=1;fixedSize=1",
                                "shape=cylinder3;boundedLbl=1;backgroundOutline=1",
                                "shape=hexagon;perimeter=hexagonPerimeter2;fixedSize=1",
                                "ellipse",
                                "shape=note;backgroundOutline=1",
                                "text",
                                "swimlane;collapsible=0"};
    static_assert(styles.size() == namesOf<Kind>.size());
    if (shape.group)
        return CellStyle(u"group");
    const bool frame = shape.kind == Kind::Container && lookOf(shape).titleBand == TitleBand::None;
    CellStyle style(
        QString(frame ? "container=1;collapsible=0" : styles.at(static_cast<std::size_t>(shape.kind))));
    style.set("whiteSpace", "wrap");
    const double feature = featureSize(shape.kind, shape.box.size());
    if (feature > 0 && style.shape() != u"rectangle")
        style.set("size", shape.kind == Kind::Document ? feature / shape.box.height() : feature);
    return style;
}

template <class Item>
Item importedAgain(const CellStyle& style, Item item) {
    importLook(style, item);
    return item;
}

/// Sets the keys for whatever differs between the look that a style gives and the one wanted.
class LookChanges {
public:
    LookChanges(CellStyle& style, Look given, Look wanted)
        : style_(style), given_(std::move(given)), wanted_(std::move(wanted)) {}

    void applyCommon() {
        applyColour(&Look::stroke, "strokeColor");
        if (differs(&Look::strokeWidth))
            style_.set("strokeWidth", wanted_.strokeWidth);
        if (differs(&Look::dash)) {
            style_.set("dashed", wanted_.dash == Dash::Solid ? 0 : 1);
            style_.set("dashPattern", wanted_.dash == Dash::Dotted ? "1 2" : "4 3");
        }
        // draw.io's text does not turn white on a dark fill by itself.
        if (differs(&Look::fontColor) || wanted_.fontColor == paperColour)
            style_.set("fontColor", colourText(wanted_.fontColor));
        if (differs(&Look::fontFamily))
            style_.set("fontFamily", wanted_.fontFamily);
        if (differs(&Look::fontSize))
            style_.set("fontSize", wanted_.fontSize);
        if (differs(&Look::bold) || differs(&Look::italic) || differs(&Look::underline))
            style_.set("fontStyle",
                       (wanted_.bold ? 1 : 0) + (wanted_.italic ? 2 : 0) + (wanted_.underline ? 4 : 0));
    }

    void applyToVertex() {
        if (differs(&Look::fill))
            style_.remove("gradientColor");
        applyColour(&Look::fill, "fillColor");
        if (differs(&Look::labelPlace) || differs(&Look::align) || differs(&Look::verticalAlign))
            applyLabelPlace();
        if (wanted_.titleBand != TitleBand::None &&
            (differs(&Look::titleBand) || differs(&Look::titleSize))) {
            style_.set("horizontal", (wanted_.titleBand == TitleBand::Top) != isOnItsSide(style_) ? 1 : 0);
            style_.set("startSize", wanted_.titleSize);
        }
    }

    void applyToEdge() {
        applyColour(&Look::fill, "labelBackgroundColor");
        applyArrow(&Look::startArrow, "start");
        applyArrow(&Look::endArrow, "end");
        if (differs(&Look::rounded)) {
            style_.set("rounded", wanted_.rounded ? 1 : 0);
            style_.remove("curved");
        }
        if (differs(&Look::jumps))
            style_.set("jumpStyle", wanted_.jumps ? "arc" : "none");
    }

private:
    template <class Value>
    [[nodiscard]] bool differs(Value Look::*field) const {
        return given_.*field != wanted_.*field;
    }

    void applyColour(Colour Look::*field, const QString& key) {
        if (differs(field))
            style_.set(key, colourText(wanted_.*field));
    }

    void applyLabelPlace() {
        // In the order of LabelPlace. A label outside is aligned towards its shape.
        constexpr std::array<std::array<const char*, 4>, 5> places{{{"center", "middle", nullptr, nullptr},
                                                                    {"center", "top", "center", "bottom"},
                                                                    {"center", "bottom", "center", "top"},
                                                                    {"left", "middle", "right", "middle"},
                                                                    {"right", "middle", "left", "middle"}}};
        const auto [across, down, align, verticalAlign] =
            places.at(static_cast<std::size_t>(wanted_.labelPlace));
        style_.set("labelPosition", across);
        style_.set("verticalLabelPosition", down);
        style_.set("align", align ? align : nameOf(wanted_.align).data());
        style_.set("verticalAlign", verticalAlign ? verticalAlign : nameOf(wanted_.verticalAlign).data());
    }

    void applyArrow(Arrow Look::*field, const QString& end) {
        // In the order of Arrow.
        constexpr std::array<std::pair<const char*, int>, 9> arrows{{{"none", 0},
                                                                     {"block", 1},
                                                                     {"open", 0},
                                                                     {"block", 0},
                                                                     {"diamond", 1},
                                                                     {"diamond", 0},
                                                                     {"oval", 1},
                                                                     {"oval", 0},
                                                                     {"cross", 0}}};
        static_assert(arrows.size() == namesOf<Arrow>.size());
        if (!differs(field))
            return;
        const auto [name, filled] = arrows.at(static_cast<std::size_t>(wanted_.*field));
        style_.set(end + "Arrow", name);
        style_.set(end + "Fill", filled);
    }

    CellStyle& style_;
    Look given_;
    Look wanted_;
};

} // namespace

CellStyle exportLook(const Shape& shape) {
    CellStyle style(shape.drawioStyle);
    if (shape.kind == Kind::Container && importedAgain(style, shape).kind == Kind::Process)
        style.set("container", 1);
    const Shape original = importedAgain(style, shape);
    const auto hasBand = [](const Shape& candidate) {
        return lookOf(candidate).titleBand != TitleBand::None;
    };
    if (shape.drawioStyle.isEmpty() || original.kind != shape.kind || original.group != shape.group ||
        hasBand(original) != hasBand(shape))
        style = plainStyleOf(shape);
    LookChanges changes(style, lookOf(importedAgain(style, shape)), lookOf(shape));
    changes.applyCommon();
    changes.applyToVertex();
    style.remove("html"); // Labels are plain text, and must stay so.
    return style;
}

CellStyle exportLook(const Connector& connector) {
    CellStyle style(connector.drawioStyle);
    LookChanges changes(style, lookOf(importedAgain(style, connector)), lookOf(connector));
    changes.applyCommon();
    changes.applyToEdge();
    style.remove("html");
    return style;
}

} // namespace elbowroom::drawio
