#include "io/fitted_text.h"

#include "model/outline.h"
#include "scene/text/connector_label.h"
#include "scene/text/shape_label.h"

namespace elbowroom {
namespace {

FittedText fittingOf(const TextBlock& block, const QString& text) {
    const bool wrapped = block.lines.size() > text.count(u'\n') + 1;
    return {wrapped ? block.size.width() : 0, block.scale};
}

} // namespace

void fitTexts(DrawnPage& drawn) {
    for (const Shape& shape : std::as_const(drawn.page.shapes)) {
        const ResolvedStyle style = resolvedStyle(shape);
        if (shape.label.isEmpty() || style.wrap != Wrap::Fit || style.labelPlace != LabelPlace::Inside ||
            style.labelInBox || style.verticalText || !titleBandArea(shape).isEmpty())
            continue;
        FittedText fitted = fittingOf(layOutLabel(shape, Metrics::Standard).text, shape.label);
        if (labelArea(shape) == shape.box)
            fitted.width = 0;
        drawn.texts.insert(shape.id, fitted);
    }
    for (const Connector& connector : std::as_const(drawn.page.connectors)) {
        DrawnConnector& route = drawn.connectors[connector.id];
        for (const Label& label : std::as_const(route.labels))
            route.texts.append(fittingOf(connectorLabelText(connector, label), label.text));
    }
}

} // namespace elbowroom
