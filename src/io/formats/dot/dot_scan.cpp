#include "io/formats/dot/dot_scan.h"

#include "io/formats/read_context.h"
#include "model/limits.h"

#include <QRegularExpression>

#include <utility>

namespace elbowroom {
namespace {

/// The length of the HTML string that starts `text`, or 0 if it is never closed.
qsizetype htmlStringLength(QStringView text) {
    qsizetype depth = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        depth += text[at] == u'<' ? 1 : text[at] == u'>' ? -1 : 0;
        if (depth == 0)
            return at + 1;
    }
    return 0;
}

/// Counts, from the tokens of a graph, about how many edges its statements will make.
class EdgeEstimate {
public:
    void add(QStringView token) {
        Level& level = levels_.last();
        if (token == u"[" || token == u"]") {
            inAttributes_ = token == u"[";
        } else if (token == u"{") {
            levels_.emplaceBack();
        } else if (token == u"}" && levels_.size() > 1) {
            addNodes(levels_.takeLast().nodes);
        } else if (token == u"->" || token == u"--") {
            level.tails = level.operand;
            level.operand = 0;
            level.continues = true;
        } else if (token == u"," && !inAttributes_) {
            level.continues = true;
        } else if (token.size() > 1 || token[0].isLetterOrNumber()) {
            addNodes(inAttributes_ ? 0 : 1);
        }
    }

    [[nodiscard]] qsizetype depth() const { return levels_.size() - 1; }
    [[nodiscard]] qsizetype edges() const { return edges_; }

private:
    struct Level {
        qsizetype nodes = 0;   ///< All that these braces hold so far.
        qsizetype operand = 0; ///< The nodes since the last arrow, or since the statement began.
        qsizetype tails = 0;   ///< The nodes before that arrow.
        bool continues = false;
    };

    void addNodes(qsizetype count) {
        Level& level = levels_.last();
        if (!std::exchange(level.continues, false))
            level.operand = level.tails = 0;
        level.nodes += count;
        level.operand += count;
        edges_ += level.tails * count;
    }

    QList<Level> levels_{Level()};
    qsizetype edges_ = 0;
    bool inAttributes_ = false;
};

} // namespace

QString firstGraphIn(const QString& text, ReadContext& context) {
    static const QRegularExpression token(R"(\s*+(?:(?:(?://|#)[^\n]*+|/\*(?s:.*?)\*/|(?i:subgraph)\b)|)"
                                          R"(("(?:[^"\\]++|\\(?s:.))*+"|/\*|-[->]|[\w.[:^ascii:]]++|\S)))");
    EdgeEstimate estimate;
    qsizetype end = 0;
    const auto line = [&](qsizetype at) { return QStringView(text).first(at).count(u'\n') + 1; };
    for (qsizetype at = 0; at < text.size();) {
        const QRegularExpressionMatch match =
            token.match(text, at, QRegularExpression::NormalMatch,
                        QRegularExpression::AnchorAtOffsetMatchOption |
                            QRegularExpression::DontCheckSubjectStringMatchOption);
        if (!match.hasMatch())
            break;
        QStringView word = match.capturedView(1);
        at = match.capturedEnd();
        if (word.isEmpty() || (end > 0 && word == u";"))
            continue;
        if (end > 0) {
            context.warn(FileText::tr("line %1: only the first graph of the file was read").arg(line(at)));
            break;
        }
        if (const qsizetype length = word == u"<" ? htmlStringLength(QStringView(text).sliced(at - 1)) : 0) {
            word = QStringView(text).sliced(at - 1, length);
            at += length - 1;
        }
        if (word == u"\"" || word == u"/*" || word == u"<")
            throw FileError(FileText::tr("%1 is never closed").arg(quoted(word)), line(at));
        context.countDetails();
        context.advance(0.5 * static_cast<double>(at) / static_cast<double>(text.size()));
        estimate.add(word);
        if (estimate.depth() > limits::depth)
            checkDepth(estimate.depth(), line(at));
        if (estimate.edges() > 2 * limits::items)
            context.countItems(estimate.edges());
        end = word == u"}" && estimate.depth() == 0 ? at : 0;
    }
    if (end == 0)
        throw FileError(FileText::tr("the file ends too early, as if it had been cut short"),
                        line(text.size()));
    return text.first(end);
}

} // namespace elbowroom
