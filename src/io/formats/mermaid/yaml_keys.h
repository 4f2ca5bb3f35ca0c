#pragma once

#include "io/formats/read_context.h"

#include <QHash>
#include <QString>

namespace elbowroom::mermaid {

/// The keys of a YAML mapping whose values are scalars. A nested key is joined to its parents with dots, and
/// aliases are not expanded. `firstLine` is the number of the text's first line in its file.
/// Throws FileError.
QHash<QString, QString> yamlKeys(const QString& yaml, qint64 firstLine, ReadContext& context);

} // namespace elbowroom::mermaid
