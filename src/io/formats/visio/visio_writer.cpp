#include "io/formats/file_error.h"
#include "io/formats/interchange.h"
#include "io/formats/visio/export.h"
#include "io/formats/visio/visio.h"

#include <QSet>

namespace elbowroom {
namespace visio {
namespace {

/// Gathers the parts of a package, with their types and relationships.
class PackageWriter {
public:
    void add(const QString& part, const QString& type, const QByteArray& bytes) {
        if (!types_.contains(part))
            entries_.append({part, bytes});
        types_.insert(part, type);
    }

    /// `target` is relative to the folder of `part`, which is empty for the package itself.
    void relate(const QString& part, const QString& id, const QString& type, const QString& target) {
        const qsizetype name = part.lastIndexOf(u'/') + 1;
        relationships_[part.first(name) + "_rels/" + part.sliced(name) + ".rels"].insert(id, {type, target});
    }

    QByteArray bytes() {
        for (const auto& [part, list] : relationships_.asKeyValueRange()) {
            XmlOutput xml("Relationships",
                          {{"xmlns", "http://schemas.openxmlformats.org/package/2006/relationships"}});
            for (const auto& [id, to] : list.asKeyValueRange())
                xml.empty("Relationship", {{"Id", id}, {"Type", to.first}, {"Target", to.second}});
            entries_.append({part, xml.finish()});
        }
        entries_.prepend({"[Content_Types].xml", contentTypes()});
        return zipped(entries_);
    }

private:
    QByteArray contentTypes() {
        XmlOutput xml("Types", {{"xmlns", "http://schemas.openxmlformats.org/package/2006/content-types"}});
        xml.empty("Default", {{"Extension", "rels"},
                              {"ContentType", "application/vnd.openxmlformats-package.relationships+xml"}});
        xml.empty("Default", {{"Extension", "xml"}, {"ContentType", "application/xml"}});
        for (const auto& [part, type] : types_.asKeyValueRange())
            xml.empty("Override", {{"PartName", QString(u'/' + part)}, {"ContentType", type}});
        return xml.finish();
    }

    QList<ZipEntry> entries_;
    QMap<QString, QString> types_;
    QMap<QString, QMap<QString, std::pair<QString, QString>>> relationships_;
};

QString partType(const char* name) {
    return QStringLiteral("application/vnd.ms-visio.%1+xml").arg(name);
}

QString relationType(const char* name) {
    return QStringLiteral("http://schemas.microsoft.com/visio/2010/relationships/") + name;
}

/// The one style, which gives each cell that our sheets leave out its usual value.
void writeRootStyle(XmlOutput& xml) {
    const auto list = xml.open("StyleSheets");
    const auto style = xml.open("StyleSheet", {{"ID", 0}, {"NameU", "No Style"}, {"Name", "No Style"}});
    // clang-format off
    xml.cells({{"EnableLineProps", 1}, {"EnableFillProps", 1}, {"EnableTextProps", 1}, {"LineWeight", 0.01},
               {"LineColor", 0}, {"LinePattern", 1}, {"Rounding", 0}, {"BeginArrow", 0}, {"EndArrow", 0},
               {"BeginArrowSize", 2}, {"EndArrowSize", 2}, {"LineCap", 0}, {"FillForegnd", 1}, {"FillBkgnd", 0},
               {"FillPattern", 1}, {"ShdwForegnd", 0}, {"ShdwPattern", 0}, {"ShdwForegndTrans", 0.75},
               {"ShapeShdwType", 1}, {"ShapeShdwOffsetX", 0.03}, {"ShapeShdwOffsetY", -0.03},
               {"ShapeShdwScaleFactor", 1}, {"VerticalAlign", 1}, {"DefaultTabStop", 0.5}, {"Gamma", 1},
               {"Contrast", 0.5}, {"Brightness", 0.5}, {"SelectMode", 1}, {"DisplayMode", 2},
               {"IsSnapTarget", 1}, {"IsTextEditTarget", 1}, {"DropOnPageScale", 1}, {"LineJumpCode", 1},
               {"LineJumpFactorX", 0.67}, {"LineJumpFactorY", 0.67}, {"LineToNodeX", 0.125},
               {"LineToNodeY", 0.125}, {"LineToLineX", 0.125}, {"LineToLineY", 0.125}, {"BlockSizeX", 0.25},
               {"BlockSizeY", 0.25}, {"AvenueSizeX", 0.375}, {"AvenueSizeY", 0.375}, {"ScaleX", 1},
               {"ScaleY", 1}, {"PagesX", 1}, {"PagesY", 1}});
    // clang-format on
    const auto firstRow = [&](const char* name, XmlOutput::Attributes cells) {
        const auto section = xml.open("Section", {{"N", name}});
        const auto row = xml.open("Row", {{"IX", 0}});
        xml.cells(cells);
    };
    firstRow("Character", {{"Font", "Arial"},
                           {"Color", 0},
                           {"Style", 0},
                           {"FontScale", 1},
                           {"Size", 0.125},
                           {"ComplexScriptSize", -1}});
    firstRow("Paragraph", {{"SpLine", -1.2}, {"HorzAlign", 1}, {"BulletFontSize", -1}});
}

QSet<QString> typefacesIn(const QList<DrawnPage>& pages) {
    QSet<QString> names{"Arial"};
    const auto note = [&](const ResolvedStyle& resolved, const StyledText& text) {
        names.insert(resolved.fontFamily);
        for (const Paragraph& paragraph : text.paragraphs)
            for (const TextRun& run : paragraph.runs)
                names.insert(run.style.family.value_or(resolved.fontFamily));
    };
    for (const DrawnPage& drawn : pages) {
        for (const Shape& shape : drawn.page.shapes)
            note(resolvedStyle(shape), shape.styled);
        for (const Connector& connector : drawn.page.connectors) {
            note(resolvedStyle(connector), {});
            for (const Label& label : connector.labels)
                note(resolvedStyle(connector, label), label.styled);
        }
    }
    return names;
}

QByteArray documentPart(const QList<DrawnPage>& pages) {
    XmlOutput xml = visioPart("VisioDocument");
    xml.empty("DocumentSettings", {{"TopPage", 0},
                                   {"DefaultTextStyle", 0},
                                   {"DefaultLineStyle", 0},
                                   {"DefaultFillStyle", 0},
                                   {"DefaultGuideStyle", 0}});
    QStringList typefaces = typefacesIn(pages).values();
    typefaces.sort();
    {
        const auto list = xml.open("FaceNames");
        for (const QString& name : std::as_const(typefaces))
            xml.empty("FaceName", {{"NameU", name}});
    }
    writeRootStyle(xml);
    return xml.finish();
}

QByteArray windowsPart() {
    XmlOutput xml = visioPart("Windows");
    xml.empty(
        "Window",
        {{"ID", 0}, {"WindowType", "Drawing"}, {"ContainerType", "Page"}, {"Page", 0}, {"ViewScale", -1}});
    return xml.finish();
}

void addPictures(PackageWriter& package, const QString& part, const Page& page) {
    for (const Shape& shape : page.shapes) {
        if (const Image& image = shape.art->image; isBitmap(image)) {
            const QString type = QString::fromLatin1(image.mediaType());
            const QString name = "media/" + image.key() + u'.' + type.section(u'/', 1);
            package.add("visio/" + name, type, image.bytes());
            package.relate(part, u'r' + image.key(),
                           "http://schemas.openxmlformats.org/officeDocument/2006/relationships/image",
                           "../" + name);
        }
    }
}

/// Visio wants no two pages of one name.
QString unusedPageName(const QString& wanted, int number, QSet<QString>& used) {
    QString name = wanted.isEmpty() ? FileText::tr("Page %1").arg(number) : wanted;
    while (used.contains(name.toLower()))
        name += QStringLiteral(" (%1)").arg(number);
    used.insert(name.toLower());
    return name;
}

void addPages(PackageWriter& package, const QList<DrawnPage>& pages, const routing::Settings& settings) {
    XmlOutput xml = visioPart("Pages");
    QHash<QString, QString> pageLinks;
    for (const DrawnPage& drawn : pages) {
        if (const Page& page = drawn.page; !page.id.isEmpty())
            pageLinks.insert(
                {{u'#' + page.id, u'#' + page.name}, {"data:page/id," + page.id, u'#' + page.name}});
    }
    QSet<QString> names;
    for (int number = 0; const DrawnPage& drawn : pages) {
        const QString file = QStringLiteral("page%1.xml").arg(++number);
        const QString id = QStringLiteral("rId%1").arg(number);
        const QString name = unusedPageName(drawn.page.name, number, names);
        const DrawnPage forked = withRoundedForks(drawn);
        PageExport page(forked, pageLinks);
        const auto entry = xml.open("Page", {{"ID", number - 1}, {"NameU", name}, {"Name", name}});
        page.writePageSheet(xml, settings);
        xml.empty("Rel", {{"r:id", id}});
        package.add("visio/pages/" + file, partType("page"), page.contents());
        package.relate("visio/pages/pages.xml", id, relationType("page"), file);
        addPictures(package, "visio/pages/" + file, drawn.page);
    }
    package.add("visio/pages/pages.xml", partType("pages"), xml.finish());
}

} // namespace
} // namespace visio

QByteArray exportVisio(WriteContext& out) {
    using namespace visio;
    const QList<DrawnPage> pages = out.drawnPages();
    const QString document = "visio/document.xml";
    PackageWriter package;
    package.add(document, partType("drawing.main"), documentPart(pages));
    package.add("visio/windows.xml", partType("windows"), windowsPart());
    package.relate({}, "rId1", relationType("document"), document);
    package.relate(document, "rId1", relationType("pages"), "pages/pages.xml");
    package.relate(document, "rId2", relationType("windows"), "windows.xml");
    addPages(package, pages, out.diagram().routing);
    return package.bytes();
}

} // namespace elbowroom
