#include "routing/geometry/spatial_index.h"
#include "routing/sketch.h"

#include <map>

namespace elbowroom::routing {
namespace {

using Rects = std::map<SpatialIndex::Item, Rect>;

/// From a speck to many cells across, on both sides of the origin.
Rect anyRect(Dice& dice) {
    const auto span = [&] {
        const Coord from = Coord{dice.between(-400, 400)} * 1'000;
        return Span{from, from + (Coord{dice.between(0, 100)} << dice.between(0, 14))};
    };
    return {span(), span()};
}

void expectSameFinds(const SpatialIndex& index, const Rects& rects, const Rect& area) {
    std::vector<SpatialIndex::Item> found;
    index.forEachTouching(area, [&](SpatialIndex::Item item, const Rect&) { found.push_back(item); });
    std::ranges::sort(found);
    std::vector<SpatialIndex::Item> touching;
    for (const auto& [item, rect] : rects) {
        if (rect.touches(area))
            touching.push_back(item);
    }
    EXPECT_EQ(found, touching);
}

} // namespace

TEST(SpatialIndex, FindsWhatAPlainListFindsAfterAnyChanges) {
    Dice dice(1);
    SpatialIndex index;
    Rects rects;
    for (int change = 0; change < 3'000 && !HasFailure(); ++change) {
        const auto item = static_cast<SpatialIndex::Item>(dice.between(0, 600));
        if (const auto old = rects.extract(item))
            index.remove(item, old.mapped());
        else
            index.insert(item, rects[item] = anyRect(dice));
        expectSameFinds(index, rects, anyRect(dice));
    }
}

} // namespace elbowroom::routing
