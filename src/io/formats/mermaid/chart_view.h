#pragma once

#include "io/formats/mermaid/chart.h"

#include <QSet>

#include <functional>

namespace elbowroom::mermaid {

/// A page as far as Mermaid can describe it: without groups, a pool round its lanes, loose connectors or
/// arrows that point back, and with ids that Mermaid accepts.
class ChartView {
public:
    /// `written` is the chart that the page's text has so far, whose ids and type then stay.
    /// A `portable` view has nothing that Mermaid 11.12 refuses, unless `written` needs a later release
    /// anyway.
    explicit ChartView(const Page& page, const Chart* written = nullptr, bool portable = false);

    [[nodiscard]] const Page& page() const { return page_; }
    /// Null for an unknown id.
    [[nodiscard]] const Shape* shape(const QString& id) const;
    /// For each id that had to change, the page's own.
    [[nodiscard]] const QHash<QString, QString>& pageIds() const { return pageIds_; }
    [[nodiscard]] Notation notation() const { return notation_; }
    /// The first statement, and for some notations a second that gives the direction.
    [[nodiscard]] QStringList header() const;
    /// Whether a `style` statement can name the shape.
    [[nodiscard]] bool canStyle(const Shape& shape) const;
    /// What may stand for a title that the page lacks: its pool's label, or a name of its own.
    [[nodiscard]] const QString& otherTitle() const { return otherTitle_; }

    /// The lines that declare a shape and all within it. One that `isDeclared` is only named.
    [[nodiscard]] QStringList declare(const Shape& shape,
                                      const std::function<bool(const Shape&)>& isDeclared = {}) const;

private:
    void dissolvePool(QSet<QString>& dissolved, const QSet<QString>& linked, bool reorder);
    [[nodiscard]] QSet<QString> unwritableContainers(const QSet<QString>& linked, const Chart* written);
    void dissolve(const QSet<QString>& dissolved);
    void repairIds(const Chart* written);

    Page page_;
    Notation notation_;
    bool portable_;
    QHash<QString, qsizetype> indices_;
    QHash<QString, QList<qsizetype>> members_;
    QHash<QString, QString> pageIds_;
    bool lanes_ = false;
    QString otherTitle_;
};

} // namespace elbowroom::mermaid
