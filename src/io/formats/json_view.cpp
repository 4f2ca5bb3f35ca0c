#include "io/formats/json_view.h"

#include "io/formats/read_context.h"
#include "io/formats/text_encoding.h"
#include "model/limits.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace elbowroom {
namespace {

/// Accepts every value, and turns a syntax error into a FileError.
struct SyntaxChecker : nlohmann::detail::json_sax_acceptor<nlohmann::json> {
    QByteArrayView text;

    // NOLINTNEXTLINE(readability-identifier-naming)
    bool parse_error(std::size_t position, const std::string& token, const std::exception& error) const {
        const qint64 line = lineAt(text, static_cast<qsizetype>(position) - 1);
        if (static_cast<qsizetype>(position) > text.size())
            throw FileError(FileText::tr("the file ends too early, as if it had been cut short"), line);
        if (text.contains("\n<<<<<<< "))
            throw FileError(FileText::tr("the file holds an unresolved merge conflict"), line);
        // The library's message is "[its code] where - cause; what it read".
        const QString cause = QString::fromUtf8(error.what()).section(" - ", 1).section("; last read", 0, 0);
        throw FileError(
            FileText::tr("invalid JSON near %1: %2")
                .arg(quoted(QString::fromStdString(token).section("<U+000A>", -1).trimmed().right(30)),
                     cause.isEmpty() ? FileText::tr("the number is too large") : cause),
            line);
    }
};

/// The position of the quote that closes the string opened at `start`, or the text's end.
std::size_t closingQuote(std::string_view text, std::size_t start) {
    std::size_t at = start + 1;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return std::min(at, text.size());
}

/// The length of the array or object that starts `text`. Calls tooDeep(position) past the limit.
template <class TooDeep>
std::size_t bracketedLength(std::string_view text, TooDeep tooDeep) {
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char character = text[at];
        if (character == '"')
            at = closingQuote(text, at);
        else if ((character == '{' || character == '[') && ++depth > limits::depth)
            tooDeep(at);
        else if ((character == '}' || character == ']') && --depth == 0)
            return at + 1;
    }
    return text.size();
}

bool isJsonSpace(char character) {
    return character == ' ' || character == '\n' || character == '\t' || character == '\r';
}

} // namespace

JsonView JsonView::parse(const QByteArray& utf8) {
    std::string_view text(utf8.constData(), static_cast<std::size_t>(utf8.size()));
    bracketedLength(text, [&](std::size_t at) {
        checkDepth(limits::depth + 1, lineAt(utf8, static_cast<qsizetype>(at)));
    });
    SyntaxChecker checker{.text = utf8};
    nlohmann::json::sax_parse(text, &checker);
    return *takeValue(text);
}

std::optional<JsonView> JsonView::takeValue(std::string_view& rest) {
    while (!rest.empty() && (isJsonSpace(rest.front()) || rest.front() == ',' || rest.front() == ':'))
        rest.remove_prefix(1);
    if (rest.empty() || rest.front() == ']' || rest.front() == '}')
        return std::nullopt;
    std::size_t length = 0;
    if (rest.front() == '"')
        length = closingQuote(rest, 0) + 1;
    else if (rest.front() == '{' || rest.front() == '[')
        length = bracketedLength(rest, [](std::size_t) {});
    else
        length = std::min(rest.find_first_of(",]} \n\t\r"), rest.size());
    const JsonView value(rest.substr(0, length));
    rest.remove_prefix(length);
    return value;
}

std::string_view JsonView::unescaped(std::string& buffer) const {
    if (text_.find('\\') == std::string_view::npos)
        return text_.substr(1, text_.size() - 2);
    buffer = nlohmann::json::parse(text_).get<std::string>();
    return buffer;
}

std::optional<QString> JsonView::string() const {
    if (text_.front() != '"')
        return std::nullopt;
    std::string buffer;
    return exactText(unescaped(buffer));
}

std::optional<double> JsonView::number() const {
    if (text_.front() != '-' && (text_.front() < '0' || text_.front() > '9'))
        return std::nullopt;
    double value = 0; // Stays so for a number too small to hold; parse() refuses one too large.
    std::from_chars(text_.data(), text_.data() + text_.size(), value);
    return value;
}

std::optional<bool> JsonView::boolean() const {
    return text_ == "true" || text_ == "false" ? std::optional(text_ == "true") : std::nullopt;
}

QByteArray JsonView::normalised() const {
    QByteArray result;
    for (std::size_t at = 0; at < text_.size(); ++at) {
        const char character = text_[at];
        if (character == '"') {
            const std::size_t start = std::exchange(at, closingQuote(text_, at));
            result.append(QByteArrayView(text_.substr(start, at - start + 1)));
        } else if (!isJsonSpace(character)) {
            result.append(character);
        }
        if (character == ',' || character == ':')
            result.append(' ');
    }
    return result;
}

std::optional<JsonView> JsonView::member(std::string_view name) const {
    std::optional<JsonView> found;
    forEachMember([&](std::string_view key, JsonView value) {
        if (key == name)
            found = value;
    });
    return found;
}

} // namespace elbowroom
