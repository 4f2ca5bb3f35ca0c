#include "formats/mermaid/mermaid_writer.h"

#include "formats/colour_text.h"
#include "formats/json_text.h"
#include "model/look.h"
#include "model/names.h"

#include <QRegularExpression>
#include <QSet>

namespace elbowroom {
namespace {

/// Whether some version of Mermaid could take the character for HTML, Markdown, an icon, a formula or
/// a directive, given its neighbours.
bool couldBeMarkup(QChar before, QChar character, QChar after) {
    switch (character.unicode()) {
    case u'_': return !before.isLetterOrNumber() || !after.isLetterOrNumber();
    case u'$':
    case u'%': return after == character;
    case u'&':
    case u':':
    case u'<':
    case u'*': return !after.isSpace() || (character == u'*' && !before.isSpace());
    default: return character < u' ' || QStringView(u"#\\`").contains(character);
    }
}

/// In quotes, with entities for whatever could be markup.
QString mermaidLabel(const QString& text) {
    const QString padded = u' ' + text + u' ';
    QString result;
    for (qsizetype i = 1; i <= text.size(); ++i) {
        const QChar character = padded[i];
        if (character == u'\n')
            result += "<br>";
        else if (character == u'"')
            result += "#quot;";
        else if (couldBeMarkup(padded[i - 1], character, padded[i + 1] == u'\n' ? u'<' : padded[i + 1]))
            result += u'#' + QString::number(character.unicode()) + u';';
        else
            result += character;
    }
    // Mermaid takes any line with these words for a statement.
    static const QRegularExpression directionStatement(R"((?<=direction)\s(?=\s*(TB|TD|BT|LR|RL)))");
    return u'"' + (result.isEmpty() ? " " : result.replace(directionStatement, "#32;")) + u'"';
}

QString nodeText(const Shape& shape) {
    // In the order of Kind.
    constexpr std::array forms{"[%1]",
                               "(%1)",
                               "([%1])",
                               "{%1}",
                               "[/%1/]",
                               "@{ shape: doc, label: %1 }",
                               "[[%1]]",
                               "[(%1)]",
                               "{{%1}}",
                               "((%1))",
                               "@{ shape: notch-rect, label: %1 }",
                               "@{ shape: text, label: %1 }",
                               "[%1]"};
    static_assert(forms.size() == namesOf<Kind>.size());
    return QString(forms.at(static_cast<std::size_t>(shape.kind))).arg(mermaidLabel(shape.label));
}

QString cssOf(const Style& style, bool withFill) {
    QStringList parts;
    const auto addColour = [&](const char* name, const std::optional<Colour>& colour) {
        if (colour)
            parts.append(name + colourText(*colour));
    };
    addColour("fill:", withFill ? style.fill : std::nullopt);
    addColour("stroke:", style.stroke);
    addColour("color:", style.fontColor);
    if (withFill && style.strokeWidth)
        parts.append("stroke-width:" + numberText(*style.strokeWidth) + "px");
    if (withFill && style.dash.value_or(Dash::Solid) != Dash::Solid)
        parts.append("stroke-dasharray:5 5");
    return parts.join(u',');
}

QChar markOf(Arrow arrow) {
    if (arrow == Arrow::Circle || arrow == Arrow::HollowCircle)
        return u'o';
    return arrow == Arrow::Cross ? u'x' : u'>';
}

QString arrowText(const Look& look) {
    const bool dotted = look.dash != Dash::Solid;
    const QString shaft = dotted ? "-.-" : look.strokeWidth >= 3 ? "==" : "--";
    if (look.endArrow == Arrow::None)
        return dotted ? shaft : shaft + shaft[0];
    const QChar head = markOf(look.endArrow);
    const QString tail = look.startArrow == Arrow::None ? QString() : head == u'>' ? "<" : QString(head);
    return tail + shaft + head;
}

QString directionWord(Flow flow) {
    return std::array{"TD", "LR", "BT", "RL"}.at(static_cast<std::size_t>(flow));
}

class ChartWriter {
public:
    explicit ChartWriter(const Page& page) : page_(page) {
        for (const Shape& shape : page.shapes)
            shapes_.insert(shape.id, &shape);
        for (const Connector& connector : page.connectors) {
            if (shapeAt(connector.from) && shapeAt(connector.to)) {
                links_.append(&connector);
                linked_ << *connector.from.shape << *connector.to.shape;
            }
        }
        for (const Shape& shape : page.shapes) {
            if (isWritten(shape))
                members_[subgraphAround(shape)].append(&shape);
        }
    }

    QString write() {
        static const QRegularExpression untitled(R"(^(Page[ -]?\d+)?$)");
        if (!untitled.match(page_.name).hasMatch())
            text_ += "---\ntitle: " + jsonString(page_.name) + "\n---\n";
        text_ += "flowchart " + direction() + u'\n';
        writeMembers(nullptr, 1);
        for (qsizetype i = 0; i < links_.size(); ++i)
            writeLink(*links_[i], i);
        return text_ + styles_;
    }

private:
    [[nodiscard]] const Shape* shapeAt(const End& end) const {
        return end.shape ? shapes_.value(*end.shape) : nullptr;
    }
    [[nodiscard]] bool isWritten(const Shape& shape) const {
        return !shape.group || linked_.contains(shape.id);
    }

    [[nodiscard]] const Shape* subgraphAround(const Shape& shape) const {
        const Shape* parent = shape.parent ? shapes_.value(*shape.parent) : nullptr;
        return !parent || (parent->kind == Kind::Container && isWritten(*parent)) ? parent
                                                                                  : subgraphAround(*parent);
    }

    /// The page's flow, or else the way that most connectors lead.
    [[nodiscard]] QString direction() const {
        if (page_.flow)
            return directionWord(*page_.flow);
        QPoint votes;
        for (const Connector* link : links_) {
            const QRectF from = shapeAt(link->from)->box;
            const QRectF to = shapeAt(link->to)->box;
            votes += QPoint(int{to.left() >= from.right()} - int{to.right() <= from.left()},
                            int{to.top() >= from.bottom()} - int{to.bottom() <= from.top()});
        }
        if (std::abs(votes.x()) > std::abs(votes.y()))
            return votes.x() > 0 ? "LR" : "RL";
        return votes.y() >= 0 ? "TD" : "BT";
    }

    /// The shape's own id where Mermaid can take it.
    QString idOf(const Shape& shape) {
        static const QRegularExpression word(R"(^[\p{L}0-9_]++(-[\p{L}0-9_]++)*+\z)");
        // Mermaid also finds a keyword after digits or letters of other scripts.
        static const QRegularExpression keyword(
            R"((?<![A-Za-z_])(end|graph|flowchart|subgraph|style|class|classDef|linkStyle|click|call|href|)"
            R"(default|interpolate|direction|accTitle|accDescr|_self|_blank|_parent|_top)\b)");
        QString& id = ids_[&shape];
        if (id.isNull() && word.match(shape.id).hasMatch() && !shape.id.contains(keyword))
            id = shape.id;
        while (id.isNull() || shapes_.value(id, &shape) != &shape)
            id = "node" + QString::number(++renamed_);
        return id;
    }

    void writeMembers(const Shape* subgraph, int depth) {
        const QString indent(4 * depth, u' ');
        for (const Shape* shape : members_.value(subgraph)) {
            if (shape->kind == Kind::Container) {
                text_ += indent + "subgraph " + idOf(*shape) + u' ' + nodeText(*shape) + u'\n';
                if (shape->flow)
                    text_ += indent + "    direction " + directionWord(*shape->flow) + u'\n';
                writeMembers(shape, depth + 1);
                text_ += indent + "end\n";
            } else {
                text_ += indent + idOf(*shape) + nodeText(*shape) + u'\n';
            }
            if (const QString css = cssOf(shape->style, true); !css.isEmpty())
                styles_ += "    style " + idOf(*shape) + u' ' + css + u'\n';
        }
    }

    void writeLink(const Connector& connector, qsizetype index) {
        Look look = lookOf(connector);
        const Shape* from = shapeAt(connector.from);
        const Shape* to = shapeAt(connector.to);
        if (look.endArrow == Arrow::None &&
            look.startArrow != Arrow::None) { // Mermaid has no backward arrow.
            std::swap(look.startArrow, look.endArrow);
            std::swap(from, to);
        }
        QStringList lines;
        for (const Label& label : connector.labels)
            lines.append(label.text);
        const QString label = lines.join(u'\n').trimmed();
        text_ += "    " + idOf(*from) + u' ' + arrowText(look);
        text_ += (label.isEmpty() ? QString() : u'|' + mermaidLabel(label) + u'|') + u' ' + idOf(*to) + u'\n';
        if (const QString css = cssOf(connector.style, false); !css.isEmpty())
            styles_ += "    linkStyle " + QString::number(index) + u' ' + css + u'\n';
    }

    const Page& page_;
    QHash<QString, const Shape*> shapes_;
    QHash<const Shape*, QList<const Shape*>> members_; ///< Those of null are the outermost.
    QList<const Connector*> links_;
    QSet<QString> linked_;
    QHash<const Shape*, QString> ids_;
    int renamed_ = 0;
    QString text_;
    QString styles_;
};

} // namespace

QByteArray writeMermaid(const Page& page) {
    return ChartWriter(page).write().toUtf8();
}

QByteArray writeMarkdown(const QList<Page>& pages) {
    QByteArrayList blocks;
    for (const Page& page : pages)
        blocks.append("```mermaid\n" + writeMermaid(page) + "```\n");
    return blocks.join('\n');
}

} // namespace elbowroom
