#pragma once

#include <QByteArray>
#include <QStringView>

namespace elbowroom {

/// A JSON string with its quotes, in UTF-8.
QByteArray jsonString(QStringView text);

/// The shortest text that reads back as `value`, in any locale; a whole number has no decimal point.
QByteArray numberText(double value);

} // namespace elbowroom
