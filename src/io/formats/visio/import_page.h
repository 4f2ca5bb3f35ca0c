#pragma once

#include "io/formats/visio/visio_file.h"
#include "model/diagram.h"

namespace elbowroom::visio {

/// With the pages that lie behind it, the hindmost first, on a locked layer.
Page importPage(const VisioFile& file, const FilePage& page, const QList<const FilePage*>& backgrounds,
                Package& package, ReadContext& context);

} // namespace elbowroom::visio
