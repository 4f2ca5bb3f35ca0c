#include "editor/queries/find.h"

#include <algorithm>

namespace elbowroom {

QList<Match> findInLabels(const Diagram& diagram, const QString& text) {
    const QString wanted = text.simplified();
    const auto holds = [&](const QString& label) {
        return label.simplified().contains(wanted, Qt::CaseInsensitive);
    };
    QList<Match> matches;
    for (int page = 0; page < diagram.pages.size() && !wanted.isEmpty(); ++page) {
        for (const Shape& shape : diagram.pages[page].shapes)
            if (holds(shape.label))
                matches.append({page, Selection::ofShape(shape.id)});
        for (const Connector& connector : diagram.pages[page].connectors)
            if (std::ranges::any_of(connector.labels, holds, &Label::text))
                matches.append({page, Selection::ofConnector(connector.id)});
    }
    return matches;
}

} // namespace elbowroom
