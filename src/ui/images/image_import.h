#pragma once

#include "model/diagram.h"

class QMenu;
class QMimeData;

namespace elbowroom {

class Canvas;
class Commands;

/// Adds the image as a shape of `size`, or else of its own size within reason: centred on `at`, or else in
/// free space within view. Says why if it cannot.
void placeImage(Canvas& canvas, const QByteArray& bytes, std::optional<QPointF> at = {}, QSizeF size = {});

/// Places the image, or the image files, that were copied or dragged. False if there are none.
bool placeImagesIn(const QMimeData& data, Canvas& canvas, std::optional<QPointF> at);

/// Insert Image and Insert Icon. The window also starts to take dropped images.
void addImageCommands(Commands& commands, QMenu& menu);

} // namespace elbowroom
