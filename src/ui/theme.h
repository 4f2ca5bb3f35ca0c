#pragma once

namespace elbowroom {

enum class Theme { Desktop, Light, Dark };

Theme savedTheme();
/// Styles the whole application, and remembers the choice. In a dark theme the canvas shows the dark variant
/// of the page.
void setTheme(Theme theme);

} // namespace elbowroom
