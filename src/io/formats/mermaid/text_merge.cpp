#include "io/formats/mermaid/text_merge.h"

#include "io/formats/load.h"
#include "model/matching.h"

namespace elbowroom::mermaid {
namespace {

/// The lines that replace those of the base from `start` up to `end`.
struct Hunk {
    qsizetype start = 0;
    qsizetype end = 0;
    QStringList lines;
};

QStringList chartLines(const QString& text) {
    return (text.endsWith(u'\n') ? text.chopped(1) : text).split(u'\n');
}

/// Each line with the number of times that it came before, which makes them all distinct.
QStringList distinctLines(QStringList lines) {
    QHash<QString, int> seen;
    for (QString& line : lines)
        line.append(u'\n' + QString::number(seen[line]++));
    return lines;
}

QList<Hunk> hunksBetween(const QStringList& base, const QStringList& side) {
    const QStringList oldKeys = distinctLines(base);
    const QStringList newKeys = distinctLines(side);
    const QSet<QString> moved = movedKeys(oldKeys, newKeys);
    const QList<qsizetype> matches = Matching(oldKeys, newKeys).byKey(std::identity()).matches();
    QList<Hunk> hunks;
    Hunk open;
    const auto closeAt = [&](qsizetype end) {
        if (open.lines.size() != end - open.start)
            hunks.append({open.start, end, open.lines});
        else // Line for line, so that edits to neighbouring lines do not collide.
            for (qsizetype i = open.start; i < end; ++i)
                hunks.append({i, i + 1, {open.lines.at(i - open.start)}});
        open = {.start = end + 1};
    };
    for (qsizetype i = 0; i < side.size(); ++i) {
        if (matches[i] < 0 || moved.contains(newKeys[i]))
            open.lines.append(side[i]);
        else
            closeAt(matches[i]);
    }
    closeAt(base.size());
    return hunks;
}

/// Those of the lines that no page could bring back, and that are not `known`.
QStringList onlyInText(QStringList lines, const QSet<QString>& known) {
    lines.removeIf([&](const QString& line) {
        return known.contains(line) || !(line.trimmed().startsWith(u"%%") || line.contains(u"~~~"));
    });
    return lines;
}

QStringList mergedLines(const QStringList& base, const QStringList& ours, const QStringList& theirs,
                        const QSet<QString>& known) {
    QList<QStringList> inserted(base.size() + 1); // Before each line of the base.
    QList<std::optional<QStringList>> replaced(base.size() + 1);
    const auto apply = [&](const Hunk& hunk) {
        if (hunk.start == hunk.end) {
            inserted[hunk.start] += inserted[hunk.start] == hunk.lines ? QStringList() : hunk.lines;
        } else if (std::any_of(replaced.cbegin() + hunk.start, replaced.cbegin() + hunk.end,
                               [](const auto& lines) { return lines.has_value(); })) {
            inserted[hunk.start] += onlyInText(hunk.lines, known);
        } else {
            std::fill(replaced.begin() + hunk.start, replaced.begin() + hunk.end, QStringList());
            replaced[hunk.start] = hunk.lines;
        }
    };
    std::ranges::for_each(hunksBetween(base, ours) + hunksBetween(base, theirs), apply);
    QStringList lines;
    for (qsizetype i = 0; i <= base.size(); ++i)
        lines << inserted.at(i) << replaced.at(i).value_or(base.mid(i, 1));
    return lines;
}

/// Stands in for the base of two texts that have none.
QStringList commonLines(const QStringList& ours, const QStringList& theirs) {
    QStringList common;
    qsizetype next = 0;
    for (const Hunk& hunk : hunksBetween(ours, theirs)) {
        common += ours.mid(next, hunk.start - next);
        next = hunk.end;
    }
    return common + ours.mid(next);
}

bool canBeRead(const QString& text) try {
    readDiagram(text.toUtf8());
    return true;
} catch (const FileError&) {
    return false;
}

} // namespace

QString mergedText(const QString& base, const QString& ours, const QString& theirs) {
    if (base == theirs || ours == theirs)
        return ours;
    if (base == ours || ours.isEmpty())
        return theirs;
    if (theirs.isEmpty())
        return ours;
    const QStringList mine = chartLines(ours);
    const QStringList other = chartLines(theirs);
    const QStringList old = base.isEmpty() ? commonLines(mine, other) : chartLines(base);
    const QSet<QString> known = QSet(old.begin(), old.end()) + QSet(mine.begin(), mine.end());
    const QStringList additions = onlyInText(other, known);
    const QStringList merged = mergedLines(old, mine, other, known);
    for (const QStringList& lines : {merged, mine + additions})
        if (QString text = lines.join(u'\n') + u'\n'; canBeRead(text))
            return text;
    return ours;
}

} // namespace elbowroom::mermaid
