#pragma once

#include "io/formats/mermaid/chart.h"
#include "io/formats/mermaid/scanner.h"

namespace elbowroom {
class ReadContext;
}

namespace elbowroom::mermaid {

/// Reads an arrow with its id and its text, in either form, if one comes next. Its ends are left unset.
/// `marks` receives the place of all but the id.
std::optional<Link> takeLink(Scanner& scanner, Span& marks, ReadContext& context);

} // namespace elbowroom::mermaid
