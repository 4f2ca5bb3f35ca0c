#pragma once

#include "io/formats/load.h"

namespace elbowroom {

/// One sort of thing that a format dropped or changed.
struct Loss {
    QString what;      ///< In the user's words, such as "arrowheads".
    QStringList items; ///< The shapes and connectors that it befell, each named for a message.

    /// The whole of it, as a warning.
    [[nodiscard]] QString sentence() const;
};

/// What `written` holds that is missing or different in `reread`, the result of reading its file back. The
/// keys come from the tables that .elbow files are written by, so a new key is compared without further work.
/// Places and sizes are not compared where the format has none.
QList<Loss> findLosses(const Diagram& written, const Loaded& reread);

} // namespace elbowroom
