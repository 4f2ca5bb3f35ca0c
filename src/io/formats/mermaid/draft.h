#pragma once

#include "io/formats/mermaid/chart.h"
#include "model/layout_hints.h"

namespace elbowroom::mermaid {

/// A chart's text, what it says, and edits that wait to be made. The edits may not overlap.
class Draft {
public:
    /// Throws FileError, as commit() does.
    explicit Draft(QString text);

    [[nodiscard]] const QString& text() const { return text_; }
    [[nodiscard]] const Chart& chart() const { return chart_; }
    /// The repaired page, with its shapes at the origin, and without the default look.
    [[nodiscard]] const Page& page() const { return page_; }
    [[nodiscard]] const LayoutHints& hints() const { return hints_; }
    [[nodiscard]] const QStringList& warnings() const { return warnings_; }
    /// Null for an unknown id.
    [[nodiscard]] const Shape* shape(const QString& id) const;
    /// The index of a link's connector, or -1 for an invisible link.
    [[nodiscard]] qsizetype connectorOfLink(qsizetype link) const { return connectors_.at(link); }
    /// What the statement's line starts with.
    [[nodiscard]] QString indentOf(const Statement& statement) const;

    void replace(Span span, const QString& text);
    /// No lines remove the statement, and its line if that holds nothing else.
    void replace(const Statement& statement, const QStringList& lines);
    /// On lines of their own, indented as the statements round them are.
    void insertAfter(const Statement& statement, const QStringList& lines);
    void insertBefore(const Statement& end, const QStringList& lines);
    void append(const QStringList& lines);

    /// Makes the edits and reads the result. False if they changed nothing.
    bool commit();

private:
    void read();
    [[nodiscard]] qsizetype lineStart(qsizetype position) const;
    [[nodiscard]] qsizetype lineEnd(qsizetype position) const;
    [[nodiscard]] QString indentAfter(const Statement& statement) const;

    QString text_;
    Chart chart_;
    Page page_;
    LayoutHints hints_;
    QStringList warnings_;
    QHash<QString, qsizetype> indices_;
    QList<qsizetype> connectors_;
    QList<std::pair<Span, QString>> edits_;
};

} // namespace elbowroom::mermaid
