#pragma once

#include <QByteArray>
#include <QString>

#include <optional>
#include <string_view>

namespace elbowroom {

/// A value inside valid JSON text, which must outlive it. Nothing is built until it is asked for, so
/// reading takes no memory beyond the result, and a value can be kept exactly as it was written.
class JsonView {
public:
    /// Checks syntax and depth. Throws FileError with the line.
    static JsonView parse(const QByteArray& utf8);

    [[nodiscard]] bool isObject() const { return text_.front() == '{'; }
    [[nodiscard]] bool isArray() const { return text_.front() == '['; }
    [[nodiscard]] bool isNull() const { return text_ == "null"; }
    [[nodiscard]] std::optional<QString> string() const;
    [[nodiscard]] std::optional<double> number() const;
    [[nodiscard]] std::optional<bool> boolean() const;

    [[nodiscard]] std::string_view text() const { return text_; }
    /// The text on one line, with one space after each comma and colon.
    [[nodiscard]] QByteArray normalised() const;

    /// Calls visit(JsonView) for each element of an array.
    template <class Visit>
    void forEachElement(Visit visit) const {
        std::string_view rest = isArray() ? text_.substr(1) : std::string_view();
        while (const auto element = takeValue(rest))
            visit(*element);
    }

    /// Calls visit(std::string_view key, JsonView value) for each member of an object.
    template <class Visit>
    void forEachMember(Visit visit) const {
        std::string_view rest = isObject() ? text_.substr(1) : std::string_view();
        std::string buffer;
        while (const auto key = takeValue(rest))
            visit(key->unescaped(buffer), *takeValue(rest));
    }

    /// The last member of that name. Scans the whole object.
    [[nodiscard]] std::optional<JsonView> member(std::string_view name) const;

private:
    explicit JsonView(std::string_view text) : text_(text) {}
    static std::optional<JsonView> takeValue(std::string_view& rest);
    /// A string's content, which lies in `buffer` if it had escapes.
    std::string_view unescaped(std::string& buffer) const;

    std::string_view text_;
};

} // namespace elbowroom
