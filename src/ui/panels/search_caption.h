#pragma once

#include "scene/search_playback.h"

#include <QString>

namespace elbowroom {

/// What part of the work a frame belongs to, in a few words.
QString headingOf(const SearchPlayback& playback, const SearchPlayback::Moment& moment);
/// What happens in it and why, in one line.
QString explanationOf(const SearchPlayback::Moment& moment);

} // namespace elbowroom
