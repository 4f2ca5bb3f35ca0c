#include "io/sync/markdown_update.h"

#include "io/formats/load.h"
#include "io/formats/mermaid/fenced_blocks.h"
#include "io/formats/mermaid/mermaid_writer.h"
#include "io/formats/read_context.h"
#include "io/formats/text_encoding.h"
#include "model/matching.h"

#include <QRegularExpression>
#include <QStringConverter>

namespace elbowroom {
namespace {

using mermaid::FencedBlock;

QList<FencedBlock> blocksIn(const QByteArray& markdown) {
    ReadContext context;
    return markdown.trimmed().isEmpty() ? QList<FencedBlock>()
                                        : mermaid::mermaidBlocks(asUtf8(markdown, context), context);
}

/// A chart that cannot be read has no shapes, so no page is taken for it.
Page chartIn(const QString& text) try {
    Page chart = readDiagram(text.toUtf8()).diagram.pages.first();
    chart.mermaid = text;
    return chart;
} catch (const FileError&) {
    return {};
}

/// Many charts have ids such as A and B, so most ids must be shared, and either all of them or a label too.
qsizetype blockLikeness(const Page& block, const Page& chart) {
    const SharedShapes shared = sharedShapes(block, chart);
    const bool sameIds = shared.ids == std::max(block.shapes.size(), chart.shapes.size());
    return shared.areMost && (sameIds || shared.labels > 0) ? shared.score() : 0;
}

/// For each page, the index of its block, or -1.
QList<qsizetype> blocksOfPages(const QList<FencedBlock>& blocks, const QList<Page>& pages) {
    QList<Page> written;
    for (const FencedBlock& block : blocks)
        written.emplaceBack(chartIn(block.text)).origin = block.text;
    QList<Page> charts;
    for (const Page& page : pages)
        charts.emplaceBack(chartIn(QString::fromUtf8(writeMermaid(page)))).origin = page.origin;
    return Matching(written, charts)
        .byKey(&Page::origin)
        .byKey(&Page::mermaid)
        .byScore(blockLikeness)
        .matches();
}

/// A file in an encoding that extends ASCII, as lines that keep their own line ends.
class MarkdownLines {
public:
    explicit MarkdownLines(const QByteArray& bytes)
        : lineEnd_(bytes.contains("\r\n") ? "\r\n" : "\n"), isUtf8_(QByteArrayView(bytes).isValidUtf8()) {
        for (qsizetype start = 0, next = 1; next <= bytes.size(); ++next) {
            if (next == bytes.size() || bytes[next - 1] == '\n' ||
                (bytes[next - 1] == '\r' && bytes[next] != '\n')) {
                lines_.append(bytes.sliced(start, next - start));
                start = next;
            }
        }
    }

    [[nodiscard]] QByteArray bytes() const { return lines_.join(); }

    /// A line that the block already has keeps its bytes. Other blocks keep their line numbers.
    void replace(const FencedBlock& block, const QString& chart) {
        const QStringList old = linesOf(block.text);
        const qsizetype fence = block.firstLine - 2;
        QHash<QString, QByteArray> known;
        for (qsizetype i = 0; i < old.size(); ++i)
            known.insert(old[i], std::exchange(lines_[fence + 1 + i], {}));
        const QByteArray indent = indentAfter(lines_[fence]);
        for (const QString& line : linesOf(chart))
            lines_[fence] += known[line].endsWith('\n') ? known[line] : indent + encoded(line);
    }

    void append(const QString& chart) {
        if (const QByteArray text = bytes(); !text.isEmpty())
            lines_.append(lineEnd_.repeated(text.endsWith('\n') ? 1 : 2));
        for (const QString& line : linesOf(QString::fromUtf8(inMarkdownFence(chart.toUtf8()))))
            lines_.append(encoded(line));
    }

private:
    static QStringList linesOf(const QString& text) {
        QStringList lines = text.split(u'\n');
        lines.removeLast();
        return lines;
    }

    /// What keeps a line in the same quotation and list item as the opening fence.
    static QByteArray indentAfter(QByteArray fence) {
        static const QRegularExpression fenceOnward("[`~:].*",
                                                    QRegularExpression::DotMatchesEverythingOption);
        static const QRegularExpression listMarker("[^>\\s]");
        return QString::fromLatin1(fence.replace("\xef\xbb\xbf", ""))
            .remove(fenceOnward)
            .replace(listMarker, " ")
            .toLatin1();
    }

    [[nodiscard]] QByteArray encoded(const QString& line) const {
        const QByteArray utf8 = line.toUtf8();
        if (!isUtf8_ && utf8.size() != line.size())
            throw FileError(
                FileText::tr("its encoding is not Unicode, so %1 cannot be added; save it as UTF-8")
                    .arg(quoted(line.trimmed())));
        return utf8 + lineEnd_;
    }

    QByteArrayList lines_;
    QByteArray lineEnd_;
    bool isUtf8_;
};

} // namespace

QByteArray updatedMarkdown(const QByteArray& markdown, const QList<Page>& pages, QStringList& warnings) {
    if (const auto wide = QStringConverter::encodingForData(markdown);
        wide && wide != QStringConverter::Utf8) {
        const QString text = QStringDecoder(*wide)(markdown);
        return QStringEncoder(*wide, QStringConverter::Flag::WriteBom)(
            QString::fromUtf8(updatedMarkdown(text.toUtf8(), pages, warnings)));
    }
    QList<FencedBlock> blocks = blocksIn(markdown);
    const QList<qsizetype> matches = blocksOfPages(blocks, pages);
    MarkdownLines lines(markdown);
    for (qsizetype i = 0; i < pages.size(); ++i) {
        Page page = pages[i];
        FencedBlock& block = matches[i] < 0 ? blocks.emplaceBack() : blocks[matches[i]];
        if (page.mermaid.isEmpty()) // The block's comments and wording then stay.
            page.mermaid = block.text;
        const QString chart = QString::fromUtf8(writeMermaid(page));
        if (matches[i] < 0) {
            lines.append(chart);
        } else if (chart != block.text) {
            if (!pages[i].mermaid.isEmpty() && !page.origin.isEmpty() && page.origin != block.text)
                warnings.append(FileText::tr("the chart at line %1 had changed since the diagram was last "
                                             "synced with it, and was replaced")
                                    .arg(block.firstLine));
            lines.replace(block, chart);
        }
        block.text = chart;
    }
    QByteArray bytes = lines.bytes();
    if (!std::ranges::equal(blocksIn(bytes), blocks, {}, &FencedBlock::text, &FencedBlock::text))
        throw FileError(
            FileText::tr("Markdown would not show the chart, because a code block or a comment is "
                         "never closed, or the chart holds a line that would close its block"));
    return bytes;
}

} // namespace elbowroom
