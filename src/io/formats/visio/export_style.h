#pragma once

#include "io/formats/visio/sheet.h"
#include "io/formats/visio/xml_output.h"
#include "model/resolved_style.h"

namespace elbowroom::visio {

/// A sheet lists its cells first, then its sections, its text and its members.
[[nodiscard]] inline auto openSheet(XmlOutput& xml, int id, const char* type, const QString& name = {}) {
    return xml.open("Shape", {{"ID", id},
                              {"NameU", name.isEmpty() ? QString() : name + u'.' + QString::number(id)},
                              {"Type", type},
                              {"LineStyle", 0},
                              {"FillStyle", 0},
                              {"TextStyle", 0}});
}

void writeLineCells(XmlOutput& xml, const ResolvedStyle& look);
void writeFillCells(XmlOutput& xml, const ResolvedStyle& look);

/// `block` is in the shape's inches, upright whichever way the text reads. If it `followsText`, Visio
/// sizes the block itself; otherwise it keeps its share of `shape`, unless that is empty.
void writeTextCells(XmlOutput& xml, const ResolvedStyle& look, const QRectF& block, QSizeF shape,
                    bool followsText);

/// The Character and Paragraph sections.
void writeTextSections(XmlOutput& xml, const StyledText& text, const ResolvedStyle& look);
void writeText(XmlOutput& xml, const StyledText& text);

/// The room that unwrapped text takes, roughly and in pixels. Visio measures it anew on an edit.
QSizeF roughSize(const StyledText& text, const ResolvedStyle& look);

void writeUserSection(XmlOutput& xml, XmlOutput::Attributes rows);

} // namespace elbowroom::visio
