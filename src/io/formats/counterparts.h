#pragma once

#include "model/diagram.h"

namespace elbowroom {

/// `reread` is `written` after a round trip through a format that may have given its items and layers other
/// ids. Returns it with the ids of their counterparts in `written`. Those without one get an empty id.
Page withOriginalIds(Page reread, const Page& written);

} // namespace elbowroom
