#pragma once

#include "model/layout_hints.h"

namespace elbowroom {

class Canvas;
class NoticeBar;

/// Lays out the selected shapes, or the page if too little is selected to arrange, as one undo step.
void layOutAutomatically(Canvas& canvas, NoticeBar& notices, Flow flow);

} // namespace elbowroom
