#pragma once

#include <QByteArray>
#include <QString>

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace elbowroom {

/// A value inside valid JSON text, which must outlive it. The parser only notes where each value lies, so
/// reading takes little memory, errors can name a line, and a value can be kept exactly as it was written.
class JsonView {
public:
    /// Checks syntax and depth. Throws FileError with the line.
    static JsonView parse(const QByteArray& utf8);

    [[nodiscard]] bool isObject() const { return text().front() == '{'; }
    [[nodiscard]] bool isArray() const { return text().front() == '['; }
    [[nodiscard]] bool isNull() const { return text() == "null"; }
    [[nodiscard]] std::optional<QString> string() const;
    [[nodiscard]] std::optional<double> number() const;
    [[nodiscard]] std::optional<bool> boolean() const;

    [[nodiscard]] std::string_view text() const { return token(index_).text(); }
    /// The text on one line, with one space after each comma and colon.
    [[nodiscard]] QByteArray normalised() const;

    /// Calls visit(JsonView) for each element of an array.
    template <class Visit>
    void forEachElement(Visit visit) const {
        for (quint32 at = index_ + 1; isArray() && at < token(index_).next; at = token(at).next)
            visit(JsonView(tape_, at));
    }

    /// Calls visit(std::string_view key, JsonView value) for each member of an object.
    template <class Visit>
    void forEachMember(Visit visit) const {
        std::string buffer;
        for (quint32 at = index_ + 1; isObject() && at < token(index_).next; at = token(at + 1).next)
            visit(unescaped(token(at).text(), buffer), JsonView(tape_, at + 1));
    }

    /// The last member of that name. Scans the whole object.
    [[nodiscard]] std::optional<JsonView> member(std::string_view name) const;

private:
    /// A key or a value. The tape lists them in the order of the text.
    struct Token {
        const char* start;
        quint32 length;
        quint32 next; ///< The index of the first token that is not inside this one.

        [[nodiscard]] std::string_view text() const { return {start, length}; }
    };
    using Tape = std::vector<Token>;
    class TapeBuilder;

    JsonView(std::shared_ptr<const Tape> tape, quint32 index) : tape_(std::move(tape)), index_(index) {}
    [[nodiscard]] const Token& token(quint32 index) const { return (*tape_)[index]; }
    /// A string's content, which lies in `buffer` if it had escapes.
    static std::string_view unescaped(std::string_view literal, std::string& buffer);

    std::shared_ptr<const Tape> tape_;
    quint32 index_;
};

} // namespace elbowroom
