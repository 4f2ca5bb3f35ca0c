#include "io/formats/visio/visio_reader.h"

#include "io/formats/read_context.h"
#include "io/formats/visio/import_page.h"

#include <QSet>

namespace elbowroom {
namespace {

bool isOlderOfficeFile(QByteArrayView bytes) {
    return bytes.startsWith("\xd0\xcf\x11\xe0");
}

/// The hindmost first. A background may have one of its own.
QList<const visio::FilePage*> backgroundsOf(const visio::FilePage& page,
                                            const QHash<QString, const visio::FilePage*>& pages) {
    constexpr qsizetype mostBackgrounds = 16;
    QList<const visio::FilePage*> chain;
    for (const visio::FilePage* behind = &page;
         !behind->background.isEmpty() && chain.size() < mostBackgrounds;) {
        behind = pages.value(behind->background);
        if (!behind || behind == &page || chain.contains(behind))
            break;
        chain.prepend(behind);
    }
    return chain;
}

} // namespace

bool isVisio(QByteArrayView bytes) {
    return isZip(bytes) || isOlderOfficeFile(bytes);
}

Diagram readVisio(const QByteArray& bytes, ReadContext& context) {
    if (isOlderOfficeFile(bytes)) {
        throw FileError(
            FileText::tr("this is Visio's older .vsd format, or another older or encrypted Office file; "
                         "open it in Visio and save it as a Visio Drawing (.vsdx)"));
    }
    visio::Package package(bytes, context);
    const visio::VisioFile file = visio::readVisioFile(package, context);
    QHash<QString, const visio::FilePage*> pages;
    for (const visio::FilePage& page : file.pages)
        pages.insert(page.id, &page);

    // A background that no page shows becomes a page, so that it is not lost.
    Diagram diagram;
    QSet<const visio::FilePage*> shown;
    for (const bool background : {false, true}) {
        for (const visio::FilePage& page : file.pages) {
            if (page.isBackground != background || (background && shown.contains(&page)))
                continue;
            context.advance(static_cast<double>(diagram.pages.size()) /
                            static_cast<double>(file.pages.size()));
            const auto behind = backgroundsOf(page, pages);
            shown.unite({behind.begin(), behind.end()});
            diagram.pages.append(visio::importPage(file, page, behind, package, context));
        }
    }
    return diagram;
}

} // namespace elbowroom
