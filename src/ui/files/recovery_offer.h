#pragma once

#include <functional>

class QWidget;

namespace elbowroom {

class DocumentFile;

/// Asks about each diagram that a crashed editor left with unsaved changes, and quietly removes the
/// recovery files that hold nothing new. `spareFile` gives a window's file to recover one into.
void offerRecovery(QWidget& window, const std::function<DocumentFile&()>& spareFile);

} // namespace elbowroom
