#pragma once

// An item that came from draw.io keeps its cell's XML, and a page keeps its sheet's. That holds what the
// model does not, such as `sketch=1` or a vendor's icon, so diff and merge take it apart into keys.

#include "review/json_form.h"

namespace elbowroom {

/// The key of that XML in a .elbow file, at any level.
inline constexpr QLatin1String drawioNotesKey("drawioSource");

/// The keys in `source`, a JSON string. A cell has "label", "style.KEY" and "data.KEY", and a sheet has
/// "model.KEY" and "cell.ID".
Entries drawioNotes(const QByteArray& source);

/// `source` with those keys in place of its own.
QByteArray withDrawioNotes(const QByteArray& source, const Entries& notes);

/// The keys that differ in the notes of two versions of an item or a page, given by their members, and that
/// neither show in those members nor follow from them.
QStringList unmodelledChanges(const Entries& before, const Entries& after);

} // namespace elbowroom
