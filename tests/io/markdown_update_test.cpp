#include "io/formats/load.h"
#include "io/formats/mermaid/fenced_blocks.h"
#include "io/formats/read_context.h"
#include "io/sync/markdown_update.h"

#include <QStringConverter>

#include <gtest/gtest.h>

namespace elbowroom {
namespace {

/// The file after the first shape of its last chart was labelled anew.
QByteArray relabelledIn(const QByteArray& markdown, const QString& label = "Weigh") {
    Page page = readDiagram(markdown).diagram.pages.last();
    page.shapes[0].label = label;
    QStringList warnings;
    return updatedMarkdown(markdown, {page}, warnings);
}

TEST(MarkdownUpdate, ChangesOnlyTheWordsThatWereEdited) {
    const QByteArray other = "# Title\n\n```mermaid\ngraph\n mix[Other] --> x --> y\n```\n\n";
    for (const char* block : {"```mermaid\ngraph\n %% why\n mix[Mix] --> bake\n```\nProse",
                              "1. ~~~mermaid\n   graph\n\n   mix[Mix] --> bake\n   ~~~\n",
                              "> ```mermaid\n> graph\n>\n>\tmix --> bake\n> mix[Mix]\n> ```\n",
                              ":::mermaid\ngraph\nmix[Mix] --> bake\n:::\n"}) {
        QByteArray markdown = other + block;
        EXPECT_EQ(QString(relabelledIn(markdown)), QString(markdown).replace("Mix", "Weigh"));
        markdown = "\xef\xbb\xbf" + markdown.replace("\n", "\r\n");
        EXPECT_EQ(relabelledIn(markdown), QByteArray(markdown).replace("Mix", "Weigh"));
    }
}

TEST(MarkdownUpdate, KeepsTheEncodingOrRefuses) {
    const QString text = "Un café, s'il vous plaît.\n```mermaid\ngraph\nmix[Mix]\n```\n";
    const auto wide = [](const QString& plain) -> QByteArray {
        return QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(plain);
    };
    const QString edited = QString(text).replace("Mix", "Weigh");
    EXPECT_EQ(relabelledIn(wide(text)), wide(edited));
    EXPECT_EQ(relabelledIn(text.toLatin1()), edited.toLatin1());
    EXPECT_THROW(relabelledIn(text.toLatin1(), "混合"), FileError);
}

TEST(MarkdownUpdate, AppendsANewChartOnceAndNeverIntoAnOpenBlock) {
    const QList<Page> pages = readDiagram("graph\nA[Mine] --> B[Too]\n").diagram.pages;
    const QByteArray old = "```mermaid\ngraph\nA[Not] --> B[Ours] --> C\n```\nEnd";
    QStringList warnings;
    const QByteArray once = updatedMarkdown(old, pages, warnings);
    EXPECT_EQ(QString(once), old + "\n\n```mermaid\ngraph\nA[Mine] --> B[Too]\n```\n");
    EXPECT_EQ(updatedMarkdown(once, pages, warnings), once);
    EXPECT_EQ(warnings, QStringList());
    EXPECT_THROW(updatedMarkdown("~~~sh\nls\n", pages, warnings), FileError);
}

TEST(MarkdownUpdate, WarnsWhenItReplacesAChangeThatTheDiagramHasNotSeen) {
    Page page = readDiagram("graph\na --> b\n").diagram.pages.first();
    page.origin = page.mermaid;
    QStringList warnings;
    updatedMarkdown("```mermaid\ngraph\na --> b --> c\n```\n", {page}, warnings);
    EXPECT_EQ(warnings.size(), 1);
}

TEST(MarkdownBlocks, AreNamedAfterTheirHeadings) {
    const QByteArray chart = "```mermaid\ngraph\n```\n";
    ReadContext context;
    QStringList headings;
    for (const auto& block : mermaid::mermaidBlocks("---\nkey: 1\n---\n" + chart + "# The *first* `step`\n" +
                                                        chart + chart + "Next\n===\n" + chart,
                                                    context))
        headings.append(block.heading);
    EXPECT_EQ(headings, (QStringList{"", "The first step", "The first step 2", "Next"}));
}

} // namespace
} // namespace elbowroom
