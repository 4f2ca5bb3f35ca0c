#pragma once

#include "model/diagram.h"

#include <QUrl>

namespace elbowroom {

// A link is kept as it was given, whatever it is. These find the only kinds that are ever followed.

/// The address of an http, https or mailto link.
std::optional<QUrl> webAddress(const QString& link);

/// Whether the link is "#" and the page's name or id, or names the id as draw.io does.
bool leadsTo(const QString& link, const Page& page);

/// The index of the first page that the link leads to.
std::optional<int> linkedPage(const QString& link, const QList<Page>& pages);

} // namespace elbowroom
