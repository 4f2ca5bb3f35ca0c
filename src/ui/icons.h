#pragma once

#include <QIcon>

#include <functional>

namespace elbowroom {

/// resources/icons/NAME.svg, in the palette's text colour and sharp at any scale.
QIcon themedIcon(const QString& name);

QIcon applicationIcon();

/// An icon that is painted when needed, into `box` and with the text colour that suits its state.
using IconPainter = std::function<void(QPainter& painter, const QRectF& box, const QColor& ink)>;
QIcon paintedIcon(IconPainter paint);

} // namespace elbowroom
