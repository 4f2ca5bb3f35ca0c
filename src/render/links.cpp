#include "render/links.h"

#include <algorithm>

namespace elbowroom {

std::optional<QUrl> webAddress(const QString& link) {
    const QString typed = link.trimmed();
    const QUrl url(typed.startsWith(u"www.") ? "https://" + typed : typed);
    const bool onTheWeb = (url.scheme() == u"http" || url.scheme() == u"https") && !url.host().isEmpty();
    return url.isValid() && (onTheWeb || url.scheme() == u"mailto") ? std::optional(url) : std::nullopt;
}

QString addressInSvg(const QString& link) {
    if (link.isEmpty())
        return {};
    const QUrl url(link.trimmed());
    // A browser takes a path that starts with two slashes for another host's.
    const bool isPath =
        url.isValid() && url.isRelative() && !url.path().isEmpty() && !link.trimmed().startsWith(u"//");
    return webAddress(link).value_or(isPath ? url : QUrl()).toString(QUrl::FullyEncoded);
}

std::optional<int> linkedPage(const QString& link, const QList<Page>& pages) {
    const auto found = std::ranges::find_if(pages, [&](const Page& page) {
        const bool byId = !page.id.isEmpty() && (link == u'#' + page.id || link == "data:page/id," + page.id);
        return byId || (!page.name.isEmpty() && link == u'#' + page.name);
    });
    return found == pages.end() ? std::nullopt : std::optional(static_cast<int>(found - pages.begin()));
}

} // namespace elbowroom
