#include "formats/mermaid/parser.h"

#include "formats/mermaid/chart_builder.h"
#include "formats/mermaid/label_syntax.h"
#include "formats/mermaid/link_syntax.h"
#include "formats/reading.h"

#include <QRegularExpression>

namespace elbowroom::mermaid {
namespace {

std::optional<Flow> flowNamed(QStringView name) {
    static const QHash<QString, std::optional<Flow>> flows{
        {"TB", Flow::Down}, {"TD", Flow::Down}, {"BR", Flow::Down}, {"V", Flow::Down},  {"LR", Flow::Right},
        {">", Flow::Right}, {"BT", Flow::Up},   {"^", Flow::Up},    {"RL", Flow::Left}, {"<", Flow::Left}};
    return flows.value(name.toString().toUpper());
}

bool namesOtherDiagram(const QString& word) {
    static const QRegularExpression others(
        R"(^(\w+Diagram(-v2)?|[\w-]+-beta|C4\w+|gantt|pie|journey|gitGraph|mindmap|timeline|quadrantChart|)"
        R"(requirement|zenuml|sankey|xychart|block|packet|kanban|architecture|radar|treemap|info)$)");
    return others.match(word).hasMatch();
}

class ChartParser {
public:
    ChartParser(const QString& text, qint64 firstLine, Reading& reading)
        : scanner_(text, firstLine), reading_(reading), builder_(reading) {}

    Chart parse() {
        readFrontMatter();
        readHeader();
        for (scanner_.skipBlanks(); !scanner_.atEnd(); scanner_.skipBlanks()) {
            reading_.advance(scanner_.share());
            if (!scanner_.take(u";"))
                readStatement();
        }
        return builder_.finish();
    }

private:
    void readFrontMatter() {
        scanner_.skipBlanks();
        if (!scanner_.take(u"---"))
            return;
        const qsizetype indent = scanner_.position() - 3 - (scanner_.since(0).lastIndexOf(u'\n') + 1);
        for (scanner_.takeUntil(u"\n"); scanner_.take(u"\n");) {
            const QStringView line = scanner_.takeUntil(u"\n");
            if (line.trimmed() == u"---")
                return;
            if (line.indexOf(u"title:") == indent)
                builder_.chart().title = yamlScalar(line.sliced(indent + 6));
        }
        throw NotAFlowchart(FileText::tr("the front matter is never closed by \"---\""), scanner_.line());
    }

    void readHeader() {
        scanner_.skipBlanks();
        const QString word = scanner_.takeUntil(u" \t\n;:").toString();
        builder_.chart().lanes = word == u"swimlane-beta";
        if (!builder_.chart().lanes && namesOtherDiagram(word))
            throw NotAFlowchart(
                FileText::tr("this is a Mermaid %1, and only flowcharts can be read").arg(cited(word)),
                scanner_.line());
        if (!builder_.chart().lanes && word != u"flowchart" && word != u"graph" && word != u"flowchart-elk") {
            throw NotAFlowchart(
                FileText::tr("this is not an Elbowroom, draw.io or Mermaid diagram: it starts with %1")
                    .arg(cited(word)),
                scanner_.line());
        }
        scanner_.skipSpaces();
        if (!scanner_.atStatementEnd())
            builder_.chart().flow = takeFlow();
    }

    Flow takeFlow() {
        const qsizetype start = scanner_.position();
        if (const auto flow = flowNamed(scanner_.takeUntil(u" \t\n;%")))
            return *flow;
        scanner_.moveTo(start);
        scanner_.expect(FileText::tr("a direction (TD, LR, BT or RL)"));
    }

    void readStatement() {
        const qsizetype start = scanner_.position();
        const QStringView word = scanner_.takeId();
        const bool alone = scanner_.peek().isSpace() || scanner_.atStatementEnd();
        scanner_.skipSpaces();
        // A node may be called "style" or "direction", as long as nothing that could be an operand follows.
        const bool hasOperand =
            alone && !scanner_.atStatementEnd() && !QStringView(u"-=~&<[({").contains(scanner_.peek());
        if (word == u"end" && alone)
            closeSubgraph();
        else if (word == u"subgraph" && alone)
            openSubgraph(start + word.size());
        else if (word.startsWith(u"accTitle") || word.startsWith(u"accDescr"))
            skipDescription(start);
        else if (!hasOperand || !readKeywordStatement(word))
            readLinkChain(start);
    }

    bool readKeywordStatement(QStringView keyword) {
        if (keyword == u"direction") {
            builder_.setSubgraphFlow(takeFlow());
        } else if (keyword == u"style") {
            const QString id = takeName();
            builder_.addCss(id, takeCss());
        } else if (keyword == u"classDef") {
            const QStringList names = takeNames();
            const QString css = takeCss();
            reading_.countInflated(names.size() * css.size());
            for (const QString& name : names)
                builder_.chart().classCss[name] += css;
        } else if (keyword == u"class") {
            const QStringList ids = takeNames();
            builder_.addClass(ids, takeName());
        } else if (keyword == u"linkStyle") {
            readLinkStyle();
        } else if (keyword == u"click") {
            skipClick();
        } else {
            return false;
        }
        return true;
    }

    QString takeName() {
        const QStringView name = scanner_.takeId();
        if (name.isEmpty())
            scanner_.expect(FileText::tr("a name"));
        reading_.countDetails();
        scanner_.skipSpaces();
        return name.toString();
    }

    QStringList takeNames() {
        QString names = takeName();
        while (names.endsWith(u','))
            names += takeName();
        reading_.countDetails(names.count(u','));
        return names.split(u',', Qt::SkipEmptyParts);
    }

    /// With a comma at the end, so that more can be added.
    QString takeCss() { return scanner_.takeUntil(u"\n;").toString() + u','; }

    void readLinkStyle() {
        const QStringList numbers = takeNames();
        if (scanner_.take(u"interpolate")) {
            scanner_.skipSpaces();
            takeName();
        }
        const QString css = takeCss();
        for (const QString& number : numbers) {
            bool valid = false;
            const qsizetype index = number.toUInt(&valid);
            if (number == u"default")
                builder_.chart().defaultLinkCss = css;
            else if (valid && index < builder_.chart().links.size())
                builder_.chart().links[index].css = css;
            else
                reading_.warn(FileText::tr("line %1: there is no link %2 to style")
                                  .arg(QString::number(scanner_.line()), cited(number)));
        }
    }

    void skipClick() {
        reading_.approximate(FileText::tr("links and tooltips left out"));
        for (scanner_.takeUntil(u"\"\n;"); scanner_.peek() == u'"'; scanner_.takeUntil(u"\"\n;"))
            takeQuoted(scanner_);
    }

    void skipDescription(qsizetype start) {
        scanner_.moveTo(start + QStringView(u"accTitle").size());
        scanner_.skipSpaces();
        if (scanner_.peek() != u':' && scanner_.peek() != u'{') {
            readLinkChain(start);
            return;
        }
        reading_.approximate(FileText::tr("accessible titles and descriptions left out"));
        scanner_.takeUntil(scanner_.peek() == u':' ? u"\n" : u"}");
        scanner_.advance();
    }

    void openSubgraph(qsizetype afterKeyword) {
        Subgraph subgraph{.line = scanner_.line()};
        const bool padded = scanner_.position() > afterKeyword + 1;
        Markup name = scanner_.peek() == u'"' ? takeQuoted(scanner_) : Markup();
        const qsizetype start = scanner_.position();
        while (!scanner_.atStatementEnd() && scanner_.peek() != u'[')
            scanner_.advance();
        name.text += scanner_.since(start);
        if (scanner_.take(u"[")) {
            const auto title = takeEnclosed(scanner_, {u"]"});
            if (!title) {
                scanner_.moveTo(start);
                scanner_.fail(FileText::tr("%1 is never closed").arg(cited(u"[")));
            }
            subgraph.title = title->first.plain();
            subgraph.id = name.text.trimmed();
        } else {
            subgraph.title = name.plain();
            // To Mermaid any extra space, even around a single word, makes it a title and no id.
            if (!padded && std::ranges::none_of(std::as_const(name.text),
                                                [](QChar character) { return character.isSpace(); }))
                subgraph.id = name.text;
        }
        if (scanner_.take(u":::"))
            builder_.addClass({subgraph.id}, takeName());
        builder_.openSubgraph(subgraph);
    }

    void closeSubgraph() {
        if (!builder_.closeSubgraph())
            scanner_.fail(FileText::tr("\"end\" has no subgraph to close"));
    }

    void readLinkChain(qsizetype start) {
        scanner_.moveTo(start);
        QStringList sources = takeNodes();
        while (auto link = takeLink(scanner_, reading_)) {
            const qsizetype afterLink = scanner_.position();
            scanner_.skipBlanks();
            if (scanner_.atEnd())
                scanner_.moveTo(afterLink);
            const QStringList targets = takeNodes();
            builder_.addLinks(*link, sources, targets);
            sources = targets;
        }
        if (!scanner_.atStatementEnd())
            scanner_.expect(FileText::tr("an arrow or the end of the statement"));
    }

    QStringList takeNodes() {
        QStringList ids{takeNode()};
        while (scanner_.take(u"&")) {
            scanner_.skipBlanks();
            ids.append(takeNode());
        }
        return ids;
    }

    QString takeNode() {
        const QString id = scanner_.takeId().toString();
        if (id.isEmpty())
            scanner_.expect(FileText::tr("a node"));
        reading_.countDetails();
        reading_.advance(scanner_.share());
        Node ofLink; // Takes whatever is said of a link's id, which makes no node.
        Node& target = scanner_.peek() == u'@' && builder_.namesLink(id) ? ofLink : builder_.mention(id);
        scanner_.skipSpaces();
        if (const auto brackets = takeBrackets(scanner_)) {
            target.shape = brackets->shape;
            setLabel(target, brackets->label);
        }
        while (scanner_.peek() == u':' || scanner_.peek() == u'@') {
            if (scanner_.take(u":::"))
                target.classes.append(takeName());
            else if (scanner_.take(u"@{"))
                applyProperties(takeProperties(scanner_), target);
            else
                break;
        }
        scanner_.skipSpaces();
        return id;
    }

    void setLabel(Node& target, const Markup& label) {
        if (label.text.contains(u":fa-"))
            reading_.approximate(FileText::tr("icons and images left out"));
        if (!target.isSubgraph)
            target.label = label.plain();
    }

    void applyProperties(const QHash<QString, QString>& properties, Node& target) {
        target.shape = properties.value("shape", target.shape);
        if (const QString label = properties.value("label"); !label.isEmpty()) {
            const QString type = properties.value("labelType");
            setLabel(target, {label, type != u"text" && type != u"string"});
        }
        if (properties.contains("icon") || properties.contains("img")) {
            reading_.approximate(FileText::tr("icons and images left out"));
            if (properties.value("label").isEmpty() && target.label == target.id)
                target.label.clear();
        }
    }

    Scanner scanner_;
    Reading& reading_;
    ChartBuilder builder_;
};

} // namespace

Chart parseChart(const QString& text, qint64 firstLine, Reading& reading) {
    return ChartParser(text, firstLine, reading).parse();
}

} // namespace elbowroom::mermaid
