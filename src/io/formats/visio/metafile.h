#pragma once

#include <QByteArray>

namespace elbowroom {

class ReadContext;

/// Whether this is a Windows enhanced metafile, in which Visio keeps icons, clip art and pasted objects.
bool isMetafile(QByteArrayView bytes);

/// The metafile's paths, bitmaps and text, without clipping, hatching or EMF+ records.
/// Empty if that leaves nothing.
QByteArray metafileAsSvg(QByteArrayView bytes, ReadContext& context);

} // namespace elbowroom
