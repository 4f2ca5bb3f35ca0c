#include "editor/edits/labels.h"

#include "editor/edits/connectors.h"
#include "editor/edits/creation.h"
#include "editor/edits/house_style.h"
#include "editor/queries/family.h"

namespace elbowroom {

namespace {

/// A setting that repeats the label's own would stop the text from following when that changes.
void dropRepeats(StyledText& text, const ResolvedStyle& look) {
    const auto drop = [](auto& setting, const auto& usual) {
        if (setting == usual)
            setting.reset();
    };
    for (Paragraph& paragraph : text.paragraphs) {
        for (TextRun& run : std::exchange(paragraph.runs, {})) {
            drop(run.style.bold, look.bold);
            drop(run.style.italic, look.italic);
            drop(run.style.underline, look.underline);
            drop(run.style.strikeThrough, look.strikeThrough);
            drop(run.style.size, look.fontSize);
            paragraph.append(run.text, run.style);
        }
    }
}

/// When one of a decision's two answers is changed into the other, the other becomes its opposite.
void swapAnswers(Document& document, const Connector& changed, const QString& text) {
    const Shape* source = changed.from.shape ? document.shape(*changed.from.shape) : nullptr;
    if (!source || source->kind != Kind::Decision || changed.labels.size() != 1)
        return;
    const QSet<QString> others = exitsOf(document, source->id, changed.id);
    if (others.size() != 1 || oppositeAnswer(text).isEmpty())
        return;
    changeConnectors(document, others, [&](Connector& other) {
        if (other.labels.size() == 1 && other.labels[0].text == text)
            other.labels[0].text = oppositeAnswer(text);
    });
}

void storeLabel(Shape& shape, StyledText text) {
    liftCommonStyle(text, shape.style.edit());
    storeText(text, shape.label, shape.styled);
}

void storeLabel(Connector& connector, qsizetype index, StyledText text) {
    if (index == connector.labels.size())
        connector.labels.emplaceBack();
    Label& label = connector.labels[index];
    if (connector.labels.size() == 1 && *label.style == Style())
        liftCommonStyle(text, connector.style.edit());
    storeText(text, label.text, label.styled);
    if (label.text.isEmpty())
        connector.labels.removeAt(index);
}

} // namespace

StyledText styledLabel(const Document& document, const LabelTarget& target) {
    if (!target.onConnector)
        return shownText(document.shape(target.id)->label, document.shape(target.id)->styled);
    const Label label = document.connector(target.id)->labels.value(target.index);
    return shownText(label.text, label.styled);
}

ResolvedStyle labelLook(const Document& document, const LabelTarget& target) {
    if (!target.onConnector)
        return resolvedStyle(*document.shape(target.id));
    const Connector& connector = *document.connector(target.id);
    return resolvedStyle(connector, connector.labels.value(target.index));
}

void setStyledLabel(Document& document, const LabelTarget& target, StyledText text) {
    dropRepeats(text, labelLook(document, target));
    if (target.onConnector) {
        swapAnswers(document, Connector(*document.connector(target.id)), text.plain());
        changeConnectors(document, {target.id},
                         [&](Connector& connector) { storeLabel(connector, target.index, text); });
        return;
    }
    changeShapes(document, {target.id}, [&](Shape& shape) {
        const Kind kind = kindForText(shape, text.plain());
        shape.style = styleAsKind(document, shape, kind);
        shape.kind = kind;
        storeLabel(shape, text);
    });
}

void restyleLabels(Document& document, const QList<LabelTarget>& labels,
                   const std::function<void(StyledText&, const ResolvedStyle&)>& change) {
    const auto restyled = [&](const LabelTarget& label) {
        StyledText text = styledLabel(document, label);
        const ResolvedStyle look = labelLook(document, label);
        change(text, look);
        dropRepeats(text, look);
        return text;
    };
    QStringList shapes;
    for (const LabelTarget& label : labels) {
        if (label.onConnector)
            changeConnectors(document, {label.id}, [&](Connector& connector) {
                storeLabel(connector, label.index, restyled(label));
            });
        else
            shapes.append(label.id);
    }
    changeShapes(document, shapes, [&](Shape& shape) { storeLabel(shape, restyled({shape.id})); });
}

QList<LabelTarget> labelsOf(const Document& document, const Selection& items) {
    QList<LabelTarget> labels;
    for (const QString& id : withoutGroups(document, items.shapes))
        if (!document.shape(id)->label.isEmpty())
            labels.append({id});
    for (const QString& id : connectorsInOrder(document, items.connectors))
        for (qsizetype index = 0; index < document.connector(id)->labels.size(); ++index)
            if (!document.connector(id)->labels[index].text.isEmpty())
                labels.append({id, true, index});
    return labels;
}

} // namespace elbowroom
