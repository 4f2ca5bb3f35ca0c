#pragma once

#include "model/style.h"

#include <QHash>

namespace elbowroom::mermaid {

/// The styles that lie under a chart's classes. All is unset for Mermaid's default theme, which leaves the
/// chart our own default look.
struct ChartTheme {
    Style node;
    Style subgraph;
    Style link;
    std::optional<Colour> background;
};

/// `config` has keys such as "theme" and "themeVariables.primaryColor".
ChartTheme themeOf(const QHash<QString, QString>& config);

} // namespace elbowroom::mermaid
