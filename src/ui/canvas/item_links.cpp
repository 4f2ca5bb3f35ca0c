#include "ui/canvas/item_links.h"

#include "editor/queries/family.h"
#include "render/links.h"

#include <QCoreApplication>
#include <QDesktopServices>

namespace elbowroom {
namespace {

Extras extrasAt(const Document& document, const Hit& hit) {
    if (hit.isConnector())
        return *document.connector(hit.id)->extras;
    return hit.isShape() ? *document.shape(hit.id)->extras : Extras();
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
        return ifItOpens(document, shape->extras->link);
    const Connector* connector = onlySelectedConnector(document);
    return connector ? ifItOpens(document, connector->extras->link) : std::nullopt;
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
