#pragma once

#include "io/formats/json_view.h"
#include "model/styled_text.h"

namespace elbowroom {

class ReadContext;

/// The value of the "styled" key in a .elbow file: a list of paragraphs, on one line.
QByteArray styledJson(const StyledText& text);

/// Reads what styledJson() writes. A key or value that it does not know is kept, to be written back.
StyledText readStyledJson(JsonView list, ReadContext& context);

} // namespace elbowroom
