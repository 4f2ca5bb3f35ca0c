#pragma once

#include "render/printout.h"

class QPrinter;

namespace elbowroom {

/// Starts the system's dialog off with the first page's paper.
void presetPrinter(QPrinter& printer, const Printout& first);

/// Prints on the printer's size of paper, with each page's own orientation, margins and tiling, and in
/// the printer's order and number of copies. Every page has paper. Throws std::runtime_error.
void printPages(QPrinter& printer, QList<Printout> pages);

} // namespace elbowroom
