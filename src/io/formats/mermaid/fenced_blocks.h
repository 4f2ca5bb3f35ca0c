#pragma once

#include <QList>
#include <QString>

namespace elbowroom {
class ReadContext;
}

namespace elbowroom::mermaid {

struct FencedBlock {
    qint64 firstLine = 1;
    QString text;
    QString heading; ///< The nearest one above. Further blocks under the same words get " 2", " 3" and so on.
};

/// Whether some line looks like the opening of a Mermaid block. Much quicker than finding the blocks.
bool mentionsMermaidFence(const QByteArray& markdown);

/// The Mermaid blocks that CommonMark shows, and those between colons as Azure DevOps writes them.
/// Throws FileError past the limits.
QList<FencedBlock> mermaidBlocks(const QByteArray& markdown, ReadContext& context);

} // namespace elbowroom::mermaid
