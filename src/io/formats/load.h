#pragma once

#include "base/task.h"
#include "io/formats/file_error.h"
#include "io/formats/format.h"
#include "io/formats/xml_input.h"
#include "model/diagram.h"
#include "model/layout_hints.h"

#include <QStringList>

#include <optional>

namespace elbowroom {

struct Loaded {
    /// Sound: it has a page, ids are unique, references resolve, parents form no cycle, sizes are positive.
    Diagram diagram;
    Format format = Format::Elbow; ///< Found from the content.
    QStringList warnings;          ///< One for each thing that was repaired or dropped.
    QString summary;               ///< What an import approximated, in a sentence; empty if nothing.
    QList<LayoutHints> unplaced;   ///< One for each page if the format has no positions, else empty.
    bool equalBoxes = false;       ///< The shapes are to be as large as the largest, as in an org chart.
    /// The Mermaid blocks of a Markdown file that were left out: those whose header is no type of diagram,
    /// and the warnings for those of a type that we do not read.
    QList<FileError> unreadBlocks;
    QStringList skippedBlocks;

    [[nodiscard]] QStringList warningsAndSummary() const {
        return summary.isEmpty() ? warnings : warnings + QStringList(summary);
    }
};

/// Reads any format. Throws FileError.
Loaded readDiagram(const QByteArray& bytes, const Task& task = {});

/// Whether the file can be read as one.
bool holdsDiagram(const QString& path);

class ReadContext;

/// Assistants put a graph, rows or JSON in a fenced block. If the text is one such block, this gives its
/// content, with its lines where they were.
QByteArray withoutCodeFence(const QByteArray& utf8);

/// What a file holds, in the forms that recognisers and readers ask for. Each is worked out once.
class Content {
public:
    Content(QByteArray bytes, ReadContext& context) : bytes_(std::move(bytes)), context_(context) {}

    [[nodiscard]] const QByteArray& bytes() const { return bytes_; }

    // These throw FileError if the bytes are not text, so binary formats are recognised first.

    /// In UTF-8, and not blank.
    const QByteArray& text();
    /// Whether the text starts so, white space aside.
    bool startsWith(char character);
    /// It stands at the root element until a reader moves on.
    XmlInput& xml();

private:
    QByteArray bytes_;
    ReadContext& context_;
    std::optional<QByteArray> text_;
    std::optional<XmlInput> xml_;
};

} // namespace elbowroom
