#pragma once

#include <QByteArray>
#include <QStringView>

namespace elbowroom {

/// A JSON string with its quotes, in UTF-8.
QByteArray jsonString(QStringView text);

/// The shortest text that reads back as `value`, in any locale; a whole number has no decimal point.
QByteArray numberText(double value);
/// The double that has the same shortest text as `value`: 0.35F gives 0.35.
double widened(float value);

} // namespace elbowroom
