#pragma once

#include "formats/mermaid/chart.h"
#include "formats/mermaid/scanner.h"

namespace elbowroom {
class Reading;
}

namespace elbowroom::mermaid {

/// Reads an arrow with its id and its text, in either form, if one comes next. Its ends are left unset.
std::optional<Link> takeLink(Scanner& scanner, Reading& reading);

} // namespace elbowroom::mermaid
