#include "io/formats/json_view.h"

#include "io/formats/read_context.h"
#include "io/formats/text_encoding.h"
#include "model/limits.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <cstring>
#include <istream>

namespace elbowroom {

/// Listens to the parser, whose position in the stream says where each token ends.
class JsonView::TapeBuilder : public nlohmann::json::json_sax_t, std::streambuf {
public:
    explicit TapeBuilder(const QByteArray& text) : text_(text), done_(text.constData()) {
        char* start = const_cast<char*>(done_); // The stream only reads.
        setg(start, start, start + text.size());
    }

    Tape build() {
        std::istream stream(this);
        nlohmann::json::sax_parse(stream, this);
        return std::move(tape_);
    }

    bool null() override { return add(); }
    bool boolean(bool) override { return add(); }
    bool number_integer(number_integer_t) override { return addNumber(); }
    bool number_unsigned(number_unsigned_t) override { return addNumber(); }
    bool number_float(number_float_t, const string_t&) override { return addNumber(); }
    bool string(string_t&) override { return add(); }
    bool binary(binary_t&) override { return false; }
    bool key(string_t&) override { return add(); }
    bool start_object(std::size_t) override { return open(); }
    bool start_array(std::size_t) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t position, const std::string& token,
                     const nlohmann::json::exception& error) override {
        const qint64 line = lineAt(text_, static_cast<qsizetype>(position) - 1);
        if (static_cast<qsizetype>(position) > text_.size())
            throw FileError(FileText::tr("the file ends too early, as if it had been cut short"), line);
        if (text_.contains("\n<<<<<<< "))
            throw FileError(FileText::tr("the file holds an unresolved merge conflict"), line);
        // The library's message is "[its code] where - cause; what it read".
        const QString cause = QString::fromUtf8(error.what()).section(" - ", 1).section("; last read", 0, 0);
        throw FileError(
            FileText::tr("invalid JSON near %1: %2")
                .arg(quoted(QString::fromStdString(token).section("<U+000A>", -1).trimmed().right(30)),
                     cause.isEmpty() ? FileText::tr("the number is too large") : cause),
            line);
    }

private:
    bool add(int lookahead = 0) {
        constexpr std::size_t mostTokens = 12 * limits::details;
        if (tape_.size() == mostTokens)
            throw FileError(FileText::tr("the JSON is over the limit of %1 values").arg(mostTokens));
        const char* start = done_ + std::strspn(done_, " \t\r\n,:");
        done_ = gptr() - lookahead;
        tape_.push_back({start, static_cast<quint32>(done_ - start), static_cast<quint32>(tape_.size() + 1)});
        return true;
    }

    /// The parser has read one character past a number, unless the text ends there.
    bool addNumber() { return add(gptr()[-1] >= '0' && gptr()[-1] <= '9' ? 0 : 1); }

    bool open() {
        open_.push_back(tape_.size());
        if (std::ssize(open_) > limits::depth)
            checkDepth(std::ssize(open_), lineAt(text_, gptr() - eback() - 1));
        return add();
    }

    bool close() {
        Token& whole = tape_[open_.back()];
        open_.pop_back();
        done_ = gptr();
        whole = {whole.start, static_cast<quint32>(done_ - whole.start), static_cast<quint32>(tape_.size())};
        return true;
    }

    const QByteArray& text_;
    const char* done_; ///< The end of the last token.
    Tape tape_;
    std::vector<std::size_t> open_;
};

JsonView JsonView::parse(const QByteArray& utf8) {
    return {std::make_shared<const Tape>(TapeBuilder(utf8).build()), 0};
}

std::string_view JsonView::unescaped(std::string_view literal, std::string& buffer) {
    if (literal.find('\\') == std::string_view::npos)
        return literal.substr(1, literal.size() - 2);
    buffer = nlohmann::json::parse(literal).get<std::string>();
    return buffer;
}

std::optional<QString> JsonView::string() const {
    if (text().front() != '"')
        return std::nullopt;
    std::string buffer;
    return exactText(unescaped(text(), buffer));
}

std::optional<double> JsonView::number() const {
    if (text().front() != '-' && (text().front() < '0' || text().front() > '9'))
        return std::nullopt;
    double value = 0; // Stays so for a number too small to hold; parse() refuses one too large.
    std::from_chars(text().data(), text().data() + text().size(), value);
    return value;
}

std::optional<bool> JsonView::boolean() const {
    return text() == "true" || text() == "false" ? std::optional(text() == "true") : std::nullopt;
}

QByteArray JsonView::normalised() const {
    if (!isObject() && !isArray())
        return QByteArrayView(text()).toByteArray();
    QByteArray result(1, text().front());
    for (quint32 at = index_ + 1, count = 0; at < token(index_).next; at = token(at).next, ++count) {
        const char* separator = count == 0 ? "" : isObject() && count % 2 == 1 ? ": " : ", ";
        result.append(separator).append(JsonView(tape_, at).normalised());
    }
    return result.append(text().back());
}

std::optional<JsonView> JsonView::member(std::string_view name) const {
    std::optional<JsonView> found;
    forEachMember([&](std::string_view key, const JsonView& value) {
        if (key == name)
            found = value;
    });
    return found;
}

} // namespace elbowroom
