#include "io/formats/colour_text.h"
#include "io/formats/drawio/mapping.h"
#include "io/formats/interchange.h"
#include "io/formats/json_text.h"
#include "io/formats/read_context.h"
#include "model/names.h"
#include "model/quantize.h"

#include <algorithm>
#include <cmath>

namespace elbowroom::drawio {
namespace {

QString styleText(Colour colour) {
    return colourText(colour);
}

QString styleText(double number) {
    return numberText(quantized(number));
}

QString styleText(bool flag) {
    return flag ? "1" : "0";
}

/// Sets the keys for whatever differs between the look that a style gives and the one wanted.
class StyleChanges {
public:
    StyleChanges(CellStyle& style, ResolvedStyle given, ResolvedStyle wanted)
        : style_(style), given_(std::move(given)), wanted_(std::move(wanted)) {}

    template <class... Fields>
    [[nodiscard]] bool differ(Fields... fields) const {
        return ((given_.*fields != wanted_.*fields) || ...);
    }

    template <class Value>
    void apply(Value ResolvedStyle::*field, const QString& key) {
        if (differ(field))
            style_.set(key, styleText(wanted_.*field));
    }

    void applyLine(const QString& strokeKey = "strokeColor") {
        apply(&ResolvedStyle::stroke, strokeKey);
        apply(&ResolvedStyle::strokeWidth, "strokeWidth");
        apply(&ResolvedStyle::shadow, "shadow");
        applyOpacity();
        if (differ(&ResolvedStyle::dash))
            style_.set("dashed", wanted_.dash == Dash::Solid ? 0 : 1);
        if (wanted_.dash != Dash::Solid && differ(&ResolvedStyle::dash, &ResolvedStyle::dashPattern))
            applyDashPattern();
    }

    void applyText() {
        apply(&ResolvedStyle::labelStroke, "labelBorderColor");
        if (differ(&ResolvedStyle::textDirection))
            style_.set("textDirection", nameOf(wanted_.textDirection).data());
        if (percentsDiffer(&ResolvedStyle::textOpacity)) {
            style_.set("textOpacity", percent(wanted_.textOpacity));
            style_.remove("noLabel");
        }
    }

    void applyAlignment() {
        if (differ(&ResolvedStyle::align))
            style_.set("align", nameOf(wanted_.align).data());
        if (differ(&ResolvedStyle::verticalAlign))
            style_.set("verticalAlign", nameOf(wanted_.verticalAlign).data());
        if (differ(&ResolvedStyle::verticalText) && wanted_.titleBand == TitleBand::None)
            style_.set("horizontal", styleText(!wanted_.verticalText));
    }

    void applyLabelPlace() {
        const bool inside = wanted_.labelPlace == LabelPlace::Inside;
        if (differ(&ResolvedStyle::clipLabel))
            style_.set("overflow", wanted_.clipLabel ? "hidden" : "visible");
        if (differ(&ResolvedStyle::labelPlace)) {
            const PlaceKeys& keys = placeKeys.at(static_cast<std::size_t>(wanted_.labelPlace));
            style_.set("labelPosition", keys.labelPosition);
            style_.set("verticalLabelPosition", keys.verticalLabelPosition);
            style_.set("align", nameOf(inside ? wanted_.align : keys.align).data());
            style_.set("verticalAlign", nameOf(inside ? wanted_.verticalAlign : keys.verticalAlign).data());
        } else if (inside) {
            applyAlignment();
        }
        if ((given_.wrap == Wrap::None) != (wanted_.wrap == Wrap::None) &&
            (inside || wanted_.wrap != Wrap::Fit))
            style_.set("whiteSpace", wanted_.wrap == Wrap::None ? "nowrap" : "wrap");
    }

    void applyTitleBand() {
        if (wanted_.titleBand == TitleBand::None)
            return;
        if (differ(&ResolvedStyle::titleBand))
            style_.set("horizontal",
                       styleText((wanted_.titleBand == TitleBand::Top) == (style_.quarterTurns() % 2 == 0)));
        apply(&ResolvedStyle::titleSize, "startSize");
        applyBodyFill("swimlaneFillColor");
    }

    void applyBodyFill(const QString& key) {
        if (wanted_.bodyFill && differ(&ResolvedStyle::bodyFill))
            style_.set(key, colourText(*wanted_.bodyFill));
    }

    void applyGradient() {
        apply(&ResolvedStyle::gradient, "gradientColor");
        if (!wanted_.gradient.none && differ(&ResolvedStyle::gradient, &ResolvedStyle::gradientDirection))
            style_.set("gradientDirection",
                       compassPoints.at(static_cast<std::size_t>(wanted_.gradientDirection)));
    }

    void applyPadding() {
        for (const auto& [side, key] : {std::pair(&ResolvedStyle::paddingLeft, "spacingLeft"),
                                        {&ResolvedStyle::paddingTop, "spacingTop"},
                                        {&ResolvedStyle::paddingRight, "spacingRight"},
                                        {&ResolvedStyle::paddingBottom, "spacingBottom"}}) {
            if (wanted_.*side && given_.*side && differ(side))
                style_.set(key,
                           styleText(style_.number(key).value_or(0) + *(wanted_.*side) - *(given_.*side)));
        }
    }

    void applyArrow(Arrow ResolvedStyle::*head, std::optional<double> ResolvedStyle::*size,
                    const QString& end) {
        if (differ(head)) {
            const ArrowName& entry = *std::ranges::find(arrowNames(), wanted_.*head, &ArrowName::arrow);
            style_.set(end + "Arrow", entry.name);
            style_.set(end + "Fill", styleText(entry.filled.value_or(false)));
        }
        if (wanted_.*head != Arrow::None && differ(size))
            style_.set(end + "Size", styleText(wanted_.*size ? *(wanted_.*size) - wanted_.strokeWidth : 6.0));
    }

    void applyBand() {
        if (differ(&ResolvedStyle::doubled) || (given_.bandWidth > 0) != (wanted_.bandWidth > 0))
            style_.set("shape", wanted_.bandWidth > 0 ? "flexArrow" : wanted_.doubled ? "link" : "connector");
        if (wanted_.bandWidth > 0) {
            apply(&ResolvedStyle::bandWidth, "width");
            applyBodyFill("fillColor");
        }
    }

private:
    static double percent(double share) { return std::round(100 * share); }

    [[nodiscard]] bool percentsDiffer(double ResolvedStyle::*share) const {
        return percent(given_.*share) != percent(wanted_.*share);
    }

    void applyOpacity() {
        if (!percentsDiffer(&ResolvedStyle::fillOpacity) && !percentsDiffer(&ResolvedStyle::strokeOpacity))
            return;
        for (const char* key : {"opacity", "fillOpacity", "strokeOpacity"})
            style_.remove(key);
        const auto setUnlessOpaque = [&](const char* key, double share) {
            if (percent(share) < 100)
                style_.set(key, percent(share));
        };
        if (wanted_.fillOpacity == wanted_.strokeOpacity) {
            setUnlessOpaque("opacity", wanted_.fillOpacity);
        } else {
            setUnlessOpaque("fillOpacity", wanted_.fillOpacity);
            setUnlessOpaque("strokeOpacity", wanted_.strokeOpacity);
        }
    }

    void applyDashPattern() {
        QStringList lengths;
        for (const double length : std::as_const(wanted_.dashPattern))
            lengths.append(styleText(length));
        style_.remove("fixDash");
        if (lengths.isEmpty() && wanted_.dash == Dash::Dashed)
            style_.remove("dashPattern");
        else
            style_.set("dashPattern", lengths.isEmpty() ? "1 2" : lengths.join(u' '));
    }

    CellStyle& style_;
    ResolvedStyle given_;
    ResolvedStyle wanted_;
};

Shape importedAgain(const CellStyle& style, const Geometry& geometry, const QRectF& box) {
    Shape given{.box = box};
    ReadContext scratch;
    importStyle(style, geometry, given, scratch);
    return given;
}

void exportPose(const Pose& wanted, const Pose& given, CellStyle& style) {
    if (wanted.turns != given.turns)
        style.set("direction",
                  std::array{"east", "south", "west", "north"}.at(static_cast<std::size_t>(wanted.turns)));
    if (wanted.flipH != given.flipH)
        style.set("flipH", styleText(!style.flag("flipH")));
    if (wanted.flipV != given.flipV)
        style.set("flipV", styleText(!style.flag("flipV")));
    if (std::abs(std::remainder(wanted.rotation - given.rotation, 360)) > 0.001)
        style.set("rotation", wanted.rotation);
}

QString fillKeyOf(const Shape& given, const CellStyle& style) {
    if (given.kind == Kind::Image)
        return "imageBackground";
    return style.shape() == u"swimlane" && !given.style->titleSize ? "swimlaneFillColor" : "fillColor";
}

} // namespace

void exportStyle(const Shape& shape, CellStyle& style, Geometry& geometry) {
    const ResolvedStyle wanted = resolvedStyle(shape);
    Shape given = importedAgain(style, geometry, shape.box);
    // Each step's keys have a bearing on what the next step's mean.
    const auto step = [&](const auto& change) {
        const QString before = style.text();
        StyleChanges changes(style, resolvedStyle(given), wanted);
        change(changes);
        if (style.text() != before)
            given = importedAgain(style, geometry, shape.box);
    };
    step([&](StyleChanges&) { exportForm(shape, given, style); });
    step([&](StyleChanges&) { exportPose(shape.pose, given.pose, style); });
    step([&](StyleChanges& changes) {
        changes.applyTitleBand();
        changes.applyLabelPlace();
    });
    step([&](StyleChanges& changes) {
        exportProportions(shape, given, style);
        changes.applyLine(given.kind == Kind::Image ? "imageBorder" : "strokeColor");
        changes.apply(&ResolvedStyle::fill, fillKeyOf(given, style));
        changes.applyGradient();
        changes.applyText();
        changes.apply(&ResolvedStyle::labelFill, "labelBackgroundColor");
        changes.applyPadding();
    });
    if (shape.kind == Kind::Container)
        style.update(flowKey, wordFor(shape.flow));
    const QPointF shift(wanted.labelDx - resolvedStyle(given).labelDx,
                        wanted.labelDy - resolvedStyle(given).labelDy);
    if (!geometry.relative && shift.manhattanLength() > 0.02)
        geometry.offset = quantized(geometry.offset + shift);
}

void exportStyle(const Connector& connector, CellStyle& style) {
    Connector given;
    importStyle(style, given);
    const ResolvedStyle wanted = resolvedStyle(connector);
    StyleChanges changes(style, resolvedStyle(given), wanted);
    changes.applyLine();
    changes.applyBand();
    changes.applyArrow(&ResolvedStyle::startArrow, &ResolvedStyle::startArrowSize, "start");
    changes.applyArrow(&ResolvedStyle::endArrow, &ResolvedStyle::endArrowSize, "end");
    changes.apply(&ResolvedStyle::rounded, "rounded");
    changes.apply(&ResolvedStyle::curved, "curved");
    if (changes.differ(&ResolvedStyle::jumps))
        style.set("jumpStyle", wanted.jumps ? "arc" : "none");
    style.update(trunkKey, wanted.trunk ? "" : "0");
    style.update(routeKey, connector.route == RouteStyle::Direct ? "direct" : "");
}

void exportLabelStyle(const ResolvedStyle& wanted, CellStyle& style) {
    StyleChanges changes(style, resolvedStyle(Connector{.style = labelStyleOf(style)}), wanted);
    changes.apply(&ResolvedStyle::fill, "labelBackgroundColor");
    changes.applyText();
    changes.applyAlignment();
}

} // namespace elbowroom::drawio
