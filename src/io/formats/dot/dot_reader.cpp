#include "io/formats/dot/dot.h"
#include "io/formats/dot/dot_scan.h"
#include "io/formats/dot/dot_values.h"
#include "io/formats/ids.h"
#include "io/formats/read_context.h"
#include "io/formats/text_encoding.h"
#include "model/default_look.h"
#include "model/end_labels.h"
#include "model/limits.h"
#include "model/quantize.h"
#include "model/resolved_style.h"

#include <QRegularExpression>

#include <cgraph.h>
#include <memory>
#include <mutex>

namespace elbowroom {
namespace {

using GraphvizGraph = std::unique_ptr<Agraph_t, decltype(&agclose)>;

GraphvizGraph parseGraph(const QByteArray& text, ReadContext& context) {
    static QString messages;
    messages.clear();
    agseterrf([](char* message) {
        constexpr qsizetype enough = 10'000;
        messages += messages.size() < enough ? QString::fromUtf8(message) : QString();
        return 0;
    });
    agsetfile(nullptr); // Lines count from 1 again.
    GraphvizGraph graph(agmemread(text.constData()), agclose);
    static const QRegularExpression syntaxError(R"(Error:.*?in line (\d+)(?: near '(.*)')?)");
    if (const QRegularExpressionMatch error = syntaxError.match(messages); error.hasMatch() || !graph)
        throw FileError(FileText::tr("invalid DOT near %1").arg(quoted(error.captured(2))),
                        error.captured(1).toLongLong());
    for (const QString& warning : messages.split(u'\n', Qt::SkipEmptyParts))
        context.warn(warning.section(": ", 1));
    return graph;
}

/// A graph, a node or an edge, with its attributes.
struct DotObject {
    void* object;

    [[nodiscard]] QString name() const { return exactText(agnameof(object)); }
    [[nodiscard]] char* raw(const char* key) const { return agget(object, const_cast<char*>(key)); }
    QString operator[](const char* key) const { return QString::fromUtf8(raw(key)); }
    [[nodiscard]] bool isHtml(const char* key) const { return raw(key) && *raw(key) && aghtmlstr(raw(key)); }
    [[nodiscard]] bool hasStyle(QStringView word) const { return (*this)["style"].contains(word); }
    [[nodiscard]] bool isTrue(const char* key) const {
        const QString value = (*this)[key].toLower();
        return value == u"true" || value == u"yes" || value.toInt() != 0;
    }
};

class DotReader {
public:
    DotReader(Agraph_t* graph, ReadContext& context) : graph_(graph), context_(context) {}

    Loaded read() {
        const DotObject root{graph_};
        static const QHash<QString, Flow> flows{{"LR", Flow::Right}, {"RL", Flow::Left}, {"BT", Flow::Up}};
        page_.flow = flows.value(root["rankdir"].toUpper(), Flow::Down);
        page_.title = textOf(root, "label").plain().simplified();
        page_.name = page_.title.isEmpty() ? FileText::tr("Page %1").arg(1) : page_.title;
        if (const auto background = colourIn(root, "bgcolor"); background && !background->none)
            page_.background = background;
        addClusters(graph_, std::nullopt);
        QList<Agedge_t*> edges;
        for (Agnode_t* node = agfstnode(graph_); node; node = agnxtnode(graph_, node)) {
            addNode(node);
            for (Agedge_t* edge = agfstout(graph_, node); edge; edge = agnxtout(graph_, edge))
                edges.append(edge);
        }
        context_.countItems(edges.size());
        std::ranges::sort(edges, {}, [](Agedge_t* edge) -> unsigned { return AGSEQ(edge); });
        for (Agedge_t* edge : std::as_const(edges))
            addEdge(edge);
        page_.shapes.removeIf([&](const Shape& shape) { return unusedInvisible_.contains(shape.id); });
        hints_.hiddenLinks.removeIf([&](const auto& link) {
            return unusedInvisible_.contains(link.first) || unusedInvisible_.contains(link.second);
        });
        nameConnectorsByEnds(page_.connectors);
        applyDefaultLook(page_);
        // Lines that share a trunk would read both ways without arrowheads, and could not be traced in a
        // dense graph of one colour.
        page_.trunks =
            agisdirected(graph_) && (agnedges(graph_) <= 2 * agnnodes(graph_) || colourBySource(page_));
        return {.diagram = {.pages = {page_}}, .unplaced = {hints_}};
    }

private:
    [[nodiscard]] QHash<QChar, QString> namesFor(DotObject item) const {
        QHash<QChar, QString> names{{u'G', DotObject{agraphof(item.object)}.name()}};
        if (AGTYPE(item.object) == AGNODE)
            names.insert(u'N', item.name());
        if (auto* edge = static_cast<Agedge_t*>(item.object); AGTYPE(item.object) >= AGOUTEDGE) {
            names.insert(u'T', DotObject{agtail(edge)}.name());
            names.insert(u'H', DotObject{aghead(edge)}.name());
            names.insert(u'E', names[u'T'] + (agisdirected(graph_) ? "->" : "--") + names[u'H']);
        }
        return names;
    }

    StyledText textOf(DotObject item, const char* key) {
        const QString value = item[key];
        if (value.isEmpty())
            return {};
        StyledText text = item.isHtml(key) ? dot::htmlLabel(value)
                                           : StyledText::fromPlain(dot::plainLabel(value, namesFor(item)));
        context_.countInflated(std::max(value.size(), text.plain().size())); // A default is every node's.
        return text;
    }

    std::optional<Colour> colourIn(DotObject item, const char* key) {
        const QString value = item[key];
        const auto colour = value.isEmpty() ? std::nullopt : dot::colourOf(value);
        if (!value.isEmpty() && !colour)
            context_.approximate(FileText::tr("colours of other schemes left out"));
        return colour;
    }

    /// What nodes, clusters and edges have alike.
    template <PageItem Item>
    void readLook(DotObject object, Item& item) {
        Style style = *item.style;
        style.stroke = colourIn(object, "color");
        style.fontColor = colourIn(object, "fontcolor");
        if (object.hasStyle(u"dashed") || object.hasStyle(u"dotted"))
            style.dash = object.hasStyle(u"dashed") ? Dash::Dashed : Dash::Dotted;
        if (const double width = object["penwidth"].toDouble(); width > 0 || object.hasStyle(u"bold"))
            style.strokeWidth = quantized(width > 0 ? std::min(width, limits::strokeWidth) : 2.5);
        // Generated graphs ask for type that is too small to read, so only larger type is kept.
        if (const double size = object["fontsize"].toDouble(); size > defaultLookFontSize)
            style.fontSize = quantized(std::min(size, limits::fontSize));
        item.style = style;
        item.extras = Extras{.link = textOf(object, object["URL"].isEmpty() ? "href" : "URL").plain(),
                             .tooltip = textOf(object, "tooltip").plain()};
    }

    Shape shapeOf(DotObject object, Kind kind, const std::optional<QString>& parent) {
        context_.countItems();
        Shape shape{
            .id = ids_.take(object.name()), .kind = kind, .box = {{}, defaultSize(kind)}, .parent = parent};
        shapeIds_.insert(object.object, shape.id);
        readLook(object, shape);
        if (object.hasStyle(u"filled")) {
            const auto fill = colourIn(object, "fillcolor");
            shape.style.edit().fill = fill.value_or(shape.style->stroke.value_or(Colour{0xd3d3d3}));
        }
        return shape;
    }

    /// A node belongs to the first cluster that holds it, and to the innermost of those.
    void addClusters(Agraph_t* graph, const std::optional<QString>& parent) {
        QList<Agraph_t*> subgraphs;
        for (Agraph_t* subgraph = agfstsubg(graph); subgraph; subgraph = agnxtsubg(subgraph))
            subgraphs.append(subgraph);
        std::ranges::sort(subgraphs, {}, [](Agraph_t* subgraph) -> unsigned { return AGSEQ(subgraph); });
        for (Agraph_t* subgraph : std::as_const(subgraphs)) {
            const DotObject cluster{subgraph};
            const bool isCluster =
                cluster.name().startsWith(u"cluster", Qt::CaseInsensitive) || cluster.isTrue("cluster");
            if (!isCluster || cluster.hasStyle(u"invis") || agnnodes(subgraph) == 0) {
                addClusters(subgraph, parent);
                continue;
            }
            Shape shape = shapeOf(cluster, Kind::Container, parent);
            shape.box.setSize({120, 80});
            storeText(textOf(cluster, "label"), shape.label, shape.styled);
            if (const auto background = colourIn(cluster, "bgcolor"); background && !shape.style->fill)
                shape.style.edit().fill = background;
            page_.shapes.append(shape);
            clusters_.insert(cluster.name(), subgraph);
            addClusters(subgraph, shape.id);
            for (Agnode_t* node = agfstnode(subgraph); node; node = agnxtnode(subgraph, node))
                if (!parents_.contains(node))
                    parents_.insert(node, shape.id);
        }
    }

    Kind kindOf(DotObject node) {
        const QString name = node["shape"];
        // Graphviz's ellipse takes much room, and is needed only where shapes are told apart.
        const Kind usual = node.raw("shape") ? Kind::Ellipse : Kind::Rounded;
        const std::optional<Kind> kind = name.isEmpty() ? usual : dot::kindOfShape(name);
        if (!kind)
            context_.approximate(FileText::tr("other shapes drawn as plain ones"));
        return kind == Kind::Process && node.hasStyle(u"rounded") ? Kind::Rounded
                                                                  : kind.value_or(Kind::Process);
    }

    void addNode(Agnode_t* object) {
        const DotObject node{object};
        context_.advance(0.5 + 0.5 * static_cast<double>(shapeIds_.size()) / agnnodes(graph_));
        Shape shape =
            shapeOf(node, node.hasStyle(u"invis") ? Kind::Junction : kindOf(node), parents_.value(object));
        // One heavier line stands for several outlines.
        const int outlines = node["shape"] == u"doubleoctagon"   ? 2
                             : node["shape"] == u"tripleoctagon" ? 3
                                                                 : std::min(node["peripheries"].toInt(), 4);
        if (outlines > 1) {
            shape.style.edit().strokeWidth = 2 * outlines - 0.5;
            context_.approximate(FileText::tr("several outlines drawn as one heavy line"));
        }
        if (node["shape"] == u"circle")
            shape.box.setSize({60, 60});
        if (node.hasStyle(u"invis")) {
            shape.style = Style{.fill = noColour, .stroke = noColour};
            unusedInvisible_.insert(shape.id);
        } else if (shape.kind != Kind::Junction) {
            readLabel(node, shape);
        }
        page_.shapes.append(shape);
    }

    void readLabel(DotObject node, Shape& shape) {
        const QString label = node["label"];
        std::optional<dot::Fields> fields;
        if (node.isHtml("label"))
            fields = dot::tableFields(label);
        else if (node["shape"].endsWith(u"record"))
            fields = dot::recordFields(label, namesFor(node));
        if (!fields) {
            storeText(textOf(node, "label"), shape.label, shape.styled);
        } else {
            context_.countInflated(label.size());
            context_.countDetails(fields->rows.size());
            shape.label = fields->title;
            shape.rows = fields->rows;
            ports_.insert(node.object, fields->rowOfPort);
        }
        if (!shape.rows.isEmpty()) {
            shape.kind = Kind::Table;
            shape.box.setSize(defaultSize(shape.kind));
        } else if (label.endsWith(u"\\l") || label.endsWith(u"\\l}")) {
            shape.style.edit().align = Align::Left;
        }
    }

    End endOf(Agnode_t* node, Agnode_t* other, const QString& port, const QString& clusterName) {
        Agraph_t* cluster = DotObject{graph_}.isTrue("compound") ? clusters_.value(clusterName) : nullptr;
        if (cluster && agcontains(cluster, node) &&
            (!agcontains(cluster, other) || DotObject{node}.hasStyle(u"invis")))
            return {.shape = shapeIds_[cluster]};
        End end{.shape = shapeIds_[node]};
        unusedInvisible_.remove(*end.shape);
        const QHash<QString, QString> rows = ports_.value(node);
        for (const QString& name : {port.section(u':', 0, -2), port}) // A compass point may follow.
            if (rows.contains(name))
                end.row = rows[name];
        return end;
    }

    void addEdge(Agedge_t* object) {
        const DotObject edge{object};
        context_.advance(1);
        if (edge.hasStyle(u"invis")) {
            if (edge["constraint"].isEmpty() || edge.isTrue("constraint"))
                hints_.hiddenLinks.append({shapeIds_[agtail(object)], shapeIds_[aghead(object)]});
            return;
        }
        Connector connector{.from = endOf(agtail(object), aghead(object), edge["tailport"], edge["ltail"]),
                            .to = endOf(aghead(object), agtail(object), edge["headport"], edge["lhead"])};
        readLook(edge, connector);
        const QString direction = !edge["dir"].isEmpty() ? edge["dir"]
                                  : agisdirected(graph_) ? "forward"
                                                         : "none";
        const auto arrow = [&](const char* key, QStringView oneWay) {
            return direction == oneWay || direction == u"both" ? dot::arrowOfName(edge[key]) : Arrow::None;
        };
        if (const Arrow head = arrow("arrowhead", u"forward"); head != Arrow::Filled)
            connector.style.edit().endArrow = head;
        if (const Arrow tail = arrow("arrowtail", u"back"); tail != Arrow::None)
            connector.style.edit().startArrow = tail;
        for (const std::string_view key : {"label", "xlabel", "taillabel", "headlabel"}) {
            Label label;
            storeText(textOf(edge, key.data()), label.text, label.styled);
            if (key == "taillabel" || key == "headlabel")
                placeAtEnd(label, key == "taillabel");
            if (!label.text.isEmpty())
                connector.labels.append(label);
        }
        page_.connectors.append(connector);
    }

    Agraph_t* graph_;
    ReadContext& context_;
    Page page_;
    LayoutHints hints_;
    IdPool ids_;
    QHash<void*, QString> shapeIds_;
    QHash<void*, std::optional<QString>> parents_;
    QHash<void*, QHash<QString, QString>> ports_;
    QHash<QString, Agraph_t*> clusters_;
    QSet<QString> unusedInvisible_; ///< An invisible node stays only if a visible edge ends at it.
};

} // namespace

bool isDot(const QByteArray& utf8) {
    static const QRegularExpression header(
        R"(\A(?<gap>(?:\s++|(?://|#)[^\n]*+|/\*(?s:.*?)\*/)*+)(?:strict\b(?&gap))?(?:di)?graph\b(?&gap))"
        R"((?:"(?:[^"\\]++|\\.)*+"|[\w.[:^ascii:]-]*+)(?&gap)\{)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype enough = 100'000;
    return QString::fromLatin1(utf8.left(enough)).contains(header);
}

QByteArray withDotCharsetApplied(const QByteArray& bytes) {
    static const QRegularExpression latin1(R"(\bcharset\s*+=\s*+"?(?:latin-?1|l1|iso[-_]?8859-1)\b)",
                                           QRegularExpression::CaseInsensitiveOption);
    const bool declared = !bytes.isValidUtf8() && isDot(bytes) && QString::fromLatin1(bytes).contains(latin1);
    return declared ? QString::fromLatin1(bytes).toUtf8() : bytes;
}

Loaded readDot(const QByteArray& utf8, ReadContext& context) {
    context.countPage();
    const QByteArray text = firstGraphIn(QString::fromUtf8(utf8), context).toUtf8();
    static std::mutex library; // It keeps its state in globals.
    const std::scoped_lock lock(library);
    agattr(nullptr, AGNODE, const_cast<char*>("label"), const_cast<char*>("\\N"));
    const GraphvizGraph graph = parseGraph(text, context);
    return DotReader(graph.get(), context).read();
}

} // namespace elbowroom
