#pragma once

#include "io/formats/file_error.h"
#include "io/formats/mermaid/markup.h"

namespace elbowroom::mermaid {

/// A position in a chart's text, and the small steps that the parsers take from it.
class Scanner {
public:
    /// `firstLine` is the number, in its file, of the text's first line.
    Scanner(QString text, qint64 firstLine) : text_(std::move(text)), countedLine_(firstLine) {}

    [[nodiscard]] qsizetype position() const { return position_; }
    void moveTo(qsizetype position) { position_ = std::min(position, text_.size()); }
    void advance(qsizetype count = 1) { moveTo(position_ + count); }
    [[nodiscard]] double share() const;

    [[nodiscard]] QStringView rest() const { return QStringView(text_).sliced(position_); }
    [[nodiscard]] QStringView since(qsizetype start) const {
        return QStringView(text_).sliced(start, position_ - start);
    }
    /// From `start` to here, without white space at either end.
    [[nodiscard]] Span spanSince(qsizetype start) const;
    [[nodiscard]] bool atEnd() const { return position_ == text_.size(); }
    /// A null character past the end.
    [[nodiscard]] QChar peek(qsizetype ahead = 0) const;
    /// At a line break, a semicolon, a comment or the end of the text.
    [[nodiscard]] bool atStatementEnd() const;

    /// Steps over `word` if it comes next.
    bool take(QStringView word);
    /// Steps over a run of `character`, and returns its length.
    qsizetype takeRun(QChar character);
    /// Up to the first of `ends`, or to the end of the text.
    QStringView takeUntil(QStringView ends);
    /// The id of a node, a link or a class; empty if none comes next.
    QStringView takeId();

    /// Within the line.
    void skipSpaces();
    /// Line breaks and comments too.
    void skipBlanks();

    [[nodiscard]] qint64 line() const;
    [[noreturn]] void fail(const QString& cause) const;
    /// The same, with the line of an earlier position.
    [[noreturn]] void failAt(qsizetype position, const QString& cause);
    /// Fails with "expected `what`", and says what stands there instead.
    [[noreturn]] void expect(const QString& what) const;

private:
    QString text_;
    qsizetype position_ = 0;
    // Lines are counted only when asked for, from where they were last counted.
    mutable qsizetype countedTo_ = 0;
    mutable qint64 countedLine_;
};

} // namespace elbowroom::mermaid
