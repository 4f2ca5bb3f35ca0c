#pragma once

// Finds the editable diagram in a picture that Elbowroom or draw.io exported. Each function returns
// .elbow or draw.io text, and throws FileError if there is none.

#include <QByteArray>

namespace elbowroom {

class Reading;
class XmlInput;

bool isPng(QByteArrayView bytes);
QByteArray diagramInPng(QByteArrayView png, Reading& reading);

/// `svg` stands at the root element.
QByteArray diagramInSvg(XmlInput& svg);

} // namespace elbowroom
