#pragma once

// A handover is a connector from a step in one lane to a step in another lane of the same pool. A step that
// is inserted there joins a row of its lane, and room is made along the lanes, so no lane gets broader.

#include "arrange/floor_plan.h"

namespace elbowroom {

struct HandoverPlace {
    QRectF cell; ///< Where the step starts out, which decides its lane and its phase.
    QRectF box;  ///< Where it ends up: the same, or further along the lane.
    Side push = Side::Right;
};

/// The place for a step that is dropped on the connector as `dropped`. Nothing if that is no handover.
std::optional<HandoverPlace> placeOnHandover(const Page& page, const Connector& connector,
                                             const Shape& dropped);

/// The best place for a step of that size on the connector. Nothing if that is no handover.
std::optional<HandoverPlace> placeOnHandover(const Page& page, const Connector& connector, QSizeF size);

} // namespace elbowroom
