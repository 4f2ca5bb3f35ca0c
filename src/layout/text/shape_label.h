#pragma once

// Moved to text/.

#include "layout/text/text_block.h"
#include "text/shape_label.h"
