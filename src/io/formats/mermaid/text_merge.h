#pragma once

#include <QString>

namespace elbowroom::mermaid {

/// A three-way merge of a chart's text by lines, as diff3 does it. Where both sides changed a line, ours
/// stays and only their comments and invisible links join it. The result can be read if `ours` can.
QString mergedText(const QString& base, const QString& ours, const QString& theirs);

} // namespace elbowroom::mermaid
