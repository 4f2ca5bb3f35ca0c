#pragma once

#include "base/task.h"
#include "io/formats/file_error.h"
#include "io/formats/format.h"
#include "model/diagram.h"
#include "model/layout_hints.h"

#include <QStringList>

namespace elbowroom {

struct Loaded {
    /// Sound: it has a page, ids are unique, references resolve, parents form no cycle, sizes are positive.
    Diagram diagram;
    Format format = Format::Elbow; ///< Found from the content.
    QStringList warnings;          ///< One for each thing that was repaired or dropped.
    QString summary;               ///< What an import approximated, in a sentence; empty if nothing.
    QList<LayoutHints> unplaced;   ///< One for each page if the format has no positions, else empty.
};

/// Reads any format. Throws FileError.
Loaded readDiagram(const QByteArray& bytes, const Task& task = {});

} // namespace elbowroom
