#pragma once

#include "io/formats/visio/zip_archive.h"
#include "io/formats/xml_input.h"

#include <QMap>

#include <functional>

namespace elbowroom::visio {

/// Where a part's relationships lead.
struct Relationships {
    QHash<QString, QString> byId;
    QMultiMap<QString, QString> byType; ///< By the last word of the type, such as "pages".
};

/// The parts of an Office file, which are found through relationships and never by name.
class Package {
public:
    Package(const QByteArray& bytes, ReadContext& context) : archive_(bytes, context), context_(context) {}

    /// Those of the package itself if `part` is empty.
    [[nodiscard]] Relationships relationships(const QString& part) const;
    /// Nothing if the part is missing. A part is inflated once, however often it is asked for.
    std::optional<QByteArray> media(const QString& part);
    /// Calls `read` at the part's root element. Errors name the part, and a missing part is one.
    void readXml(const QString& part, const std::function<void(XmlInput&)>& read) const;

private:
    ZipArchive archive_;
    ReadContext& context_;
    QHash<QString, std::optional<QByteArray>> media_;
};

// Writers choose their own namespace prefixes, so these leave them out.

QStringView elementName(const XmlInput& xml);
/// Null if the element has none.
QString attribute(const XmlInput& xml, QStringView name);

} // namespace elbowroom::visio
