#include "io/formats/mermaid/draft.h"

#include "io/formats/mermaid/chart_page.h"
#include "io/formats/mermaid/parser.h"
#include "io/formats/mermaid/wording.h"
#include "io/formats/read_context.h"
#include "io/formats/repair.h"
#include "model/default_look.h"

#include <algorithm>

namespace elbowroom::mermaid {

Draft::Draft(QString text) : text_(std::move(text)) {
    read();
}

void Draft::read() {
    ReadContext context;
    chart_ = parseChart(text_, 1, context);
    hints_ = {};
    Diagram diagram{.pages = {pageOf(chart_, hints_, context)}};
    repair(diagram, context);
    page_ = withoutDefaultLook(diagram.pages.takeFirst());
    warnings_ = context.warnings();
    indices_.clear();
    for (qsizetype index = 0; index < page_.shapes.size(); ++index)
        indices_.insert(page_.shapes.at(index).id, index);
    connectors_.clear();
    qsizetype visible = 0;
    for (const Link& link : std::as_const(chart_.links))
        connectors_.append(link.isHidden() ? -1 : visible++);
}

const Shape* Draft::shape(const QString& id) const {
    const qsizetype index = indices_.value(id, -1);
    return index < 0 ? nullptr : &page_.shapes[index];
}

qsizetype Draft::lineStart(qsizetype position) const {
    return QStringView(text_).first(position).lastIndexOf(u'\n') + 1;
}

qsizetype Draft::lineEnd(qsizetype position) const {
    const qsizetype end = text_.indexOf(u'\n', position);
    return end < 0 ? text_.size() : end;
}

QString Draft::indentOf(const Statement& statement) const {
    const qsizetype start = lineStart(statement.span.start);
    qsizetype end = start;
    while (text_[end].isSpace())
        ++end;
    return Span{start, end}.in(text_);
}

QString Draft::indentAfter(const Statement& statement) const {
    if (statement.type != Statement::Type::Header && statement.type != Statement::Type::Subgraph)
        return indentOf(statement);
    const auto next = std::ranges::upper_bound(chart_.statements, statement.span.start, {},
                                               [](const Statement& other) { return other.span.start; });
    const bool inside = next != chart_.statements.end() && next->type != Statement::Type::End;
    return inside ? indentOf(*next) : indentOf(statement).append(indentStep);
}

void Draft::replace(Span span, const QString& text) {
    if (span.in(text_) != text)
        edits_.append({span, text});
}

void Draft::replace(const Statement& statement, const QStringList& lines) {
    Span span = statement.span;
    if (!lines.isEmpty()) {
        replace(span, lines.size() == 1 ? lines[0] : lines.join(u'\n' + indentOf(statement)));
        return;
    }
    while (span.end < text_.size() && QStringView(u" \t;").contains(text_.at(span.end)))
        ++span.end;
    const qsizetype start = lineStart(span.start);
    const bool last = span.end == text_.size() || text_.at(span.end) == u'\n';
    if (last && start > 0 && Span{start, span.start}.in(text_).trimmed().isEmpty())
        span.start = start - 1;
    replace(span, {});
}

void Draft::insertAfter(const Statement& statement, const QStringList& lines) {
    if (lines.isEmpty())
        return;
    const QString gap = u'\n' + indentAfter(statement);
    const qsizetype end = lineEnd(statement.span.end);
    // What follows on the same line may open or close a subgraph.
    const QString rest = Span{statement.span.end, end}.in(text_).remove(u';').trimmed();
    const qsizetype at = rest.isEmpty() || rest.startsWith("%%") ? end : statement.span.end;
    replace({at, at}, gap + lines.join(gap) + (at == end ? "" : "\n"));
}

void Draft::insertBefore(const Statement& end, const QStringList& lines) {
    if (lines.isEmpty())
        return;
    const QString inner = indentAfter(chart_.statements.at(end.scope));
    const qsizetype start = lineStart(end.span.start);
    const bool first = Span{start, end.span.start}.in(text_).trimmed().isEmpty();
    const qsizetype at = first ? start : end.span.start;
    replace({at, at}, (first ? "" : "\n") + inner + lines.join(u'\n' + inner) + u'\n');
}

void Draft::append(const QStringList& lines) {
    insertAfter(chart_.statements.constLast(), lines);
}

bool Draft::commit() {
    if (edits_.isEmpty())
        return false;
    std::ranges::stable_sort(edits_, {}, [](const auto& edit) { return edit.first.start; });
    QString edited;
    qsizetype copied = 0;
    for (const auto& [span, text] : std::as_const(edits_)) {
        edited += Span{copied, std::max(copied, span.start)}.in(text_) + text;
        copied = std::max(copied, span.end);
    }
    text_ = edited + text_.sliced(copied);
    edits_.clear();
    read();
    return true;
}

} // namespace elbowroom::mermaid
