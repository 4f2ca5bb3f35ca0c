#include "io/formats/colour_text.h"
#include "io/formats/visio/codes.h"
#include "io/formats/visio/export.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <numbers>

namespace elbowroom::visio {
namespace {

QString colourValue(Colour colour) {
    return colourText(colour.none ? paperColour : colour);
}

void writeCharacterRow(XmlOutput& xml, int index, const RunStyle& run, const ResolvedStyle& resolved) {
    const auto row = xml.open("Row", {{"IX", index}});
    xml.cells({{"Font", run.family.value_or(resolved.fontFamily)},
               {"Color", colourValue(run.colour.value_or(resolved.fontColor))},
               {"Style", (run.bold.value_or(resolved.bold) ? 1 : 0) +
                             (run.italic.value_or(resolved.italic) ? 2 : 0) +
                             (run.underline.value_or(resolved.underline) ? 4 : 0)},
               {"Pos", run.script == Script::Super ? 1
                       : run.script == Script::Sub ? 2
                                                   : 0},
               {"Size", run.size.value_or(resolved.fontSize) / pixelsPerInch},
               {"Strikethru", run.strikeThrough.value_or(resolved.strikeThrough)},
               {"ColorTrans", 1 - resolved.textOpacity}});
}

/// Each paragraph has a run, if only for its line break, and Visio has no numbered lists.
StyledText inRuns(StyledText text) {
    const QList<int> numbers = text.numbers();
    for (qsizetype index = 0; index < text.paragraphs.size(); ++index) {
        QList<TextRun>& runs = text.paragraphs[index].runs;
        if (runs.isEmpty())
            runs.resize(runs.size() + 1);
        if (text.paragraphs[index].marker == ListMarker::Number)
            runs.first().text.prepend(QStringLiteral("%1. ").arg(numbers[index]));
        runs.last().text += u'\n';
    }
    return text;
}

} // namespace

void writeShare(XmlOutput& xml, const char* name, double length, const QString& side, double whole) {
    xml.cell(name, length, whole != 0 ? side + u'*' + XmlValue(length / whole).text : QString());
}

void writeLineCells(XmlOutput& xml, const ResolvedStyle& resolved) {
    xml.cells({{"LineWeight", resolved.strokeWidth / pixelsPerInch},
               {"LineColor", colourValue(resolved.stroke)},
               {"LinePattern", resolved.stroke.none || resolved.strokeWidth == 0 ? 0 : codeOfDash(resolved)},
               {"LineColorTrans", 1 - resolved.strokeOpacity}});
}

void writeFillCells(XmlOutput& xml, const ResolvedStyle& resolved) {
    const int fading = resolved.gradientDirection == Flow::Right  ? 25
                       : resolved.gradientDirection == Flow::Left ? 27
                       : resolved.gradientDirection == Flow::Down ? 28
                                                                  : 30;
    xml.cells({{"FillForegnd", colourValue(resolved.fill)},
               {"FillBkgnd", colourValue(resolved.gradient)},
               {"FillPattern", resolved.fill.none       ? 0
                               : resolved.gradient.none ? 1
                                                        : fading},
               {"FillForegndTrans", 1 - resolved.fillOpacity},
               {"FillBkgndTrans", 1 - resolved.fillOpacity},
               {"ShdwPattern", resolved.shadow}});
}

void writeTextCells(XmlOutput& xml, const ResolvedStyle& resolved, const QRectF& block, QSizeF shape,
                    bool followsText) {
    const auto share = [&](double length, bool across) {
        return shape.isEmpty() ? QString()
                               : (across ? "Width*" : "Height*") +
                                     XmlValue(length / (across ? shape.width() : shape.height())).text;
    };
    const QSizeF size = resolved.verticalText ? block.size().transposed() : block.size();
    xml.cell("TxtPinX", block.center().x(),
             shape.isEmpty() ? "SETATREF(Controls.TextPosition)" : share(block.center().x(), true));
    xml.cell("TxtPinY", block.center().y(),
             shape.isEmpty() ? "SETATREF(Controls.TextPosition.Y)" : share(block.center().y(), false));
    xml.cell("TxtWidth", size.width(),
             followsText ? "TEXTWIDTH(TheText)" : share(size.width(), !resolved.verticalText));
    xml.cell("TxtHeight", size.height(),
             followsText ? "TEXTHEIGHT(TheText,TxtWidth)" : share(size.height(), resolved.verticalText));
    xml.cell("TxtLocPinX", size.width() / 2, "TxtWidth*0.5");
    xml.cell("TxtLocPinY", size.height() / 2, "TxtHeight*0.5");
    const auto margin = [](std::optional<double> padding) { return padding.value_or(2) / pixelsPerInch; };
    xml.cells({{"TxtAngle", resolved.verticalText ? std::numbers::pi / 2 : 0},
               {"LeftMargin", margin(resolved.paddingLeft)},
               {"RightMargin", margin(resolved.paddingRight)},
               {"TopMargin", margin(resolved.paddingTop)},
               {"BottomMargin", margin(resolved.paddingBottom)},
               {"VerticalAlign", static_cast<int>(resolved.verticalAlign)},
               {"TextBkgnd", resolved.labelFill.none ? "0" : colourText(resolved.labelFill)}});
}

void writeTextSections(XmlOutput& xml, const StyledText& text, const ResolvedStyle& resolved) {
    constexpr double indentStep = 0.2;
    const StyledText written = inRuns(text.paragraphs.isEmpty() ? StyledText{{Paragraph()}} : text);
    {
        const auto section = xml.open("Section", {{"N", "Character"}});
        int index = 0;
        for (const Paragraph& paragraph : written.paragraphs)
            for (const TextRun& run : paragraph.runs)
                writeCharacterRow(xml, index++, run.style, resolved);
    }
    const auto section = xml.open("Section", {{"N", "Paragraph"}});
    for (int index = 0; const Paragraph& paragraph : written.paragraphs) {
        const auto row = xml.open("Row", {{"IX", index++}});
        xml.cells({{"IndLeft", paragraph.indent * indentStep},
                   {"HorzAlign", static_cast<int>(paragraph.align.value_or(resolved.align))},
                   {"Bullet", paragraph.marker == ListMarker::Bullet},
                   {"Flags", resolved.textDirection == TextDirection::RightToLeft}});
    }
}

void writeText(XmlOutput& xml, const StyledText& text) {
    if (text.plain().isEmpty())
        return;
    const auto element = xml.open("Text");
    int runs = 0;
    const StyledText written = inRuns(text);
    for (int index = 0; const Paragraph& paragraph : written.paragraphs) {
        xml.empty("pp", {{"IX", index++}});
        for (const TextRun& run : paragraph.runs) {
            xml.empty("cp", {{"IX", runs++}});
            xml.text(run.text);
        }
    }
}

QSizeF roughSize(const StyledText& text, const ResolvedStyle& resolved) {
    constexpr char16_t firstWide = 0x2e80;
    double widest = 0;
    for (const Paragraph& paragraph : text.paragraphs) {
        const QString line = paragraph.plain();
        const auto wide =
            std::ranges::count_if(line, [](QChar letter) { return letter.unicode() >= firstWide; });
        widest = std::max(widest, 0.62 * static_cast<double>(line.size()) + 0.4 * static_cast<double>(wide));
    }
    return QSizeF(widest + 1, 1.2 * static_cast<double>(text.paragraphs.size()) + 0.3) * resolved.fontSize;
}

void writeConnectionPoints(XmlOutput& xml, const QList<QPointF>& points, QSizeF size) {
    if (points.isEmpty())
        return;
    const auto section = xml.open("Section", {{"N", "Connection"}});
    for (int index = 0; const QPointF point : points) {
        const auto row = xml.open("Row", {{"T", "Connection"}, {"IX", index++}});
        writeShare(xml, "X", point.x(), "Width", size.width());
        writeShare(xml, "Y", point.y(), "Height", size.height());
        xml.cells({{"DirX", 0}, {"DirY", 0}, {"Type", 0}});
    }
}

void writeLinkAndData(XmlOutput& xml, const QString& link, const ItemData& data) {
    if (!link.isEmpty()) {
        const auto section = xml.open("Section", {{"N", "Hyperlink"}});
        const auto row = xml.open("Row", {{"N", "Row_1"}});
        xml.cells(
            {{"Address", link.section(u'#', 0, 0)}, {"SubAddress", link.section(u'#', 1)}, {"Default", 1}});
    }
    if (data.isEmpty())
        return;
    // A row's name must be an identifier, and unique in any letter case. Users see its label.
    static const QRegularExpression identifier(R"(\A(?!Row_)[A-Z]\w{0,30}\z)",
                                               QRegularExpression::CaseInsensitiveOption);
    const auto section = xml.open("Section", {{"N", "Property"}});
    QSet<QString> taken;
    for (const auto& [name, value] : data.asKeyValueRange()) {
        const bool usable = name.contains(identifier) && !taken.contains(name.toLower());
        const QString rowName = usable ? name : QStringLiteral("Row_%1").arg(taken.size() + 1);
        taken.insert(rowName.toLower());
        const auto row = xml.open("Row", {{"N", rowName}});
        xml.empty("Cell", {{"N", "Value"}, {"V", value.isNull() ? "" : value}, {"U", "STR"}});
        xml.cells({{"Label", name}, {"Type", 0}});
    }
}

void writeUserSection(XmlOutput& xml, XmlOutput::Attributes rows) {
    const auto section = xml.open("Section", {{"N", "User"}});
    for (const auto& [name, value] : rows) {
        if (value.text.isEmpty())
            continue;
        const auto row = xml.open("Row", {{"N", name}});
        xml.empty("Cell", {{"N", "Value"}, {"V", value}, {"U", toNumber(value.text) ? XmlValue() : "STR"}});
    }
}

} // namespace elbowroom::visio
