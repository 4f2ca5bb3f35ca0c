#pragma once

#include <QString>

#include <functional>

class QPagedPaintDevice;

namespace elbowroom {

/// A PDF of what `print` paints on the device, with live links and tooltips. With SOURCE_DATE_EPOCH set it
/// has that date, and the same painting gives the same bytes.
QByteArray printedAsPdf(const QString& title, const std::function<void(QPagedPaintDevice&)>& print);

} // namespace elbowroom
