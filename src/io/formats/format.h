#pragma once

#include <QStringList>

#include <optional>
#include <span>

namespace elbowroom {

class Content;
class ReadContext;
class WriteContext;
struct Loaded;

enum class Format {
    Elbow,
    Drawio,
    DrawioSvg,
    DrawioPng,
    Mermaid,
    Markdown,
    Svg,
    Png,
    Pdf,
    Visio,
    Dot,
    Csv,
    Tsv
};

/// All that the program knows of one format. The readers and writers throw FileError and Cancelled.
struct FormatEntry {
    Format format = Format::Elbow;
    const char* name = nullptr; ///< For the user, before translation.
    QStringList extensions;     ///< In lower case, the usual one first.
    /// A file that is read and written again has lost nothing, so Save may write this format.
    bool lossless = false;
    bool showsOnePage = false;

    bool (*recognises)(Content&) = nullptr;
    Loaded (*read)(Content&, ReadContext&) = nullptr; ///< Null if it can only be written.
    QByteArray (*write)(WriteContext&) = nullptr;

    /// Whether the file is a picture that can hold its diagram.
    [[nodiscard]] bool isEditablePicture() const { return lossless && showsOnePage; }
};

/// In the order in which their recognisers are asked.
std::span<const FormatEntry> allFormats();
const FormatEntry& entryOf(Format format);
/// Such as "PNG image".
QString formatTitle(Format format);

/// The format that a file name's extension asks for, in any case; of "a.drawio.svg" the longer one.
/// Reading goes by content instead.
std::optional<Format> formatNamedBy(const QString& path);

/// The file's name without its extension: "plan" for docs/plan.drawio.svg.
QString stemOf(const QString& path);

/// A picture that may embed the diagram in our own format.
inline bool isPlainPicture(Format format) {
    return format == Format::Svg || format == Format::Png;
}

inline bool isPicture(Format format) {
    return isPlainPicture(format) || format == Format::Pdf;
}

} // namespace elbowroom
