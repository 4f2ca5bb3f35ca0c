#pragma once

#include "base/task.h"
#include "io/formats/file_error.h"
#include "io/formats/format.h"
#include "render/picture.h"

namespace elbowroom {

struct ExportOptions {
    /// Counted from 0. Unset: every page, or the first where the format shows only one.
    std::optional<qsizetype> page;
    /// The overlays of a picture, and for any format the part of `page` to keep, also in what is embedded.
    PictureContent content;
    qsizetype exploredPage = 0; ///< Which of the exported pages holds the connector `content.explored`.
    double scale = 1;           ///< Of a PNG.
    bool transparent = false;   ///< For SVG and PNG.
    bool dark = false;          ///< Draws a picture for a dark background. What it embeds keeps its colours.
    bool embed = true;          ///< Lets an SVG or PNG be opened again for editing.
    QStringList inputs;         ///< The files that the diagram was read from.
};

struct Exported {
    QByteArray bytes;
    QStringList warnings; ///< What the result lacks that the user may expect.
    QStringList losses;   ///< What of the diagram the format cannot store. The warnings tell of it too.
};

// These work on any thread, need a QGuiApplication, and throw FileError and Cancelled.

Exported exportAs(Format format, const Diagram& diagram, const ExportOptions& options = {},
                  const Task& task = {});

/// What the file at `path` is to hold. One of `options.inputs` is replaced only in the format that it
/// has, and is refused where that would leave less than it held.
Exported exportFor(const QString& path, Format format, const Diagram& diagram,
                   const ExportOptions& options = {}, const Task& task = {});

/// What the editor's Save is to write to `path` in a lossless format. A picture that is there keeps its
/// scale and its background, and stays as it is if it already holds this diagram.
Exported exportForSave(const QString& path, Format format, const Diagram& diagram, const Task& task = {});

/// Writes the format that the path's extension names, wholly or not at all. Returns the warnings.
QStringList exportDiagram(const QString& path, const Diagram& diagram, const ExportOptions& options = {},
                          const Task& task = {});

} // namespace elbowroom
