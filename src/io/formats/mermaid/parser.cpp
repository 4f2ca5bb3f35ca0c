#include "io/formats/mermaid/parser.h"

#include "io/formats/mermaid/notation_parser.h"
#include "io/formats/mermaid/syntax.h"
#include "io/formats/mermaid/yaml_keys.h"

#include <QRegularExpression>

namespace elbowroom::mermaid {
namespace {

bool namesOtherDiagram(const QString& word) {
    static const QRegularExpression others(
        R"(^(\w+Diagram(-v2)?|[\w-]+-beta|C4\w+|gantt|pie|journey|gitGraph|mindmap|timeline|quadrantChart|)"
        R"(requirement|zenuml|sankey|xychart|block|packet|kanban|architecture|radar|treemap|info)$)");
    return others.match(word).hasMatch();
}

using Type = Statement::Type;

class ChartParser {
public:
    ChartParser(const QString& text, qint64 firstLine, ReadContext& context)
        : scanner_(text, firstLine),
          context_(context),
          builder_(context),
          notation_(scanner_, builder_, statement_, context) {}

    Chart parse() {
        readDirectives();
        readFrontMatter();
        scanner_.skipBlanks();
        record(&ChartParser::readHeader);
        for (scanner_.skipBlanks(); !scanner_.atEnd(); scanner_.skipBlanks()) {
            context_.advance(scanner_.share());
            if (!scanner_.take(u";"))
                record(&ChartParser::readStatement);
        }
        notation_.finish();
        return builder_.finish();
    }

private:
    /// Reads a statement, and notes how it is written.
    void record(Type (ChartParser::*read)()) {
        context_.countDetails();
        const qsizetype start = scanner_.position();
        statement_ = {.scope = scope_};
        statement_.type = (this->*read)();
        statement_.span = scanner_.spanSince(start);
        builder_.chart().statements.append(std::move(statement_));
    }

    void readFrontMatter() {
        scanner_.skipBlanks();
        if (!scanner_.take(u"---"))
            return;
        const qsizetype indent = scanner_.position() - 3 - (scanner_.since(0).lastIndexOf(u'\n') + 1);
        const qint64 firstLine = scanner_.line() + 1;
        scanner_.takeUntil(u"\n");
        const qsizetype start = scanner_.position() + 1;
        while (scanner_.take(u"\n")) {
            const qsizetype end = scanner_.position();
            const QStringView line = scanner_.takeUntil(u"\n");
            if (line.trimmed() == u"---" && line.indexOf(u'-') <= std::max<qsizetype>(indent, 1)) {
                builder_.chart().frontMatter = {start, end};
                readTitle(scanner_.since(start).first(end - start).toString(), firstLine);
                return;
            }
        }
        throw NotAFlowchart(FileText::tr("the front matter is never closed by \"---\""), scanner_.line());
    }

    void readTitle(const QString& yaml, qint64 firstLine) {
        try {
            const QHash<QString, QString> keys = yamlKeys(yaml, firstLine, context_);
            builder_.chart().title = keys.value("title").trimmed();
            addConfig(keys);
        } catch (const FileError& error) {
            context_.warn(FileText::tr("%1; the front matter was ignored").arg(error.message()));
        }
    }

    /// Mermaid passes over a directive that it cannot read.
    void readDirectives() {
        static const QRegularExpression directive(R"((?s)%%(\{\s*+init.{0,20000}?\})%%)");
        constexpr int most = 16;
        auto matches = directive.globalMatch(scanner_.rest().toString());
        for (int count = 0; count < most && matches.hasNext(); ++count) {
            try {
                addConfig(yamlKeys(matches.next().captured(1).simplified(), 1, context_));
            } catch (const FileError&) {
                context_.approximate(FileText::tr("unreadable directives ignored"));
            }
        }
    }

    /// The settings lie under "config" in the front matter, and under "init" in a directive.
    void addConfig(const QHash<QString, QString>& keys) {
        for (const auto& [key, value] : keys.asKeyValueRange())
            if (key.startsWith(u"config.") || key.startsWith(u"init"))
                builder_.chart().config.insert(key.section(u'.', 1), value);
    }

    Type readHeader() {
        const QString word = scanner_.takeUntil(u" \t\n;:").toString();
        static const QHash<QString, Notation> notations{{"stateDiagram", Notation::State},
                                                        {"stateDiagram-v2", Notation::State},
                                                        {"classDiagram", Notation::Class},
                                                        {"classDiagram-v2", Notation::Class},
                                                        {"erDiagram", Notation::EntityRelationship}};
        builder_.chart().notation = notations.value(word, Notation::Flowchart);
        if (notations.contains(word)) {
            scanner_.skipSpaces();
            if (flowNamed(scanner_.rest().left(scanner_.rest().indexOf(u'\n')).trimmed()))
                builder_.chart().flow = takeFlow();
            return Type::Header;
        }
        builder_.chart().lanes = word == u"swimlane-beta";
        if (!builder_.chart().lanes && namesOtherDiagram(word))
            throw OtherDiagramType(
                FileText::tr(
                    "this is a Mermaid %1, and only flowcharts and state, class and ER diagrams can be read")
                    .arg(quoted(word)),
                scanner_.line());
        if (!builder_.chart().lanes && word != u"flowchart" && word != u"graph" && word != u"flowchart-elk") {
            throw NotAFlowchart(
                FileText::tr("this is not a diagram in a format that Elbowroom reads: it starts with %1")
                    .arg(quoted(word)),
                scanner_.line());
        }
        scanner_.skipSpaces();
        if (!scanner_.atStatementEnd())
            builder_.chart().flow = takeFlow();
        return Type::Header;
    }

    Flow takeFlow() {
        const qsizetype start = scanner_.position();
        const auto flow = flowNamed(scanner_.takeUntil(u" \t\n;%"));
        statement_.value = scanner_.spanSince(start);
        if (flow)
            return *flow;
        scanner_.moveTo(start);
        scanner_.expect(FileText::tr("a direction (TD, LR, BT or RL)"));
    }

    Type readStatement() {
        const qsizetype start = scanner_.position();
        const QStringView word = scanner_.takeId();
        const bool alone = scanner_.peek().isSpace() || scanner_.atStatementEnd();
        scanner_.skipSpaces();
        // A node may be called "style" or "direction", as long as nothing that could be an operand follows.
        const bool hasOperand =
            alone && !scanner_.atStatementEnd() && !QStringView(u"-=~&<[({").contains(scanner_.peek());
        const bool isFlowchart = builder_.chart().notation == Notation::Flowchart;
        if (isFlowchart && word == u"end" && alone)
            return closeSubgraph();
        if (isFlowchart && word == u"subgraph" && alone)
            return openSubgraph(start + word.size());
        if (word == u"accTitle" || word == u"accDescr" || word.startsWith(u"accTitle:") ||
            word.startsWith(u"accDescr:"))
            return readDescription(start);
        if (!isFlowchart)
            return readInNotation(word, hasOperand && scanner_.peek() != u':', start);
        const auto keywordStatement = hasOperand ? readKeywordStatement(word) : std::nullopt;
        return keywordStatement ? *keywordStatement : readLinkChain(start);
    }

    /// The other notations share the statements that style and link their shapes.
    Type readInNotation(QStringView word, bool hasOperand, qsizetype start) {
        const bool ofClasses = builder_.chart().notation == Notation::Class;
        if (hasOperand && word == u"style") {
            const QStringList ids = takeNames();
            const QString css = takeCss();
            context_.countInflated(ids.size() * css.size());
            for (const QString& id : ids)
                builder_.addCss(id, css);
            return Type::Style;
        }
        if (hasOperand && (word == u"click" || (ofClasses && (word == u"link" || word == u"callback"))))
            return readClick(word == u"callback");
        if (hasOperand && (word == u"classDef" || (word == u"class" && !ofClasses)))
            return *readKeywordStatement(word);
        scanner_.moveTo(start);
        const Type type = notation_.readStatement();
        if (type == Type::Subgraph)
            scope_ = builder_.chart().statements.size();
        else if (type == Type::End)
            scope_ = builder_.chart().statements[scope_].scope;
        return type;
    }

    std::optional<Type> readKeywordStatement(QStringView keyword) {
        if (keyword == u"direction") {
            builder_.setSubgraphFlow(takeFlow());
            return Type::Direction;
        }
        if (keyword == u"style") {
            const qsizetype start = scanner_.position();
            const QString id = takeName();
            statement_.groups = {{Mention{id, scanner_.spanSince(start)}}};
            builder_.addCss(id, takeCss());
            return Type::Style;
        }
        if (keyword == u"classDef") {
            const QStringList names = takeNames();
            const QString css = takeCss();
            context_.countInflated(names.size() * css.size());
            for (const QString& name : names)
                builder_.chart().classCss[name] += css;
            return Type::ClassDefinition;
        }
        if (keyword == u"class") {
            const QStringList ids = takeNames();
            builder_.addClass(ids, takeName());
            return Type::Class;
        }
        if (keyword == u"linkStyle")
            return readLinkStyle();
        return keyword == u"click" ? std::optional(readClick()) : std::nullopt;
    }

    QString takeName() {
        const QStringView name = scanner_.takeId();
        if (name.isEmpty())
            scanner_.expect(FileText::tr("a name"));
        context_.countDetails();
        scanner_.skipSpaces();
        return name.toString();
    }

    /// The list that a statement is about.
    QStringList takeNames() {
        QStringList names;
        QList<Mention>& mentions = statement_.groups.emplaceBack();
        for (bool more = true; more;) {
            qsizetype start = scanner_.position();
            const QString run = takeName();
            context_.countDetails(run.count(u','));
            for (const QString& name : run.split(u',')) {
                if (!name.isEmpty()) {
                    names.append(name);
                    mentions.append({name, {start, start + name.size()}});
                }
                start += name.size() + 1;
            }
            more = run.endsWith(u',');
        }
        return names;
    }

    /// With a comma at the end, so that more can be added.
    QString takeCss() {
        const qsizetype start = scanner_.position();
        // People part declarations with semicolons, as in CSS, though to Mermaid one ends the statement.
        static const QRegularExpression moreCss(R"(\A;[ \t]*+[a-z-]++[ \t]*+:(?!:))");
        constexpr qsizetype enough = 40;
        while (!scanner_.atStatementEnd() ||
               (scanner_.peek() == u';' && scanner_.rest().left(enough).toString().contains(moreCss)))
            scanner_.advance();
        statement_.value = scanner_.spanSince(start);
        return scanner_.since(start).toString() + u',';
    }

    Type readLinkStyle() {
        const QStringList numbers = takeNames();
        if (scanner_.take(u"interpolate")) {
            scanner_.skipSpaces();
            takeName();
        }
        const QString css = takeCss();
        for (const QString& number : numbers) {
            bool valid = false;
            const qsizetype index = number.toUInt(&valid);
            QString* target =
                valid && index < builder_.chart().links.size() ? &builder_.chart().links[index].css : nullptr;
            if (number == u"default")
                target = &builder_.chart().defaultLinkCss;
            if (target && !statement_.value.isEmpty()) // One that only says "interpolate" keeps the style.
                *target = css;
            else if (!target)
                context_.warn(FileText::tr("line %1: there is no link %2 to style")
                                  .arg(QString::number(scanner_.line()), quoted(number)));
        }
        return Type::LinkStyle;
    }

    /// click ID [href] "LINK" ["TOOLTIP"] [TARGET], or click ID [call] FUNCTION[(...)] ["TOOLTIP"].
    Type readClick(bool calls = false) {
        const QStringList ids = takeNames();
        const QStringView action = scanner_.takeUntil(u"\"(\n;").trimmed();
        if (scanner_.take(u"("))
            scanner_.takeUntil(u")\n");
        QList<Markup> texts;
        for (scanner_.takeUntil(u"\"\n;"); scanner_.peek() == u'"'; scanner_.takeUntil(u"\"\n;")) {
            context_.countDetails();
            texts.append(takeQuoted(scanner_));
        }
        const bool links = (action.isEmpty() && !calls) || action == u"href";
        const QString link = links ? texts.value(0).text : QString();
        const QString tooltip = texts.value(links ? 1 : 0).styled().plain();
        for (const QString& id : ids)
            builder_.setClick(id, link, tooltip);
        return Type::Click;
    }

    Type readDescription(qsizetype start) {
        scanner_.moveTo(start);
        const bool title = scanner_.take(u"accTitle");
        scanner_.take(u"accDescr");
        scanner_.skipSpaces();
        const bool braces = !title && scanner_.take(u"{");
        if (!braces && !scanner_.take(u":"))
            return readLinkChain(start);
        QStringList lines = scanner_.takeUntil(braces ? u"}" : u"\n").trimmed().toString().split(u'\n');
        if (braces && !scanner_.take(u"}"))
            scanner_.failAt(start, FileText::tr("%1 is never closed").arg(quoted(u"{")));
        for (QString& line : lines)
            line = line.trimmed();
        (title ? builder_.chart().accessibleTitle : builder_.chart().description) = lines.join(u'\n');
        return title ? Type::AccessibleTitle : Type::Description;
    }

    Type openSubgraph(qsizetype afterKeyword) {
        Subgraph subgraph{.line = scanner_.line()};
        const qsizetype start = scanner_.position();
        Markup name = scanner_.peek() == u'"' ? takeQuoted(scanner_) : Markup();
        const qsizetype afterQuoted = scanner_.position();
        while (!scanner_.atStatementEnd() && scanner_.peek() != u'[' && !scanner_.rest().startsWith(u"@{"))
            scanner_.advance();
        name.text += scanner_.since(afterQuoted);
        Mention mention{.name = scanner_.spanSince(start)};
        if (scanner_.take(u"[")) {
            const auto title = takeEnclosed(scanner_, {u"]"});
            if (!title)
                scanner_.failAt(start, FileText::tr("%1 is never closed").arg(quoted(u"[")));
            subgraph.title = title->first;
            subgraph.id = name.text.trimmed();
            mention.label = subgraph.title.span;
        } else if (scanner_.take(u"@{")) {
            subgraph.id = name.text.trimmed();
            subgraph.title = {takeProperties(scanner_, context_).value("label", subgraph.id)};
            mention.hasForm = true;
        } else {
            subgraph.title = name;
            // To Mermaid any extra space, even around a single word, makes it a title and no id.
            const auto isSpace = [](QChar character) { return character.isSpace(); };
            if (start <= afterKeyword + 1 && std::ranges::none_of(std::as_const(name.text), isSpace))
                subgraph.id = name.text;
        }
        if (scanner_.take(u":::"))
            builder_.addClass({subgraph.id}, mention.classes.emplaceBack(takeName()));
        mention.whole = scanner_.spanSince(start);
        mention.name = subgraph.id.isEmpty() ? Span() : mention.name;
        statement_.groups = {{mention}};
        builder_.openSubgraph(subgraph);
        scope_ = builder_.chart().statements.size();
        return Type::Subgraph;
    }

    Type closeSubgraph() {
        const std::optional<QString> id = builder_.closeSubgraph();
        if (!id)
            scanner_.fail(FileText::tr("\"end\" has no subgraph to close"));
        Statement& opening = builder_.chart().statements[scope_];
        opening.groups[0][0].id = *id;
        scope_ = opening.scope;
        return Type::End;
    }

    Type readLinkChain(qsizetype start) {
        scanner_.moveTo(start);
        QStringList sources = takeNodes();
        for (Hop hop; auto link = takeLink(scanner_, hop.marks, context_);) {
            const qsizetype afterLink = scanner_.position();
            scanner_.skipBlanks();
            if (scanner_.atEnd())
                scanner_.moveTo(afterLink);
            hop.whole = {statement_.groups.last().last().whole.end, scanner_.position()};
            hop.firstLink = builder_.chart().links.size();
            statement_.hops.append(hop);
            const QStringList targets = takeNodes();
            builder_.addLinks(*link, sources, targets);
            sources = targets;
        }
        if (!scanner_.atStatementEnd())
            scanner_.expect(FileText::tr("an arrow or the end of the statement"));
        return Type::Chain;
    }

    QStringList takeNodes() {
        QList<Mention> group{takeNode()};
        while (scanner_.take(u"&")) {
            scanner_.skipBlanks();
            group.append(takeNode());
        }
        QStringList ids;
        for (const Mention& mention : std::as_const(group))
            ids.append(mention.id);
        statement_.groups.append(std::move(group));
        return ids;
    }

    Mention takeNode() {
        const qsizetype start = scanner_.position();
        const QString id = scanner_.takeId().toString();
        if (id.isEmpty())
            scanner_.expect(FileText::tr("a node"));
        context_.countDetails();
        context_.advance(scanner_.share());
        Mention mention{id, scanner_.spanSince(start)};
        ChartNode ofLink; // Takes whatever is said of a link's id, which makes no node.
        ChartNode& target = scanner_.peek() == u'@' && builder_.namesLink(id) ? ofLink : builder_.mention(id);
        scanner_.skipSpaces();
        if (const auto brackets = takeBrackets(scanner_)) {
            target.shape = brackets->shape;
            setLabel(target, brackets->label);
            mention.label = brackets->label.span;
            mention.hasForm = true;
        }
        while (scanner_.peek() == u':' || scanner_.peek() == u'@') {
            if (scanner_.take(u":::")) {
                target.classes.append(mention.classes.emplaceBack(takeName()));
            } else if (scanner_.take(u"@{")) {
                applyProperties(takeProperties(scanner_, context_), target);
                mention.label = {};
                mention.hasForm = true;
            } else {
                break;
            }
        }
        scanner_.skipSpaces();
        mention.whole = scanner_.spanSince(start);
        return mention;
    }

    void setLabel(ChartNode& target, const Markup& label) {
        if (label.text.contains(u":fa-"))
            context_.approximate(FileText::tr("icons and images left out"));
        if (label.text.count(u"$$") > 1)
            context_.approximate(FileText::tr("formulas shown as their source"));
        if (!target.isSubgraph)
            target.label = label;
    }

    void applyProperties(const QHash<QString, QString>& properties, ChartNode& target) {
        target.shape = properties.value("shape", target.shape);
        target.collapsed = target.collapsed || properties.value("view") == u"collapsed";
        if (const QString label = properties.value("label"); !label.isEmpty()) {
            const QString type = properties.value("labelType");
            setLabel(target, {label, type != u"text" && type != u"string"});
        }
        if (properties.contains("icon") || properties.contains("img")) {
            context_.approximate(FileText::tr("icons and images left out"));
            if (properties.value("label").isEmpty() && target.label.text == target.id)
                target.label = {};
        }
    }

    Scanner scanner_;
    ReadContext& context_;
    ChartBuilder builder_;
    Statement statement_; ///< The one being read.
    NotationParser notation_;
    qsizetype scope_ = -1;
};

} // namespace

Chart parseChart(const QString& text, qint64 firstLine, ReadContext& context) {
    return ChartParser(text, firstLine, context).parse();
}

} // namespace elbowroom::mermaid
