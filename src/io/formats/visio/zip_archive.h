#pragma once

#include <QByteArray>
#include <QHash>
#include <QList>
#include <QString>

#include <cstdint>
#include <memory>
#include <optional>

struct zip;

namespace elbowroom {

class ReadContext;

struct ZipEntry {
    QString name;
    QByteArray bytes;
};

using ZipHandle = std::unique_ptr<zip, void (*)(zip*)>;

bool isZip(QByteArrayView bytes);

/// A ZIP file in memory. Every fault throws FileError.
class ZipArchive {
public:
    ZipArchive(QByteArray bytes, ReadContext& context);

    [[nodiscard]] bool has(const QString& name) const { return indexes_.contains(name.toLower()); }
    /// The entry of that name, in any letter case. What it inflates to counts against the size limit.
    [[nodiscard]] std::optional<QByteArray> read(const QString& name) const;

private:
    QByteArray bytes_;
    ReadContext& context_;
    ZipHandle archive_;
    QHash<QString, std::uint64_t> indexes_;
};

/// The same entries always give the same bytes. Throws FileError.
QByteArray zipped(const QList<ZipEntry>& entries);

} // namespace elbowroom
