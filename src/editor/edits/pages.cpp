#include "editor/edits/pages.h"

#include <algorithm>

namespace elbowroom {
namespace {

void insertAfterCurrent(Document& document, const Page& page) {
    QList<Page> pages = document.diagram().pages;
    pages.insert(document.pageIndex() + 1, page);
    document.setPages(pages, document.pageIndex() + 1);
}

} // namespace

void addPage(Document& document) {
    const QList<Page>& pages = document.diagram().pages;
    Page page = newPage({});
    qsizetype number = pages.size();
    do
        page.name = Document::tr("Page %1").arg(++number);
    while (std::ranges::find(pages, page.name, &Page::name) != pages.end());
    insertAfterCurrent(document, page);
}

void duplicatePage(Document& document) {
    Page copy = document.page();
    copy.name = Document::tr("%1 copy").arg(copy.name);
    copy.origin.clear(); // The copy is the user's own, so a sync leaves it alone.
    insertAfterCurrent(document, copy);
}

void removePage(Document& document) {
    QList<Page> pages = document.diagram().pages;
    if (pages.size() < 2)
        return;
    pages.removeAt(document.pageIndex());
    document.setPages(pages, std::min(document.pageIndex(), int(pages.size()) - 1));
}

void renamePage(Document& document, const QString& name) {
    document.changePage([&](Page& page) { page.name = name; });
}

void movePage(Document& document, int to) {
    QList<Page> pages = document.diagram().pages;
    pages.move(document.pageIndex(), to);
    document.setPages(pages, to);
}

} // namespace elbowroom
