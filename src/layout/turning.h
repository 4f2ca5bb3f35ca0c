#pragma once

// A chart flows downward. These turn things between its view and the page's.

#include "layout/layered.h"

namespace elbowroom::layered {

inline bool isLevel(Flow flow) {
    return flow == Flow::Right || flow == Flow::Left;
}

/// Works both ways.
inline Size turned(Size size, Flow flow) {
    return isLevel(flow) ? Size{size.height, size.width} : size;
}

inline Margins asDownward(Margins margins, Flow flow) {
    if (isLevel(flow))
        margins = {margins.top, margins.left, margins.bottom, margins.right};
    if (flow == Flow::Up || flow == Flow::Left)
        std::swap(margins.top, margins.bottom);
    return margins;
}

/// `depth` is that of the whole downward drawing.
inline Box fromDownward(Box box, Flow flow, double depth) {
    if (flow == Flow::Up || flow == Flow::Left)
        box.y = depth - box.y - box.height;
    return isLevel(flow) ? Box{box.y, box.x, box.height, box.width} : box;
}

} // namespace elbowroom::layered
