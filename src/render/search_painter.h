#pragma once

#include "scene/search_playback.h"

class QPainter;

namespace elbowroom {

/// What a frame of a search is drawn with.
enum class SearchMark { Open, Closed, Current, BestPath, Window, Before, After, Place };

/// A sample of the mark, for a key.
void paintSearchMark(QPainter& painter, SearchMark mark, const QRectF& box);

/// Takes the page's coordinates, and skips the nodes outside `visible`. Marks keep their size on screen.
void paintMoment(QPainter& painter, const SearchPlayback::Moment& moment, const QRectF& visible);

} // namespace elbowroom
