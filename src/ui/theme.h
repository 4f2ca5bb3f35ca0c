#pragma once

namespace elbowroom {

enum class Theme { Desktop, Light, Dark };

Theme savedTheme();
/// Styles the whole application, and remembers the choice. The paper stays white in every theme.
void setTheme(Theme theme);

} // namespace elbowroom
