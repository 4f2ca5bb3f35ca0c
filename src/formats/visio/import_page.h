#pragma once

#include "formats/visio/visio_file.h"
#include "model/diagram.h"

namespace elbowroom::visio {

/// With the pages that lie behind it, the hindmost first, on a locked layer.
Page importPage(const VisioFile& file, const FilePage& page, const QList<const FilePage*>& backgrounds,
                Package& package, Reading& reading);

} // namespace elbowroom::visio
