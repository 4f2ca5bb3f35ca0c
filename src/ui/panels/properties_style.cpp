// The Connector, Style and Text sections of the properties panel.

#include "editor/edits/connectors.h"
#include "render/arrowhead.h"
#include "ui/commands/commands.h"
#include "ui/icons.h"
#include "ui/panels/properties_panel.h"
#include "ui/widgets/colour_field.h"

#include <QPainter>

#include <cmath>

namespace elbowroom {
namespace {

ChoiceField* arrowField(const QString& name, bool atStart) {
    const QStringList names{PropertiesPanel::tr("None"),
                            PropertiesPanel::tr("Arrow"),
                            PropertiesPanel::tr("Open arrow"),
                            PropertiesPanel::tr("Hollow arrow"),
                            PropertiesPanel::tr("Diamond"),
                            PropertiesPanel::tr("Hollow diamond"),
                            PropertiesPanel::tr("Circle"),
                            PropertiesPanel::tr("Hollow circle"),
                            PropertiesPanel::tr("Cross"),
                            PropertiesPanel::tr("Notched arrow"),
                            PropertiesPanel::tr("Hollow notched arrow"),
                            PropertiesPanel::tr("Half arrow"),
                            PropertiesPanel::tr("Double arrow"),
                            PropertiesPanel::tr("Slash"),
                            PropertiesPanel::tr("Square"),
                            PropertiesPanel::tr("Hollow square"),
                            PropertiesPanel::tr("One"),
                            PropertiesPanel::tr("One and only one"),
                            PropertiesPanel::tr("Many"),
                            PropertiesPanel::tr("One or many"),
                            PropertiesPanel::tr("Zero or one"),
                            PropertiesPanel::tr("Zero or many")};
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

/// A pattern from another program would hide the choice.
Property<Dash> dashProperty() {
    return {styleProperty(&ResolvedStyle::dash, &Style::dash).shown,
            [](Document& document, std::optional<Dash> dash) {
                restyleSelection(document, Applies::ToBoth, [&](Style& style) {
                    style.dash = dash;
                    style.dashPattern.clear();
                });
            }};
}

Property<double> percentProperty(std::optional<float> Style::*share, Applies applies) {
    return {[=](const Subject& subject) {
                QList<const Style*> styles;
                for (const Shape* shape : subject.shapes)
                    styles.append(&*shape->style);
                for (const Connector* connector :
                     applies == Applies::ToBoth ? subject.connectors : QList<const Connector*>())
                    styles.append(&*connector->style);
                return sharedValue(styles, [&](const Style* style) {
                    return std::round(100.0 * (style->*share).value_or(1));
                });
            },
            [=](Document& document, std::optional<double> percent) {
                restyleSelection(document, applies, [&](Style& style) {
                    style.*share = percent < 100
                                       ? std::optional(static_cast<float>(percent.value_or(0) / 100))
                                       : std::nullopt;
                });
            }};
}

Property<Colour> bodyFillProperty() {
    return {[](const Subject& subject) {
                return sharedValue(subject.shapeLooks, [](const ResolvedStyle& look) {
                    return look.bodyFill.value_or(look.fill);
                });
            },
            [](Document& document, std::optional<Colour> colour) {
                restyleSelection(document, Applies::ToShapes, [&](Style& style) { style.bodyFill = colour; });
            }};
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

QWidget* presetButtons(Document& document) {
    QList<QWidget*> buttons;
    for (const ColourPreset& preset : colourPresets()) {
        QToolButton* button = iconButton(swatchIcon(preset.fill, preset.stroke), preset.name);
        QObject::connect(button, &QToolButton::clicked, [&document, preset] {
            document.edit(PropertiesPanel::tr("Change Colours"), [&] {
                restyleSelection(document, Applies::ToBoth,
                                 [&](Style& style) { style.stroke = preset.stroke; });
                restyleSelection(document, Applies::ToShapes, [&](Style& style) {
                    style.fill = preset.fill;
                    style.gradient.reset();
                    style.fontColor.reset();
                });
            });
        });
        buttons.append(button);
    }
    return rowOf(buttons, true);
}

QToolButton* themedButton(const char* icon, const QString& name) {
    return iconButton(themedIcon(icon), name);
}

} // namespace

void PropertiesPanel::addConnectorSection(const Commands& commands) {
    constexpr Applies only = Applies::ToConnectors;
    fields_.addSection(tr("Connector"), anyConnectors);
    auto* route = new ChoiceField(tr("Route Style"), {tr("Orthogonal"), tr("Direct"), tr("Straight")});
    route->setToolTip(tr("Orthogonal and direct routes avoid shapes. A straight one does not."));
    fields_.addRow(tr("Route"), fields_.choice(route, routeProperty()));
    fields_.addRow(tr("Start"),
                   fields_.choice(arrowField(tr("Start Arrowhead"), true),
                                  styleProperty(&ResolvedStyle::startArrow, &Style::startArrow, only)));
    fields_.addRow(tr("End"),
                   fields_.choice(arrowField(tr("End Arrowhead"), false),
                                  styleProperty(&ResolvedStyle::endArrow, &Style::endArrow, only)));
    fields_.addRow({}, rowOf({fields_.tickBox(tr("Rounded corners"),
                                              styleProperty(&ResolvedStyle::rounded, &Style::rounded, only)),
                              fields_.tickBox(tr("Curved"),
                                              styleProperty(&ResolvedStyle::curved, &Style::curved, only))}));
    fields_.addRow({}, fields_.tickBox(tr("Jump over crossings"),
                                       styleProperty(&ResolvedStyle::jumps, &Style::jumps, only)));
    fields_.addRow({}, fields_.tickBox(tr("Double line"),
                                       styleProperty(&ResolvedStyle::doubled, &Style::doubled, only)));
    fields_.addRow(
        {},
        fields_.tickBox(tr("May share a trunk"), styleProperty(&ResolvedStyle::trunk, &Style::trunk, only)),
        [](const Subject& subject) { return subject.document.page().trunks; });
    NumberField* band =
        fields_.number(tr("Block Arrow Width"),
                       styleProperty(&ResolvedStyle::bandWidth, &Style::bandWidth, only), 0, 200, 2);
    band->setSpecialValueText(tr("A line"));
    fields_.addRow(tr("Block"), band);
    QToolButton* reset = iconButton(commands.action("reset-route"));
    reset->setAutoRaise(false);
    fields_.addRow({}, rowOf({reset}, true));
}

void PropertiesPanel::addStyleSection() {
    fields_.addSection(tr("Style"), anyItems);
    fields_.addRow({}, presetButtons(document_));
    addFillRows();
    fields_.addRow(
        tr("Line"),
        rowOf(
            {fields_.colour(tr("Line Colour"), styleProperty(&ResolvedStyle::stroke, &Style::stroke), true),
             fields_.number(tr("Line Width"), styleProperty(&ResolvedStyle::strokeWidth, &Style::strokeWidth),
                            0, 200, 0.5)}));
    fields_.addRow(tr("Dash"),
                   fields_.choice(new ChoiceField(tr("Dash"), {tr("Solid"), tr("Dashed"), tr("Dotted")}),
                                  dashProperty()));
    NumberField* opacity =
        fields_.number(tr("Opacity"), percentProperty(&Style::opacity, Applies::ToBoth), 0, 100, 10);
    opacity->setToolTip(tr("Opacity, in per cent"));
    fields_.addRow(tr("Opacity"),
                   rowOf({opacity, fields_.tickBox(tr("Shadow"),
                                                   styleProperty(&ResolvedStyle::shadow, &Style::shadow))}));
}

void PropertiesPanel::addFillRows() {
    constexpr Applies only = Applies::ToShapes;
    NumberField* opacity =
        fields_.number(tr("Fill Opacity"), percentProperty(&Style::fillOpacity, only), 0, 100, 10);
    opacity->setToolTip(tr("The fill's opacity, in per cent"));
    fields_.addRow(tr("Fill"),
                   rowOf({fields_.colour(tr("Fill Colour"),
                                         styleProperty(&ResolvedStyle::fill, &Style::fill, only), true),
                          opacity}),
                   anyShapes);
    auto* direction = new ChoiceField(
        tr("Gradient Direction"), {tr("Down"), tr("Right", "direction"), tr("Up"), tr("Left", "direction")});
    fields_.addRow(
        tr("Fade to"),
        rowOf({fields_.colour(tr("Gradient Colour"),
                              styleProperty(&ResolvedStyle::gradient, &Style::gradient, only), true),
               fields_.choice(direction, styleProperty(&ResolvedStyle::gradientDirection,
                                                       &Style::gradientDirection, only))}),
        anyShapes);
    fields_.addRow(
        tr("Body"), fields_.colour(tr("Body Colour"), bodyFillProperty(), true),
        everyShape([](const Shape& shape) { return resolvedStyle(shape).titleBand != TitleBand::None; }));
}

void PropertiesPanel::addTextSection() {
    fields_.addSection(tr("Text"), anyItems);
    const auto flag = [this](const char* icon, const QString& name, bool ResolvedStyle::*shown,
                             std::optional<bool> Style::*stored) {
        return fields_.toggle(themedButton(icon, name), styleProperty(shown, stored));
    };
    fields_.addRow(
        {}, rowOf({fields_.font(tr("Font"), styleProperty(&ResolvedStyle::fontFamily, &Style::fontFamily)),
                   fields_.number(tr("Font Size"), styleProperty(&ResolvedStyle::fontSize, &Style::fontSize),
                                  1, 1000)}));
    fields_.addRow({},
                   rowOf({flag("bold", tr("Bold"), &ResolvedStyle::bold, &Style::bold),
                          flag("italic", tr("Italic"), &ResolvedStyle::italic, &Style::italic),
                          flag("underline", tr("Underline"), &ResolvedStyle::underline, &Style::underline),
                          flag("strike-through", tr("Strike-through"), &ResolvedStyle::strikeThrough,
                               &Style::strikeThrough),
                          fields_.colour(tr("Text Colour"),
                                         styleProperty(&ResolvedStyle::fontColor, &Style::fontColor), false),
                          fields_.colour(tr("Text Backing"),
                                         styleProperty(&ResolvedStyle::labelFill, &Style::labelFill), true)},
                         true));
    addTextPlacingRows();
}

void PropertiesPanel::addTextPlacingRows() {
    constexpr Applies only = Applies::ToShapes;
    const auto sideways = styleProperty(&ResolvedStyle::align, &Style::align);
    const auto upright = styleProperty(&ResolvedStyle::verticalAlign, &Style::verticalAlign, only);
    QWidget* vertical = rowOf(
        {fields_.option(themedButton("text-top", tr("Text at Top")), upright, VerticalAlign::Top),
         fields_.option(themedButton("text-middle", tr("Text in Middle")), upright, VerticalAlign::Middle),
         fields_.option(themedButton("text-bottom", tr("Text at Bottom")), upright, VerticalAlign::Bottom)},
        true);
    fields_.addRow(
        {},
        rowOf(
            {rowOf({fields_.option(themedButton("text-left", tr("Text at Left")), sideways, Align::Left),
                    fields_.option(themedButton("text-centre", tr("Text Centred")), sideways, Align::Center),
                    fields_.option(themedButton("text-right", tr("Text at Right")), sideways, Align::Right)},
                   true),
             vertical}));
    fields_.whenShown([vertical](const Subject& subject) { vertical->setVisible(anyShapes(subject)); });
    auto* place =
        new ChoiceField(tr("Label Place"), {tr("Inside"), tr("Above"), tr("Below"), tr("Left"), tr("Right")});
    fields_.addRow(tr("Place"),
                   fields_.choice(place, styleProperty(&ResolvedStyle::labelPlace, &Style::labelPlace, only)),
                   anyShapes);
    fields_.addRow({},
                   fields_.tickBox(tr("Reads upward"),
                                   styleProperty(&ResolvedStyle::verticalText, &Style::verticalText, only)),
                   anyShapes);
    auto* wrap = new ChoiceField(tr("Wrapping"), {tr("Wrap and shrink"), tr("Wrap"), tr("No wrapping")});
    fields_.addRow(tr("Fit"), fields_.choice(wrap, styleProperty(&ResolvedStyle::wrap, &Style::wrap, only)),
                   anyShapes);
    NumberField* padding = fields_.number(tr("Text Padding"), paddingProperty(), -1, 1000);
    padding->setSpecialValueText(tr("Automatic"));
    fields_.addRow(tr("Padding"), padding, anyShapes);
}

} // namespace elbowroom
