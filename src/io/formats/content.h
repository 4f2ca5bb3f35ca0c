#pragma once

#include "io/formats/xml_input.h"

#include <optional>

namespace elbowroom {

class ReadContext;

/// What a file holds, in the forms that recognisers and readers ask for. Each is worked out once.
class Content {
public:
    Content(QByteArray bytes, ReadContext& context) : bytes_(std::move(bytes)), context_(context) {}

    [[nodiscard]] const QByteArray& bytes() const { return bytes_; }

    // These throw FileError if the bytes are not text, so binary formats are recognised first.

    /// In UTF-8, and not blank.
    const QByteArray& text();
    /// Whether the text starts so, white space aside.
    bool startsWith(char character);
    /// It stands at the root element until a reader moves on.
    XmlInput& xml();

private:
    QByteArray bytes_;
    ReadContext& context_;
    std::optional<QByteArray> text_;
    std::optional<XmlInput> xml_;
};

} // namespace elbowroom
