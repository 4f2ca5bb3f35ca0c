#pragma once

#include <QString>

// Only places.cpp knows where the clone is, so that a compiler cache serves the tests of every clone.
namespace elbowroom::places {

/// `name` starts at the root of the clone.
QString source(const QString& name);
QString program();

} // namespace elbowroom::places
