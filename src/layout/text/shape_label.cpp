#include "layout/text/shape_label.h"

#include "model/outline.h"

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

constexpr QSizeF roomyPadding(6, 3);
constexpr QSizeF tightPadding(1.5, -1); // A line's own leading keeps the letters off the border.
constexpr double smallestFontSize = 7;
constexpr double outsideLabelGap = 4;
constexpr double longestWordToGrowFor = 20; ///< In ems.

/// How far to shift a block within its area, as shares of the room to spare.
QPointF alignmentOf(const Look& look) {
    return {static_cast<int>(look.align) / 2.0, static_cast<int>(look.verticalAlign) / 2.0};
}

QRectF alignedIn(const QRectF& area, QSizeF size, QPointF alignment) {
    const QSizeF spare = area.size() - size;
    return {area.topLeft() + QPointF(spare.width() * alignment.x(), spare.height() * alignment.y()), size};
}

/// Text with no border to stay within: wider is better than taller, and nothing is set smaller.
TextBlock wrapFreely(const QString& text, const Look& look, QSizeF room) {
    const double widest = std::max(room.width(), 30 * look.fontSize);
    double width = std::clamp(longestWord(text, look), std::max(room.width(), 1.0), widest);
    TextBlock block = wrapText(text, look, width);
    while (block.size.height() > room.height() + block.lineHeight / 2 && width < widest) {
        width = std::min(width * 1.15 + look.fontSize, widest);
        block = wrapText(text, look, width);
    }
    return block;
}

ShapeLabel outsideLabel(const Shape& shape, const Look& look) {
    const QRectF& box = shape.box;
    const bool beside = look.labelPlace == LabelPlace::Left || look.labelPlace == LabelPlace::Right;
    const TextBlock text =
        wrapFreely(shape.label, look, {std::max(box.width(), 10 * look.fontSize), beside ? box.height() : 0});
    QRectF place = alignedIn(box, text.size, {0.5, 0.5});
    switch (look.labelPlace) {
    case LabelPlace::Above: place.moveBottom(box.top() - outsideLabelGap); break;
    case LabelPlace::Left: place.moveRight(box.left() - outsideLabelGap); break;
    case LabelPlace::Right: place.moveLeft(box.right() + outsideLabelGap); break;
    default: place.moveTop(box.bottom() + outsideLabelGap); break;
    }
    return {text, place};
}

/// Tries a label inside its shape at one font size and padding after another.
class LabelFitter {
public:
    LabelFitter(const Shape& shape, const Look& look)
        : shape_(shape),
          look_(look),
          turned_(look.titleBand == TitleBand::Left && look.titleSize > 0),
          area_(labelArea(shape)) {}

    [[nodiscard]] ShapeLabel best() const {
        // Lines that were broken by hand matter more than the padding.
        const auto keepsLines = [&](const std::optional<ShapeLabel>& label) {
            return label && label->text.lines.size() == shape_.label.count(u'\n') + 1;
        };
        if (const auto roomy = attempt(look_, roomyPadding)) {
            if (!shape_.label.contains(u'\n') || keepsLines(roomy))
                return *roomy;
            const auto tight = attempt(look_, tightPadding);
            return keepsLines(tight) ? *tight : *roomy;
        }
        if (look_.fill.none && look_.stroke.none)
            return placed(wrapFreely(shape_.label, look_, room(tightPadding)), tightPadding);
        Look smaller = look_;
        for (const double share : {1.0, 0.92, 0.84, 0.75, 0.67, 0.6}) {
            smaller.fontSize = std::max(look_.fontSize * share, std::min(look_.fontSize, smallestFontSize));
            if (auto label = attempt(smaller, tightPadding))
                return *label;
        }
        return overflowing(smaller);
    }

    [[nodiscard]] std::optional<ShapeLabel> attempt(const Look& look, QSizeF padding) const {
        if (isHopeless(look))
            return std::nullopt;
        const bool centred = look.align == Align::Center && look.verticalAlign == VerticalAlign::Middle;
        if (centred && (shape_.kind == Kind::Decision || shape_.kind == Kind::Ellipse))
            return attemptRounded(look, padding);
        const QSizeF space = room(padding);
        const TextBlock text = wrapText(shape_.label, look, space.width());
        if (text.size.height() > space.height() || (text.brokeWord && !mayBreakWords()))
            return std::nullopt;
        return placed(text, padding);
    }

private:
    /// Even at a tenth of a square em for each character. This saves wrapping a long text many times.
    [[nodiscard]] bool isHopeless(const Look& look) const {
        const double least = static_cast<double>(shape_.label.size()) * look.fontSize * look.fontSize / 10;
        return least > shape_.box.width() * shape_.box.height();
    }

    /// A diamond or an ellipse is widest in the middle, so each line is checked on its own.
    [[nodiscard]] std::optional<ShapeLabel> attemptRounded(const Look& look, QSizeF padding) const {
        for (const double share : {0.75, 0.65, 0.55, 0.45, 0.35, 0.85, 0.95}) {
            const TextBlock text = wrapText(shape_.label, look, shape_.box.width() * share);
            if ((!text.brokeWord || mayBreakWords()) && linesFit(text, padding))
                return placed(text, padding);
        }
        return std::nullopt;
    }

    [[nodiscard]] bool linesFit(const TextBlock& text, QSizeF padding) const {
        double middle = (text.lineHeight - text.size.height()) / 2;
        return std::ranges::all_of(text.lines, [&](const TextLine& line) {
            const double u = (line.width + 2 * padding.width()) / shape_.box.width();
            const double v = (2 * std::abs(middle) + 0.7 * text.lineHeight) / shape_.box.height();
            middle += text.lineHeight;
            return (shape_.kind == Kind::Decision ? u + v : std::hypot(u, v)) <= 1;
        });
    }

    /// An ordinary word reads better set smaller than broken; an address or a hash does not.
    [[nodiscard]] bool mayBreakWords() const {
        const double longest = longestWord(shape_.label, look_);
        return longest > 1.4 * room(tightPadding).width() && longest > 11 * look_.fontSize;
    }

    [[nodiscard]] ShapeLabel overflowing(const Look& look) const {
        const double narrowest = mayBreakWords() ? 4 * look.fontSize : longestWord(shape_.label, look);
        const double width = std::max(room(tightPadding).width(), narrowest);
        return placed(wrapText(shape_.label, look, width), tightPadding);
    }

    /// In the text's own directions.
    [[nodiscard]] QSizeF room(QSizeF padding) const {
        return (turned_ ? area_.size().transposed() : area_.size()) - 2 * padding;
    }

    [[nodiscard]] ShapeLabel placed(const TextBlock& text, QSizeF padding) const {
        const QPointF alignment = alignmentOf(look_);
        const QSizeF space = turned_ ? room(padding).transposed() : room(padding);
        const QRectF area = alignedIn(area_, space, {0.5, 0.5});
        if (turned_)
            return {text, alignedIn(area, text.size.transposed(), {alignment.y(), 1 - alignment.x()}), true};
        return {text, alignedIn(area, text.size, alignment)};
    }

    const Shape& shape_;
    const Look& look_;
    bool turned_;
    QRectF area_;
};

/// One step larger. Steps of 20 keep a shape's centre on a 10-pixel grid.
QSizeF nextSize(const Shape& shape, const Look& look, double wordWidth) {
    const auto grown = [](double length) { return length + 20 * std::ceil(length / 400); };
    const QSizeF size = shape.box.size();
    const bool wordTooWide = wordWidth + 2 * roomyPadding.width() >
                             labelArea(shape).width() * (shape.kind == Kind::Decision ? 1.4 : 1);
    const bool lineTooTall = labelArea(shape).height() < 1.2 * look.fontSize + 2 * roomyPadding.height();
    const double widestAspect = shape.kind == Kind::Decision ? 1.7 : 2.6;
    const bool widen = look.titleBand == TitleBand::None
                           ? wordTooWide || (!lineTooTall && size.width() < widestAspect * size.height())
                           : look.titleBand == TitleBand::Top;
    return widen ? QSizeF(grown(size.width()), size.height()) : QSizeF(size.width(), grown(size.height()));
}

} // namespace

ShapeLabel layOutLabel(const Shape& shape) {
    const Look look = lookOf(shape);
    return look.labelPlace == LabelPlace::Inside ? LabelFitter(shape, look).best()
                                                 : outsideLabel(shape, look);
}

QSizeF sizeForLabel(const Shape& shape) {
    constexpr int mostSteps = 150;
    const Look look = lookOf(shape);
    if (shape.label.isEmpty() || shape.group || look.labelPlace != LabelPlace::Inside)
        return shape.box.size();
    const double longest = longestWord(shape.label, look);
    const double grownFor = std::min(longest, longestWordToGrowFor * look.fontSize);
    const bool mayBreak = longest > grownFor;
    Shape trial = shape;
    for (int step = 0; step < mostSteps; ++step) {
        const auto label = LabelFitter(trial, look).attempt(look, roomyPadding);
        if (label && (mayBreak || !label->text.brokeWord))
            return trial.box.size();
        trial.box.setSize(nextSize(trial, look, grownFor));
    }
    return shape.box.size(); // No size will do, as for a title with more lines than its band holds.
}

} // namespace elbowroom
