#include "io/formats/drawio/mapping.h"
#include "io/formats/substitution.h"

namespace elbowroom::drawio {
namespace {

constexpr QStringView readMark = u"<!--data-->";

bool isReserved(const QString& attribute) {
    static const QStringList reserved{"id", "label", "link", "tooltip", "placeholders", "placeholder"};
    return reserved.contains(attribute) || attribute.startsWith(u"xml", Qt::CaseInsensitive);
}

/// Escapes what an XML name cannot hold in the usual way, so that "Due date" becomes "Due_x0020_date".
QString attributeFor(const QString& name) {
    static const QRegularExpression unfit(
        R"(^[\d.-]|_(?=x[0-9A-F]{4}_)|[^\w.\-\x{c0}-\x{d6}\x{d8}-\x{f6}\x{f8}-\x{131})"
        R"(\x{391}-\x{3a1}\x{3a3}-\x{3ce}\x{410}-\x{44f}\x{3041}-\x{3094}\x{30a1}-\x{30fa}\x{4e00}-\x{9fa5}\x{ac00}-\x{d7a3}])");
    QString attribute;
    for (qsizetype i = 0; i < name.size(); ++i) {
        const bool escapes = name[i].isSurrogate() || (i == 0 && isReserved(name)) ||
                             unfit
                                 .match(name, i, QRegularExpression::NormalMatch,
                                        QRegularExpression::AnchorAtOffsetMatchOption)
                                 .hasMatch();
        attribute += escapes ? QString::asprintf("_x%04X_", name[i].unicode()) : QString(name[i]);
    }
    return attribute;
}

QString propertyNameOf(const QString& attribute) {
    static const QRegularExpression escape("_x([0-9A-F]{4})_");
    const QString name = substituted(attribute, escape, [](const QRegularExpressionMatch& match) {
        return QChar(match.capturedView(1).toUShort(nullptr, 16));
    });
    return QStringView(name).isValidUtf16() ? name : attribute;
}

} // namespace

ItemData dataOf(const Cell& cell) {
    ItemData data;
    for (const auto& [attribute, value] : cell.data.asKeyValueRange()) {
        if (!isReserved(attribute))
            data.insert(propertyNameOf(attribute), value);
    }
    return data;
}

QString markedAsRead(const QString& xml) {
    return readMark.toString() + xml;
}

void exportData(const ItemData& data, Cell& cell) {
    const bool wasRead = cell.xml.startsWith(readMark);
    if (wasRead)
        cell.xml.remove(0, readMark.size());
    QHash<QString, QString> attributes; // By the property's name.
    for (const QString& attribute : cell.data.keys()) {
        if (isReserved(attribute))
            continue;
        const QString name = propertyNameOf(attribute);
        attributes.insert(name, attribute);
        if (wasRead && !data.contains(name))
            cell.data.remove(attribute);
    }
    for (const auto& [name, value] : data.asKeyValueRange()) {
        if (!name.isEmpty())
            cell.data.insert(attributes.value(name, attributeFor(name)), value.isNull() ? "" : value);
    }
}

} // namespace elbowroom::drawio
