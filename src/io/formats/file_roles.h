#pragma once

// A file without roles has its lanes guessed. These functions keep the guess away from what we saved.

#include "model/diagram.h"

namespace elbowroom {

/// For saving: gives the role `Plain` to the containers that loading would wrongly take for lanes.
Diagram withPlainContainersMarked(Diagram diagram);

/// For loading, after lanes have been recognised.
void unmarkPlainContainers(Diagram& diagram);

} // namespace elbowroom
