#pragma once

#include "io/formats/load.h"

#include <QCommandLineParser>

namespace elbowroom {

/// One version of a diagram, which git may have put in a temporary file.
struct VersionFile {
    QString path;
    QString name;             ///< What messages call it. Empty: its path.
    bool mayBeAbsent = false; ///< An empty file, such as /dev/null, then gives a diagram with no pages.
};

struct OpenedVersions {
    QList<Loaded> files;
    /// All are Mermaid texts. A layout is nobody's edit, so they have none, and their shapes lie at the
    /// origin.
    bool unplaced = false;
};

/// Opens versions that are to be compared or merged, and prints their warnings.
OpenedVersions openVersions(const QCommandLineParser& arguments, const QList<VersionFile>& files,
                            bool needsPlaces = false);

} // namespace elbowroom
