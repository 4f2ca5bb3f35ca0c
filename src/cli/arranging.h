#pragma once

#include "arrange/as_drawn_arranging.h"

#include <QCommandLineParser>

namespace elbowroom {

/// Prints what a command inferred as a note, and what it left alone as warnings, and returns its page.
Page reportedPage(const QCommandLineParser& arguments, const Arranged& arranged);

} // namespace elbowroom
