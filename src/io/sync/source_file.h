#pragma once

// A diagram remembers the text, such as a Mermaid file, that it was made from. In memory that path is
// absolute. In a file it is relative to the file, so that it holds in every clone of a repository.

#include "io/formats/load.h"

namespace elbowroom {

/// Mermaid, or Markdown with Mermaid in it.
bool isChartText(std::optional<Format> format);

/// Those, Graphviz and spreadsheets: the formats that are remembered as a diagram's source.
bool isSourceFormat(std::optional<Format> format);

/// What a page's `origin` is to hold: its Mermaid text, or for the other sources the page as it was read, in
/// the form of a .elbow file. Empty for a format that is not a source.
QString originOf(const Loaded& source, qsizetype page);

/// Whether a file of this name is remembered, and so read again without being asked for.
bool isSourceName(const QString& path);

/// Reads a file to sync with. A Markdown block that cannot be read throws FileError, since its page would
/// seem to have gone. One of a type that is not read is left out with no warning.
Loaded readSource(const QByteArray& bytes, const Task& task = {});

/// A key for each chart, parted by spaces. The charts' spacing and the prose do not count.
QString chartsDigest(const Loaded& loaded);

/// For each chart, whether it is as it was when `digest` was taken.
QList<bool> chartsAlreadyRead(const Loaded& loaded, const QString& digest);

/// What to remember of the file at `path`, which held `loaded`. Nothing unless it is a source.
Source sourceAt(const QString& path, const Loaded& loaded);

/// For what has been read from `path`: remembers that file and each page's origin, or finds the one that it
/// names.
void locateSource(Loaded& loaded, const QString& path);

/// The diagram as it is to be written to `path`, or to no file if that is "-". Its Mermaid texts then
/// hold no word that has since been changed or deleted in the drawing.
Diagram withSourceForFile(Diagram diagram, const QString& path);

} // namespace elbowroom
