#include "io/formats/mermaid/notation_parser.h"

#include "io/formats/mermaid/notation.h"
#include "io/formats/mermaid/syntax.h"
#include "model/shape_type.h"

namespace elbowroom::mermaid {
namespace {

/// A pattern for the start of a statement. In it a space stands for any spaces, «name» for a group that
/// holds an id and its classes, and ¶ for the end of the statement.
QRegularExpression statementPattern(QString pattern, const QString& id = {}) {
    static const QRegularExpression placeholder("«(\\w+)»");
    pattern.replace(placeholder,
                    "(?<\\1>" + id +
                        R"()(?:~(?<\1Generic>[^\s"{]+|[^~"{]+)~)?(?: :::(?<\1Classes>[\w,-]++))?)");
    pattern.replace(u' ', R"([^\S\n]*+)").replace("¶", R"([^\S\n]*+(?=\z|;|%%|\}))");
    return QRegularExpression("\\A(?:" + pattern + u')', QRegularExpression::UseUnicodePropertiesOption);
}

/// Mermaid writes List<T> as List~T~.
QString withAngleBrackets(QString text) {
    static const QRegularExpression opening(R"((?<=\w)~(?=[\w?*\[]))");
    static const QRegularExpression closing(R"((?<!\A)~)");
    const bool paired = text.count(u'~') - (text.startsWith(u'~') ? 1 : 0) > 1;
    return paired ? text.replace(opening, "#lt;").replace(closing, "#gt;") : text;
}

Arrow classArrowOf(const QString& mark) {
    for (const ArrowMarks& marks : classArrows)
        if (mark == marks.left || mark == marks.right)
            return marks.arrow;
    return Arrow::None;
}

Arrow cardinalityOf(const QString& written) {
    const QString words = written.simplified().toLower();
    const bool many =
        words.contains(u'{') || words.contains(u'}') || words.contains(u"m") || words.endsWith(u'+');
    if (words.contains(u'0') || words.contains(u"zero") || words == u"many" ||
        (words.size() == 2 && words.contains(u'o')))
        return many ? Arrow::ZeroOrMany : Arrow::ZeroOrOne;
    return words == u"u" ? Arrow::None : many ? Arrow::OneOrMany : Arrow::OnlyOne;
}

} // namespace

bool NotationParser::take(const QRegularExpression& pattern) {
    const QStringView line = scanner_.rest().left(scanner_.rest().indexOf(u'\n'));
    QRegularExpressionMatch match = pattern.match(line.toString());
    if (!match.hasMatch())
        return false;
    context_.countInflated(line.size()); // Each statement on one long line copies the rest of it.
    match_ = std::move(match);
    matchStart_ = scanner_.position();
    scanner_.advance(match_.capturedLength());
    return true;
}

QString NotationParser::mention(const QString& name) {
    QString id = group(name);
    const Notation notation = builder_.chart().notation;
    std::optional<Kind> kind;
    if (id == u"[*]") {
        const bool starts = name != u"to";
        const Scope scope = scopes_.value(scopes_.size() - 1, {"root"});
        id = scope.id + (scope.region > 1 ? u'_' + QString::number(scope.region) : QString()) +
             (starts ? "_start" : "_end");
        kind = kindNamed(starts ? "startState" : "endState");
    } else if (id.size() > 1 && (id.startsWith(u'"') || id.startsWith(u'`'))) {
        id = id.sliced(1, id.size() - 2);
    }
    ChartNode& node = builder_.node(id);
    node.kind = kind ? kind : node.kind.value_or(notation == Notation::State ? Kind::Rounded : Kind::Table);
    if (kind)
        node.label = {};
    if (const QString generic = group(name + "Generic"); !generic.isEmpty() && node.label.text == id)
        node.label.text += "#lt;" + withAngleBrackets(generic).replace(u'~', "#gt;") + "#gt;";
    const QStringList classes = group(name + "Classes").split(u',', Qt::SkipEmptyParts);
    node.classes += classes;
    const Span span{matchStart_ + match_.capturedStart(name), matchStart_ + match_.capturedEnd(name)};
    statement_.groups.append({Mention{id, span}});
    adopt(id);
    return id;
}

/// As in Mermaid, a node belongs to the last composite state that mentions it.
void NotationParser::adopt(const QString& id) {
    if (scopes_.isEmpty() || std::ranges::find(scopes_, id, &Scope::id) != scopes_.end())
        return;
    builder_.node(id).subgraph = scopes_.last().id;
    scopes_.last().members.append(id);
}

Statement::Type NotationParser::addLink(Link link) {
    const QString from = mention("from");
    const QString to = mention("to");
    const Span between{statement_.groups[0][0].name.end, statement_.groups[1][0].name.start};
    statement_.hops = {{between, between, builder_.chart().links.size()}};
    QString label = group("label");
    if (builder_.chart().notation == Notation::EntityRelationship)
        label.remove(u'"');
    link.label = {label};
    builder_.addLinks(link, {from}, {to});
    return Statement::Type::Chain;
}

Statement::Type NotationParser::addNote(const QString& text, const QString& target) {
    const QString id = noteIds_.take(target.isEmpty() ? "a note" : "note of " + target);
    const std::optional<QString> subgraph = target.isEmpty() ? std::nullopt : builder_.node(target).subgraph;
    ChartNode& note = builder_.node(id);
    note.kind = Kind::Note;
    note.label = {text};
    note.subgraph = subgraph;
    if (subgraph && !scopes_.isEmpty())
        adopt(id);
    statement_.groups = {{Mention{id, scanner_.spanSince(matchStart_)}}};
    if (!target.isEmpty())
        builder_.addLinks({.stroke = Stroke::Dotted}, {target}, {id});
    return Statement::Type::Declaration;
}

Statement::Type NotationParser::open(const QString& id) {
    builder_.node(id).isSubgraph = true;
    scopes_.append({id, scanner_.line()});
    checkDepth(scopes_.size(), scanner_.line());
    return Statement::Type::Subgraph;
}

/// Wraps what the open state has gained since its last divider in a container without a title.
void NotationParser::addRegion() {
    Scope& scope = scopes_.last();
    const QString id = scope.id + " region " + QString::number(scope.region++);
    builder_.node(id) = {.id = id, .css = "stroke-dasharray:5,", .subgraph = scope.id, .isSubgraph = true};
    for (const QString& member : std::exchange(scope.members, {}))
        if (ChartNode& node = builder_.node(member); node.subgraph == scope.id)
            node.subgraph = id;
}

void NotationParser::finish() const {
    if (!scopes_.isEmpty())
        throw FileError(FileText::tr("%1 is never closed").arg(quoted(u"{")), scopes_.last().line);
}

Statement::Type NotationParser::readStatement() {
    static const QRegularExpression direction = statementPattern(R"(direction\s++(?<flow>TB|TD|BT|LR|RL)¶)");
    if (take(direction)) {
        const Flow flow = flowNamed(group("flow")).value_or(Flow::Down);
        if (scopes_.isEmpty())
            builder_.chart().flow = flow;
        else
            builder_.node(scopes_.last().id).flow = flow;
        return Statement::Type::Direction;
    }
    if (!scopes_.isEmpty() && scanner_.take(u"}")) {
        if (scopes_.last().region > 1)
            addRegion();
        scopes_.removeLast();
        return Statement::Type::End;
    }
    if (builder_.chart().notation == Notation::State)
        return readStateStatement();
    return builder_.chart().notation == Notation::Class ? readClassStatement() : readEntityStatement();
}

Statement::Type NotationParser::readStateStatement() {
    const auto pattern = [](const char* text) {
        return statementPattern(text, R"(\[\*\]|(?:[^:\s{}";<%-]|-(?!-))++)");
    };
    static const auto link = pattern(R"(«from» --> «to»(?: :(?<label>.*)|¶))");
    static const auto state =
        pattern(R"x(state\s++(?:"(?<label>[^"]*+)" as\s++)?«id» )x"
                R"((?:(?:<<|\[\[)(?<form>fork|join|choice)(?:>>|\]\])|(?<opens>\{)|:(?<text>.*)|¶))");
    static const auto note = pattern(R"(note\s++(?:left|right)\s++of\s++«id»(?: :(?<text>.*)|¶))");
    static const auto looseNote = pattern(R"x(note\s++"(?<text>[^"]*+)" as\s++\S++)x");
    static const auto noteEnd = pattern(R"((?<text>.*?)\bend\s++note\b)");
    static const auto setting = pattern(R"(hide\s++empty\s++description|scale\s++\d++\s++width|#.*)");
    static const auto described = pattern(R"(«id»(?: :(?<text>.*)|¶|(?=\s)))");
    if (take(link))
        return addLink({.arrow = Arrow::Filled});
    if (take(setting))
        return Statement::Type::Setting;
    if (take(looseNote))
        return addNote(group("text"), {});
    if (take(note)) {
        const QString target = mention("id");
        const qsizetype start = matchStart_;
        QStringList lines{group("text")};
        for (bool more = match_.captured("text").isNull(); more; scanner_.take(more ? u"\n" : u"")) {
            if (scanner_.atEnd())
                scanner_.expect(quoted(u"end note"));
            more = !take(noteEnd);
            lines.append(more ? scanner_.takeUntil(u"\n").trimmed().toString() : group("text"));
        }
        matchStart_ = start;
        return addNote(lines.join(u'\n'), target);
    }
    if (!scopes_.isEmpty() && scanner_.takeRun(u'-') >= 2) {
        addRegion();
        return Statement::Type::Setting;
    }
    if (!take(state) && !take(described))
        scanner_.expect(FileText::tr("a state or a transition"));
    const QString id = mention("id");
    ChartNode& node = builder_.node(id);
    for (const QString& line : {group("label"), group("text")})
        if (!line.isEmpty()) // Each further description is a line of the label.
            node.label.text = std::exchange(node.described, true) ? node.label.text + u'\n' + line : line;
    if (!group("form").isEmpty()) {
        node.kind = group("form") == u"choice" ? Kind::Decision : *kindNamed("fork");
        node.label = {};
    }
    const qsizetype end = scanner_.position();
    const bool opens = !group("opens").isEmpty();
    scanner_.skipBlanks(); // The brace may start the next line.
    if (!opens && scanner_.take(u"{"))
        return open(id);
    scanner_.moveTo(end);
    return opens ? open(id) : Statement::Type::Declaration;
}

Statement::Type NotationParser::readClassStatement() {
    const auto pattern = [](const char* text) {
        return statementPattern(text, R"(`[^`]++`|\w++(?:[.-]\w++)*+)");
    };
    static const auto link =
        pattern(R"x(«from» (?:"(?<fromLabel>[^"]*+)")? (?<tail><\||[<*o]|\(\))?(?<line>--|\.\.))x"
                R"x((?<head>\|>|[>*]|o\b|\(\))? (?:"(?<toLabel>[^"]*+)")? «to»(?: :(?<label>.*)|¶))x");
    static const auto declaration =
        pattern(R"x((?:class|(?<space>namespace))\s++«id» (?:\["(?<label>[^"]*+)"\])?)x"
                R"((?: :::(?<style>[\w-]++))? (?:<<(?<annotation>[^>]*+)>>)?)");
    static const auto note = pattern(R"x(note\s++(?:for\s++«id» )?")x");
    static const auto annotation = pattern(R"(<<(?<annotation>[^>]*+)>> «id»¶)");
    static const auto member = pattern(R"(«id»(?: :(?<text>.*)|¶))");
    static const auto styled = pattern(R"x(cssClass\s++"(?<ids>[^"]*+)" (?<name>[\w-]++))x");
    if (take(link)) {
        return addLink({.stroke = group("line") == u".." ? Stroke::Dotted : Stroke::Normal,
                        .arrow = classArrowOf(group("head")),
                        .startArrow = classArrowOf(group("tail")),
                        .endLabels = {group("fromLabel"), group("toLabel")}});
    }
    if (take(styled)) {
        builder_.addClass(group("ids").remove(u' ').split(u','), group("name"));
        return Statement::Type::Setting;
    }
    if (take(note)) {
        const QString text = scanner_.takeUntil(u"\"").toString();
        if (!scanner_.take(u"\""))
            scanner_.fail(FileText::tr("a quotation mark is never closed"));
        return addNote(text, group("id").isEmpty() ? QString() : mention("id"));
    }
    const bool declares = take(declaration);
    if (!declares && !take(annotation) && !take(member))
        scanner_.expect(FileText::tr("a class or a relation"));
    const QString id = mention("id");
    if (!group("label").isEmpty())
        builder_.node(id).label = {group("label")};
    builder_.node(id).classes.append(group("style"));
    addClassMember(id, group("annotation").isEmpty() ? group("text") : "<<" + group("annotation") + ">>");
    if (group("space").isEmpty())
        return declares ? readBody(id, &NotationParser::readClassMember) : Statement::Type::Declaration;
    scanner_.skipBlanks();
    if (!scanner_.take(u"{"))
        scanner_.expect(quoted(u"{"));
    return open(id);
}

/// Reads the members between braces, if those come next.
Statement::Type NotationParser::readBody(const QString& id,
                                         void (NotationParser::*readMember)(const QString&)) {
    const qsizetype end = scanner_.position();
    scanner_.skipBlanks();
    if (!scanner_.take(u"{")) {
        scanner_.moveTo(end);
        return Statement::Type::Declaration;
    }
    const qint64 line = scanner_.line();
    for (scanner_.skipBlanks(); !scanner_.take(u"}"); scanner_.skipBlanks()) {
        if (scanner_.atEnd())
            throw FileError(FileText::tr("%1 is never closed").arg(quoted(u"{")), line);
        context_.countDetails();
        (this->*readMember)(id);
    }
    return Statement::Type::Declaration;
}

void NotationParser::readClassMember(const QString& id) {
    const QStringView text = scanner_.takeUntil(u"{}\n").trimmed();
    if (scanner_.peek() == u'{')
        scanner_.expect(quoted(u"}"));
    addClassMember(id, text.toString());
}

void NotationParser::addClassMember(const QString& id, const QString& text) {
    static const QRegularExpression result(R"(\A(.*\)[$*]?)(?:\s*+:\s*+|\s++)(.++)\z)");
    ChartNode& node = builder_.node(id);
    if (text.startsWith(u"<<") && text.endsWith(u">>") && text.size() > 4)
        node.annotations.append(text.sliced(2, text.size() - 4).trimmed());
    else if (!text.isEmpty())
        node.rows.append(
            QStringList{Markup{withAngleBrackets(text).replace(result, "\\1 : \\2")}.styled().plain()});
}

Statement::Type NotationParser::readEntityStatement() {
    const auto pattern = [](QString text) {
        text.replace("COUNT",
                     R"([|}o][|o{]|u\b|one or (?:zero|more|many)|zero or (?:one|more|many)|only one|)"
                     R"(many\([01]\)|[01]\+|many|one|1)");
        return statementPattern(text, R"x("[^"]*+"|[\w*[:^ascii:]]++(?:[.-][\w*[:^ascii:]]++)*+)x");
    };
    static const auto link =
        pattern(R"(«from» (?<tail>COUNT) (?:(?<dotted>\.\.|\.-|-\.|optionally to)|--|to\b) )"
                R"((?<head>COUNT) «to»(?: : (?<label>"[^"]*+"|[^%]*+)|¶))");
    static const auto entity = pattern(R"x(«id»(?: \[ (?|"(?<label>[^"]*+)"|(?<label>[^\]]*+)) \])?)x"
                                       R"((?: :::(?<style>[\w,-]++))?(?:¶| (?=\{)))");
    if (take(link)) {
        return addLink({.stroke = group("dotted").isEmpty() ? Stroke::Normal : Stroke::Dotted,
                        .arrow = cardinalityOf(group("head")),
                        .startArrow = cardinalityOf(group("tail"))});
    }
    if (!take(entity))
        scanner_.expect(FileText::tr("an entity or a relationship"));
    const QString id = mention("id");
    if (!group("label").isEmpty())
        builder_.node(id).label = {group("label")};
    builder_.node(id).classes += group("style").split(u',');
    return readBody(id, &NotationParser::readAttribute);
}

/// Its cells are the name, the type, the keys and the comment.
void NotationParser::readAttribute(const QString& id) {
    static const QRegularExpression attribute =
        statementPattern(R"x((?<type>(?:~[^~]*+~|\([^)]*+\)|[^\s{}"])++)\s++(?<name>`[^`]*+`|[^\s{}"]++))x"
                         R"x((?<keys>(?: ,? (?i:[PFU]K)\b)*+)(?: "(?<comment>[^"]*+)")?)x");
    if (!take(attribute))
        scanner_.expect(FileText::tr("a type and a name"));
    QStringList cells{group("name").remove(u'`'), Markup{withAngleBrackets(group("type"))}.styled().plain(),
                      group("keys").replace(u',', u' ').simplified().replace(u' ', ", "),
                      Markup{group("comment")}.styled().plain()};
    while (cells.last().isEmpty() && cells.size() > 1)
        cells.removeLast();
    builder_.node(id).rows.append(cells);
}

} // namespace elbowroom::mermaid
