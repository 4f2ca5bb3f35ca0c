#pragma once

#include "io/formats/mermaid/chart.h"
#include "io/formats/mermaid/markup.h"
#include "io/formats/mermaid/scanner.h"
#include "io/formats/read_context.h"

#include <QHash>

#include <optional>

namespace elbowroom::mermaid {

/// Reads "text" or "`Markdown`". The scanner stands at the opening quote.
Markup takeQuoted(Scanner& scanner);

/// Reads a label, quoted or not, and then one of `closers`, whose place in the list it returns with it.
/// The opener has been read. Nothing if a line or a bracket shows that it is never closed.
std::optional<std::pair<Markup, qsizetype>> takeEnclosed(Scanner& scanner,
                                                         std::initializer_list<QStringView> closers);

/// The text of a node of this shape, with %1 for its label: brackets where the shape has them.
QString formOf(const QString& shape);

struct Brackets {
    QString shape;
    Markup label;
};
/// Reads [label], {label} and the like, if one comes next.
std::optional<Brackets> takeBrackets(Scanner& scanner);

/// Reads the YAML of @{...}. The scanner stands after the opening brace.
QHash<QString, QString> takeProperties(Scanner& scanner, ReadContext& context);

/// Reads an arrow with its id and its text, in either form, if one comes next. Its ends are left unset.
/// `marks` receives the place of all but the id.
std::optional<Link> takeLink(Scanner& scanner, Span& marks, ReadContext& context);

/// For a word of direction, such as "LR".
std::optional<Flow> flowNamed(QStringView name);

} // namespace elbowroom::mermaid
