#pragma once

#include <QString>

namespace elbowroom {

struct Diagram;

/// The name that the menu gives a sample.
QString sampleTitle(const QString& path);

/// Puts a sample's labels into the interface's language.
void translateSample(Diagram& sample);

} // namespace elbowroom
