#include "io/formats/visio/sheet.h"

#include "io/formats/read_context.h"

#include <cmath>

namespace elbowroom::visio {
namespace {

/// Recognises "Width", "Width*0.5" and "0.5*Width", and the same for the height.
void readShare(QStringView formula, Cell& cell) {
    const qsizetype star = formula.indexOf(u'*');
    QStringView side = star < 0 ? formula : formula.first(star);
    QStringView factor = star < 0 ? QStringView(u"1") : formula.sliced(star + 1);
    if (factor == u"Width" || factor == u"Height")
        std::swap(side, factor);
    if (side != u"Width" && side != u"Height")
        return;
    if (const auto share = toNumber(factor)) {
        cell.share = *share;
        cell.of = side == u"Width" ? Cell::Of::Width : Cell::Of::Height;
    }
}

class SheetReader {
public:
    SheetReader(XmlInput& xml, const Relationships& related, ReadContext& context)
        : xml_(xml), related_(related), context_(context) {}

    Sheet sheet() {
        context_.countDetails(sheetWeight);
        context_.advance(0);
        Sheet read{.id = attribute(xml_, u"ID"),
                   .type = attribute(xml_, u"Type"),
                   .master = attribute(xml_, u"Master"),
                   .masterShape = attribute(xml_, u"MasterShape"),
                   .styles = {attribute(xml_, u"LineStyle"), attribute(xml_, u"FillStyle"),
                              attribute(xml_, u"TextStyle")},
                   .deleted = isDeleted()};
        xml_.forEachChild([&] {
            if (is(u"Cell"))
                cell(read.cells);
            else if (is(u"Section"))
                section(read);
            else if (is(u"Text"))
                read.text = text();
            else if (is(u"ForeignData"))
                read.foreign = foreign();
            else if (is(u"Shapes"))
                read.shapes = shapes();
        });
        return read;
    }

    std::vector<Sheet> shapes() {
        std::vector<Sheet> read;
        xml_.forEachChild([&] {
            if (is(u"Shape"))
                read.push_back(sheet());
        });
        return read;
    }

private:
    /// An empty sheet takes the memory of about this many cells.
    static constexpr int sheetWeight = 4;

    [[nodiscard]] bool is(QStringView name) const { return elementName(xml_) == name; }
    [[nodiscard]] bool isDeleted() const { return attribute(xml_, u"Del") == u"1"; }

    void cell(Cells& cells) {
        const QXmlStreamAttributes attributes = xml_.attributes();
        if (!attributes.hasAttribute(QLatin1String("V")))
            return;
        context_.countDetails();
        Cell read{attributes.value(QLatin1String("V")).toString()};
        const QStringView formula = attributes.value(QLatin1String("F"));
        readShare(formula, read);
        read.followsText = formula.contains(u"TEXTWIDTH(TheText)");
        cells.insert(attributes.value(QLatin1String("N")).toString(), read);
    }

    void section(Sheet& owner) {
        context_.countDetails();
        const QString name = attribute(xml_, u"N");
        SheetSection& read = name == u"Geometry" ? indexed(owner.geometry) : owner.sections[name];
        read.deleted = isDeleted();
        xml_.forEachChild([&] {
            if (is(u"Cell"))
                cell(read.cells);
            else if (is(u"Row"))
                row(read);
        });
    }

    void row(SheetSection& owner) {
        context_.countDetails();
        const QString name = attribute(xml_, u"N");
        Row& read = name.isEmpty() ? indexed(owner.rows) : owner.namedRows[name];
        read.type = attribute(xml_, u"T");
        read.deleted = isDeleted();
        xml_.forEachChild([&] { cell(read.cells); });
    }

    /// The entry that the element's IX names, or without one the next.
    template <class Entry>
    Entry& indexed(std::map<int, Entry>& entries) const {
        const auto index = toNumber(attribute(xml_, u"IX"));
        return entries[index ? static_cast<int>(*index) : entries.empty() ? 0 : entries.rbegin()->first + 1];
    }

    QList<TextSpan> text() {
        QList<TextSpan> spans{{}};
        const auto append = [&](QStringView characters) { spans.last().text += characters; };
        const auto mark = [&] {
            if (is(u"fld")) {
                xml_.forEachNode([] {}, append);
            } else if (is(u"cp") || is(u"pp")) {
                context_.countDetails();
                TextSpan next{{}, spans.last().character, spans.last().paragraph};
                (is(u"cp") ? next.character : next.paragraph) = attribute(xml_, u"IX").toInt();
                spans.append(next);
            }
        };
        xml_.forEachNode(mark, append);
        spans.removeIf([](const TextSpan& span) { return span.text.isEmpty(); });
        return spans;
    }

    Foreign foreign() {
        Foreign read;
        xml_.forEachChild([&] {
            if (is(u"Rel"))
                read.part = related_.byId.value(attribute(xml_, u"id"));
        });
        return read;
    }

    XmlInput& xml_;
    const Relationships& related_;
    ReadContext& context_;
};

} // namespace

Sheet readSheet(XmlInput& xml, const Relationships& related, ReadContext& context) {
    return SheetReader(xml, related, context).sheet();
}

std::vector<Sheet> readShapes(XmlInput& xml, const Relationships& related, ReadContext& context) {
    return SheetReader(xml, related, context).shapes();
}

std::optional<double> toNumber(QStringView value) {
    constexpr double largest = 1e9; // So that it fits an int too.
    constexpr qsizetype longest = 64;
    bool parsed = false;
    const double number = value.size() <= longest ? value.toDouble(&parsed) : 0;
    return parsed && std::abs(number) <= largest ? std::optional(number) : std::nullopt;
}

} // namespace elbowroom::visio
