#include "io/formats/drawio/drawio_writer.h"

#include "io/formats/drawio/drawio_reader.h"
#include "io/formats/drawio/page_export.h"
#include "io/formats/file_error.h"
#include "io/formats/xml_element.h"
#include "io/formats/xml_input.h"
#include "model/shape_type.h"

#include <QSet>

#include <algorithm>

namespace elbowroom {
namespace {

/// What a file has round its pages.
struct Envelope {
    QString before = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<mxfile host=\"Elbowroom\">";
    QString after = "\n</mxfile>\n";
    bool bare = false; ///< Without <mxfile>, so for one page only.
};

/// The reader left <pages/> where they were.
Envelope envelopeFrom(const QString& source, qsizetype pages) try {
    XmlInput xml(source.toUtf8());
    Envelope envelope;
    const auto splitAtPages = [&] {
        if (xml.name() == u"pages")
            envelope = {xml.source().first(xml.tagStart()), xml.source().mid(xml.tagEnd())};
    };
    if (xml.name() == u"mxfile") {
        xml.forEachChild(splitAtPages);
    } else if (pages == 1) {
        splitAtPages();
        envelope.bare = xml.name() == u"pages";
    }
    return envelope;
} catch (const FileError&) {
    return {};
}

/// Empty for a page that came without one.
QStringList pageIdsOf(const QList<DrawnPage>& pages) {
    QSet<QString> taken;
    QStringList ids;
    for (const DrawnPage& drawn : pages) {
        QString id = fitForXml(drawn.page.id);
        const bool needed = !id.isEmpty() || drawn.page.drawioSource.isEmpty();
        for (qsizetype number = ids.size() + 1; needed && (id.isEmpty() || taken.contains(id)); ++number)
            id = QStringLiteral("page-%1").arg(number);
        ids.append(*taken.insert(id));
    }
    return ids;
}

template <PageItem Item>
bool hasUnknownKeys(const Item& item) {
    return !item.unknown.isEmpty() || !item.style->unknown.isEmpty();
}

} // namespace

QByteArray writeDrawio(const QList<DrawnPage>& pages, const QString& source) {
    const QStringList ids = pageIdsOf(pages);
    QHash<QString, QString> pageLinks;
    for (qsizetype i = pages.size() - 1; i >= 0; --i) {
        for (const QString& name : {pages[i].page.name, pages[i].page.id}) {
            if (!name.isEmpty() && !ids[i].isEmpty())
                pageLinks.insert(u'#' + name, "data:page/id," + ids[i]);
        }
    }
    const Envelope envelope = envelopeFrom(source, pages.size());
    QString text = envelope.before;
    for (qsizetype i = 0; i < pages.size(); ++i) {
        drawio::Sheet sheet = drawio::exportPage(pages[i], pageLinks);
        if (!ids[i].isEmpty())
            sheet.diagram["id"] = ids[i];
        if (const QString& name = pages[i].page.name;
            name != drawioPageName(sheet.diagram.value("name"), i) || pages[i].page.drawioSource.isEmpty() ||
            (!envelope.bare && sheet.diagram.isEmpty()))
            sheet.diagram["name"] = name;
        text += drawio::sheetInFile(sheet);
    }
    return (text + envelope.after).toUtf8();
}

QStringList lossesInDrawio(const Diagram& diagram) {
    QStringList losses;
    const auto note = [&](bool held, const char* what) {
        if (held && !losses.contains(FileText::tr(what)))
            losses.append(FileText::tr(what));
    };
    const char* const unknown = QT_TRANSLATE_NOOP("FileText", "keys that other programs added");
    note(diagram.routing != routing::Settings(), QT_TRANSLATE_NOOP("FileText", "the routing settings"));
    note(!diagram.defaults.isEmpty(), QT_TRANSLATE_NOOP("FileText", "the looks set as default"));
    note(!diagram.source.path.isEmpty(), QT_TRANSLATE_NOOP("FileText", "the link to a Mermaid file"));
    note(!diagram.unknown.isEmpty(), unknown);
    for (const Page& page : diagram.pages) {
        note(!page.unknown.isEmpty(), unknown);
        note(!(page.title + page.accessibleTitle + page.description).isEmpty(),
             QT_TRANSLATE_NOOP("FileText", "a page's title and description"));
        note(page.paper && *page.paper != Paper{page.paper->size},
             QT_TRANSLATE_NOOP("FileText", "the paper's margins and tiling"));
        for (const Shape& shape : page.shapes) {
            const Artwork& art = *shape.art;
            const bool plainBox =
                shape.kind <= Kind::Terminator || shape.kind == Kind::Text || shape.kind == Kind::Image;
            note(hasUnknownKeys(shape), unknown);
            note(shape.flow.has_value(), QT_TRANSLATE_NOOP("FileText", "a container's own direction"));
            note(!art.image.isNull() && !plainBox && shape.drawioSource.isEmpty(),
                 QT_TRANSLATE_NOOP("FileText", "images on shapes other than boxes"));
            note((art.symbol || !art.markers.isEmpty()) && typeOf(shape).shelf != Shelf::Bpmn,
                 QT_TRANSLATE_NOOP("FileText", "BPMN signs on other shapes"));
        }
        for (const Connector& connector : page.connectors) {
            note(hasUnknownKeys(connector), unknown);
            note(connector.route == RouteStyle::Direct,
                 QT_TRANSLATE_NOOP("FileText", "that a direct connector avoids shapes"));
            note(connector.style->trunk == false,
                 QT_TRANSLATE_NOOP("FileText", "that a connector keeps out of trunks"));
        }
    }
    return losses;
}

} // namespace elbowroom
