#include "review/page_matching.h"

#include "review/review_text.h"

#include <algorithm>

namespace elbowroom {
namespace {

/// Whether most shapes of the smaller page are on the other too. Ids alone do not tell: pages share them.
bool haveMostInCommon(const Page& first, const Page& second) {
    const auto others = byId(second.shapes);
    const auto common = std::ranges::count_if(first.shapes, [&](const Shape& shape) {
        const Shape* other = others.value(shape.id);
        return other && (other->label == shape.label || other->box == shape.box);
    });
    return 2 * common > std::min(first.shapes.size(), second.shapes.size());
}

} // namespace

QStringList pageKeys(const QList<Page>& before, const QList<Page>& after, const QString& newPrefix) {
    QStringList keys(after.size());
    QList<qsizetype> unmatched;
    for (qsizetype old = 0; old < before.size(); ++old)
        unmatched.append(old);
    const auto matchWhere = [&](const auto& alike) {
        for (qsizetype now = 0; now < after.size(); ++now) {
            if (!keys[now].isEmpty())
                continue;
            const auto found =
                std::ranges::find_if(unmatched, [&](qsizetype old) { return alike(old, now); });
            if (found != unmatched.end())
                keys[now] = QString::number(unmatched.takeAt(found - unmatched.begin()));
        }
    };
    const auto sameName = [&](qsizetype old, qsizetype now) { return before[old].name == after[now].name; };
    const auto sameShapes = [&](qsizetype old, qsizetype now) {
        return haveMostInCommon(before[old], after[now]);
    };
    // The surest evidence first.
    matchWhere([&](qsizetype old, qsizetype now) { return before[old] == after[now]; });
    matchWhere([&](qsizetype old, qsizetype now) {
        return !before[old].id.isEmpty() && before[old].id == after[now].id;
    });
    matchWhere([&](qsizetype old, qsizetype now) { return sameName(old, now) && sameShapes(old, now); });
    matchWhere([&](qsizetype old, qsizetype now) {
        return !before[old].shapes.isEmpty() && before[old].shapes == after[now].shapes;
    });
    matchWhere(sameName);
    matchWhere(sameShapes);
    matchWhere([&](qsizetype old, qsizetype now) { return old == now && before.size() == after.size(); });
    for (qsizetype now = 0; now < after.size(); ++now)
        if (keys[now].isEmpty())
            keys[now] = newPrefix + QString::number(now);
    return keys;
}

QStringList pageKeys(const QList<Page>& before) {
    QStringList keys;
    while (keys.size() < before.size())
        keys.append(QString::number(keys.size()));
    return keys;
}

} // namespace elbowroom
