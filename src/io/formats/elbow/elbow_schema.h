#pragma once

#include <QByteArray>

namespace elbowroom {

/// A JSON Schema of .elbow, made from the table of keys that the reader and the writer use.
QByteArray elbowSchema();

} // namespace elbowroom
