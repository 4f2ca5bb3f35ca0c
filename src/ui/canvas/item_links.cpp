#include "ui/canvas/item_links.h"

#include "editor/queries/family.h"
#include "render/links.h"

#include <QCoreApplication>
#include <QDesktopServices>

namespace elbowroom {
namespace {

/// An item without a link of its own takes the first one in its text.
void takeLinkFrom(const QString& label, const StyledText& styled, Extras& extras) {
    for (const Paragraph& paragraph : shownText(label, styled).paragraphs)
        for (const TextRun& run : paragraph.runs)
            if (extras.link.isEmpty())
                extras.link = run.style.link;
}

Extras extrasAt(const Document& document, const Hit& hit) {
    Extras extras;
    if (hit.isConnector()) {
        extras = *document.connector(hit.id)->extras;
        const Label label = document.connector(hit.id)->labels.value(hit.label);
        takeLinkFrom(label.text, label.styled, extras);
    } else if (hit.isShape()) {
        const Shape& shape = *document.shape(hit.id);
        extras = *shape.extras;
        takeLinkFrom(shape.label, shape.styled, extras);
    }
    return extras;
}

std::optional<QString> ifItOpens(const Document& document, const QString& link) {
    return webAddress(link) || linkedPage(link, document.diagram().pages) ? std::optional(link)
                                                                          : std::nullopt;
}

} // namespace

std::optional<QString> linkAt(const Document& document, const Hit& hit) {
    return ifItOpens(document, extrasAt(document, hit).link);
}

std::optional<QString> selectedLink(const Document& document) {
    if (const Shape* shape = onlySelectedShape(document))
        return linkAt(document, {Hit::Part::Shape, shape->id});
    const Connector* connector = onlySelectedConnector(document);
    return connector ? linkAt(document, {Hit::Part::Line, connector->id}) : std::nullopt;
}

void followLink(Document& document, const QString& link) {
    if (const auto address = webAddress(link))
        QDesktopServices::openUrl(*address);
    else if (const auto page = linkedPage(link, document.diagram().pages))
        document.showPage(*page);
}

QString itemTip(const Document& document, const Hit& hit) {
    constexpr qsizetype longest = 2'000;
    const Extras extras = extrasAt(document, hit);
    const QList<Page>& pages = document.diagram().pages;
    QString where;
    if (const auto address = webAddress(extras.link))
        where = QCoreApplication::translate("Links", "Ctrl+click opens %1")
                    .arg(address->toDisplayString(QUrl::RemoveUserInfo));
    else if (const auto page = linkedPage(extras.link, pages))
        where =
            QCoreApplication::translate("Links", "Ctrl+click goes to the page “%1”").arg(pages[*page].name);
    else if (!extras.link.isEmpty())
        where = QCoreApplication::translate(
            "Links", "Its link is to neither a page, the web nor mail, and does not open.");
    return (extras.tooltip.left(longest) + u'\n' + where.left(longest)).trimmed();
}

} // namespace elbowroom
