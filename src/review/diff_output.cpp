#include "io/formats/file_error.h"
#include "io/formats/json_text.h"
#include "review/diff.h"

#include <array>

namespace elbowroom {
namespace {

/// Counted from 1, in the new diagram if it has the page.
qsizetype pageNumber(const PageDiff& page) {
    return page.after.value_or(page.before.value_or(0)) + 1;
}

QString changeLine(const Change& change) {
    QStringList words{std::array{"+", "-", "~"}.at(static_cast<std::size_t>(change.type)),
                      subjectName(change.subject)};
    // A shape without a label is named by its id.
    if (const QString id = quoted(change.id); !change.id.isEmpty() && id != change.name)
        words.append(id.mid(1).chopped(1));
    if (!change.name.isEmpty())
        words.append(change.name);
    return words.join(u' ') + (change.differences.isEmpty() ? QString() : ": " + differencesText(change)) +
           u'\n';
}

/// The members that say what became of the subject.
QByteArray changeMembers(const Change& change) {
    QByteArrayList keys;
    for (const QString& key : change.keys())
        keys.append(jsonString(key));
    const QByteArray type =
        std::array{"added", "removed", "changed"}.at(static_cast<std::size_t>(change.type));
    return R"("change": ")" + type + R"(", "keys": [)" + keys.join(", ") + ']';
}

} // namespace

QString differencesText(const Change& change) {
    QStringList parts;
    for (const auto& [path, before, after] : change.differences)
        parts.append(
            QStringLiteral("%1 %2 → %3")
                .arg(quoted(path.join(u'.')).mid(1).chopped(1), shownValue(before), shownValue(after)));
    return parts.join(", ");
}

QString diffText(const Diff& diff) {
    QString text;
    for (const Change& change : diff.settings)
        text += changeLine(change);
    for (const PageDiff& page : diff.pages) {
        text += QStringLiteral("@ page %1 %2\n").arg(QString::number(pageNumber(page)), quoted(page.name));
        for (const Change& change : page.changes)
            text += changeLine(change);
    }
    return text;
}

QByteArray diffJson(const Diff& diff) {
    QByteArrayList items;
    QByteArrayList others;
    for (const Change& change : diff.settings)
        others.append(R"({"item": "diagram", )" + changeMembers(change) + '}');
    for (const PageDiff& page : diff.pages) {
        for (const Change& change : page.changes) {
            const QByteArray start = R"({"page": )" + QByteArray::number(pageNumber(page)) +
                                     R"(, "item": ")" + subjectName(change.subject) + "\", ";
            if (change.subject == DiagramPart::Page)
                others.append(start + changeMembers(change) + '}');
            else
                items.append(start + R"("id": )" + jsonString(change.id) + ", " + changeMembers(change) +
                             '}');
        }
    }
    return R"({"changes": )" + jsonLines(items) + R"(, "others": )" + jsonLines(others) + "}\n";
}

} // namespace elbowroom
