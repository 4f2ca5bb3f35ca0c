#pragma once

#include "model/diagram.h"

#include <QUrl>

namespace elbowroom {

// A link is kept as it was given, whatever it is. These find the only kinds that are ever followed.

/// The address of an http, https or mailto link.
std::optional<QUrl> webAddress(const QString& link);

/// What an SVG may link to: a web address, or a path relative to the picture. Fully encoded; else empty.
QString addressInSvg(const QString& link);

/// The index of the first page whose name or id follows "#" in the link, or whose id it names as draw.io
/// does.
std::optional<int> linkedPage(const QString& link, const QList<Page>& pages);

} // namespace elbowroom
