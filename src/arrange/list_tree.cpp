#include "arrange/list_tree.h"

#include "arrange/place_missing.h"
#include "model/resolved_style.h"

#include <QRegularExpression>

namespace elbowroom {

std::optional<Page> treeOfList(const QString& text, Flow flow) {
    static const QRegularExpression item(
        QStringLiteral(R"(^(\s*)(?:(?:[-*+•◦▪]|\d+(?:\.\d+)*[.)])\s+)?(\S.*?)\s*$)"),
        QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype tabWidth = 4;
    Page page{.flow = flow, .trunks = true};
    QList<std::pair<qsizetype, QString>> above; // The indent and id of each line that the next may be under.
    for (const QString& line : text.split(u'\n')) {
        const QRegularExpressionMatch match = item.match(line);
        if (!match.hasMatch())
            continue;
        const qsizetype indent =
            match.capturedLength(1) + (tabWidth - 1) * match.capturedView(1).count(u'\t');
        const QString id = QString::number(page.shapes.size());
        page.shapes.append(
            {.id = id, .box = {QPointF(), defaultSize(Kind::Process)}, .label = match.captured(2)});
        while (!above.isEmpty() && above.last().first >= indent)
            above.removeLast();
        if (!above.isEmpty())
            page.connectors.append({.id = id, .from = {.shape = above.last().second}, .to = {.shape = id}});
        above.append({indent, id});
    }
    if (page.connectors.isEmpty())
        return std::nullopt;
    placeMissing(page, {});
    return page;
}

} // namespace elbowroom
