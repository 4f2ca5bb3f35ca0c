#include "base/polyline.h"
#include "model/as_drawn_reader.h"
#include "model/end_labels.h"
#include "model/font_settings.h"
#include "model/outline.h"
#include "model/proximity.h"
#include "model/shape_type.h"

namespace elbowroom::drawn {
namespace {

constexpr double labelReach = 16;
constexpr double branchReach = 30; ///< For a line out of a decision that has no label.
constexpr double titleReach = 30;
constexpr double captionReach = 12;
constexpr double largestTitle = 20; ///< A larger text above a frame heads the whole chart.
constexpr qsizetype longestLabel = 40;

/// A shape or a connector, and how far it is from a text.
struct Neighbour {
    double distance = std::numeric_limits<double>::infinity();
    qsizetype index = none;
};

/// The settings of a shape's style that say how its letters look.
Style letteringOf(const Shape& text) {
    Style style;
    forEachFontSetting([&](auto ofStyle, auto, auto) { style.*ofStyle = (*text.style).*ofStyle; });
    return style;
}

class TextAssigner {
public:
    explicit TextAssigner(Reader& reader) : reader_(reader) {}

    void assign(qsizetype index) {
        const Shape text = reader_.shape(index);
        const QRectF ink = inkOfText(text);
        const QList<Neighbour> lines = linesNear(ink);
        const Neighbour line = lines.value(0);
        const Neighbour step = nearestStep(ink, true);
        const bool isLabel = line.index != none && text.label.size() <= longestLabel && !isCaption(ink, line);
        // Links, tooltips and data would be lost with the shape.
        const bool mayGo =
            text.extras->link.isEmpty() && text.extras->tooltip.isEmpty() && text.extras->data.isEmpty();
        if (mayGo && isMultiplicity(text.label) && makeEndLabel(text, ink, line.distance))
            return;
        const qsizetype frame = frameHeadedBy(text, ink, isLabel && line.distance <= labelReach);
        if (frame != none && step.distance > 0)
            return makeTitle(text, frame);
        if (isLabel && isContested(lines))
            reader_.result.ambiguousShapes.append(text.id);
        else if (isLabel && mayGo)
            return makeLabel(text, line.index);
        const qsizetype parent = reader_.parentOf(index);
        if (step.distance <= (isLabel ? 2 * branchReach : captionReach) &&
            (parent == none || parent == reader_.parentOf(step.index)))
            reader_.adopt(index, step.index);
    }

private:
    [[nodiscard]] bool isBareBranch(qsizetype line) const {
        const Connector& connector = reader_.connector(line);
        const qsizetype source =
            reader_.find((pointsBackward(connector) ? connector.to : connector.from).shape);
        return source != none && typeOf(reader_.shape(source)).purpose == Purpose::Branch &&
               std::ranges::all_of(connector.labels, &QString::isEmpty, &Label::text);
    }

    /// The lines that the text may label, the nearest first. A branch that lacks a label wins a tie.
    [[nodiscard]] QList<Neighbour> linesNear(const QRectF& ink) const {
        QList<Neighbour> near;
        for (const qsizetype line : reader_.linesAt(grownBy(ink, branchReach))) {
            const Connector& connector = reader_.connector(line);
            const bool joinsSomething = connector.from.shape || connector.to.shape ||
                                        connector.from.connector || connector.to.connector;
            const double distance = distanceBetween(ink, reader_.routes[line]);
            if (joinsSomething && !reader_.isLocked(*connector.extras) &&
                distance <= (isBareBranch(line) ? branchReach : labelReach))
                near.append({distance, line});
        }
        std::ranges::stable_sort(
            near, {}, [&](Neighbour line) { return line.distance - (isBareBranch(line.index) ? 4 : 0); });
        return near;
    }

    [[nodiscard]] bool isContested(const QList<Neighbour>& lines) const {
        return lines.size() > 1 && isBareBranch(lines[0].index) == isBareBranch(lines[1].index) &&
               lines[1].distance - lines[0].distance < 1;
    }

    /// Whether the text belongs to a step rather than to the line: it lies on the step, or nearer to it. A
    /// text that runs along a level line is that line's, however narrow the gap between its steps.
    [[nodiscard]] bool isCaption(const QRectF& ink, Neighbour line) const {
        const QPolygonF& route = reader_.routes[line.index];
        const bool runsAlong =
            std::ranges::adjacent_find(route, [&](QPointF a, QPointF b) {
                return std::abs(a.y() - b.y()) < 2 &&
                       std::abs(a.y() - ink.center().y()) < labelReach + ink.height() / 2 &&
                       std::min(a.x(), b.x()) < ink.center().x() && ink.center().x() < std::max(a.x(), b.x());
            }) != route.end();
        return nearestStep(grownBy(ink, -3), false).distance == 0 ||
               (!runsAlong && nearestStep(ink, false).distance < std::min(line.distance, captionReach));
    }

    /// Answers are written close to their decision, so a decision is no rival to a line.
    [[nodiscard]] Neighbour nearestStep(const QRectF& ink, bool withDecisions) const {
        Neighbour nearest;
        for (const qsizetype index : reader_.shapesAt(grownBy(ink, 2 * branchReach))) {
            const Shape& shape = reader_.shape(index);
            if (reader_.parts[index] != Part::Step ||
                (!withDecisions && typeOf(shape).purpose == Purpose::Branch))
                continue;
            const double distance =
                outlineContains(shape, ink.center()) ? 0 : distanceBetween(ink, closedOutline(shape));
            if (distance < nearest.distance)
                nearest = {distance, index};
        }
        return nearest;
    }

    /// The untitled frame at whose top edge the text lies. Beside a line, only a bold text or one in the
    /// corner counts.
    [[nodiscard]] qsizetype frameHeadedBy(const Shape& text, const QRectF& ink, bool isBesideLine) const {
        Neighbour nearest;
        for (const qsizetype index : reader_.shapesAt(grownBy(ink, titleReach))) {
            const Shape& frame = reader_.shape(index);
            const QRectF box = boundsOf(frame);
            const double distance = std::max({0.0, ink.top() - box.top(), 2 * (box.top() - ink.bottom())});
            const bool isHeading =
                ink.center().y() < box.top() && (text.style->fontSize.value_or(0) > largestTitle ||
                                                 !box.contains(ink.left() + titleReach, box.top()));
            const bool looksLikeTitle =
                !isBesideLine || text.style->bold == true || ink.left() - box.left() < titleReach;
            if (reader_.parts[index] == Part::Frame && frame.label.trimmed().isEmpty() && looksLikeTitle &&
                !isHeading && std::max(ink.top() - box.top(), box.top() - ink.bottom()) <= titleReach &&
                box.left() <= ink.center().x() && ink.center().x() <= box.right() &&
                distance < nearest.distance)
                nearest = {distance, index};
        }
        return nearest.index;
    }

    void makeTitle(const Shape& text, qsizetype index) {
        Shape& frame = reader_.result.page.shapes[index];
        frame.label = text.label;
        frame.styled = text.styled;
        frame.style.edit().fontSize = text.style->fontSize;
        frame.style.edit().bold = text.style->bold;
        reader_.result.titles.insert(text.id, frame.id);
    }

    /// Gives a multiplicity to the line that ends nearest to it, unless that end has one that says the same.
    /// A text on a step, or nearer to another line, counts only if it is anchored right at the end.
    bool makeEndLabel(const Shape& text, const QRectF& ink, double nearestLine) {
        constexpr double anchorReach = 2;
        const bool isOnStep = nearestStep(grownBy(ink, -3), true).distance == 0;
        Neighbour nearest;
        bool atStart = false;
        for (const qsizetype line : reader_.linesAt(grownBy(text.box, branchReach))) {
            const Connector& connector = reader_.connector(line);
            const QPolygonF& route = reader_.routes[line];
            const double reach =
                isOnStep || distanceBetween(ink, route) > nearestLine ? anchorReach : branchReach;
            for (const bool isStart : {true, false}) {
                const double distance =
                    QLineF(text.box.center(), isStart ? route.first() : route.last()).length();
                if ((isStart ? connector.from : connector.to).shape && !reader_.isLocked(*connector.extras) &&
                    distance <= reach && distance < nearest.distance) {
                    nearest = {distance, line};
                    atStart = isStart;
                }
            }
        }
        if (nearest.index == none)
            return false;
        makeLabel(text, nearest.index);
        QList<Label>& labels = reader_.result.page.connectors[nearest.index].labels;
        placeAtEnd(labels.last(), atStart);
        const auto saysTheSame = [&](const Label& label) {
            return label.text == text.label && isAtAnEnd(label) && (*label.along < 0.5) == atStart;
        };
        if (std::ranges::count_if(labels, saysTheSame) > 1)
            labels.removeLast();
        return true;
    }

    void makeLabel(const Shape& text, qsizetype line) {
        Connector& connector = reader_.result.page.connectors[line];
        connector.labels.removeIf([](const Label& label) { return label.text.isEmpty(); });
        connector.labels.append({.text = text.label, .styled = text.styled, .style = letteringOf(text)});
        reader_.result.labels.insert(text.id, connector.id);
    }

    Reader& reader_;
};

} // namespace

void assignTexts(Reader& reader) {
    QList<qsizetype> texts;
    for (qsizetype i = 0; i < std::ssize(reader.parts); ++i)
        if (reader.parts[i] == Part::Text && !reader.shape(i).label.trimmed().isEmpty() &&
            !reader.isLocked(*reader.shape(i).extras))
            texts.append(i);
    // A frame takes the first title that it is offered, so texts inside frames come first, from the top.
    std::ranges::stable_sort(texts, {}, [&](qsizetype text) {
        return std::pair(reader.parentOf(text) == none, reader.shape(text).box.top());
    });
    TextAssigner assigner(reader);
    for (const qsizetype text : std::as_const(texts))
        assigner.assign(text);
}

} // namespace elbowroom::drawn
