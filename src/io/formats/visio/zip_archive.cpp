#include "io/formats/visio/zip_archive.h"

#include "base/delay_load.h"
#include "io/formats/read_context.h"

#include <QScopeGuard>

#include <array>
#include <ctime>
#include <tuple>
#include <zip.h>

namespace elbowroom {
namespace {

ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_close);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_discard);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_error_strerror);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_fclose);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_file_add);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_file_get_error);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_file_set_mtime);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_fopen_index);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_fread);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_get_error);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_get_name);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_get_num_entries);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_open_from_source);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_source_buffer_create);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_source_close);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_source_error);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_source_free);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_source_keep);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_source_open);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_source_read);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_source_stat);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_ZIP_LIBRARY, zip_strerror);

using ZipSource = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;

/// Reading and writing both start here, so this is where a missing library shows.
ZipSource zipSourceOver(QByteArrayView bytes) try {
    ZipSource source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr),
                     [](zip_source_t* owned) { zip_source_free(owned); });
    if (!source)
        throw std::bad_alloc();
    return source;
} catch (const LibraryError& error) {
    throw FileError(QString::fromUtf8(error.what()));
}

ZipHandle openZip(const ZipSource& source, int flags) {
    zip_t* archive = zip_open_from_source(source.get(), flags, nullptr);
    if (!archive)
        throw FileError(FileText::tr("the ZIP package is damaged, or has been cut short"));
    zip_source_keep(source.get()); // The archive frees it too.
    return {archive, [](zip_t* owned) { zip_discard(owned); }};
}

FileError zipEntryError(const QString& name, zip_error_t* error) {
    return FileError(FileText::tr("%1 in the ZIP package: %2")
                         .arg(quoted(name), QString::fromUtf8(zip_error_strerror(error))));
}

void addZipEntry(zip_t* archive, const ZipEntry& entry) {
    // ZIP keeps local time, so this is the same in every time zone.
    std::tm noon{.tm_hour = 12, .tm_mday = 1, .tm_year = 80, .tm_isdst = -1};
    ZipSource source = zipSourceOver(entry.bytes);
    const zip_int64_t index = zip_file_add(archive, entry.name.toUtf8().constData(), source.get(), 0);
    if (index < 0)
        throw zipEntryError(entry.name, zip_get_error(archive));
    std::ignore = source.release();
    zip_file_set_mtime(archive, index, std::mktime(&noon), 0);
}

} // namespace

bool isZip(QByteArrayView bytes) {
    return bytes.startsWith("PK\3\4");
}

ZipArchive::ZipArchive(QByteArray bytes, ReadContext& context)
    : bytes_(std::move(bytes)), context_(context), archive_(openZip(zipSourceOver(bytes_), ZIP_RDONLY)) {
    const zip_int64_t count = zip_get_num_entries(archive_.get(), 0);
    context.countDetails(count);
    for (zip_int64_t index = 0; index < count; ++index)
        indexes_.insert(
            QString::fromUtf8(zip_get_name(archive_.get(), index, 0)).toLower().replace(u'\\', u'/'), index);
}

std::optional<QByteArray> ZipArchive::read(const QString& name) const {
    const auto index = indexes_.constFind(name.toLower());
    if (index == indexes_.cend())
        return std::nullopt;
    zip_file_t* file = zip_fopen_index(archive_.get(), *index, 0);
    if (!file)
        throw zipEntryError(name, zip_get_error(archive_.get()));
    const auto closer = qScopeGuard([&] { zip_fclose(file); });

    // The size that the entry declares may be a lie.
    QByteArray bytes;
    std::array<char, 0x4000> block{};
    while (const zip_int64_t size = zip_fread(file, block.data(), block.size())) {
        if (size < 0)
            throw zipEntryError(name, zip_file_get_error(file));
        context_.countInflated(size);
        bytes.append(block.data(), size);
    }
    return bytes;
}

QByteArray zipped(const QList<ZipEntry>& entries) {
    const ZipSource target = zipSourceOver({});
    ZipHandle archive = openZip(target, ZIP_TRUNCATE);
    for (const ZipEntry& entry : entries)
        addZipEntry(archive.get(), entry);
    if (zip_close(archive.get()) != 0)
        throw FileError(QString::fromUtf8(zip_strerror(archive.get())));
    std::ignore = archive.release();

    zip_stat_t written;
    if (zip_source_stat(target.get(), &written) != 0 || zip_source_open(target.get()) != 0)
        throw FileError(QString::fromUtf8(zip_error_strerror(zip_source_error(target.get()))));
    QByteArray bytes(static_cast<qsizetype>(written.size), '\0');
    zip_source_read(target.get(), bytes.data(), written.size);
    zip_source_close(target.get());
    return bytes;
}

} // namespace elbowroom
