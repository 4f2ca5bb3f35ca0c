#pragma once

#include "io/formats/drawio/cells.h"
#include "io/formats/write_context.h"

namespace elbowroom::drawio {

/// The sheet that the page was imported from, changed where an import of it would not give the page; or
/// a new one. `pageLinks` has draw.io's form for each of ours that leads to a page.
Sheet exportPage(const DrawnPage& drawn, const QHash<QString, QString>& pageLinks);

} // namespace elbowroom::drawio
