
#include "base/polyline.h"
#include "io/formats/visio/codes.h"
#include "io/formats/visio/export.h"

#include <QPolygonF>

#include <algorithm>

namespace elbowroom::visio {
namespace {

QPointF centreOfLabel(const Label& label, const QList<QPointF>& route) {
    double along = label.along.value_or(0.5);
    if (label.along && label.distance)
        along = *label.distance / std::max(polylineLength(route), 1e-9) + (*label.distance < 0 ? 1 : 0);
    return pointAt(route, {along, label.beside}) + label.offset;
}

/// Visio gives a straight connector a breadth of 5 mm, since its handles are placed by shares of its size.
double extentOfRun(double run) {
    constexpr double least = 5 / 25.4;
    return std::abs(run) < least ? std::copysign(least, run) : run;
}

void writeConnectorLine(XmlOutput& xml, ResolvedStyle line) {
    const double rounding = line.curved ? 40 : line.rounded ? 8 : 0;
    xml.cells({{"BeginArrow", codeOf(line.startArrow)},
               {"EndArrow", codeOf(line.endArrow)},
               {"BeginArrowSize", codeOfArrowSize(line.startArrowSize, line.strokeWidth)},
               {"EndArrowSize", codeOfArrowSize(line.endArrowSize, line.strokeWidth)},
               {"Rounding", rounding / pixelsPerInch},
               {"ConLineRouteExt", line.curved ? 2 : 1},
               {"ConLineJumpCode", line.jumps ? 2 : 1},
               {"CompoundType", line.doubled},
               {"ShdwPattern", line.shadow},
               {"TextBkgndTrans", 1 - line.fillOpacity}});
    line.strokeWidth *= line.doubled ? 3 : 1; // The weight of a double line includes its gap.
    writeLineCells(xml, line);
}

ResolvedStyle styleOfLabel(const Connector& connector, const Label& label) {
    ResolvedStyle resolved = resolvedStyle(connector, label);
    resolved.labelFill = resolved.fill;
    resolved.align = Align::Center;
    resolved.verticalAlign = VerticalAlign::Middle;
    return resolved;
}

} // namespace

ConnectorExport::ConnectorExport(XmlOutput& xml, const Connector& connector, const DrawnConnector& drawn,
                                 const Frame& page)
    : xml_(xml),
      connector_(connector),
      drawn_(drawn),
      begin_(page.fromPage.map(drawn.points.first())),
      end_(page.fromPage.map(drawn.points.last())),
      size_(extentOfRun(end_.x() - begin_.x()), extentOfRun(end_.y() - begin_.y())) {
    const QPointF origin = (begin_ + end_ - size_) / 2;
    fromPage_ = page.fromPage * QTransform::fromTranslate(-origin.x(), -origin.y());
}

void ConnectorExport::writeCells(const GluedEnd& begin, const GluedEnd& end) {
    const QPointF run = end_ - begin_;
    const auto guarded = [](double length) { return "GUARD(" + XmlValue(length).text + "DL)"; };
    xml_.cell("PinX", begin_.x() + run.x() / 2, "GUARD((BeginX+EndX)/2)");
    xml_.cell("PinY", begin_.y() + run.y() / 2, "GUARD((BeginY+EndY)/2)");
    xml_.cell("Width", size_.x(), size_.x() == run.x() ? "GUARD(EndX-BeginX)" : guarded(size_.x()));
    xml_.cell("Height", size_.y(), size_.y() == run.y() ? "GUARD(EndY-BeginY)" : guarded(size_.y()));
    xml_.cell("LocPinX", size_.x() / 2, "GUARD(Width*0.5)");
    xml_.cell("LocPinY", size_.y() / 2, "GUARD(Height*0.5)");
    xml_.cell("Angle", 0, "GUARD(0DA)");
    writeEnd("BeginX", "BeginY", "BegTrigger", begin_, begin);
    writeEnd("EndX", "EndY", "EndTrigger", end_, end);
    writeConnectorLine(xml_, resolvedStyle(connector_));
    xml_.cells({{"ObjType", 2},
                {"GlueType", 2},
                {"DynFeedback", 2},
                {"NoAlignBox", 1},
                {"NoLiveDynamics", 1},
                {"LockCalcWH", 1},
                {"ShapeRouteStyle", connector_.route == RouteStyle::Orthogonal ? 1 : 16}});
    const Label label = drawn_.labels.value(0);
    writeTextCells(xml_, styleOfLabel(connector_, label), blockOf(label), {}, true);
}

/// Visio holds an end by its formula, and learns through the trigger that the shape has moved.
void ConnectorExport::writeEnd(const char* x, const char* y, const char* trigger, QPointF at,
                               const GluedEnd& glue) {
    QString formula;
    if (glue.point) {
        formula = QStringLiteral("PAR(PNT(Sheet.%1!Connections.X%2,Sheet.%1!Connections.Y%2))")
                      .arg(glue.sheet)
                      .arg(*glue.point + 1);
    } else if (glue.sheet != 0) {
        formula = QByteArrayView(x).startsWith("Begin") ? "_WALKGLUE(BegTrigger,EndTrigger,WalkPreference)"
                                                        : "_WALKGLUE(EndTrigger,BegTrigger,WalkPreference)";
    }
    xml_.cell(x, at.x(), formula);
    xml_.cell(y, at.y(), formula);
    if (glue.sheet != 0)
        xml_.cell(trigger, 2, QStringLiteral("_XFTRIGGER(Sheet.%1!EventXFMod)").arg(glue.sheet));
}

QRectF ConnectorExport::blockOf(const Label& label) const {
    QRectF block({}, roughSize(shownText(label.text, label.styled), styleOfLabel(connector_, label)) /
                         pixelsPerInch);
    block.moveCenter(fromPage_.map(centreOfLabel(label, drawn_.points)));
    return block;
}

void ConnectorExport::writeRest(const QList<QPointF>& connectionPoints, const QString& layer, int& lastId) {
    const Label first = drawn_.labels.value(0);
    const StyledText text = shownText(first.text, first.styled);
    writeTextSections(xml_, text, styleOfLabel(connector_, first));
    writeTextHandle(blockOf(first).center(), first.text.isEmpty());
    writeConnectionPoints(xml_, fromPage_.map(QPolygonF(connectionPoints)), {size_.x(), size_.y()});
    {
        const auto section = xml_.open("Section", {{"N", "Geometry"}, {"IX", 0}});
        xml_.cells({{"NoFill", 1}, {"NoLine", 0}, {"NoShow", 0}});
        for (int index = 0; const QPointF point : drawn_.points) {
            const auto row = xml_.open("Row", {{"T", index == 0 ? "MoveTo" : "LineTo"}, {"IX", index + 1}});
            xml_.cells({{"X", fromPage_.map(point).x()}, {"Y", fromPage_.map(point).y()}});
            ++index;
        }
    }
    writeText(xml_, text);
    if (hasPieces()) {
        const auto pieces = xml_.open("Shapes");
        for (const Label& label : drawn_.labels.sliced(1))
            writeLabelPiece(label, layer, ++lastId);
    }
}

/// The handle by which a label is dragged in Visio.
void ConnectorExport::writeTextHandle(QPointF at, bool hidden) {
    const auto section = xml_.open("Section", {{"N", "Control"}});
    const auto row = xml_.open("Row", {{"N", "TextPosition"}});
    xml_.cells({{"X", at.x()}, {"Y", at.y()}});
    xml_.cell("XDyn", at.x(), "Controls.TextPosition");
    xml_.cell("YDyn", at.y(), "Controls.TextPosition.Y");
    xml_.cell("XCon", hidden ? 5 : 0, R"(IF(OR(STRSAME(SHAPETEXT(TheText),""),HideText),5,0))");
    xml_.cells({{"YCon", 0}, {"CanGlue", 0}});
}

void ConnectorExport::writeLabelPiece(const Label& label, const QString& layer, int id) {
    const auto sheet = openSheet(xml_, id, "Shape");
    xml_.cell("LayerMember", layer);
    const QRectF block = blockOf(label);
    const ResolvedStyle resolved = styleOfLabel(connector_, label);
    const StyledText text = shownText(label.text, label.styled);
    xml_.cells({{"PinX", block.x()},
                {"PinY", block.y()},
                {"Width", block.width()},
                {"Height", block.height()},
                {"LocPinX", 0},
                {"LocPinY", 0},
                {"ResizeMode", 1}});
    writeTextCells(xml_, resolved, {{}, block.size()}, block.size(), true);
    writeUserSection(xml_, {{own::piece, 1}});
    writeTextSections(xml_, text, resolved);
    writeText(xml_, text);
}

void writeConnect(XmlOutput& xml, int connector, bool atBegin, const GluedEnd& glue) {
    xml.empty("Connect", {{"FromSheet", connector},
                          {"FromCell", atBegin ? "BeginX" : "EndX"},
                          {"FromPart", atBegin ? 9 : 12},
                          {"ToSheet", glue.sheet},
                          {"ToCell", glue.point ? QStringLiteral("Connections.X%1").arg(*glue.point + 1)
                                                : QStringLiteral("PinX")},
                          {"ToPart", glue.point ? 100 + *glue.point : 3}});
}

} // namespace elbowroom::visio
