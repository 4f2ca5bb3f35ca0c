#pragma once

// The editable diagram in a picture that Elbowroom or draw.io exported.

#include <QByteArray>

namespace elbowroom {

class ReadContext;
class XmlInput;

bool isPng(QByteArrayView bytes);
bool isDrawioPng(QByteArrayView bytes);
/// `svg` stands at the root element.
bool isDrawioSvg(const XmlInput& svg);

/// These return .elbow or draw.io text, and throw FileError if there is none.
QByteArray diagramInPng(QByteArrayView png, ReadContext& context);
QByteArray diagramInSvg(XmlInput& svg);

/// Adds a checksum to a finished SVG or PNG, by which wasRetouched() tells that another program has changed
/// it.
QByteArray withChecksum(QByteArray picture);
bool wasRetouched(const QByteArray& picture);

/// These put the text of a .drawio file, unless it is empty, where draw.io looks for it.
QByteArray pngWithDrawio(QByteArray png, const QByteArray& drawio);
QByteArray svgWithDrawio(QByteArray svg, const QByteArray& drawio);

} // namespace elbowroom
