// The sections of the Properties panel that set lines, colours and text.

#include "editor/edits/connectors.h"
#include "render/arrowhead.h"
#include "ui/icons.h"
#include "ui/panels/property_form.h"

#include <QPainter>

#include <cmath>

namespace elbowroom {
namespace {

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
                for (const ResolvedStyle& look : looksOf(subject, Applies::ToShapes))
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

/// An icon that is drawn with a line of the text's colour, in a space 28 wide round the origin.
QIcon lineIcon(const std::function<void(QPainter&)>& draw) {
    return paintedIcon([draw](QPainter& painter, const QRectF& box, const QColor& ink) {
        painter.translate(box.center());
        painter.scale(box.width() / 28, box.width() / 28);
        painter.setPen(QPen(ink, 1.6));
        draw(painter);
    });
}

std::function<QIcon(int)> namedIcons(const QStringList& names) {
    return [names](int index) { return themedIcon(names[index]); };
}

} // namespace

Choices arrowChoices(bool atStart) {
    const auto icon = [atStart](int index) {
        return lineIcon([=](QPainter& painter) {
            painter.scale(atStart ? -1 : 1, 1);
            const QLineF run(-13, 0, 12, 0);
            const Arrowhead head(Arrow(index), run, 1.5);
            painter.drawLine(run.p1(), head.lineEnd());
            head.paint(painter);
        });
    };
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
    return {names, icon};
}

Choices routeChoices() {
    const QList<QPolygonF> lines{QList<QPointF>{{-11, 7}, {0, 7}, {0, -7}, {11, -7}},
                                 QList<QPointF>{{-11, 7}, {-3, -5}, {11, -7}},
                                 QList<QPointF>{{-11, 7}, {11, -7}}};
    return {{Fields::tr("Right angles"), Fields::tr("Any angle"), Fields::tr("Straight")},
            [lines](int index) {
                return lineIcon([line = lines[index]](QPainter& painter) { painter.drawPolyline(line); });
            }};
}

Choices dashChoices() {
    const auto icon = [](int index) {
        return lineIcon([index](QPainter& painter) {
            const std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
            painter.setPen(QPen(painter.pen().color(), 2.2, styles.at(std::size_t(index)), Qt::FlatCap));
            painter.drawLine(-12, 0, 12, 0);
        });
    };
    return {{Fields::tr("Solid"), Fields::tr("Dashed"), Fields::tr("Dotted")}, icon};
}

Property<int> routeProperty() {
    return asIndex<RouteStyle>(
        {[](const Subject& subject) { return sharedValue(subject.connectors, &Connector::route); },
         [](Document& document, std::optional<RouteStyle> route) {
             changeConnectors(document, document.selection().connectors, [&](Connector& connector) {
                 connector.route = route.value_or(RouteStyle::Orthogonal);
                 forgetKey(connector.unknown, u"route");
             });
         }});
}

/// Choosing a dash clears a pattern from another program, which would hide the choice.
Property<int> dashProperty() {
    return asIndex(
        styleProperty(Applies::ToBoth, &ResolvedStyle::dash, [](Style& style, std::optional<Dash> dash) {
            style.dash = dash;
            style.dashPattern.clear();
        }));
}

void PropertyForm::addConnectorSection() {
    constexpr Applies only = Applies::ToConnectors;
    addSection(tr("Connector"), anyConnectors);
    addRow(tr("Route"), withTip(choice(tr("Route Style"), routeChoices(), routeProperty()),
                                tr("A straight route runs through shapes. The other two go round them.")));
    addRow(tr("Start"), choice(tr("Start Arrowhead"), arrowChoices(true),
                               asIndex(styleProperty(&Style::startArrow, only))));
    addRow(tr("End"),
           choice(tr("End Arrowhead"), arrowChoices(false), asIndex(styleProperty(&Style::endArrow, only))));
}

void PropertyForm::addStyleSection() {
    addSection(tr("Style"), anyItems);
    addRow({}, presetButtons(document()));
    addRow(tr("Fill"), colour(tr("Fill Colour"), styleProperty(&Style::fill, Applies::ToShapes)), anyShapes);
    addRow(tr("Line"),
           rowOf({colour(tr("Line Colour"), styleProperty(&Style::stroke), ColourField::Use::Line),
                  number(tr("Line Width"), styleProperty(&Style::strokeWidth), pixels_, {0, 200}, 0.5)}));
    addRow(tr("Dash"), choice(tr("Dash"), dashChoices(), dashProperty()));
}

void PropertyForm::addTextSection() {
    addSection(tr("Text"), anyItems);
    addRow({}, rowOf({font(tr("Font"), styleProperty(&Style::fontFamily)),
                      number(tr("Font Size"), styleProperty(&Style::fontSize), pixels_, {1, 1000})}));
    addRow({},
           rowOf({toggle("bold", tr("Bold"), styleProperty(&Style::bold)),
                  toggle("italic", tr("Italic"), styleProperty(&Style::italic)),
                  toggle("underline", tr("Underline"), styleProperty(&Style::underline)),
                  toggle("strike-through", tr("Strike-through"), styleProperty(&Style::strikeThrough)),
                  colour(tr("Text Colour"), styleProperty(&Style::fontColor), ColourField::Use::Text, false)},
                 true));
}

void PropertyForm::addLineOptionsSection() {
    constexpr Applies only = Applies::ToConnectors;
    addFoldedSection("line", tr("Line options"), anyConnectors);
    addRow({}, tickBox(tr("Rounded corners"), styleProperty(&Style::rounded, only)));
    addRow({}, tickBox(tr("Curved"), styleProperty(&Style::curved, only)));
    addRow({}, tickBox(tr("Jump over crossings"), styleProperty(&Style::jumps, only)));
    addRow({}, tickBox(tr("Double line"), styleProperty(&Style::doubled, only)));
    addRow({},
           withTip(tickBox(tr("May merge at a shared end"), styleProperty(&Style::trunk, only)),
                   tr("Connectors that leave one shape, or reach one, may run as one line.")),
           [](const Subject& subject) { return subject.document.page().trunks; });
    NumberField* band =
        number(tr("Block Arrow Width"), styleProperty(&Style::bandWidth, only), pixels_, {0, 200}, 2);
    band->setSpecialValueText(tr("Off"));
    addRow(tr("Wide arrow"), withTip(band, tr("Draws the connector as a hollow arrow of this width.")));
    QToolButton* reset = iconButton(commands_.action("reset-route"));
    reset->setAutoRaise(false);
    addRow({}, rowOf({reset}, true));
}

void PropertyForm::addEffectsSection() {
    constexpr Applies only = Applies::ToShapes;
    addFoldedSection("effects", tr("Opacity and effects"), anyItems);
    const auto whole = [](const ResolvedStyle& look) { return look.opacity; };
    const auto ofFill = [](const ResolvedStyle& look) {
        return look.opacity > 0 ? look.fillOpacity / look.opacity : 1;
    };
    addRow(tr("Opacity"), number(tr("Opacity"), percentProperty(&Style::opacity, whole, Applies::ToBoth),
                                 percent_, {0, 100}, 10));
    addRow(tr("Fill opacity"),
           number(tr("Fill Opacity"), percentProperty(&Style::fillOpacity, ofFill, only), percent_, {0, 100},
                  10),
           anyShapes);
    addRow(tr("Gradient"),
           withTip(colour(tr("Gradient Colour"), styleProperty(&Style::gradient, only)),
                   tr("A second colour that the fill fades to.")),
           anyShapes);
    addRow(tr("Direction"),
           choice(tr("Gradient Direction"), {flowNames()},
                  asIndex(styleProperty(&Style::gradientDirection, only))),
           everyShape([](const Shape& shape) { return !shape.style->gradient.value_or(noColour).none; }));
    addRow(tr("Inner fill"),
           withTip(colour(tr("Body Colour"), bodyFillProperty()),
                   tr("The colour of the area beside the title bar.")),
           everyShape([](const Shape& shape) { return resolvedStyle(shape).titleBand != TitleBand::None; }));
    addRow({}, tickBox(tr("Shadow"), styleProperty(&Style::shadow)));
}

void PropertyForm::addTextLayoutSection() {
    constexpr Applies only = Applies::ToShapes;
    addFoldedSection("text", tr("Text layout"), anyItems);
    const Choices sideways{{tr("Text at Left"), tr("Text Centred"), tr("Text at Right")},
                           namedIcons({"text-left", "text-centre", "text-right"})};
    const Choices down{{tr("Text at Top"), tr("Text in Middle"), tr("Text at Bottom")},
                       namedIcons({"text-top", "text-middle", "text-bottom"})};
    const Choices places{
        {tr("Inside the shape"), tr("Above it"), tr("Below it"), tr("To its left"), tr("To its right")}};
    const Choices wraps{{tr("Wrap, then shrink"), tr("Wrap"), tr("Keep on one line")}};
    addRow(tr("Horizontal"), options(sideways, asIndex(styleProperty(&Style::align))));
    addRow(tr("Vertical"), options(down, asIndex(styleProperty(&Style::verticalAlign, only))), anyShapes);
    addRow(tr("Label"),
           choice(tr("Label Position"), places, asIndex(styleProperty(&Style::labelPlace, only))), anyShapes);
    addRow(tr("Long text"),
           withTip(choice(tr("Wrapping"), wraps, asIndex(styleProperty(&Style::wrap, only))),
                   tr("What a label does when it is too long for its shape.")),
           anyShapes);
    NumberField* padding = number(tr("Text Padding"), paddingProperty(), pixels_, {-1, 1000});
    padding->setSpecialValueText(tr("Automatic"));
    addRow(tr("Padding"), withTip(padding, tr("The space between the text and the outline.")), anyShapes);
    addRow(tr("Background"), colour(tr("Colour Behind the Text"), styleProperty(&Style::labelFill)));
    addRow(tr("Writing"),
           choice(tr("Text Direction"), {{tr("Automatic"), tr("Left to right"), tr("Right to left")}},
                  asIndex(styleProperty(&Style::textDirection))));
    addRow({}, tickBox(tr("Cut off text that does not fit"), styleProperty(&Style::clipLabel, only)),
           anyShapes);
    addRow({}, tickBox(tr("Turn the text to read upward"), styleProperty(&Style::verticalText, only)),
           anyShapes);
}

} // namespace elbowroom
