#include "render/svg_canvas.h"

#include "render/links.h"
#include "render/page_painter.h"
#include "render/svg_markup.h"
#include "render/text_painter.h"

#include <QHash>
#include <QPaintEngine>
#include <QPainterPath>
#include <QStringBuilder>

namespace elbowroom {
namespace {

/// What a path is stroked and filled with.
struct Ink {
    QPen pen;
    QBrush brush;
    Qt::FillRule fillRule = Qt::OddEvenFill;
    bool operator==(const Ink&) const = default;
};

/// A paint device that is its own paint engine.
class SvgCanvas : public QPaintDevice, public QPaintEngine, public AnnotationSink, public LineSink {
public:
    SvgCanvas(QSize size, const QSet<QString>& takenIds)
        : QPaintEngine(PaintEngineFeatures(AllFeatures) &
                       ~(PatternBrush | ConicalGradientFill | PerspectiveTransform)),
          size_(size),
          ids_(takenIds) {}

    [[nodiscard]] QByteArray content() const {
        return definitions_.isEmpty() ? body_ : "<defs>\n" + definitions_.toUtf8() + "</defs>\n" + body_;
    }

    void beginItem(const QPainter&, const Annotation& item) override {
        const QString id = unusedId(item.id);
        const QString address = addressInSvg(item.link);
        inLink_ = !address.isEmpty();
        QString markup =
            u"<g" % svg::attribute("id", id) %
            (id == item.id ? QString() : svg::attribute("data-id", item.id)) %
            QLatin1String(inLink_ || !item.tooltip.isEmpty() ? R"( pointer-events="visible">)" : ">");
        if (inLink_)
            markup += "<a" + svg::attribute("xlink:href", address) + R"( target="_top">)";
        if (!item.tooltip.isEmpty())
            markup += svg::element("title", {}, svg::escaped(item.tooltip));
        addMarkup(markup);
    }

    void endItem() override { body_ += inLink_ ? "</a></g>\n" : "</g>\n"; }

    void drawTextLine(const TextLine& line, QPointF anchor) override {
        const QTransform transform = painter()->combinedTransform();
        if (transform.type() <= QTransform::TxTranslate)
            add(svg::text(line, transform.map(anchor), opacity()));
        else
            add(svg::text(line, anchor, opacity() + svg::transformAttribute("transform", transform)));
    }

    [[nodiscard]] QPaintEngine* paintEngine() const override { return engine_; }
    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {} // Each element asks the painter.

    void drawPath(const QPainterPath& path) override { addPath(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        path.setFillRule(mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
        if (mode != PolylineMode)
            path.closeSubpath();
        addPath(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawTextItem(const QPointF& origin, const QTextItem& item) override {
        const QFont font = item.font();
        const TextFormat format{.family = font.family(),
                                .size = font.pixelSize() > 0 ? font.pixelSize() : font.pointSizeF() * 4 / 3,
                                .bold = font.bold(),
                                .italic = font.italic(),
                                .colour = toColour(painter()->pen().color())};
        if (item.text().isEmpty())
            QPaintEngine::drawTextItem(origin, item);
        else
            drawTextLine({.spans = {{item.text(), format}}, .align = Align::Left}, origin);
    }

    void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& source) override {
        drawImage(target, pixmap.toImage(), source, {});
    }

    void drawImage(const QRectF& target, const QImage& whole, const QRectF& source,
                   Qt::ImageConversionFlags) override {
        const QImage image = source == whole.rect() ? whole : whole.copy(source.toAlignedRect());
        if (image.isNull())
            return;
        QString& id = imageIds_[image.cacheKey()];
        if (id.isEmpty())
            id = define(svg::image(image));
        const QTransform placing(target.width() / image.width(), 0, 0, target.height() / image.height(),
                                 target.x(), target.y());
        add(svg::element("use",
                         svg::attribute("xlink:href", u'#' + id) + opacity() +
                             svg::transformAttribute("transform", placing * painter()->combinedTransform())));
    }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override {
        constexpr int dotsPerInch = 96;
        switch (which) {
        case PdmWidth: return size_.width();
        case PdmHeight: return size_.height();
        case PdmWidthMM: return qRound(size_.width() * 25.4 / dotsPerInch);
        case PdmHeightMM: return qRound(size_.height() * 25.4 / dotsPerInch);
        case PdmNumColors: return 1 << 24;
        case PdmDepth: return 32;
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return dotsPerInch;
        }
    }

private:
    void addMarkup(const QString& markup) { body_.append(markup.toUtf8()).append('\n'); }

    QString unusedId(const QString& wanted) {
        // A regular expression would be shorter, but makes the export of 500 shapes about 3% slower.
        const auto isPlain = [](char32_t letter) {
            return QChar::isLetter(letter) || (letter >= '0' && letter <= '9') || letter == '.' ||
                   letter == '-';
        };
        std::u32string letters = wanted.toStdU32String();
        std::ranges::replace_if(letters, std::not_fn(isPlain), '_');
        if (!QChar::isLetter(letters[0]) && letters[0] != '_')
            letters.insert(0, 1, '_');
        const QString stem = QString::fromStdU32String(letters);
        QString id = stem;
        for (qsizetype number = ids_.size(); ids_.contains(id); ++number)
            id = stem + u'-' + QString::number(number);
        ids_.insert(id);
        return id;
    }

    /// Adds the element to the definitions and returns its id. That is a digest of the element, so that
    /// several pictures can share a web page.
    QString define(QString element) {
        const QString id = "def-" + contentKey(element.toUtf8());
        if (!defined_.contains(id)) {
            defined_.insert(id);
            definitions_ += element.insert(element.indexOf(u' '), svg::attribute("id", id)) + u'\n';
        }
        return id;
    }

    [[nodiscard]] QString opacity() const {
        return painter()->opacity() < 1 ? svg::attribute("opacity", painter()->opacity()) : QString();
    }

    QString paintAttributes(const char* name, const QBrush& brush, const QTransform& shift) {
        if (const QGradient* gradient = brush.gradient()) {
            const bool onPage = gradient->coordinateMode() == QGradient::LogicalMode;
            const QString id =
                define(svg::gradient(*gradient, brush.transform() * (onPage ? shift : QTransform())));
            return svg::attribute(name, "url(#" + id + u')');
        }
        const bool unseen = brush.style() == Qt::NoBrush || brush.color().alpha() == 0;
        return unseen ? svg::attribute(name, "none") : svg::colourAttributes(name, brush.color());
    }

    /// Most paths of a page share a few inks, so the latest are remembered. A gradient's depends on the shift
    /// too.
    QString inkAttributes(const Ink& ink, const QTransform& shift) {
        constexpr qsizetype mostRemembered = 8;
        if (const auto known = std::ranges::find(inks_, ink, &std::pair<Ink, QString>::first);
            known != inks_.end())
            return known->second;
        QString attributes = paintAttributes("fill", ink.brush, shift);
        if (ink.brush.style() != Qt::NoBrush && ink.fillRule == Qt::OddEvenFill)
            attributes += svg::attribute("fill-rule", "evenodd");
        if (ink.pen.style() != Qt::NoPen)
            attributes += paintAttributes("stroke", ink.pen.brush(), shift) + svg::strokeAttributes(ink.pen);
        if (!ink.brush.gradient() && !ink.pen.brush().gradient()) {
            inks_.emplaceFront(ink, attributes);
            inks_.resize(std::min(inks_.size(), mostRemembered));
        }
        return attributes;
    }

    void addPath(const QPainterPath& path, const QBrush& brush) {
        const QPen& pen = painter()->pen();
        if (path.isEmpty() || (pen.style() == Qt::NoPen && brush.style() == Qt::NoBrush))
            return;
        // A mere shift goes into the numbers, which keeps the file short.
        const QTransform transform = painter()->combinedTransform();
        const bool shifts = transform.type() <= QTransform::TxTranslate;
        const QTransform shift = shifts ? transform : QTransform();
        QString attributes = svg::attribute("d", svg::pathData(shift.map(path), shifts ? 2 : 4)) +
                             inkAttributes({pen, brush, path.fillRule()}, shift);
        if (!shifts)
            attributes += svg::transformAttribute("transform", transform);
        add(svg::element("path", attributes + opacity()));
    }

    void add(const QString& element) {
        if (!painter()->hasClipping()) {
            addMarkup(element);
            return;
        }
        const QPainterPath clip = painter()->combinedTransform().map(painter()->clipPath());
        const QString rule =
            svg::attribute("clip-rule", clip.fillRule() == Qt::OddEvenFill ? "evenodd" : "nonzero");
        const QString id = define(svg::element(
            "clipPath", rule, svg::element("path", svg::attribute("d", svg::pathData(clip, 2)))));
        addMarkup(svg::element("g", svg::attribute("clip-path", "url(#" + id + u')'), element));
    }

    QPaintEngine* engine_ = this;
    QSize size_;
    QSet<QString> ids_;
    bool inLink_ = false;
    QByteArray body_;
    QString definitions_;
    QSet<QString> defined_;
    QHash<qint64, QString> imageIds_;
    QList<std::pair<Ink, QString>> inks_;
};

} // namespace

QByteArray paintedAsSvg(QSize size, const QSet<QString>& takenIds,
                        const std::function<void(QPainter&)>& paint) {
    SvgCanvas canvas(size, takenIds);
    QPainter painter(&canvas);
    paint(painter);
    return canvas.content();
}

} // namespace elbowroom
