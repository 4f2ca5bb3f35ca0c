#include "io/formats/mermaid/wording.h"

#include "io/formats/colour_text.h"
#include "io/formats/json_text.h"
#include "io/formats/mermaid/syntax.h"
#include "model/default_look.h"
#include "model/resolved_style.h"
#include "model/shape_type.h"

#include <array>

namespace elbowroom::mermaid {
namespace {

constexpr double thickStroke = 3;

QChar markOf(Arrow arrow) {
    if (arrow == Arrow::Circle || arrow == Arrow::HollowCircle)
        return u'o';
    return arrow == Arrow::Cross ? u'x' : u'>';
}

/// Whether the mark says that the connector leads this way, as a diamond, a dot or a bar does not.
bool isArrowhead(Arrow arrow) {
    using enum Arrow;
    return arrow == Filled || arrow == Open || arrow == Hollow || arrow == Notched ||
           arrow == HollowNotched || arrow == Half || arrow == Double;
}

QStringList cssOf(const Style& style) {
    QStringList parts;
    const auto add = [&](const char* name, const auto& value, const auto& words) {
        if (value)
            parts.append(name + QString(words(*value)));
    };
    const auto pixels = [](double count) { return QString(numberText(count) + "px"); };
    add("fill:", style.fill, colourText);
    add("stroke:", style.stroke, colourText);
    add("color:", style.fontColor, colourText);
    add("stroke-width:", style.strokeWidth, pixels);
    add("stroke-dasharray:", style.dash, [](Dash dash) { return dash == Dash::Solid ? "0" : "5 5"; });
    add("font-size:", style.fontSize, pixels);
    add("font-weight:", style.bold, [](bool bold) { return bold ? "bold" : "normal"; });
    add("font-style:", style.italic, [](bool italic) { return italic ? "italic" : "normal"; });
    add("opacity:", style.opacity, [](float share) { return numberText(widened(share)); });
    return parts;
}

Style styleShowing(const ResolvedStyle& look) {
    return {.fill = look.fill,
            .stroke = look.stroke,
            .strokeWidth = look.strokeWidth,
            .dash = look.dash,
            .fontColor = look.fontColor,
            .fontSize = look.fontSize,
            .bold = look.bold,
            .italic = look.italic,
            .opacity = static_cast<float>(look.opacity)};
}

/// Mermaid looks for directives before anything else, and has no way to escape one.
QString withoutDirectives(QString text) {
    return text.replace("%%", "% %");
}

} // namespace

QString directionStatement(Flow flow) {
    return "direction " + (flow == Flow::Down ? "TB" : directionWord(flow));
}

QString directionWord(Flow flow) {
    return std::array{"TD", "LR", "BT", "RL"}.at(static_cast<std::size_t>(flow));
}

QString labelWords(const Shape& shape) {
    return quotedMarkup(shownText(shape.label, shape.styled));
}

QString labelWords(const Connector& connector) {
    StyledText text;
    for (const Label& label : connector.labels)
        if (!label.text.trimmed().isEmpty())
            text.paragraphs += shownText(label.text, label.styled).paragraphs;
    return text.paragraphs.isEmpty() ? QString() : quotedMarkup(text);
}

QString formWords(const Shape& shape) {
    return (shape.kind == Kind::Container ? " [%1]" : formOf(mermaidNameOf(shape.kind)))
        .arg(labelWords(shape));
}

QString arrowWords(const Connector& connector, int length) {
    const ResolvedStyle look = resolvedStyle(connector);
    if (look.stroke.none && !labelWords(connector).isEmpty())
        return QString(length + 2, u'~');
    const bool dotted = look.dash != Dash::Solid;
    const QChar line = look.strokeWidth >= thickStroke ? u'=' : u'-';
    const QString shaft = dotted ? u'-' + QString(length, u'.') + u'-' : QString(length + 1, line);
    if (look.endArrow == Arrow::None)
        return dotted ? shaft : shaft + line;
    const QChar head = markOf(look.endArrow);
    // Mermaid can only repeat the head at the start, which must not turn a one-way arrow into a two-way one.
    const bool repeated = head == u'>' ? isArrowhead(look.startArrow) : markOf(look.startArrow) == head;
    const QString tail = !repeated ? QString() : head == u'>' ? "<" : QString(head);
    return tail + shaft + head;
}

QString linkWords(const Connector& connector, int length) {
    const QString label = labelWords(connector);
    return arrowWords(connector, length) + (label.isEmpty() ? QString() : u'|' + label + u'|');
}

QStringList declarationsOf(const Shape& shape) {
    return cssOf(*shape.style);
}

QStringList declarationsOf(const Connector& connector) {
    Style style = *connector.style;
    if (style.strokeWidth == thickStroke && style.dash.value_or(Dash::Solid) == Dash::Solid)
        style.strokeWidth.reset();
    style.fill.reset();
    style.dash.reset();
    if (style.stroke == noColour && !labelWords(connector).isEmpty())
        style.stroke.reset();
    return cssOf(style);
}

QStringList drawnDeclarationsOf(const Shape& shape) {
    // By the kind that Mermaid knows it as, whose usual colours the text need not spell out.
    Shape plain{.kind = shape.kind == Kind::Container ? Kind::Container : Kind::Process,
                .style = shape.style};
    applyDefaultLook(plain);
    plain.style.edit().labelPlace.reset();
    plain.style.edit().labelFill.reset();
    plain.style.edit().titleBand.reset();
    return cssOf(styleShowing(resolvedStyle(plain)));
}

QStringList drawnDeclarationsOf(const Connector& connector) {
    Connector plain{.style = connector.style};
    applyDefaultLook(plain);
    plain.style.edit().fill.reset();
    Style style = styleShowing(resolvedStyle(plain));
    style.fill.reset();
    return cssOf(style);
}

QList<QStringView> declarationsIn(QStringView css) {
    QList<QStringView> declarations;
    qsizetype start = 0;
    bool inBrackets = false;
    for (qsizetype at = 0; at <= css.size(); ++at) {
        if (at == css.size() || ((css[at] == u',' || css[at] == u';') && !inBrackets)) {
            if (at > start)
                declarations.append(css.sliced(start, at - start));
            start = at + 1;
        } else {
            inBrackets = css[at] == u'(' || (inBrackets && css[at] != u')');
        }
    }
    return declarations;
}

std::pair<QString, QString> splitDeclaration(QStringView declaration) {
    const qsizetype colon = declaration.indexOf(u':');
    const QString value = declaration.sliced(colon + 1).toString().section(" interpolate", 0, 0);
    return {declaration.left(colon).trimmed().toString(), QString(value).remove("!important").trimmed()};
}

QString clickStatement(const Shape& shape) {
    const QString& tooltip = shape.extras->tooltip;
    const QString link = shape.extras->link.simplified().replace(u'"', "%22").replace(u'<', "%3C");
    if (link.isEmpty() && tooltip.isEmpty())
        return {};
    // A tooltip needs a link or a function beside it. Mermaid passes over a function that nobody defined.
    const QString action = link.isEmpty() ? "tooltip" : u'"' + withoutDirectives(link) + u'"';
    return "click " + shape.id + u' ' + action +
           (tooltip.isEmpty() ? QString() : u' ' + quotedMarkup(StyledText::fromPlain(tooltip)));
}

QString titleEntry(const QString& title) {
    return title.isEmpty() ? QString() : "title: " + jsonString(title);
}

QString accessibleTitleStatement(const Page& page) {
    const QString title = withoutDirectives(page.accessibleTitle.simplified());
    return title.isEmpty() ? QString() : "accTitle: " + title;
}

QString descriptionStatement(const Page& page) {
    QString description = withoutDirectives(page.description.trimmed());
    if (!description.contains(u'\n') || description.contains(u'}') || description.contains("```"))
        return description.isEmpty() ? QString() : "accDescr: " + description.replace(u'\n', u' ');
    return "accDescr {\n" + description + "\n}";
}

} // namespace elbowroom::mermaid
