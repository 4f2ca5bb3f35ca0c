#include "io/formats/visio/visio_file.h"

#include "io/formats/read_context.h"
#include "io/formats/text_encoding.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <cmath>

namespace elbowroom::visio {
namespace {

QStringView withoutPrefix(QStringView name) {
    return name.sliced(name.indexOf(u':') + 1);
}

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

    /// Nearly every name and value occurs many times, so all share one copy.
    QString shared(QStringView text) {
        const auto known = texts_.find(text);
        if (known != texts_.end())
            return *known;
        const QString copy = text.toString();
        return *texts_.insert(copy, copy);
    }

    void cell(Cells& cells) {
        const QXmlStreamAttributes attributes = xml_.attributes();
        if (!attributes.hasAttribute(QLatin1String("V")))
            return;
        context_.countDetails();
        Cell read{shared(attributes.value(QLatin1String("V")))};
        const QStringView formula = attributes.value(QLatin1String("F"));
        if (formula == u"No Formula" && attributes.value(QLatin1String("N")) == u"Value")
            read.value = ""; // Visio writes 0 for shape data that was never filled in.
        readShare(formula, read);
        read.followsText = formula.contains(u"TEXTWIDTH(TheText)");
        cells.insert(shared(attributes.value(QLatin1String("N"))), read);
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

    QString foreign() {
        QString part;
        xml_.forEachChild([&] {
            if (is(u"Rel"))
                part = related_.byId.value(attribute(xml_, u"id"));
        });
        return part;
    }

    QHash<QStringView, QString> texts_; ///< Each key is a view of its value.
    XmlInput& xml_;
    const Relationships& related_;
    ReadContext& context_;
};

/// Colours 0 to 23, which a file does not list.
constexpr std::array<QRgb, 24> builtInColours{0x000000, 0xffffff, 0xff0000, 0x00ff00, 0x0000ff, 0xffff00,
                                              0xff00ff, 0x00ffff, 0x800000, 0x008000, 0x000080, 0x808000,
                                              0x800080, 0x008080, 0xc0c0c0, 0xe6e6e6, 0xcdcdcd, 0xb3b3b3,
                                              0x9a9a9a, 0x808080, 0x666666, 0x4d4d4d, 0x333333, 0x1a1a1a};

void indexPieces(const Sheet& sheet, Master& master) {
    master.pieces.insert(sheet.id, &sheet);
    for (const Sheet& piece : sheet.shapes)
        indexPieces(piece, master);
}

class FileReader {
public:
    FileReader(const Package& package, ReadContext& context) : package_(package), context_(context) {}

    VisioFile read() {
        const QString document = package_.relationships({}).byType.value("document");
        if (document.isEmpty())
            throw FileError(FileText::tr("this is a ZIP package, but it holds no Visio drawing"));
        package_.readXml(document, [&](XmlInput& xml) { settings(xml); });
        const Relationships related = package_.relationships(document);
        for (const QString& part : related.byType.values("theme").mid(0, mostThemes))
            package_.readXml(part, [&](XmlInput& xml) { file_.themes.append(readTheme(xml, context_)); });
        forEachListed(related.byType.value("masters"), u"Master", &FileReader::master);
        forEachListed(related.byType.value("pages"), u"Page", &FileReader::page);
        if (file_.pages.empty())
            throw FileError(FileText::tr("the Visio file has no pages; it may be a stencil"));
        return std::move(file_);
    }

private:
    static constexpr qsizetype mostThemes = 100;

    void settings(XmlInput& xml) {
        for (int index = 0; const QRgb rgb : builtInColours)
            file_.colours.insert(index++, rgb);
        xml.forEachChild([&] {
            xml.forEachChild([&] {
                context_.countDetails();
                const QString id = attribute(xml, u"ID");
                if (elementName(xml) == u"ColorEntry")
                    file_.colours.insert(attribute(xml, u"IX").toInt(),
                                         QColor::fromString(attribute(xml, u"RGB")));
                else if (elementName(xml) == u"FaceName" && !id.isEmpty())
                    file_.typefaces.insert(id, attribute(xml, u"Name"));
                else if (elementName(xml) == u"StyleSheet")
                    file_.styles[id] = SheetReader(xml, {}, context_).sheet();
            });
        });
    }

    void forEachListed(const QString& list, QStringView element,
                       void (FileReader::*readOne)(XmlInput&, const Relationships&)) {
        if (list.isEmpty())
            return;
        const Relationships related = package_.relationships(list);
        package_.readXml(list, [&](XmlInput& xml) {
            xml.forEachChild([&] {
                if (elementName(xml) == element)
                    (this->*readOne)(xml, related);
            });
        });
    }

    /// A master is laid out as a page is.
    FilePage entry(XmlInput& xml, const Relationships& related) {
        FilePage read{.id = attribute(xml, u"ID"),
                      .name = attribute(xml, u"Name"),
                      .isBackground = attribute(xml, u"Background") == u"1",
                      .background = attribute(xml, u"BackPage")};
        if (read.name.isEmpty())
            read.name = attribute(xml, u"NameU");
        QString part;
        xml.forEachChild([&] {
            if (elementName(xml) == u"PageSheet")
                read.sheet = SheetReader(xml, related, context_).sheet();
            else if (elementName(xml) == u"Rel")
                part = related.byId.value(attribute(xml, u"id"));
        });
        if (!part.isEmpty())
            contents(part, read);
        return read;
    }

    void contents(const QString& part, FilePage& read) {
        const Relationships related = package_.relationships(part);
        package_.readXml(part, [&](XmlInput& xml) {
            xml.forEachChild([&] {
                if (elementName(xml) == u"Shapes")
                    read.shapes = SheetReader(xml, related, context_).shapes();
                else if (elementName(xml) == u"Connects")
                    xml.forEachChild([&] { connection(xml, read.glue); });
            });
        });
    }

    /// Rows from other cells glue control handles and edges, which are no ends.
    void connection(const XmlInput& xml, QHash<QString, Glue>& glue) {
        const QString from = attribute(xml, u"FromCell");
        if (from != u"BeginX" && from != u"EndX")
            return;
        context_.countDetails();
        Glue& ends = glue[attribute(xml, u"FromSheet")];
        const QString to = attribute(xml, u"ToCell");
        Glue::Target& target = from == u"BeginX" ? ends.begin : ends.end;
        target.shape = attribute(xml, u"ToSheet");
        target.pinned = !to.isEmpty() && to != u"PinX";
    }

    void master(XmlInput& xml, const Relationships& related) {
        static const QRegularExpression suffix(QStringLiteral(R"(\.\d{1,9}$)"));
        context_.countDetails();
        Master read{.name = attribute(xml, u"NameU").remove(suffix), .top = std::make_unique<Sheet>()};
        FilePage listed = entry(xml, related);
        if (listed.shapes.size() == 1)
            *read.top = std::move(listed.shapes.front());
        else
            read.top->shapes = std::move(listed.shapes);
        indexPieces(*read.top, read);
        file_.masters[listed.id] = std::move(read);
    }

    void page(XmlInput& xml, const Relationships& related) {
        context_.countPage();
        file_.pages.push_back(entry(xml, related));
    }

    const Package& package_;
    ReadContext& context_;
    VisioFile file_;
};

} // namespace

Relationships Package::relationships(const QString& part) const {
    const QString folder = part.first(part.lastIndexOf(u'/') + 1);
    const QString list = folder + "_rels/" + part.sliced(folder.size()) + ".rels";
    Relationships found;
    if (!archive_.has(list))
        return found;
    readXml(list, [&](XmlInput& xml) {
        xml.forEachChild([&] {
            if (attribute(xml, u"TargetMode") == u"External")
                return;
            context_.countDetails();
            const QString target = QUrl::fromPercentEncoding(attribute(xml, u"Target").toUtf8());
            const QString path =
                QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : folder + target);
            found.byId.insert(attribute(xml, u"Id"), path);
            found.byType.insert(attribute(xml, u"Type").section(u'/', -1), path);
        });
    });
    return found;
}

QByteArray Package::media(const QString& part) {
    if (!media_.contains(part))
        media_.insert(part, archive_.read(part).value_or(QByteArray()));
    return media_.value(part);
}

void Package::readXml(const QString& part, const std::function<void(XmlInput&)>& read) const {
    const auto bytes = archive_.read(part);
    if (!bytes)
        throw FileError(FileText::tr("the part %1 is missing from the package").arg(quoted(part)));
    try {
        XmlInput xml(asUtf8(*bytes, context_));
        read(xml);
    } catch (const FileError& error) {
        throw FileError(FileText::tr("in %1: %2").arg(quoted(part), error.message()));
    }
}

QStringView elementName(const XmlInput& xml) {
    return withoutPrefix(xml.name());
}

QString attribute(const XmlInput& xml, QStringView name) {
    for (const QXmlStreamAttribute& candidate : xml.attributes()) {
        if (withoutPrefix(candidate.qualifiedName()) == name)
            return candidate.value().isEmpty() ? QStringLiteral("") : candidate.value().toString();
    }
    return {};
}

std::optional<double> toNumber(QStringView value) {
    constexpr double largest = 1e9; // So that it fits an int too.
    constexpr qsizetype longest = 64;
    bool parsed = false;
    const double number = value.size() <= longest ? value.toDouble(&parsed) : 0;
    return parsed && std::abs(number) <= largest ? std::optional(number) : std::nullopt;
}

VisioFile readVisioFile(const Package& package, ReadContext& context) {
    return FileReader(package, context).read();
}

} // namespace elbowroom::visio
