#include "io/formats/colour_text.h"
#include "io/formats/drawio/mapping.h"
#include "io/formats/interchange.h"
#include "model/flow.h"
#include "model/names.h"

#include <cmath>

namespace elbowroom::drawio {
namespace {

// draw.io has no flow, trunks or search. These attributes are written where an import would guess wrong.
constexpr auto flowAttribute = "elbowroomFlow";
constexpr auto trunksAttribute = "elbowroomTrunks";
constexpr auto searchAttribute = "elbowroomSearch";

constexpr double unitsPerMillimetre = 100 / 25.4;

std::optional<Colour> backgroundOf(const Sheet& sheet) {
    const auto colour = parseColour(sheet.model.value("background"));
    return colour == noColour || colour == paperColour ? std::nullopt : colour;
}

std::optional<Paper> paperOf(const Sheet& sheet) {
    const QSizeF size(sheet.model.value("pageWidth").toDouble(), sheet.model.value("pageHeight").toDouble());
    if (sheet.model.value("page") != u"1" || !std::isfinite(size.width() + size.height()) || size.isEmpty())
        return std::nullopt;
    return paperOfPixels(size / unitsPerMillimetre * pixelsPerMillimetre);
}

std::optional<Flow> flowOf(const Sheet& sheet, const Page& page) {
    return sheet.diagram.contains(flowAttribute)
               ? named<Flow>(sheet.diagram.value(flowAttribute).toStdString())
               : prevailingFlow(page);
}

void exportPaper(const std::optional<Paper>& paper, Sheet& sheet) {
    const auto sizeOf = [](const std::optional<Paper>& sheets) { return sheets ? sheets->size : QSizeF(); };
    if (sizeOf(paper) == sizeOf(paperOf(sheet)))
        return;
    sheet.model["page"] = paper ? "1" : "0";
    if (paper) {
        sheet.model["pageWidth"] = QString::number(std::lround(paper->size.width() * unitsPerMillimetre));
        sheet.model["pageHeight"] = QString::number(std::lround(paper->size.height() * unitsPerMillimetre));
    }
}

} // namespace

void importSettings(const Sheet& sheet, Page& page) {
    page.id = sheet.diagram.value("id");
    page.background = backgroundOf(sheet);
    page.paper = paperOf(sheet);
    page.flow = flowOf(sheet, page);
    page.search = fromWord<routing::Search>(sheet.diagram.value(searchAttribute));
    page.trunks = sheet.diagram.value(trunksAttribute) != u"0";
}

void exportSettings(const Page& page, Sheet& sheet) {
    if (page.background != backgroundOf(sheet))
        sheet.model["background"] = colourText(page.background.value_or(noColour));
    exportPaper(page.paper, sheet);
    if (page.flow != flowOf(sheet, page))
        sheet.diagram[flowAttribute] = page.flow ? nameOf(*page.flow).data() : "none";
    sheet.setOwn(trunksAttribute, page.trunks ? "" : "0");
    sheet.setOwn(searchAttribute, wordFor(page.search));
}

} // namespace elbowroom::drawio
