#include "io/formats/mermaid/fenced_blocks.h"

#include "io/formats/read_context.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <cmark.h>
#include <memory>

namespace elbowroom::mermaid {
namespace {

bool namesMermaid(QByteArrayView info) {
    static const QRegularExpression name(R"(^\s*\{?\.?mermaid\b)", QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype enough = 40;
    return name.match(QString::fromLatin1(info.first(std::min(info.size(), enough)))).hasMatch();
}

/// Calls visit(start, mark, info) for each line with a run of three fence marks or more that only
/// indentation, quotation marks and list markers precede.
template <class Visit>
void forEachFence(QByteArrayView text, Visit visit) {
    const auto skip = [&](qsizetype at, QByteArrayView characters) {
        while (at < text.size() && characters.contains(text[at]))
            ++at;
        return at;
    };
    for (qsizetype line = 0; line < text.size();) {
        const qsizetype found = text.indexOf('\n', line);
        const qsizetype end = found < 0 ? text.size() : found;
        const qsizetype start = skip(line, " \t>-+*.)0123456789");
        if (start < end && QByteArrayView("`~:").contains(text[start])) {
            const qsizetype info = skip(start, text.sliced(start, 1));
            if (info - start >= 3)
                visit(start, text.sliced(start, info - start), text.sliced(info, end - info));
        }
        line = end + 1;
    }
}

/// Colons also fence notes and tabs, so only those round a chart become tildes.
QByteArray withColonFencesAsTildes(const QByteArray& markdown) {
    QByteArray result = markdown;
    bool open = false;
    forEachFence(markdown, [&](qsizetype start, QByteArrayView fence, QByteArrayView info) {
        if (fence[0] == ':' && (open ? info.trimmed().isEmpty() : namesMermaid(info))) {
            std::fill_n(result.begin() + start, fence.size(), '~');
            open = !open;
        }
    });
    return result;
}

/// The words of a heading, without its markup.
QString wordsIn(cmark_node* heading) {
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(heading),
                                                                       cmark_iter_free);
    QString words;
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
        cmark_node* node = cmark_iter_get_node(walk.get());
        if (const auto type = cmark_node_get_type(node); type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE)
            words += QString::fromUtf8(cmark_node_get_literal(node));
        else if (type == CMARK_NODE_SOFTBREAK)
            words += u' ';
    }
    return words.simplified();
}

/// YAML front matter is not CommonMark, which would take it for a heading that is underlined with dashes.
bool isFrontMatter(const QByteArray& markdown, cmark_node* heading) {
    return markdown.startsWith("---\n") && cmark_node_get_start_line(heading) == 2;
}

} // namespace

bool mentionsMermaidFence(const QByteArray& markdown) {
    bool found = false;
    forEachFence(markdown, [&](qsizetype, QByteArrayView, QByteArrayView info) {
        found = found || namesMermaid(info);
    });
    return found;
}

QList<FencedBlock> mermaidBlocks(const QByteArray& markdown, ReadContext& context) {
    // Each of these may become a node of the tree. A chart at the limit of items needs about as many
    // as twice the limit of details.
    const auto isMark = [](char byte) { return QByteArrayView("\n*_`[<>&\\+-.)").contains(byte); };
    context.countDetails(std::ranges::count_if(markdown, isMark) / 2);

    const QByteArray source = withColonFencesAsTildes(markdown);
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
        cmark_parse_document(source.constData(), source.size(), CMARK_OPT_DEFAULT), cmark_node_free);
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(document.get()),
                                                                       cmark_iter_free);
    QList<FencedBlock> blocks;
    QString heading;
    QHash<QString, int> uses;
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
        cmark_node* node = cmark_iter_get_node(walk.get());
        const cmark_node_type type = cmark_node_get_type(node);
        if (type == CMARK_NODE_HEADING && !isFrontMatter(markdown, node)) {
            heading = wordsIn(node);
        } else if (type == CMARK_NODE_CODE_BLOCK && namesMermaid(cmark_node_get_fence_info(node))) {
            context.countPage();
            const int use = heading.isEmpty() ? 1 : ++uses[heading];
            blocks.append({cmark_node_get_start_line(node) + 1, cmark_node_get_literal(node),
                           use == 1 ? heading : heading + u' ' + QString::number(use)});
        }
    }
    return blocks;
}

} // namespace elbowroom::mermaid
