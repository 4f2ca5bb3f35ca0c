#pragma once

// Visio's numbers for arrowheads, dashes and paper, both ways.

#include "model/paper.h"
#include "model/style.h"

namespace elbowroom::visio {

/// The nearest that we have.
Arrow arrowOfCode(int code);
int codeOf(Arrow arrow);

Dash dashOfCode(int pattern);
int codeOf(Dash dash);

/// Of the cell PaperKind. Null, or 0, for any other paper.
const PaperSize* paperOfCode(int code);
int codeOfPaper(QSizeF millimetres);

} // namespace elbowroom::visio
