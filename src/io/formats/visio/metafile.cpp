#include "io/formats/visio/metafile.h"

#include "io/formats/read_context.h"
#include "io/formats/xml_output.h"
#include "model/limits.h"
#include "model/path.h"

#include <QBuffer>
#include <QColor>
#include <QImage>
#include <QTransform>
#include <QtEndian>

#include <array>
#include <cmath>

namespace elbowroom {
namespace emf {

/// The numbers of [MS-EMF].
enum RecordType : quint32 {
    // clang-format off
    PolyBezier = 2, Polygon, Polyline, PolyBezierTo, PolylineTo, PolyPolyline, PolyPolygon,
    SetWindowExt, SetWindowOrg, SetViewportExt, SetViewportOrg, SetMapMode = 17, SetPolyFillMode = 19,
    SetTextAlign = 22, SetTextColor = 24, MoveTo = 27, SaveDc = 33, RestoreDc, SetWorldTransform,
    ModifyWorldTransform, SelectObject, CreatePen, CreateBrush, Ellipse = 42, Rectangle, RoundRect,
    LineTo = 54, BeginPath = 59, EndPath, CloseFigure, FillPath, StrokeAndFillPath, StrokePath,
    StretchDiBits = 81, CreateFont, TextOut = 84, PolyBezier16, PolyPolygon16 = 91, ExtCreatePen = 95,
    // clang-format on
};

/// Whatever lies past its end reads as zero.
struct Record {
    QByteArrayView bytes;

    template <class Number = qint32>
    [[nodiscard]] Number at(qsizetype offset) const {
        const bool within = offset + static_cast<qsizetype>(sizeof(Number)) <= bytes.size();
        return within ? qFromLittleEndian<Number>(bytes.data() + offset) : 0;
    }
    [[nodiscard]] QPointF point(qsizetype offset) const {
        return QPointF(QPoint(at(offset), at(offset + 4)));
    }
    [[nodiscard]] QString colour(qsizetype offset) const {
        return QColor(at<quint8>(offset), at<quint8>(offset + 1), at<quint8>(offset + 2)).name();
    }
    [[nodiscard]] QByteArrayView part(qsizetype offset, qsizetype size) const {
        return offset + size <= bytes.size() ? bytes.sliced(offset, size) : QByteArrayView();
    }
    [[nodiscard]] QString text(qsizetype offset, qsizetype length) const {
        QString characters;
        for (qsizetype index = 0; index < length && at<quint16>(offset + 2 * index) != 0; ++index)
            characters += QChar(at<quint16>(offset + 2 * index));
        return characters;
    }
};

struct Tool {
    enum Use { Pen, Brush, Font };
    Use use = Pen;
    QString value; ///< A colour, or a typeface.
    double size = 0;
};

struct State {
    std::array<Tool, 3> tools{{{Tool::Pen, "black"}, {Tool::Brush, "white"}, {Tool::Font, "Arial", 12}}};
    QString textColour = "black";
    int textAlign = 0;
    bool winding = false;
    bool scales = false;
    QPointF windowExtent{1, 1};
    QPointF windowOrigin;
    QPointF viewportExtent{1, 1};
    QPointF viewportOrigin;
    QTransform world;

    [[nodiscard]] QTransform toDevice() const {
        QTransform view = QTransform::fromTranslate(viewportOrigin.x(), viewportOrigin.y());
        if (scales && windowExtent.x() != 0 && windowExtent.y() != 0)
            view.scale(viewportExtent.x() / windowExtent.x(), viewportExtent.y() / windowExtent.y());
        return world * view.translate(-windowOrigin.x(), -windowOrigin.y());
    }
};

QString viewBoxOf(const Record& header) {
    const QPointF millimetres = header.point(80);
    const auto inPixels = QTransform::fromScale(header.at(72) / std::max(millimetres.x(), 1.0) / 100,
                                                header.at(76) / std::max(millimetres.y(), 1.0) / 100);
    const QRectF frame = inPixels.mapRect(QRectF(header.point(24), header.point(32)));
    return QStringLiteral("%1 %2 %3 %4").arg(frame.x()).arg(frame.y()).arg(frame.width()).arg(frame.height());
}

class Player {
public:
    Player(const Record& header, ReadContext& context)
        : context_(context),
          svg_("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                       {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                       {"viewBox", viewBoxOf(header)}}) {}

    QByteArray play(QByteArrayView bytes) {
        for (qsizetype size = 0; (size = Record{bytes}.at<quint32>(4)) >= 8 && size <= bytes.size();
             bytes = bytes.sliced(size)) {
            context_.countDetails(1 + size / 100);
            const Record record{bytes.first(size)};
            setUp(record);
            equip(record);
            draw(record);
        }
        return drew_ ? svg_.finish() : QByteArray();
    }

private:
    void setUp(const Record& record) {
        const auto matrix = [&] {
            const auto entry = [&](int index) {
                return std::isfinite(record.at<float>(8 + 4 * index)) ? record.at<float>(8 + 4 * index) : 0;
            };
            return QTransform(entry(0), entry(1), entry(2), entry(3), entry(4), entry(5));
        };
        switch (record.at(0)) {
        case SetWindowExt: now_.windowExtent = record.point(8); break;
        case SetWindowOrg: now_.windowOrigin = record.point(8); break;
        case SetViewportExt: now_.viewportExtent = record.point(8); break;
        case SetViewportOrg: now_.viewportOrigin = record.point(8); break;
        case SetMapMode: now_.scales = record.at(8) >= 7; break;
        case SetPolyFillMode: now_.winding = record.at(8) == 2; break;
        case SetTextAlign: now_.textAlign = record.at(8); break;
        case SetTextColor: now_.textColour = record.colour(8); break;
        case SetWorldTransform: now_.world = matrix(); break;
        case ModifyWorldTransform:
            now_.world = record.at(32) == 1   ? QTransform()
                         : record.at(32) == 2 ? matrix() * now_.world
                         : record.at(32) == 3 ? now_.world * matrix()
                                              : matrix();
            break;
        case SaveDc:
            if (saved_.size() < limits::depth)
                saved_.append(now_);
            break;
        case RestoreDc:
            for (int back = std::min(record.at(8), -1); back < 0 && !saved_.isEmpty(); ++back)
                now_ = saved_.takeLast();
            break;
        default: break;
        }
    }

    void equip(const Record& record) {
        const auto handle = record.at<quint32>(8);
        const auto pen = [&](int style, int width, int colour) {
            return Tool{Tool::Pen, (record.at(style) & 0xf) == 5 ? "none" : record.colour(colour),
                        record.point(width).x()};
        };
        switch (record.at(0)) {
        case CreatePen: tools_[handle] = pen(12, 16, 24); break;
        case ExtCreatePen: tools_[handle] = pen(28, 32, 40); break;
        case CreateBrush:
            tools_[handle] = {Tool::Brush, record.at(12) == 0 ? record.colour(16) : "none"};
            break;
        case CreateFont:
            tools_[handle] = {Tool::Font, record.text(40, 32), std::abs(record.point(12).x())};
            break;
        case SelectObject:
            if (const auto tool = tools_.constFind(handle); tool != tools_.cend())
                now_.tools.at(tool->use) = *tool;
            break;
        default: break;
        }
    }

    void draw(const Record& record) {
        const auto type = record.at<quint32>(0);
        if (type >= PolyBezier && type <= PolyPolygon)
            return polygons<qint32>(record, type);
        if (type >= PolyBezier16 && type <= PolyPolygon16)
            return polygons<qint16>(record, type - PolyBezier16 + PolyBezier);
        switch (type) {
        case BeginPath:
            path_ = {};
            gathering_ = true;
            break;
        case EndPath: gathering_ = false; break;
        case MoveTo: moveTo(record.point(8)); break;
        case LineTo:
            resume();
            path_.lineTo(placed(position_ = record.point(8)));
            finishFigure(false);
            break;
        case CloseFigure:
            resume();
            path_.close();
            break;
        case FillPath: paint(true, false); break;
        case StrokeAndFillPath: paint(true, true); break;
        case StrokePath: paint(false, true); break;
        case Ellipse:
        case Rectangle:
        case RoundRect: box(record); break;
        case StretchDiBits: bitmap(record); break;
        case TextOut: text(record); break;
        default: break;
        }
    }

    [[nodiscard]] QPointF placed(QPointF point) const { return now_.toDevice().map(point); }
    [[nodiscard]] double placed(double length) const {
        return length * std::sqrt(std::abs(now_.toDevice().determinant()));
    }

    void moveTo(QPointF point) {
        if (!gathering_)
            path_ = {};
        path_.moveTo(placed(position_ = point));
    }

    void resume() {
        if (path_.isEmpty() || !gathering_)
            moveTo(position_);
    }

    template <class Coordinate>
    void polygons(const Record& record, quint32 type) {
        constexpr qsizetype stride = 2 * sizeof(Coordinate);
        const bool several = type == PolyPolyline || type == PolyPolygon;
        const bool closed = type == Polygon || type == PolyPolygon;
        const qsizetype figures = several ? record.at<quint32>(24) : 1;
        qsizetype offset = several ? 32 + 4 * figures : 28;
        const auto next = [&] {
            offset += stride;
            return position_ = QPoint(record.at<Coordinate>(offset - stride),
                                      record.at<Coordinate>(offset - stride / 2));
        };
        resume();
        for (qsizetype figure = 0; figure < figures && offset < record.bytes.size(); ++figure) {
            const qsizetype end = std::min(
                offset + stride * record.at<quint32>(several ? 32 + 4 * figure : 24), record.bytes.size());
            if (type != PolyBezierTo && type != PolylineTo)
                path_.moveTo(placed(next()));
            while (offset < end) { // NOLINT(bugprone-infinite-loop): next() advances the offset.
                const QPointF first = placed(next());
                if (type == PolyBezier || type == PolyBezierTo) {
                    const QPointF second = placed(next());
                    path_.curveTo(first, second, placed(next()));
                } else {
                    path_.lineTo(first);
                }
            }
            if (closed)
                path_.close();
        }
        finishFigure(closed);
    }

    void box(const Record& record) {
        resume();
        const QRectF area = now_.toDevice().mapRect(QRectF(record.point(8), record.point(16)));
        record.at(0) == Ellipse ? path_.addEllipse(area) : path_.addRect(area);
        finishFigure(true);
    }

    void finishFigure(bool filled) {
        if (!gathering_)
            paint(filled, true);
    }

    void paint(bool filled, bool stroked) {
        const Tool& pen = now_.tools[Tool::Pen];
        svg_.empty("path", {{"d", QString::fromLatin1(pathText(std::exchange(path_, {})))},
                            {"fill", filled ? now_.tools[Tool::Brush].value : "none"},
                            {"fill-rule", now_.winding ? "nonzero" : "evenodd"},
                            {"stroke", stroked ? pen.value : "none"},
                            {"stroke-width", pen.size > 0 ? placed(pen.size) : 1}});
        drew_ = true;
    }

    /// As a PNG, which is far smaller. Only an uncompressed bitmap bounds the memory that it takes.
    void bitmap(const Record& record) {
        const Record info{record.part(record.at<quint32>(48), record.at<quint32>(52))};
        const QByteArrayView bits = record.part(record.at<quint32>(56), record.at<quint32>(60));
        const double pixels = std::abs(info.point(4).x() * info.point(4).y());
        if (info.at(0) < 40 || pixels > 8.0 * static_cast<double>(bits.size()))
            return;
        context_.countInflated(static_cast<qsizetype>(pixels));
        QByteArray file = QByteArray("BM").leftJustified(14, '\0');
        qToLittleEndian(static_cast<quint32>(file.size() + info.bytes.size()), file.data() + 10);
        QBuffer png;
        if (!QImage::fromData(file.append(info.bytes).append(bits), "BMP").save(&png, "PNG"))
            return;
        const QRectF area =
            now_.toDevice().mapRect(QRectF(record.point(24), record.point(24) + record.point(72)));
        svg_.empty("image",
                   {{"x", area.x()},
                    {"y", area.y()},
                    {"width", area.width()},
                    {"height", area.height()},
                    {"xlink:href", "data:image/png;base64," + QString::fromLatin1(png.data().toBase64())}});
        drew_ = true;
    }

    void text(const Record& record) {
        const auto has = [&](int bits) { return (now_.textAlign & bits) == bits; };
        const double size = placed(now_.tools[Tool::Font].size);
        const QPointF anchor = placed(has(1) ? position_ : record.point(36));
        const auto element = svg_.open("text", {{"x", anchor.x()},
                                                {"y", anchor.y() + (has(24)  ? 0
                                                                    : has(8) ? -0.2 * size
                                                                             : 0.9 * size)},
                                                {"text-anchor", has(6)   ? "middle"
                                                                : has(2) ? "end"
                                                                         : "start"},
                                                {"font-family", now_.tools[Tool::Font].value},
                                                {"font-size", size},
                                                {"fill", now_.textColour}});
        svg_.text(record.text(record.at<quint32>(48), record.at<quint32>(44)));
        drew_ = true;
    }

    static constexpr quint32 stock = 0x8000'0000;

    ReadContext& context_;
    XmlOutput svg_;
    bool drew_ = false;
    State now_;
    QList<State> saved_;
    QHash<quint32, Tool> tools_{{stock, {Tool::Brush, "white"}},     {stock + 1, {Tool::Brush, "silver"}},
                                {stock + 2, {Tool::Brush, "gray"}},  {stock + 3, {Tool::Brush, "#404040"}},
                                {stock + 4, {Tool::Brush, "black"}}, {stock + 5, {Tool::Brush, "none"}},
                                {stock + 6, {Tool::Pen, "white"}},   {stock + 7, {Tool::Pen, "black"}},
                                {stock + 8, {Tool::Pen, "none"}}};
    Path path_;
    QPointF position_;
    bool gathering_ = false;
};

} // namespace emf

bool isMetafile(QByteArrayView bytes) {
    return emf::Record{bytes}.at(0) == 1 && emf::Record{bytes}.part(40, 4).startsWith(" EMF");
}

QByteArray metafileAsSvg(QByteArrayView bytes, ReadContext& context) {
    return emf::Player({bytes}, context).play(bytes);
}

} // namespace elbowroom
