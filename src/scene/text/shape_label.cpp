#include "scene/text/shape_label.h"

#include "model/outline.h"
#include "model/shape_type.h"
#include "scene/text/table_text.h"

#include <QPolygonF>

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

constexpr QSizeF roomyPadding(6, 3);
constexpr QSizeF tightPadding(1.5, -1); // A line's own leading keeps the letters off the border.
constexpr double smallestFontSize = 7;
constexpr double outsideLabelGap = 4;

std::optional<Caption::Role> captionRole(const Shape& shape, const ResolvedStyle& look) {
    const bool shiftedOff =
        std::abs(look.labelDx) > shape.box.width() / 2 || std::abs(look.labelDy) > shape.box.height() / 2;
    if (look.labelPlace != LabelPlace::Inside || shiftedOff)
        return Caption::Role::Outside;
    return typeOf(shape).purpose == Purpose::Container ? std::optional(Caption::Role::Title) : std::nullopt;
}

Typesetter typesetterFor(const Shape& shape, const ResolvedStyle& look, Metrics metrics = Metrics::Installed,
                         double scale = 1) {
    return Typesetter::ofLabel(
        shape.label, shape.styled, look,
        captionRole(shape, look) || shape.kind == Kind::Table ? Metrics::Standard : metrics, scale);
}

/// Wraps text that has no border to stay within. It grows wider rather than taller, and never shrinks.
TextBlock wrapFreely(const Typesetter& text, const ResolvedStyle& look, QSizeF room) {
    const double widest = std::max(room.width(), 30 * look.fontSize);
    double width = std::clamp(text.longestWord(), std::min(std::max(room.width(), 1.0), widest), widest);
    TextBlock block = text.wrapped(width);
    while (block.size.height() > room.height() + 0.6 * look.fontSize && width < widest) {
        width = std::min(width * 1.15 + look.fontSize, widest);
        block = text.wrapped(width);
    }
    return block;
}

TextBlock outsideText(const Shape& shape, const ResolvedStyle& look) {
    const Typesetter text = typesetterFor(shape, look);
    const QSizeF size = look.verticalText ? shape.box.size().transposed() : shape.box.size();
    if (look.wrap == Wrap::None)
        return text.unwrapped();
    if (look.wrap == Wrap::Words)
        return text.wrapped(std::max(size.width(), text.longestWord()));
    const bool beside = look.labelPlace == LabelPlace::Left || look.labelPlace == LabelPlace::Right;
    return wrapFreely(text, look, {std::max(size.width(), 10 * look.fontSize), beside ? size.height() : 0});
}

ShapeLabel outsideLabel(const Shape& shape, const ResolvedStyle& look) {
    const QRectF& box = shape.box;
    const TextBlock text = outsideText(shape, look);
    QRectF place = alignedIn(box, look.verticalText ? text.size.transposed() : text.size, {0.5, 0.5});
    switch (look.labelPlace) {
    case LabelPlace::Above: place.moveBottom(box.top() - look.paddingBottom.value_or(outsideLabelGap)); break;
    case LabelPlace::Left: place.moveRight(box.left() - look.paddingRight.value_or(outsideLabelGap)); break;
    case LabelPlace::Right: place.moveLeft(box.right() + look.paddingLeft.value_or(outsideLabelGap)); break;
    default: place.moveTop(box.bottom() + look.paddingTop.value_or(outsideLabelGap)); break;
    }
    return {text, place, look.verticalText};
}

/// Tries a label inside its shape at one font size and padding after another.
class LabelFitter {
public:
    LabelFitter(const Shape& shape, const ResolvedStyle& look, const Typesetter& text)
        : shape_(shape),
          look_(look),
          text_(text),
          turned_(look.verticalText || (look.titleBand == TitleBand::Left && look.titleSize > 0)),
          area_(labelArea(shape)) {}

    [[nodiscard]] ShapeLabel best() const {
        if (const auto roomy = attempt(text_, roomyPadding)) {
            // Lines that were broken by hand matter more than the padding.
            if (text_.paragraphCount() == 1 || keepsLines(roomy))
                return *roomy;
            const auto tight = attempt(text_, tightPadding);
            return keepsLines(tight) ? *tight : *roomy;
        }
        if (look_.wrap != Wrap::Fit) {
            const auto tight = attempt(text_, tightPadding);
            return tight ? *tight : placed(unshrunk(), tightPadding);
        }
        if (look_.fill.none && look_.stroke.none)
            return placed(wrapFreely(text_, look_, room(tightPadding)), tightPadding);
        return shrunk();
    }

    [[nodiscard]] std::optional<ShapeLabel> attempt(const Typesetter& text, QSizeF padding) const {
        if (isTapered())
            return attemptTapered(text, padding);
        const QSizeF space = room(padding);
        const TextBlock block = wrappedAt(text, space.width());
        const bool tooWide = look_.wrap == Wrap::None && block.size.width() > space.width();
        if (block.size.height() > space.height() || tooWide || (block.brokeWord && !mayBreakWords()))
            return std::nullopt;
        return placed(block, padding);
    }

private:
    [[nodiscard]] bool keepsLines(const std::optional<ShapeLabel>& label) const {
        return label && label->text.lines.size() == text_.paragraphCount();
    }

    [[nodiscard]] TextBlock wrappedAt(const Typesetter& text, double width) const {
        return look_.wrap == Wrap::None ? text.unwrapped() : text.wrapped(width);
    }

    [[nodiscard]] ShapeLabel shrunk() const {
        const double least = std::clamp(smallestFontSize / look_.fontSize, 0.6, 1.0);
        for (const double share : {1.0, 0.92, 0.84, 0.75, 0.67, 0.6}) {
            const double scale = std::max(share, least);
            if (isHopeless(scale))
                continue;
            if (auto label = attempt(typesetterFor(shape_, look_, text_.metrics(), scale), tightPadding))
                return *label;
        }
        const Typesetter smallest = typesetterFor(shape_, look_, text_.metrics(), least);
        const double narrowest = mayBreakWords() ? 4 * least * look_.fontSize : smallest.longestWord();
        return placed(smallest.wrapped(std::max(room(tightPadding).width(), narrowest)), tightPadding);
    }

    /// Text that overflows at its full size does best with the whole width of the shape.
    [[nodiscard]] TextBlock unshrunk() const {
        const double width = isTapered() ? shape_.box.width() : room(tightPadding).width();
        return wrappedAt(text_, std::max(width, text_.longestWord()));
    }

    /// Whether the text could not fit even at a tenth of a square em for each character. This saves wrapping
    /// a long text many times.
    [[nodiscard]] bool isHopeless(double scale) const {
        const double least =
            static_cast<double>(shape_.label.size()) * std::pow(look_.fontSize * scale, 2) / 10;
        return least > shape_.box.width() * shape_.box.height();
    }

    /// A diamond or an ellipse is widest in the middle, so each line there is checked on its own.
    [[nodiscard]] bool isTapered() const {
        const bool centred = look_.align == Align::Center && look_.verticalAlign == VerticalAlign::Middle;
        const bool inset = look_.paddingLeft || look_.paddingTop || look_.paddingRight || look_.paddingBottom;
        return typeOf(shape_).form != Form::Box && centred && !inset && !turned_ && area_ != shape_.box &&
               (area_.center() - shape_.box.center()).manhattanLength() < 1;
    }

    [[nodiscard]] std::optional<ShapeLabel> attemptTapered(const Typesetter& text, QSizeF padding) const {
        for (const double share : {0.75, 0.65, 0.55, 0.45, 0.35, 0.85, 0.95}) {
            const TextBlock block = wrappedAt(text, shape_.box.width() * share);
            if ((!block.brokeWord || mayBreakWords()) && linesFit(block, padding))
                return placed(block, padding);
        }
        return std::nullopt;
    }

    [[nodiscard]] bool linesFit(const TextBlock& text, QSizeF padding) const {
        return std::ranges::all_of(text.lines, [&](const TextLine& line) {
            const double width = line.align == Align::Center ? line.width : text.size.width();
            const double offMiddle = line.top + (line.height - text.size.height()) / 2;
            const double u = (width + 2 * padding.width()) / shape_.box.width();
            const double v = (2 * std::abs(offMiddle) + 0.7 * line.height) / shape_.box.height();
            return (typeOf(shape_).form == Form::Diamond ? u + v : std::hypot(u, v)) <= 1;
        });
    }

    /// An ordinary word reads better set smaller than broken; an address or a hash does not.
    [[nodiscard]] bool mayBreakWords() const {
        const double longest = text_.longestWord();
        return longest > 1.4 * room(tightPadding).width() && longest > 11 * look_.fontSize;
    }

    /// `usual` is for the sides whose padding the look leaves open.
    [[nodiscard]] QRectF padded(QSizeF usual) const {
        const QSizeF open = turned_ ? usual.transposed() : usual;
        return area_.adjusted(
            look_.paddingLeft.value_or(open.width()), look_.paddingTop.value_or(open.height()),
            -look_.paddingRight.value_or(open.width()), -look_.paddingBottom.value_or(open.height()));
    }

    /// In the text's own directions.
    [[nodiscard]] QSizeF room(QSizeF padding) const {
        return turned_ ? padded(padding).size().transposed() : padded(padding).size();
    }

    [[nodiscard]] ShapeLabel placed(TextBlock text, QSizeF padding) const {
        const auto needsWholeWidth = [&](const TextLine& line) {
            return line.ruled || (line.align != look_.align && line.indent == 0);
        };
        if (std::ranges::any_of(std::as_const(text.lines), needsWholeWidth))
            text.size.setWidth(std::max(text.size.width(), room(padding).width()));
        QPointF alignment = alignmentOf(look_);
        const QRectF area = padded(padding);
        if (look_.clipLabel && text.size.height() > room(padding).height())
            alignment.setY(0); // The end of the text is cut off, not its start.
        if (turned_)
            return {text, alignedIn(area, text.size.transposed(), {alignment.y(), 1 - alignment.x()}), true};
        return {text, alignedIn(area, text.size, alignment)};
    }

    const Shape& shape_;
    const ResolvedStyle& look_;
    const Typesetter& text_;
    bool turned_;
    QRectF area_;
};

/// The next larger size to try. Steps of 20 keep a shape's centre on a 10-pixel grid.
QSizeF nextSize(const Shape& shape, const ResolvedStyle& look, double wordWidth) {
    const auto grown = [](double length) { return length + 20 * std::ceil(length / 400); };
    const QSizeF size = shape.box.size();
    if (typeOf(shape).isSquare() && size.width() == size.height())
        return {grown(size.width()), grown(size.height())};
    const bool diamond = typeOf(shape).form == Form::Diamond;
    const bool wordTooWide = wordWidth + look.paddingLeft.value_or(roomyPadding.width()) +
                                 look.paddingRight.value_or(roomyPadding.width()) >
                             labelArea(shape).width() * (diamond ? 1.4 : 1);
    const bool lineTooTall = labelArea(shape).height() < 1.2 * look.fontSize + 2 * roomyPadding.height();
    const double widestAspect = diamond ? 1.7 : 2.6;
    const bool widen = look.titleBand == TitleBand::None
                           ? wordTooWide || (!lineTooTall && size.width() < widestAspect * size.height())
                           : look.titleBand == TitleBand::Top;
    return widen ? QSizeF(grown(size.width()), size.height()) : QSizeF(size.width(), grown(size.height()));
}

/// Whether at least a third of its letters are Chinese, Japanese or Korean.
bool isEastAsian(const QString& text) {
    const QList<uint> points = text.toUcs4();
    const auto wide = std::ranges::count_if(points, isFullWidth);
    return wide > 0 &&
           3 * wide >= std::ranges::count_if(points, [](uint point) { return QChar::isLetter(point); });
}

/// Drops the lines that cannot be seen, so that no SVG or PDF holds them.
void clipLabelTo(const QRectF& area, ShapeLabel& label) {
    const double room = label.turned ? area.right() - label.box.left() : area.bottom() - label.box.top();
    label.text.lines.removeIf([&](const TextLine& line) { return line.top >= room; });
    label.clip = area;
}

} // namespace

ShapeLabel layOutLabel(const Shape& shape, Metrics metrics) {
    const ResolvedStyle look = resolvedStyle(shape);
    ShapeLabel label = look.labelPlace == LabelPlace::Inside
                           ? LabelFitter(shape, look, typesetterFor(shape, look, metrics)).best()
                           : outsideLabel(shape, look);
    label.box.translate(look.labelDx, look.labelDy);
    label.stacked = label.turned && look.titleBand == TitleBand::Left && isEastAsian(shape.label);
    if (look.clipLabel && look.labelPlace == LabelPlace::Inside)
        clipLabelTo(shape.box.translated(look.labelDx, look.labelDy), label);
    return label;
}

double roomForWord(double word, double fontSize) {
    // Both are in ems. A word that has to be broken anyway looks better in lines of a usual length.
    constexpr double longestWholeWord = 32;
    constexpr double lineOfBrokenWord = 20;
    return word <= longestWholeWord * fontSize ? word : lineOfBrokenWord * fontSize;
}

QSizeF sizeForLabel(const Shape& shape) {
    constexpr int mostSteps = 150;
    if (shape.kind == Kind::Table)
        return shape.box.size().expandedTo(naturalTableSize(shape));
    const ResolvedStyle look = resolvedStyle(shape);
    if (shape.label.isEmpty() || shape.group || captionRole(shape, look) == Caption::Role::Outside)
        return shape.box.size();
    const Typesetter text = typesetterFor(shape, look);
    const double longest = text.longestWord();
    const double grownFor =
        look.wrap == Wrap::None ? text.unwrapped().size.width() : roomForWord(longest, look.fontSize);
    const bool mayBreak = longest > grownFor;
    Shape trial = shape;
    for (int step = 0; step < mostSteps; ++step) {
        const auto label = LabelFitter(trial, look, text).attempt(text, roomyPadding);
        if (label && (mayBreak || !label->text.brokeWord))
            return trial.box.size();
        trial.box.setSize(nextSize(trial, look, grownFor));
    }
    return shape.box.size(); // No size will do, as for a title with more lines than its band holds.
}

std::optional<Caption> captionOf(const Shape& shape) {
    if (QStringView(shape.label).trimmed().isEmpty())
        return std::nullopt;
    const ResolvedStyle look = resolvedStyle(shape);
    const auto role = captionRole(shape, look);
    if (!role || look.textOpacity <= 0)
        return std::nullopt;
    return Caption{*role, rotatedBounds(shape, layOutLabel(shape).box)};
}

} // namespace elbowroom
