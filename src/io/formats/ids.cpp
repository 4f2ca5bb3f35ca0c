#include "io/formats/ids.h"

namespace elbowroom {

QString IdPool::take(const QString& wanted) {
    QString id = wanted;
    while (uses_.contains(id))
        id = wanted + u'-' + QString::number(++uses_[wanted]);
    reserve(id);
    return id;
}

void nameConnectorsByEnds(QList<Connector>& connectors) {
    const auto endName = [](const End& end) -> QString {
        constexpr qsizetype longest = 200; // Many connectors may repeat one shape's id.
        const QString name = end.shape.value_or(end.connector.value_or(QString()));
        const QString whole = end.row ? name.left(longest + 1) + u'.' + end.row->left(longest) : name;
        return whole.size() > longest ? contentKey(whole.left(2 * longest).toUtf8()) : whole;
    };
    IdPool ids;
    for (const Connector& connector : std::as_const(connectors))
        ids.reserve(connector.id);
    for (Connector& connector : connectors)
        if (connector.id.isNull())
            connector.id = ids.take(endName(connector.from) + "->" + endName(connector.to));
}

} // namespace elbowroom
