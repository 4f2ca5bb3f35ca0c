#pragma once

#include <QString>

namespace elbowroom {

// Each returns the number of failures.
int runSavingTests();
int runRecoveryTests();
int runPublishingTests();
int runPaperTests();
int runClipboardTests();

/// The recovery tests start this program again with this flag and a file, to have an editor to kill.
inline constexpr auto doomedEditorFlag = "--doomed-editor";
int runDoomedEditor(const QString& path);

} // namespace elbowroom
