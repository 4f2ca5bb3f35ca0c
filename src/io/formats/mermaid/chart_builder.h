#pragma once

#include "io/formats/mermaid/chart.h"

namespace elbowroom {
class ReadContext;
}

namespace elbowroom::mermaid {

struct Subgraph {
    QString id; ///< Empty if it has only a title.
    Markup title;
    qint64 line = 0;
    std::optional<Flow> flow;
    QStringList mentioned;
};

/// What a chart's statements mean, apart from how they are written.
class ChartBuilder {
public:
    explicit ChartBuilder(ReadContext& context) : context_(context) {}

    Chart& chart() { return chart_; }
    /// Throws FileError if a subgraph is still open.
    Chart finish();

    /// Made on first use. The reference lasts until the next call.
    ChartNode& node(const QString& id);
    /// The same, and the innermost open subgraph lays claim to it.
    ChartNode& mention(const QString& id);

    /// Links every source to every target.
    void addLinks(Link link, const QStringList& sources, const QStringList& targets);
    /// By the author's id, or by the one that Mermaid makes up and its editors write.
    [[nodiscard]] bool namesLink(const QString& id) const;

    /// Each is for a node, a subgraph or a link.
    void addCss(const QString& id, const QString& css);
    void addClass(const QStringList& ids, const QString& name) { classUses_.append({ids, name}); }

    /// Mermaid ignores this for a node that has not been mentioned yet.
    void setClick(const QString& id, const QString& link, const QString& tooltip);

    void openSubgraph(const Subgraph& subgraph);
    /// Mermaid ignores this outside a subgraph.
    void setSubgraphFlow(Flow flow);
    /// Returns its id, or nothing if none is open.
    std::optional<QString> closeSubgraph();

private:
    ReadContext& context_;
    Chart chart_;
    QHash<QString, qsizetype> nodeIndex_;
    QHash<QString, qsizetype> linkIndex_;
    QList<Subgraph> open_;
    int closedSubgraphs_ = 0;
    QList<std::pair<QStringList, QString>> classUses_;
};

} // namespace elbowroom::mermaid
