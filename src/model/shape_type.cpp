#include "model/shape_type.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace elbowroom {
namespace {

using KindsByName = QHash<QString, std::optional<Kind>>;

QStringList namesIn(std::string_view list, QChar separator) {
    return QString::fromUtf8(list).replace(u'~', "mxgraph.").split(separator, Qt::SkipEmptyParts);
}

KindsByName kindsBy(std::string_view ShapeType::*names, QChar separator) {
    KindsByName kinds;
    for (const Kind kind : allKinds())
        for (const QString& name : namesIn(typeOf(kind).*names, separator))
            kinds.insert(name.toLower(), kind);
    return kinds;
}

} // namespace

QList<Kind> allKinds() {
    QList<Kind> kinds;
    for (std::size_t index = 0; index < shapeTypes().size(); ++index)
        kinds.append(static_cast<Kind>(index));
    return kinds;
}

const ShapeType& typeOf(Kind kind) {
    return shapeTypes()[static_cast<std::size_t>(kind)];
}

QString titleOf(Kind kind) {
    return QCoreApplication::translate("ShapeType", typeOf(kind).title);
}

std::optional<Kind> kindNamed(std::string_view name) {
    const auto types = shapeTypes();
    const auto found = std::ranges::find(types, name, &ShapeType::name);
    return found == types.end() ? std::nullopt : std::optional(static_cast<Kind>(found - types.begin()));
}

std::optional<Kind> kindInMermaid(QStringView name) {
    static const KindsByName kinds = kindsBy(&ShapeType::mermaid, u' ');
    return kinds.value(name.toString().toLower());
}

std::optional<Kind> kindInDrawio(QStringView shape) {
    static const KindsByName kinds = kindsBy(&ShapeType::drawio, u' ');
    return kinds.value(shape.toString().toLower());
}

std::optional<Kind> kindInVisio(QStringView master) {
    static const KindsByName kinds = kindsBy(&ShapeType::visio, u'|');
    static const QRegularExpression copyNumber(R"(\.\d+$)");
    return kinds.value(master.toString().toLower().remove(copyNumber));
}

QString mermaidNameOf(Kind kind) {
    const ShapeType& type = typeOf(kind);
    const char* rough = type.form == Form::Diamond ? "diam" : type.form == Form::Round ? "circle" : "rect";
    return namesIn(type.mermaid, u' ').value(0, rough);
}

QString drawioStyleOf(Kind kind) {
    const ShapeType& type = typeOf(kind);
    if (!type.drawioStyle.empty() || type.drawio.empty())
        return QString::fromUtf8(type.drawioStyle);
    return "shape=" + namesIn(type.drawio, u' ').first();
}

QString visioNameOf(Kind kind) {
    return namesIn(typeOf(kind).visio, u'|').value(0);
}

} // namespace elbowroom
