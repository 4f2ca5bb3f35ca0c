#include "io/formats/colour_text.h"
#include "io/formats/dot/dot.h"
#include "io/formats/dot/dot_values.h"
#include "io/formats/ids.h"
#include "model/default_look.h"
#include "model/end_labels.h"
#include "model/resolved_style.h"
#include "model/table.h"
#include "model/visibility.h"

#include <QRegularExpression>
#include <QSet>

namespace elbowroom {
namespace {

QString dotString(QString text) {
    return u'"' + text.remove(QChar(0)).replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'\n', "\\n") +
           u'"';
}

/// The attributes of one statement.
class DotAttributes {
public:
    void add(const char* key, const QString& value) {
        if (!value.isEmpty())
            addAsWritten(key, dotString(value));
    }

    /// Graphviz looks for entities in text.
    void addText(const char* key, QString text) {
        static const QRegularExpression entity(R"(&(?=#?\w++;))");
        add(key, text.replace(entity, "&amp;"));
    }

    void addAsWritten(const char* key, const QString& value) { pairs_.append(key + (u'=' + value)); }

    void addLook(const Style& style, const Extras& extras, QStringList words) {
        const auto addColour = [&](const char* key, std::optional<Colour> colour) {
            if (colour)
                add(key, colour->none ? "transparent" : colourText(*colour));
        };
        addColour("fillcolor", style.fill);
        addColour("color", style.stroke);
        addColour("fontcolor", style.fontColor);
        if (style.fill)
            words.append("filled");
        if (style.dash.value_or(Dash::Solid) != Dash::Solid)
            words.append(style.dash == Dash::Dashed ? "dashed" : "dotted");
        add("style", words.join(u','));
        add("penwidth", style.strokeWidth ? QString::number(*style.strokeWidth) : QString());
        add("fontsize", style.fontSize ? QString::number(*style.fontSize) : QString());
        addText("URL", extras.link);
        addText("tooltip", extras.tooltip);
    }

    [[nodiscard]] QString list() const {
        return pairs_.isEmpty() ? QString() : " [" + pairs_.join(", ") + u']';
    }

private:
    QStringList pairs_;
};

class DotWriter {
public:
    explicit DotWriter(const Page& page) : page_(withoutDefaultLook(shownPage(page))) {
        page_.connectors.removeIf([](const Connector& edge) { return !edge.from.shape || !edge.to.shape; });
        for (const Connector& edge : std::as_const(page_.connectors))
            linked_ << *edge.from.shape << *edge.to.shape;
        for (const Shape& shape : std::as_const(page_.shapes))
            ids_.reserve(shape.id);
        for (const Shape& shape : std::as_const(page_.shapes))
            members_[shape.parent ? u'/' + *shape.parent : QString()].append(&shape);
    }

    QByteArray write() {
        DotAttributes graph;
        graph.add("rankdir", std::array{"TB", "LR", "BT", "RL"}.at(
                                 static_cast<std::size_t>(page_.flow.value_or(Flow::Down))));
        graph.add("compound", "true");
        graph.addText("label", page_.title);
        graph.add("labelloc", "t");
        lines_ = {"digraph {", "    graph" + graph.list(), "    node [fontname=\"Helvetica\"]",
                  "    edge [fontname=\"Helvetica\"]"};
        for (const Shape* shape : members_.value({}))
            addShape(*shape, "    ");
        for (const Connector& connector : std::as_const(page_.connectors))
            addEdge(connector);
        return (lines_.join(u'\n') + "\n}\n").toUtf8();
    }

private:
    static QString tableLabel(const Shape& table) {
        const auto html = [](const QString& text) {
            return text.toHtmlEscaped().remove(QChar(0)).replace(u'\n', "<br/>");
        };
        QString label =
            QStringLiteral(R"(<<table border="0" cellborder="1" cellspacing="0"><tr><td colspan="%1">)")
                .arg(columnCount(table)) +
            html(table.label) + "</td></tr>";
        for (const TableRow& row : table.rows) {
            label += "<tr><td align=\"left\" port=\"" + portOf(row.id) + "\">" + html(row.cells.value(0));
            for (const QString& cell : row.cells.mid(1))
                label += "</td><td align=\"left\">" + html(cell);
            label += "</td></tr>";
        }
        return label + "</table>>";
    }

    static QString portOf(QString row) {
        static const QRegularExpression unsafe(R"([^\p{L}\d_ -])");
        return row.replace(unsafe, "_");
    }

    void addShape(const Shape& shape, const QString& indent) {
        const QList<const Shape*> members = members_.value(u'/' + shape.id);
        const bool cluster = shape.kind == Kind::Container && !members.isEmpty() &&
                             (!shape.group || linked_.contains(shape.id));
        DotAttributes attributes;
        if (!cluster)
            attributes.add("shape", shape.rows.isEmpty() ? dot::shapeOfKind(shape.kind) : "plain");
        if (!cluster && !shape.rows.isEmpty())
            attributes.addAsWritten("label", tableLabel(shape));
        else if (shape.label.isEmpty())
            attributes.addAsWritten("label", "\"\"");
        else
            attributes.addText("label", shape.label);
        const bool rounded = shape.kind == Kind::Rounded || shape.kind == Kind::Terminator;
        attributes.addLook(*shape.style, *shape.extras, rounded ? QStringList{"rounded"} : QStringList());
        if (cluster)
            openCluster(shape, attributes, indent);
        else if (!shape.group || linked_.contains(shape.id))
            lines_.append(indent + dotString(shape.id) + attributes.list());
        for (const Shape* member : members)
            addShape(*member, cluster ? indent + "    " : indent);
        if (cluster)
            lines_.append(indent + u'}');
    }

    /// An edge cannot end at a cluster, only at a node within it, so a linked cluster gets an unseen one.
    void openCluster(const Shape& shape, const DotAttributes& attributes, const QString& indent) {
        const QString name = shape.id.startsWith(u"cluster") ? shape.id : ids_.take("cluster_" + shape.id);
        clusters_.insert(shape.id, name);
        lines_ << indent + "subgraph " + dotString(name) + " {" << indent + "    graph" + attributes.list();
        if (linked_.contains(shape.id))
            lines_.append(indent + "    " + dotString(shape.id) + " [shape=point, style=invis]");
    }

    void addEdge(const Connector& connector) {
        const ResolvedStyle look = resolvedStyle(connector);
        const PlacedTexts texts(connector);
        DotAttributes attributes;
        attributes.addText("label", texts.middle);
        attributes.addText("taillabel", texts.start);
        attributes.addText("headlabel", texts.end);
        if (look.startArrow != Arrow::None) {
            attributes.add("dir", "both");
            attributes.add("arrowtail", dot::nameOfArrow(look.startArrow));
        }
        if (look.endArrow != Arrow::Filled)
            attributes.add("arrowhead", dot::nameOfArrow(look.endArrow));
        attributes.add("ltail", clusters_.value(*connector.from.shape));
        attributes.add("lhead", clusters_.value(*connector.to.shape));
        Style style = *connector.style;
        style.fill.reset();
        attributes.addLook(style, *connector.extras, {});
        const auto endText = [](const End& end) -> QString {
            return dotString(*end.shape) + (end.row ? u':' + dotString(portOf(*end.row)) : QString());
        };
        lines_.append("    " + endText(connector.from) + " -> " + endText(connector.to) + attributes.list());
    }

    Page page_;
    QSet<QString> linked_;
    IdPool ids_;
    QHash<QString, QList<const Shape*>> members_; ///< By a slash and the parent's id, or by "" for none.
    QHash<QString, QString> clusters_;
    QStringList lines_;
};

} // namespace

QByteArray writeDot(const Page& page) {
    return DotWriter(page).write();
}

} // namespace elbowroom
