#pragma once

#include "formats/xml_input.h"

#include <optional>

namespace elbowroom {

class Reading;

/// What a file holds, in the forms that recognisers and readers ask for. Each is worked out once.
class Content {
public:
    Content(QByteArray bytes, Reading& reading) : bytes_(std::move(bytes)), reading_(reading) {}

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
    Reading& reading_;
    std::optional<QByteArray> text_;
    std::optional<XmlInput> xml_;
};

} // namespace elbowroom
