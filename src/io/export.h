#pragma once

#include "base/task.h"
#include "io/formats/file_error.h"
#include "io/formats/format.h"
#include "io/formats/warning.h"
#include "render/picture.h"

namespace elbowroom {

/// How much of the diagram an SVG or PNG carries, if it embeds it.
enum class Embedding {
    Shown,   ///< Only what the picture shows; see pageAsShown().
    Pages,   ///< All that the exported pages hold, hidden or not.
    Diagram, ///< Every page, whichever the picture shows.
};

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
    Embedding embedding = Embedding::Shown;
    QStringList inputs; ///< The files that the diagram was read from.
};

struct Exported {
    QByteArray bytes;
    QList<Warning> warnings;
    /// What of the diagram the file does not keep, such as "arrowheads". Each has a warning.
    QStringList losses;
};

// These work on any thread, need a QGuiApplication, and throw FileError and Cancelled.

/// The pages, or the part of one, that the options choose.
Diagram chosenPart(const Diagram& diagram, const ExportOptions& options, const Task& task = {});

/// Reads its result back, to warn of what the format did not keep and to refuse what could not be opened.
Exported exportAs(Format format, const Diagram& diagram, const ExportOptions& options = {},
                  const Task& task = {});

/// What the file at `path` is to hold. In a Markdown file that is there, only the diagram's own blocks
/// change. One of `options.inputs` is replaced only in the format that it has, and is refused where that
/// would leave less than it held.
Exported exportFor(const QString& path, Format format, const Diagram& diagram,
                   const ExportOptions& options = {}, const Task& task = {});

/// What the editor's Save is to write to `path` in a lossless format. A picture that is there keeps its
/// scale and its background, and stays as it is if it already holds this diagram. It gains nothing
/// that it does not show, unless it held such things before; `losses` names them instead.
Exported exportForSave(const QString& path, Format format, const Diagram& diagram, const Task& task = {});

} // namespace elbowroom
