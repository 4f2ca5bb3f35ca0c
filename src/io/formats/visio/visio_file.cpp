#include "io/formats/visio/visio_file.h"

#include "io/formats/read_context.h"

#include <QRegularExpression>

namespace elbowroom::visio {
namespace {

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
                    file_.styles[id] = readSheet(xml, {}, context_);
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
                read.sheet = readSheet(xml, related, context_);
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
                    read.shapes = readShapes(xml, related, context_);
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

VisioFile readVisioFile(const Package& package, ReadContext& context) {
    return FileReader(package, context).read();
}

} // namespace elbowroom::visio
