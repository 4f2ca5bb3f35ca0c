#pragma once

#include "formats/mermaid/scanner.h"

#include <QHash>

#include <optional>

namespace elbowroom::mermaid {

/// A label as it is written, less its quotes.
struct Markup {
    QString text;
    bool markdown = false;

    /// Without tags, icons and Markdown emphasis, and with entities and line breaks decoded.
    [[nodiscard]] QString plain() const;
};

/// Reads "text" or "`Markdown`". The scanner stands at the opening quote.
Markup takeQuoted(Scanner& scanner);

/// Reads a label, quoted or not, and then one of `closers`, whose place in the list it returns with it.
/// The opener has been read. Nothing if a line or a bracket shows that it is never closed.
std::optional<std::pair<Markup, qsizetype>> takeEnclosed(Scanner& scanner,
                                                         std::initializer_list<QStringView> closers);

struct Brackets {
    QString shape;
    Markup label;
};
/// Reads [label], {label} and the like, if one comes next.
std::optional<Brackets> takeBrackets(Scanner& scanner);

/// Reads the keys and values of @{...}. The scanner stands after the opening brace.
QHash<QString, QString> takeProperties(Scanner& scanner);

/// A value in YAML, without its quotes.
QString yamlScalar(QStringView text);

} // namespace elbowroom::mermaid
