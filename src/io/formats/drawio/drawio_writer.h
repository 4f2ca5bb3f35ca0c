#pragma once

#include "io/formats/write_context.h"

#include <QStringList>

namespace elbowroom {

/// A .drawio file. Whatever was read from one and has not been edited comes back as it was; `source` is
/// the diagram's `drawioSource`.
QByteArray writeDrawio(const QList<DrawnPage>& given, const QString& source = {},
                       const routing::Settings& settings = {});

} // namespace elbowroom
