#include "io/formats/visio/package.h"

#include "io/formats/read_context.h"
#include "io/formats/text_encoding.h"

#include <QDir>
#include <QUrl>

namespace elbowroom::visio {
namespace {

QStringView withoutPrefix(QStringView name) {
    return name.sliced(name.indexOf(u':') + 1);
}

} // namespace

Relationships Package::relationships(const QString& part) const {
    const QString folder = part.first(part.lastIndexOf(u'/') + 1);
    const QString list = folder + "_rels/" + part.sliced(folder.size()) + ".rels";
    Relationships found;
    if (!archive_.has(list))
        return found;
    readXml(list, [&](XmlInput& xml) {
        xml.forEachChild([&] {
            if (attribute(xml, u"TargetMode") == u"External")
                return;
            context_.countDetails();
            const QString target = QUrl::fromPercentEncoding(attribute(xml, u"Target").toUtf8());
            const QString path =
                QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : folder + target);
            found.byId.insert(attribute(xml, u"Id"), path);
            found.byType.insert(attribute(xml, u"Type").section(u'/', -1), path);
        });
    });
    return found;
}

std::optional<QByteArray> Package::media(const QString& part) {
    if (!media_.contains(part))
        media_.insert(part, archive_.read(part));
    return media_.value(part);
}

void Package::readXml(const QString& part, const std::function<void(XmlInput&)>& read) const {
    const auto bytes = archive_.read(part);
    if (!bytes)
        throw FileError(FileText::tr("the part %1 is missing from the package").arg(quoted(part)));
    try {
        XmlInput xml(asUtf8(*bytes, context_));
        read(xml);
    } catch (const FileError& error) {
        throw FileError(FileText::tr("in %1: %2").arg(quoted(part), error.message()));
    }
}

QStringView elementName(const XmlInput& xml) {
    return withoutPrefix(xml.name());
}

QString attribute(const XmlInput& xml, QStringView name) {
    for (const QXmlStreamAttribute& candidate : xml.attributes()) {
        if (withoutPrefix(candidate.qualifiedName()) == name)
            return candidate.value().isEmpty() ? QStringLiteral("") : candidate.value().toString();
    }
    return {};
}

} // namespace elbowroom::visio
