#pragma once

#include "io/formats/format.h"

#include <QCryptographicHash>
#include <QString>

namespace elbowroom {

/// Where the open diagram came from.
struct Origin {
    QString path; ///< Absolute, or a resource for a sample; empty for a new diagram.
    /// Save may write there without asking. Not so for a sample, a damaged file or a format that is not
    /// lossless.
    bool own = false;
    QByteArray fingerprint;        ///< Of the file when it was last read or written.
    Format format = Format::Elbow; ///< What Save writes there.
};

inline QByteArray fingerprintOf(const QByteArray& content) {
    return QCryptographicHash::hash(content, QCryptographicHash::Sha1).toHex();
}

} // namespace elbowroom
