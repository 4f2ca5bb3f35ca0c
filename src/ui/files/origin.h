#pragma once

#include <QCryptographicHash>
#include <QString>

namespace elbowroom {

/// Where the open diagram came from.
struct Origin {
    QString path; ///< Absolute, or a resource for a sample; empty for a new diagram.
    /// Save may write there without asking. Not so for an import, a sample or a damaged file.
    bool own = false;
    QByteArray fingerprint; ///< Of the file when it was last read or written.
};

inline QByteArray fingerprintOf(const QByteArray& content) {
    return QCryptographicHash::hash(content, QCryptographicHash::Sha1).toHex();
}

} // namespace elbowroom
