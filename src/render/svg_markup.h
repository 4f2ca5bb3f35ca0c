#pragma once

#include "scene/text/text_block.h"

class QColor;
class QGradient;
class QImage;
class QPainterPath;
class QPen;
class QTransform;

/// Qt's painting values in the words of SVG. An attribute comes with a space before it.
namespace elbowroom::svg {

QString number(double value, int decimals = 2);
/// Fit for an element's content or an attribute's value.
QString escaped(const QString& text);
QString attribute(const char* name, const QString& value);
QString attribute(const char* name, double value);
QString element(const char* tag, const QString& attributes, const QString& content = {});

/// Nothing for the identity.
QString transformAttribute(const char* name, const QTransform& transform);
/// `name` and, if need be, its opacity.
QString colourAttributes(const char* name, const QColor& colour);
/// Width, ends, corners and dashes.
QString strokeAttributes(const QPen& pen);
QString pathData(const QPainterPath& path, int decimals);

// Each of these is a whole element.

QString gradient(const QGradient& gradient, const QTransform& transform);
QString image(const QImage& image);
/// `attributes` are added to those of the line.
QString text(const TextLine& line, QPointF anchor, const QString& attributes);

} // namespace elbowroom::svg
