#pragma once

#include "model/diagram.h"

namespace elbowroom {

/// The page's structure and colours as a Mermaid flowchart. Connectors with a loose end are left out.
QByteArray writeMermaid(const Page& page);

/// Markdown with a fenced flowchart for each page.
QByteArray writeMarkdown(const QList<Page>& pages);

} // namespace elbowroom
