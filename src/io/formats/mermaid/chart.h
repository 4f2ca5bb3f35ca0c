#pragma once

#include "io/formats/mermaid/markup.h"
#include "io/formats/read_context.h"
#include "model/diagram.h"

#include <QHash>
#include <QStringList>

namespace elbowroom::mermaid {

/// The types of Mermaid diagram that we read and write.
enum class Notation { Flowchart, State, Class, EntityRelationship };

/// A node or a subgraph. One that is named as both is a subgraph.
struct ChartNode {
    QString id;
    Markup label;
    QString shape; ///< By its name in @{shape: ...}; empty if it was never given.
    QStringList classes;
    QString css; ///< From `style`: declarations, separated by commas.
    QString link;
    QString tooltip;
    std::optional<QString> subgraph;
    bool isSubgraph = false;
    std::optional<Flow> flow; ///< Of a subgraph.
    bool collapsed = false;
    std::optional<Kind> kind; ///< Where the notation decides it, and not `shape`.
    bool described = false;   ///< The label of a state is no longer just its id.
    QStringList annotations;  ///< Of a class, such as "interface".
    QList<QStringList> rows;  ///< The members of a class, or the attributes of an entity.
};

enum class Stroke { Normal, Thick, Dotted, Invisible };

struct Link {
    QString from;
    QString to;
    QString id; ///< Null unless the author gave one.
    Markup label;
    Stroke stroke = Stroke::Normal;
    Arrow arrow = Arrow::None;
    Arrow startArrow = Arrow::None;
    std::pair<QString, QString> endLabels; ///< The multiplicities of a relation between classes.
    int length = 1;
    QStringList classes;
    QString css;

    /// It only steers the layout. An invisible link with a label still shows that label.
    [[nodiscard]] bool isHidden() const { return stroke == Stroke::Invisible && label.text.isEmpty(); }
};

/// One place where a statement names a node, a subgraph or a link.
struct Mention {
    QString id;
    Span name;            ///< Empty for a subgraph that has only a title.
    Span whole = name;    ///< With its brackets, classes and properties.
    Span label = {};      ///< Empty unless it stands in brackets.
    bool hasForm = false; ///< It gives a shape or a label.
    QStringList classes = {};
};

/// The arrow between two groups of a chain. It makes a link from each of the one to each of the other.
struct Hop {
    Span whole; ///< All that lies between the groups.
    Span marks; ///< The arrow with its text, without its id.
    qsizetype firstLink = 0;
};

struct Statement {
    enum class Type {
        Header,
        Chain,
        Subgraph,
        End,
        Direction,
        Style,
        ClassDefinition,
        Class,
        LinkStyle,
        Click,
        AccessibleTitle,
        Description,
        Declaration, ///< Of a state, a class, an entity or a note.
        Setting
    };

    Type type = Type::Chain;
    Span span = {};
    qsizetype scope = -1; ///< The index of the statement that opens the subgraph which holds or ends here.
    /// A chain has several, with & between their members. Other statements have one, or none.
    QList<QList<Mention>> groups = {};
    QList<Hop> hops = {};
    Span value = {}; ///< A direction, or the declarations of a style.
};

/// A diagram as its text describes it. Lists are in order of first mention.
struct Chart {
    Notation notation = Notation::Flowchart;
    QString title;
    QString accessibleTitle;
    QString description;
    Flow flow = Flow::Down;
    bool lanes = false; ///< The outermost subgraphs are swimlanes.
    QList<ChartNode> nodes;
    QList<Link> links;
    QHash<QString, QString> classCss;
    QString defaultLinkCss;
    QHash<QString, QString> config; ///< From the front matter and directives, with dots between nested keys.

    Span frontMatter;            ///< What lies between its two lines of dashes.
    QList<Statement> statements; ///< The first is the header.
};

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
    /// Like node(), and makes the node a member of the innermost open subgraph.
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
