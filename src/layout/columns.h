#pragma once

#include "layout/alignment.h"

namespace elbowroom::layered {

/// Places items and clusters across the flow. Straight hops join their items into rigid columns, which
/// stand as close as the other hops, the clusters' titles and the labels allow.
void placeColumns(Chart& chart, Rows& rows, const std::vector<Fan>& fans, const Pulse& pulse);

} // namespace elbowroom::layered
