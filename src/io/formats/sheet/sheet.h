#pragma once

// Spreadsheets as CSV or TSV: a list of links, a process or a tree, as the header says.

#include "io/formats/load.h"

namespace elbowroom {

/// The character between the cells, if one of the first rows is a header that we know.
std::optional<char> delimiterOfSheet(const QByteArray& utf8);
/// Whether the text has rows of cells, whatever its header.
bool looksLikeRows(const QByteArray& utf8);

/// The shapes come without places, except that a step lies in its lane and phase. Throws FileError.
Loaded readSheet(const QByteArray& utf8, ReadContext& context);

/// The shown shapes of the page as the steps of a process, one in each row.
QByteArray writeSheet(const Page& page, char delimiter);

/// The process in which each item of a numbered list leads to the next. Empty for any other text.
QByteArray sheetOfNumberedList(const QString& text);

} // namespace elbowroom
