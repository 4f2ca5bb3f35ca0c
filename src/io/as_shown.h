#pragma once

#include "model/diagram.h"

namespace elbowroom {

/// Whether a picture shows links, tooltips and descriptions, as an SVG does and a PNG does not.
enum class Interactive : bool { No, Yes };

/// The page with nothing but what its picture shows, which is all that a picture or the clipboard may carry.
/// It is built from a list of what may go in, so a key that is added to the model stays out until it is named
/// there. Images lose their metadata and whatever was cropped away. Needs a QGuiApplication.
Page pageAsShown(const Page& page, Interactive interactive = Interactive::Yes);

} // namespace elbowroom
