// The Connector, Style and Text sections of the properties panel.

#include "editor/edits/connectors.h"
#include "render/arrowhead.h"
#include "ui/icons.h"
#include "ui/panels/property_fields.h"
#include "ui/widgets/colour_field.h"

#include <QPainter>

#include <cmath>

namespace elbowroom {
namespace {

ChoiceField* arrowField(const QString& name, bool atStart) {
    const QStringList names{Fields::tr("None"),
                            Fields::tr("Arrow"),
                            Fields::tr("Open arrow"),
                            Fields::tr("Hollow arrow"),
                            Fields::tr("Diamond"),
                            Fields::tr("Hollow diamond"),
                            Fields::tr("Circle"),
                            Fields::tr("Hollow circle"),
                            Fields::tr("Cross"),
                            Fields::tr("Notched arrow"),
                            Fields::tr("Hollow notched arrow"),
                            Fields::tr("Half arrow"),
                            Fields::tr("Double arrow"),
                            Fields::tr("Slash"),
                            Fields::tr("Square"),
                            Fields::tr("Hollow square"),
                            Fields::tr("One"),
                            Fields::tr("One and only one"),
                            Fields::tr("Many"),
                            Fields::tr("One or many"),
                            Fields::tr("Zero or one"),
                            Fields::tr("Zero or many")};
    auto* field = new ChoiceField(name, names);
    field->setIconSize({28, 16});
    for (int index = 0; index < names.size(); ++index) {
        field->setItemIcon(
            index, paintedIcon([index, atStart](QPainter& painter, const QRectF& box, const QColor& ink) {
                painter.translate(box.center());
                painter.scale((atStart ? -1 : 1) * box.width() / 28, box.width() / 28);
                painter.setPen(QPen(ink, 1.5));
                const QLineF run(-13, 0, 12, 0);
                const Arrowhead head(Arrow(index), run, 1.5);
                painter.drawLine(run.p1(), head.lineEnd());
                head.paint(painter);
            }));
    }
    return field;
}

Property<RouteStyle> routeProperty() {
    return {[](const Subject& subject) { return sharedValue(subject.connectors, &Connector::route); },
            [](Document& document, std::optional<RouteStyle> route) {
                changeConnectors(document, document.selection().connectors, [&](Connector& connector) {
                    connector.route = route.value_or(RouteStyle::Orthogonal);
                    forgetKey(connector.unknown, u"route");
                });
            }};
}

/// Choosing a dash clears a pattern from another program, which would hide the choice.
Property<Dash> dashProperty() {
    return styleProperty(Applies::ToBoth, &ResolvedStyle::dash, [](Style& style, std::optional<Dash> dash) {
        style.dash = dash;
        style.dashPattern.clear();
    });
}

Property<double> percentProperty(std::optional<float> Style::*share, double (*read)(const ResolvedStyle&),
                                 Applies applies) {
    return styleProperty(
        applies, [=](const ResolvedStyle& look) { return std::round(100 * read(look)); },
        [=](Style& style, std::optional<double> percent) {
            style.*share = percent < 100 ? std::optional(percent.value_or(0) / 100) : std::nullopt;
        });
}

Property<Colour> bodyFillProperty() {
    return styleProperty(
        Applies::ToShapes, [](const ResolvedStyle& look) { return look.bodyFill.value_or(look.fill); },
        [](Style& style, std::optional<Colour> colour) { style.bodyFill = colour; });
}

/// One number for all four sides, where nothing stands for the automatic padding.
Property<double> paddingProperty() {
    return {[](const Subject& subject) {
                QList<double> sides;
                for (const ResolvedStyle& look : subject.shapeLooks)
                    for (const auto& side :
                         {look.paddingLeft, look.paddingTop, look.paddingRight, look.paddingBottom})
                        sides.append(side.value_or(-1));
                return sharedValue(sides, std::identity());
            },
            [](Document& document, std::optional<double> padding) {
                restyleSelection(document, Applies::ToShapes, [&](Style& style) {
                    style.paddingLeft = padding >= 0 ? padding : std::nullopt;
                    style.paddingTop = style.paddingRight = style.paddingBottom = style.paddingLeft;
                });
            }};
}

void applyPreset(Document& document, const ColourPreset& preset) {
    restyleSelection(document, Applies::ToBoth, [&](Style& style) { style.stroke = preset.stroke; });
    restyleSelection(document, Applies::ToShapes, [&](Style& style) {
        style.fill = preset.fill;
        style.gradient.reset();
        style.fontColor.reset();
    });
}

QWidget* presetButtons(Document& document) {
    QList<QWidget*> buttons;
    for (const ColourPreset& preset : colourPresets()) {
        buttons.append(iconButton(swatchIcon(preset.fill, preset.stroke), preset.name, [&document, preset] {
            document.edit(Fields::tr("Change Colours"), [&] { applyPreset(document, preset); });
        }));
    }
    return rowOf(buttons, true);
}

QToolButton* themedButton(const char* icon, const QString& name) {
    return iconButton(themedIcon(icon), name);
}

void addFillRows(Fields& fields) {
    constexpr Applies only = Applies::ToShapes;
    const auto own = [](const ResolvedStyle& look) {
        return look.opacity > 0 ? look.fillOpacity / look.opacity : 1;
    };
    NumberField* opacity = fields.number(Fields::tr("Fill Opacity"),
                                         percentProperty(&Style::fillOpacity, own, only), 0, 100, 10);
    opacity->setToolTip(Fields::tr("The fill's opacity, in per cent"));
    fields.addRow(
        Fields::tr("Fill"),
        rowOf({fields.colour(Fields::tr("Fill Colour"), styleProperty(&Style::fill, only), true), opacity}),
        anyShapes);
    auto* direction = new ChoiceField(Fields::tr("Gradient Direction"),
                                      {Fields::tr("Down"), Fields::tr("Right", "direction"), Fields::tr("Up"),
                                       Fields::tr("Left", "direction")});
    fields.addRow(
        Fields::tr("Fade to"),
        rowOf({fields.colour(Fields::tr("Gradient Colour"), styleProperty(&Style::gradient, only), true),
               fields.choice(direction, styleProperty(&Style::gradientDirection, only))}),
        anyShapes);
    fields.addRow(
        Fields::tr("Body"), fields.colour(Fields::tr("Body Colour"), bodyFillProperty(), true),
        everyShape([](const Shape& shape) { return resolvedStyle(shape).titleBand != TitleBand::None; }));
}

void addTextPlacingRows(Fields& fields) {
    constexpr Applies only = Applies::ToShapes;
    const auto sideways = styleProperty(&Style::align);
    const auto upright = styleProperty(&Style::verticalAlign, only);
    QWidget* vertical = rowOf(
        {fields.option(themedButton("text-top", Fields::tr("Text at Top")), upright, VerticalAlign::Top),
         fields.option(themedButton("text-middle", Fields::tr("Text in Middle")), upright,
                       VerticalAlign::Middle),
         fields.option(themedButton("text-bottom", Fields::tr("Text at Bottom")), upright,
                       VerticalAlign::Bottom)},
        true);
    fields.addRow({}, rowOf({rowOf({fields.option(themedButton("text-left", Fields::tr("Text at Left")),
                                                  sideways, Align::Left),
                                    fields.option(themedButton("text-centre", Fields::tr("Text Centred")),
                                                  sideways, Align::Center),
                                    fields.option(themedButton("text-right", Fields::tr("Text at Right")),
                                                  sideways, Align::Right)},
                                   true),
                             vertical}));
    fields.whenShown([vertical](const Subject& subject) { vertical->setVisible(anyShapes(subject)); });
    auto* place = new ChoiceField(Fields::tr("Label Place"),
                                  {Fields::tr("Inside"), Fields::tr("Above"), Fields::tr("Below"),
                                   Fields::tr("Left"), Fields::tr("Right")});
    fields.addRow(Fields::tr("Place"), fields.choice(place, styleProperty(&Style::labelPlace, only)),
                  anyShapes);
    fields.addRow({}, fields.tickBox(Fields::tr("Reads upward"), styleProperty(&Style::verticalText, only)),
                  anyShapes);
    auto* wrap = new ChoiceField(Fields::tr("Wrapping"), {Fields::tr("Wrap and shrink"), Fields::tr("Wrap"),
                                                          Fields::tr("No wrapping")});
    fields.addRow(Fields::tr("Fit"), fields.choice(wrap, styleProperty(&Style::wrap, only)), anyShapes);
    NumberField* padding = fields.number(Fields::tr("Text Padding"), paddingProperty(), -1, 1000);
    padding->setSpecialValueText(Fields::tr("Automatic"));
    fields.addRow(Fields::tr("Padding"), padding, anyShapes);
}

} // namespace

void addConnectorSection(Fields& fields, const Commands& commands) {
    constexpr Applies only = Applies::ToConnectors;
    fields.addSection(Fields::tr("Connector"), anyConnectors);
    auto* route = new ChoiceField(Fields::tr("Route Style"),
                                  {Fields::tr("Orthogonal"), Fields::tr("Direct"), Fields::tr("Straight")});
    route->setToolTip(Fields::tr("Orthogonal and direct routes avoid shapes. A straight one does not."));
    fields.addRow(Fields::tr("Route"), fields.choice(route, routeProperty()));
    fields.addRow(Fields::tr("Start"), fields.choice(arrowField(Fields::tr("Start Arrowhead"), true),
                                                     styleProperty(&Style::startArrow, only)));
    fields.addRow(Fields::tr("End"), fields.choice(arrowField(Fields::tr("End Arrowhead"), false),
                                                   styleProperty(&Style::endArrow, only)));
    fields.addRow({},
                  rowOf({fields.tickBox(Fields::tr("Rounded corners"), styleProperty(&Style::rounded, only)),
                         fields.tickBox(Fields::tr("Curved"), styleProperty(&Style::curved, only))}));
    fields.addRow({}, fields.tickBox(Fields::tr("Jump over crossings"), styleProperty(&Style::jumps, only)));
    fields.addRow({}, fields.tickBox(Fields::tr("Double line"), styleProperty(&Style::doubled, only)));
    fields.addRow({}, fields.tickBox(Fields::tr("May share a trunk"), styleProperty(&Style::trunk, only)),
                  [](const Subject& subject) { return subject.document.page().trunks; });
    NumberField* band =
        fields.number(Fields::tr("Block Arrow Width"), styleProperty(&Style::bandWidth, only), 0, 200, 2);
    band->setSpecialValueText(Fields::tr("A line"));
    fields.addRow(Fields::tr("Block"), band);
    QToolButton* reset = iconButton(commands.action("reset-route"));
    reset->setAutoRaise(false);
    fields.addRow({}, rowOf({reset}, true));
}

void addStyleSection(Fields& fields) {
    fields.addSection(Fields::tr("Style"), anyItems);
    fields.addRow({}, presetButtons(fields.document()));
    addFillRows(fields);
    fields.addRow(
        Fields::tr("Line"),
        rowOf({fields.colour(Fields::tr("Line Colour"), styleProperty(&Style::stroke), true),
               fields.number(Fields::tr("Line Width"), styleProperty(&Style::strokeWidth), 0, 200, 0.5)}));
    fields.addRow(
        Fields::tr("Dash"),
        fields.choice(new ChoiceField(Fields::tr("Dash"),
                                      {Fields::tr("Solid"), Fields::tr("Dashed"), Fields::tr("Dotted")}),
                      dashProperty()));
    const auto whole = [](const ResolvedStyle& look) { return look.opacity; };
    NumberField* opacity = fields.number(
        Fields::tr("Opacity"), percentProperty(&Style::opacity, whole, Applies::ToBoth), 0, 100, 10);
    opacity->setToolTip(Fields::tr("Opacity, in per cent"));
    fields.addRow(Fields::tr("Opacity"),
                  rowOf({opacity, fields.tickBox(Fields::tr("Shadow"), styleProperty(&Style::shadow))}));
}

void addTextSection(Fields& fields) {
    fields.addSection(Fields::tr("Text"), anyItems);
    const auto flag = [&](const char* icon, const QString& name, std::optional<bool> Style::*stored) {
        return fields.toggle(themedButton(icon, name), styleProperty(stored));
    };
    fields.addRow({},
                  rowOf({fields.font(Fields::tr("Font"), styleProperty(&Style::fontFamily)),
                         fields.number(Fields::tr("Font Size"), styleProperty(&Style::fontSize), 1, 1000)}));
    fields.addRow({},
                  rowOf({flag("bold", Fields::tr("Bold"), &Style::bold),
                         flag("italic", Fields::tr("Italic"), &Style::italic),
                         flag("underline", Fields::tr("Underline"), &Style::underline),
                         flag("strike-through", Fields::tr("Strike-through"), &Style::strikeThrough),
                         fields.colour(Fields::tr("Text Colour"), styleProperty(&Style::fontColor), false),
                         fields.colour(Fields::tr("Text Backing"), styleProperty(&Style::labelFill), true)},
                        true));
    addTextPlacingRows(fields);
}

} // namespace elbowroom
