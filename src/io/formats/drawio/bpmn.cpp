#include "io/formats/drawio/mapping.h"
#include "model/shape_type.h"
#include "model/symbols.h"

#include <QPolygonF>

#include <algorithm>

namespace elbowroom::drawio {
namespace {

struct NamedSymbol {
    const char* name;
    Symbol symbol;
};
using SymbolNames = std::span<const NamedSymbol>;

// NOLINTBEGIN(modernize-avoid-c-arrays)
constexpr NamedSymbol eventSymbols[] = {{"message", Symbol::Message},
                                        {"timer", Symbol::Timer},
                                        {"error", Symbol::Error},
                                        {"escalation", Symbol::Escalation},
                                        {"signal", Symbol::Signal},
                                        {"conditional", Symbol::Conditional},
                                        {"link", Symbol::Link},
                                        {"compensation", Symbol::Compensation},
                                        {"cancel", Symbol::Cancel},
                                        {"terminate", Symbol::Terminate},
                                        {"terminate2", Symbol::Terminate},
                                        {"multiple", Symbol::Multiple},
                                        {"parallelMultiple", Symbol::ParallelMultiple},
                                        {"exclusiveGw", Symbol::Exclusive},
                                        {"parallelGw", Symbol::Parallel},
                                        {"complexGw", Symbol::Complex}};
constexpr NamedSymbol gatewaySymbols[] = {
    {"exclusive", Symbol::Exclusive}, {"parallel", Symbol::Parallel}, {"complex", Symbol::Complex}};
constexpr NamedSymbol taskSymbols[] = {
    {"receive", Symbol::Message},          {"send", Symbol::Message},  {"user", Symbol::User},
    {"service", Symbol::Service},          {"script", Symbol::Script}, {"manual", Symbol::Manual},
    {"businessRule", Symbol::BusinessRule}};
constexpr NamedSymbol markerFlags[] = {{"isLoopStandard", Symbol::Loop},
                                       {"isLoopMultiParallel", Symbol::Instances},
                                       {"isLoopMultiSeq", Symbol::SequentialInstances},
                                       {"isLoopComp", Symbol::Compensation},
                                       {"isLoopSub", Symbol::Subprocess},
                                       {"isAdHoc", Symbol::AdHoc}};
/// Older diagrams put these on their tasks as shapes of their own.
constexpr NamedSymbol loneSigns[] = {{"user_task", Symbol::User},
                                     {"service_task", Symbol::Service},
                                     {"script_task", Symbol::Script},
                                     {"manual_task", Symbol::Manual},
                                     {"business_rule_task", Symbol::BusinessRule},
                                     {"loop", Symbol::Loop},
                                     {"ad_hoc", Symbol::AdHoc},
                                     {"compensation", Symbol::Compensation},
                                     {"multiple_instances", Symbol::Instances},
                                     {"timer_start", Symbol::Timer}};
// NOLINTEND(modernize-avoid-c-arrays)

std::optional<Symbol> symbolNamed(SymbolNames names, const QString& name) {
    const auto found = std::ranges::find_if(
        names, [&](const NamedSymbol& entry) { return name == QLatin1String(entry.name); });
    return found == names.end() ? std::nullopt : std::optional(found->symbol);
}

const char* nameAmong(SymbolNames names, std::optional<Symbol> symbol, const char* otherwise) {
    const auto found = std::ranges::find(names, symbol, &NamedSymbol::symbol);
    return found == names.end() ? otherwise : found->name;
}

/// What follows "mxgraph.bpmn."; empty for any other shape.
QString bpmnName(const CellStyle& style) {
    constexpr QStringView prefix = u"mxgraph.bpmn.";
    return style.shape().startsWith(prefix) ? style.shape().sliced(prefix.size()) : QString();
}

bool isGatewayStyle(const CellStyle& style) {
    const QString name = bpmnName(style);
    return name == u"gateway2" || (name == u"shape" && style.value("background") == u"gateway");
}

void importGateway(const CellStyle& style, Shape& shape) {
    shape.kind = kindNamed("gateway").value();
    std::optional<Symbol> symbol = symbolNamed(gatewaySymbols, style.value("gwType"));
    if (!symbol)
        symbol = symbolNamed(eventSymbols, style.value("symbol"));
    if (symbol == Symbol::Multiple)
        symbol = Symbol::EventBased;
    if (!symbol && style.flag("outline"))
        symbol = Symbol::Inclusive;
    shape.art.edit().symbol = symbol;
}

void importEvent(const CellStyle& style, Shape& shape) {
    const QString outline = style.value("outline");
    const bool twoRings = outline == u"catching" || outline == u"throwing" || outline.startsWith(u"bound");
    shape.kind = kindNamed(outline == u"end" ? "endEvent"
                           : twoRings        ? "intermediateEvent"
                                             : "startEvent")
                     .value();
    if (outline.endsWith(u"Nonint"))
        shape.style.edit().dash = Dash::Dashed;
    Artwork& art = shape.art.edit();
    art.symbol = symbolNamed(eventSymbols, style.value("symbol"));
    art.symbolFilled = art.symbol && (outline == u"end" || outline == u"throwing");
}

void importTask(const CellStyle& style, Shape& shape) {
    shape.kind = kindNamed("task").value();
    Artwork& art = shape.art.edit();
    art.symbol = symbolNamed(taskSymbols, style.value("taskMarker"));
    art.symbolFilled = style.value("taskMarker") == u"send";
    if (!art.symbol && style.flag("outline"))
        art.symbol = symbolNamed(eventSymbols, style.value("symbol"));
    for (const auto& [flag, marker] : markerFlags) {
        if (style.flag(flag))
            art.markers.append(marker);
    }
}

/// The symbol alone, filling the box.
Drawing drawingOf(Symbol symbol) {
    Drawing drawing{
        symbolFigures({.kind = Kind::Ellipse, .box = {0, 0, 100, 100}, .art = Artwork{.symbol = symbol}})};
    QPolygonF points;
    for (const Figure& figure : std::as_const(drawing.figures)) {
        for (const Path::Step& step : figure.path.steps)
            points.append(step.to);
    }
    const QRectF bounds = points.boundingRect();
    const double side = std::max(bounds.width(), bounds.height());
    for (Figure& figure : drawing.figures)
        figure.path =
            figure.path.mapped([&](QPointF at) { return (at - bounds.center()) / side + QPointF(0.5, 0.5); });
    return quantized(drawing);
}

} // namespace

bool importBpmn(const CellStyle& style, Shape& shape) {
    const QString name = bpmnName(style);
    if (isGatewayStyle(style)) {
        importGateway(style, shape);
    } else if (name == u"shape" || name == u"event") {
        importEvent(style, shape);
    } else if (name == u"task" || name == u"task2") {
        importTask(style, shape);
    } else if (const auto sign = symbolNamed(loneSigns, name)) {
        shape.kind = Kind::Process;
        shape.art.edit().drawing = drawingOf(*sign);
    } else {
        return false;
    }
    return true;
}

void exportBpmn(const Shape& shape, CellStyle& style) {
    const Artwork& art = *shape.art;
    const QString name = bpmnName(style);
    if (isGatewayStyle(style)) {
        const bool byEvent = art.symbol == Symbol::EventBased;
        style.set("shape", "mxgraph.bpmn.gateway2");
        style.set("gwType", nameAmong(gatewaySymbols, art.symbol, "event"));
        style.set("outline", byEvent ? "catching" : art.symbol == Symbol::Inclusive ? "end" : "none");
        style.set("symbol", byEvent ? "multiple" : "general");
    } else if (name == u"shape" || name == u"event") {
        style.set("symbol", nameAmong(eventSymbols, art.symbol, "general"));
        if (shape.kind == kindNamed("intermediateEvent") &&
            art.symbolFilled != (style.value("outline") == u"throwing"))
            style.set("outline", art.symbolFilled ? "throwing" : "catching");
    } else if (name == u"task" || name == u"task2") {
        const bool sends = art.symbol == Symbol::Message && art.symbolFilled;
        style.set("taskMarker", sends ? "send" : nameAmong(taskSymbols, art.symbol, "abstract"));
        for (const auto& [flag, marker] : markerFlags)
            art.markers.contains(marker) ? style.set(flag, 1) : style.remove(flag);
    }
}

} // namespace elbowroom::drawio
