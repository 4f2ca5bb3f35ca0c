#pragma once

#include "model/diagram.h"

namespace elbowroom {

class WriteContext;

namespace mermaid {
class ChartView;
/// Each shape on a line of its own, then the links, then the styles.
QString freshText(const ChartView& view);
} // namespace mermaid

/// The page's structure and styles as Mermaid, in its author's own words where it was made
/// from one. Hidden items and connectors with a loose end are left out.
QByteArray writeMermaid(const Page& page);

/// Warns if `text`, which was written for `page`, is past Mermaid's default limits.
QStringList mermaidWarnings(const Page& page, const QByteArray& text);

/// The first page, or every page, with those warnings.
QByteArray exportMermaid(WriteContext& out);
QByteArray exportMarkdown(WriteContext& out);

/// As a block of Markdown, in a fence that the chart does not hold.
QByteArray inMarkdownFence(const QByteArray& chart);

} // namespace elbowroom
