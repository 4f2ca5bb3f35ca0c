#pragma once

#include "formats/mermaid/chart.h"
#include "formats/mermaid/scanner.h"

namespace elbowroom {
class Reading;
}

namespace elbowroom::mermaid {

/// Reads an arrow with its id and its text, in either form, if one comes next. Its ends are left unset.
/// `marks` receives the place of all but the id.
std::optional<Link> takeLink(Scanner& scanner, Span& marks, Reading& reading);

} // namespace elbowroom::mermaid
