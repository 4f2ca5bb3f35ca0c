#pragma once

#include <QSet>
#include <QSize>

#include <functional>

class QPainter;

namespace elbowroom {

/// What `paint` paints, as the content of an SVG's root element. Unlike QSvgGenerator this keeps items apart,
/// with their ids, links and tooltips, closes paths, clips, and writes text as whole lines.
QByteArray paintedAsSvg(QSize size, const QSet<QString>& takenIds,
                        const std::function<void(QPainter&)>& paint);

} // namespace elbowroom
