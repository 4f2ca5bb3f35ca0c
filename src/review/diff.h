#pragma once

#include "review/review_text.h"

namespace elbowroom {

/// One value that differs, as JSON; empty where it is absent.
struct Difference {
    QStringList path; ///< The file's keys that lead to it, or "order" for the place in the list.
    QByteArray before;
    QByteArray after;
};

/// The values that differ within two JSON values, to which `path` leads.
QList<Difference> differencesOf(const QByteArray& before, const QByteArray& after,
                                const QStringList& path = {});

struct Change {
    enum class Type { Added, Removed, Changed };

    DiagramPart subject = DiagramPart::Shape;
    QString id;   ///< Of a shape or connector.
    QString name; ///< As a person would know it.
    Type type = Type::Changed;
    QList<Difference> differences;

    /// The first key of each path, once.
    [[nodiscard]] QStringList keys() const;
};

/// A page of either diagram, or of both.
struct PageDiff {
    std::optional<qsizetype> before; ///< Its index in the old diagram.
    std::optional<qsizetype> after;
    QString name;
    QList<Change> changes; ///< The page's own, then its shapes', then its connectors'.
};

struct Diff {
    QList<Change> settings; ///< What changed outside the pages.
    QList<PageDiff> pages;  ///< Only those that differ.

    [[nodiscard]] bool isEmpty() const { return settings.isEmpty() && pages.isEmpty(); }
};

/// Items are matched by id. A diagram with no pages stands for a file that does not exist.
Diff compare(const Diagram& before, const Diagram& after);

/// The differences in a few words: `label "A" → "B", x 0 → 40`.
QString differencesText(const Change& change);

QString diffText(const Diff& diff);
QByteArray diffJson(const Diff& diff);

/// A line for each page and item, whatever the file's format, for tools that compare lines.
QString diagramText(const Diagram& diagram);

} // namespace elbowroom
