#include "io/formats/mermaid/scanner.h"

namespace elbowroom::mermaid {

double Scanner::share() const {
    return static_cast<double>(position_) / static_cast<double>(text_.size() + 1);
}

Span Scanner::spanSince(qsizetype start) const {
    Span span{start, position_};
    while (!span.isEmpty() && text_[span.end - 1].isSpace())
        --span.end;
    while (!span.isEmpty() && text_[span.start].isSpace())
        ++span.start;
    return span;
}

QChar Scanner::peek(qsizetype ahead) const {
    return position_ + ahead < text_.size() ? text_[position_ + ahead] : QChar();
}

bool Scanner::atStatementEnd() const {
    return atEnd() || peek() == u'\n' || peek() == u';' || rest().startsWith(u"%%");
}

bool Scanner::take(QStringView word) {
    const bool next = rest().startsWith(word);
    advance(next ? word.size() : 0);
    return next;
}

qsizetype Scanner::takeRun(QChar character) {
    const qsizetype start = position_;
    while (peek() == character)
        advance();
    return position_ - start;
}

QStringView Scanner::takeUntil(QStringView ends) {
    const qsizetype start = position_;
    while (!atEnd() && !ends.contains(peek()))
        advance();
    return since(start);
}

QStringView Scanner::takeId() {
    const auto continuesId = [this] {
        const QChar next = peek();
        if (next == u'-')
            return !QStringView(u">-.").contains(peek(1));
        if (next == u'=')
            return peek(1) != u'=';
        if (next == u':' || next == u'%')
            return !rest().startsWith(u":::") && !rest().startsWith(u"%%");
        return next > u' ' && !next.isSpace() && !QStringView(u"\"();<>@[]^{|}~").contains(next);
    };
    const qsizetype start = position_;
    while (continuesId())
        advance();
    return since(start);
}

void Scanner::skipSpaces() {
    while (peek().isSpace() && peek() != u'\n')
        advance();
}

void Scanner::skipBlanks() {
    while (peek().isSpace() || rest().startsWith(u"%%")) {
        if (peek().isSpace()) {
            advance();
        } else if (take(u"%%{")) { // A directive may run over several lines.
            const qsizetype end = rest().indexOf(u"}%%");
            if (end < 0)
                fail(FileText::tr("%1 is never closed").arg(quoted(u"%%{")));
            advance(end + 3);
        } else {
            takeUntil(u"\n");
        }
    }
}

qint64 Scanner::line() const {
    const auto [first, last] = std::minmax(countedTo_, position_);
    const qsizetype breaks = QStringView(text_).sliced(first, last - first).count(u'\n');
    countedLine_ += position_ > countedTo_ ? breaks : -breaks;
    countedTo_ = position_;
    return countedLine_;
}

void Scanner::fail(const QString& cause) const {
    throw FileError(cause, line());
}

void Scanner::failAt(qsizetype position, const QString& cause) {
    moveTo(position);
    fail(cause);
}

void Scanner::expect(const QString& what) const {
    const QStringView found = rest().left(rest().indexOf(u'\n'));
    fail(found.isEmpty() ? FileText::tr("expected %1 before the end of the line").arg(what)
                         : FileText::tr("expected %1, but found %2").arg(what, quoted(found)));
}

} // namespace elbowroom::mermaid
