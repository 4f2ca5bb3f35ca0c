#include "render/tiling.h"

#include "base/polyline.h"
#include "model/outline.h"
#include "scene/text/shape_label.h"

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

/// Divides one axis of a drawing among sheets of one length.
class AxisTiler {
public:
    AxisTiler(Extent drawing, double sheet) : drawing_(drawing), sheet_(sheet) {}

    [[nodiscard]] double leastCount() const {
        return std::max(1.0, std::ceil(drawing_.length() / sheet_ - 1e-9));
    }

    [[nodiscard]] QList<Extent> centred() const {
        const double start = drawing_.at(0.5) - leastCount() * sheet_ / 2;
        QList<Extent> tiles;
        for (int tile = 0; tile < leastCount(); ++tile)
            tiles.append({start + tile * sheet_, start + (tile + 1) * sheet_});
        return tiles;
    }

    /// Areas longer than half a sheet are cut anyway, since sparing them would waste too much paper.
    void keepWhole(const QList<QRectF>& areas, Axis axis) {
        for (const QRectF& area : areas)
            if (const Extent extent = extentOf(area, axis); extent.length() <= sheet_ / 2)
                whole_.append(extent);
        std::ranges::sort(whole_, {}, &Extent::start);
    }

    /// Greedy: each sheet takes as much as it can.
    [[nodiscard]] QList<Extent> sparing() const {
        QList<Extent> tiles = centred();
        if (std::none_of(tiles.begin() + 1, tiles.end(),
                         [&](Extent tile) { return firstCutAt(tile.start) < tile.start; }))
            return tiles;
        tiles.clear();
        double start = drawing_.start;
        while (start + sheet_ < drawing_.end) {
            const double end = start + sheet_;
            double gap = end;
            while (gap >= start + sheet_ / 2 && firstCutAt(gap) < gap)
                gap = firstCutAt(gap);
            const bool foundGap = gap >= start + sheet_ / 2;
            tiles.append({start, foundGap ? gap : end});
            start = foundGap ? gap : firstCutAt(end);
        }
        tiles.append({start, start + sheet_});
        return tiles;
    }

private:
    /// The start of the first area that a cut at `place` would divide, or `place` if there is none.
    [[nodiscard]] double firstCutAt(double place) const {
        const auto near = std::ranges::lower_bound(whole_, place - sheet_ / 2, {}, &Extent::start);
        const auto found = std::find_if(near, whole_.end(), [&](Extent area) { return area.end > place; });
        return found == whole_.end() ? place : std::min(found->start, place);
    }

    Extent drawing_;
    double sheet_;
    QList<Extent> whole_; ///< In order of their starts.
};

} // namespace

QRectF Sheets::areaOf(int sheet) const {
    const Extent across = columns[sheet % columns.size()];
    const Extent down = rows[sheet / columns.size()];
    return {across.start, down.start, across.length(), down.length()};
}

Sheets sheetsFor(const QRectF& drawing, const Paper& paper, const QList<QRectF>& keptWhole) {
    const QSizeF room = paper.printable() * pixelsPerMillimetre;
    double scale =
        paper.tiled ? paper.scale
                    : 1 / std::max({1.0, drawing.width() / room.width(), drawing.height() / room.height()});
    for (;; scale *= 0.95) {
        AxisTiler across(extentOf(drawing, Qt::Horizontal), room.width() / scale);
        AxisTiler down(extentOf(drawing, Qt::Vertical), room.height() / scale);
        if (across.leastCount() * down.leastCount() > Sheets::most)
            continue;
        if (paper.tiled) {
            across.keepWhole(keptWhole, Qt::Horizontal);
            down.keepWhole(keptWhole, Qt::Vertical);
        }
        Sheets sheets{scale, across.sparing(), down.sparing(), room / scale,
                      paper.margins * pixelsPerMillimetre / scale};
        if (sheets.count() <= Sheets::most)
            return sheets;
    }
}

QList<QRectF> areasToKeepWhole(const Page& page,
                               const std::function<const ConnectorGeometry*(qsizetype)>& layoutOf) {
    constexpr double clearance = 4; // For the border.
    QList<QRectF> areas;
    for (const Shape& shape : page.shapes) {
        if (shape.kind != Kind::Container || shape.collapsed)
            areas.append(grownBy(boundsOf(shape), clearance));
        if (const std::optional<Caption> caption = captionOf(shape))
            areas.append(caption->box);
    }
    for (qsizetype connector = 0; connector < page.connectors.size(); ++connector)
        if (const ConnectorGeometry* layout = layoutOf(connector))
            areas += layout->labels;
    return areas;
}

} // namespace elbowroom
