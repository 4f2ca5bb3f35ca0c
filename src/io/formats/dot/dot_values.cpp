#include "io/formats/dot/dot_values.h"

#include "io/formats/colour_text.h"
#include "io/formats/html_text.h"
#include "io/formats/ids.h"
#include "model/names.h"

#include <QRegularExpression>

#include <cmath>

namespace elbowroom::dot {
namespace {

/// Graphviz's shapes with the names of our kinds. The first row of a kind is the one that is written.
constexpr auto graphvizShapes = std::to_array<std::pair<const char*, std::string_view>>({
    // clang-format off
    {"box", "process"}, {"rect", "process"}, {"rectangle", "process"}, {"square", "process"},
    {"record", "process"}, {"Mrecord", "rounded"}, {"Msquare", "subroutine"}, {"ellipse", "ellipse"},
    {"oval", "ellipse"}, {"circle", "ellipse"}, {"egg", "ellipse"}, {"Mcircle", "ellipse"},
    {"doublecircle", "doubleCircle"}, {"point", "junction"}, {"diamond", "decision"}, {"Mdiamond", "decision"},
    {"plaintext", "text"}, {"plain", "text"}, {"none", "text"}, {"underline", "text"},
    {"parallelogram", "data"}, {"trapezium", "trapezoid"}, {"invtrapezium", "manualOperation"},
    {"triangle", "extract"}, {"invtriangle", "merge"}, {"invhouse", "offPage"}, {"pentagon", "pentagon"},
    {"house", "pentagon"}, {"hexagon", "preparation"}, {"octagon", "octagon"}, {"septagon", "heptagon"},
    {"doubleoctagon", "octagon"}, {"tripleoctagon", "octagon"}, {"star", "star"}, {"cylinder", "database"},
    {"note", "note"}, {"note", "document"}, {"folder", "folder"}, {"tab", "folder"}, {"box3d", "cube"},
    {"component", "component"}, {"rarrow", "blockArrow"}, {"cds", "chevron"},
    // clang-format on
});

/// A name of several parts comes before the names that it starts with.
constexpr auto graphvizArrows = std::to_array<std::pair<const char*, Arrow>>({
    // clang-format off
    {"teetee", Arrow::OnlyOne}, {"teeodot", Arrow::ZeroOrOne}, {"crowtee", Arrow::OneOrMany},
    {"crowodot", Arrow::ZeroOrMany}, {"normalnormal", Arrow::Double}, {"none", Arrow::None},
    {"normal", Arrow::Filled}, {"onormal", Arrow::Hollow}, {"empty", Arrow::Hollow}, {"vee", Arrow::Open},
    {"open", Arrow::Open}, {"diamond", Arrow::Diamond}, {"odiamond", Arrow::HollowDiamond},
    {"ediamond", Arrow::HollowDiamond}, {"dot", Arrow::Circle}, {"odot", Arrow::HollowCircle},
    {"box", Arrow::Square}, {"obox", Arrow::HollowSquare}, {"tee", Arrow::One}, {"crow", Arrow::Many},
    {"halfopen", Arrow::Half},
    // clang-format on
});

std::optional<Colour> colourOfHsv(const QStringList& parts) {
    const auto share = [&](int index) { return std::clamp(parts[index].toDouble(), 0.0, 1.0); };
    const double lightness = share(2) * (1 - share(1) / 2);
    const double span = std::min(lightness, 1 - lightness);
    return parseColour(QStringLiteral("hsl(%1, %2%, %3%)")
                           .arg(share(0) * 360, 0, 'f')
                           .arg(span > 0 ? 100 * (share(2) - lightness) / span : 0, 0, 'f')
                           .arg(100 * lightness, 0, 'f'));
}

Colour scaledColour(Colour colour, double factor) {
    std::uint32_t rgb = 0;
    for (const int shift : {0, 8, 16})
        rgb |= static_cast<std::uint32_t>(std::lround(((colour.rgb >> shift) & 0xff) * factor)) << shift;
    return {rgb};
}

/// One field of a record as it is written.
struct RecordField {
    QString text;
    QString port;
};

QList<RecordField> splitRecord(QStringView label) {
    QList<RecordField> fields(1);
    bool inPort = false;
    for (qsizetype at = 0; at < label.size(); ++at) {
        const QChar mark = label[at];
        QString& target = inPort ? fields.last().port : fields.last().text;
        if (mark == u'\\')
            target += label.mid(at++, 2);
        else if (mark == u'|')
            fields.emplaceBack();
        else if (mark == u'<' || mark == u'>')
            inPort = mark == u'<';
        else if (mark != u'{' && mark != u'}')
            target += mark;
    }
    return fields;
}

} // namespace

std::optional<Kind> kindOfShape(const QString& shape) {
    for (const auto& [name, kind] : graphvizShapes)
        if (shape.compare(QLatin1String(name), Qt::CaseInsensitive) == 0)
            return kindNamed(kind);
    return std::nullopt;
}

QString shapeOfKind(Kind kind) {
    for (const auto& [name, ours] : graphvizShapes)
        if (ours == nameOf(kind) && kind != Kind::Rounded)
            return name;
    return "box";
}

Arrow arrowOfName(const QString& name) {
    // "none" before another part only leaves a gap.
    const QString parts = name == u"none" ? name : QString(name).remove("none");
    for (const auto& [start, arrow] : graphvizArrows)
        if (parts.startsWith(QLatin1String(start)))
            return arrow;
    return name.startsWith(u"none") ? Arrow::None : Arrow::Filled;
}

QString nameOfArrow(Arrow arrow) {
    for (const auto& [name, ours] : graphvizArrows)
        if (ours == arrow)
            return name;
    return "normal";
}

std::optional<Colour> colourOf(const QString& value) {
    static const QRegularExpression hsv(R"(\A([\d.]++)[ ,]++([\d.]++)[ ,]++([\d.]++)\z)");
    static const QRegularExpression numbered(R"(\A([a-z]++)(\d{1,3})\z)");
    // X11 and CSS disagree on these.
    static const QHash<QString, std::uint32_t> x11{
        {"green", 0x00ff00},  {"gray", 0xc0c0c0},     {"grey", 0xc0c0c0},      {"maroon", 0xb03060},
        {"purple", 0xa020f0}, {"navyblue", 0x000080}, {"violetred", 0xd02090}, {"lightgoldenrod", 0xeedd82}};
    const QString name = value.section(u':', 0, 0).section(u';', 0, 0).section(u'/', -1).trimmed().toLower();
    if (const QRegularExpressionMatch match = hsv.match(name); match.hasMatch())
        return colourOfHsv(match.capturedTexts().mid(1));
    const QRegularExpressionMatch shade = numbered.match(name);
    const QString base = shade.hasMatch() ? shade.captured(1) : QString(name).remove(u' ');
    const int number = shade.captured(2).toInt();
    if (shade.hasMatch() && (base == u"gray" || base == u"grey"))
        return scaledColour({0xffffff}, std::min(number, 100) / 100.0 - 1e-9);
    const auto colour = x11.contains(base) ? std::optional(Colour{x11[base]}) : parseColour(base);
    if (!colour || colour->none || number < 1 || number > 4)
        return colour;
    // The numbered shades darken, by fixed steps, the colour at its full brightness.
    const double brightest = std::max({colour->rgb >> 16, (colour->rgb >> 8) & 0xff, colour->rgb & 0xff, 1U});
    return scaledColour(*colour, std::array{255, 238, 205, 139}.at(number - 1) / brightest);
}

QString plainLabel(QStringView label, const QHash<QChar, QString>& names) {
    constexpr qsizetype longest = 1'000'000; // Each \N repeats a name.
    QString text;
    for (qsizetype at = 0; at < label.size(); ++at) {
        if (label[at] != u'\\' || at + 1 == label.size())
            text += label[at];
        else if (const QChar code = label[++at]; QStringView(u"nlr").contains(code))
            text += u'\n';
        else if (text.size() < longest)
            text += names.value(code, code);
    }
    QStringList lines = text.split(u'\n');
    for (QString& line : lines)
        line = line.contains(u'&') ? fromHtml(line.replace(u'<', "&lt;")).plain() : line.trimmed();
    return lines.join(u'\n').trimmed();
}

StyledText htmlLabel(QString html) {
    // A line break in the source is only white space.
    return fromHtml(html.replace(u'\n', u' '));
}

Fields recordFields(QStringView label, const QHash<QChar, QString>& names) {
    const QList<RecordField> written = splitRecord(label);
    const bool compartments = label.contains(u"\\l");
    Fields fields;
    IdPool ids;
    for (const RecordField& field : written) {
        QStringList lines = plainLabel(field.text, names).split(u'\n');
        const bool first = &field == written.data();
        // Left-aligned lines in the first of several fields are a heading and a listing.
        if (first && (written.size() == 1 || !field.text.contains(u"\\l"))) {
            fields.title = lines.join(u'\n');
            continue;
        }
        if (first)
            fields.title = lines.takeFirst();
        const QString port = first ? QString() : plainLabel(field.port, {});
        bool opens = true;
        for (const QString& line : std::as_const(lines)) {
            const bool hasPort = opens && !port.isEmpty();
            if (line.isEmpty() && !hasPort)
                continue;
            const QString id = ids.take(hasPort ? port : line);
            fields.rows.append(
                {.id = id, .cells = {line}, .ruled = opens && compartments && !fields.rows.isEmpty()});
            if (hasPort)
                fields.rowOfPort.insert(port, id);
            opens = false;
        }
    }
    return fields;
}

std::optional<Fields> tableFields(const QString& html) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression comment(R"((?s)<!--.*?(?:-->|\z))");
    static const QRegularExpression rowStart(R"(<tr\b[^<>]*+>)", anyCase);
    static const QRegularExpression cell(R"((?s)<td\b([^<>]*+)>(.*?)(?=</td|<td\b|\z))", anyCase);
    static const QRegularExpression portName(R"(\bport\s*+=\s*+["']([^"']*+))", anyCase);
    if (html.count(u"<table", Qt::CaseInsensitive) != 1)
        return std::nullopt;
    Fields fields;
    IdPool ids;
    bool first = true;
    for (const QString& row : QString(html).remove(comment).split(rowStart).mid(1)) {
        QStringList cells;
        QStringList ports;
        for (const QRegularExpressionMatch& match : cell.globalMatch(row)) {
            cells.append(htmlLabel(match.captured(2)).plain().trimmed());
            ports.append(portName.match(match.captured(1)).captured(1));
        }
        ports.removeAll(QString());
        if (std::exchange(first, false) && cells.size() == 1) {
            fields.title = cells[0];
            continue;
        }
        fields.rows.append({.id = ids.take(ports.value(0, cells.value(0, "row"))), .cells = cells});
        for (const QString& port : std::as_const(ports))
            fields.rowOfPort.insert(port, fields.rows.last().id);
    }
    return fields;
}

} // namespace elbowroom::dot
