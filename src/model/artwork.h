#pragma once

#include "model/path.h"
#include "model/style.h"

#include <variant>

namespace elbowroom {

/// One of the shape's own two colours.
enum class Ink : std::uint8_t { Fill, Stroke };
using Paint = std::variant<Ink, Colour>;

/// A path and how it is painted.
struct Figure {
    Path path;
    Paint fill = Ink::Fill;
    Paint stroke = Ink::Stroke;
    std::optional<double> strokeWidth; ///< Unset: the shape's.
    std::optional<Dash> dash;          ///< Unset: the shape's.
    UnknownKeys unknown;
    bool operator==(const Figure&) const = default;
};

/// Geometry that a shape carries instead of its kind's, in shares of its box: 0 to 1, or beyond.
/// Connectors meet the first piece of the first figure if that is closed and fills the box, else the box.
struct Drawing {
    QList<Figure> figures;
    std::optional<QRectF> textArea; ///< Unset: the kind's.
    UnknownKeys unknown;
    bool operator==(const Drawing&) const = default;
};

/// The bytes of a PNG, JPEG, GIF or SVG file. Copies share them, and a .elbow file holds them once.
class Image {
public:
    Image() = default;
    explicit Image(const QByteArray& bytes);

    /// From "data:TYPE;base64,…" or its percent-encoded form. Null for any other address.
    static Image fromDataUri(QStringView uri);
    [[nodiscard]] QByteArray dataUri() const;

    [[nodiscard]] bool isNull() const { return bytes_.isEmpty(); }
    [[nodiscard]] const QByteArray& bytes() const { return bytes_; }
    /// Names the content: equal images, and only they, have equal keys.
    [[nodiscard]] const QString& key() const { return key_; }
    /// Found from the content, as in "image/png".
    [[nodiscard]] QByteArray mediaType() const;
    [[nodiscard]] bool isSvg() const { return mediaType() == "image/svg+xml"; }

    bool operator==(const Image& other) const { return key_ == other.key_; }

private:
    QByteArray bytes_;
    QString key_;
};

/// A short name for `content`, by which a file refers to what it holds once.
QString contentKey(QByteArrayView content);

/// The small signs of BPMN: what an event waits for, how a gateway branches, who does a task.
enum class Symbol : std::uint8_t {
    // clang-format off
    Message, Timer, Error, Escalation, Signal, Conditional, Link, Compensation, Cancel, Terminate, Multiple,
    ParallelMultiple, Exclusive, Parallel, Inclusive, Complex, EventBased, User, Service, Script, Manual,
    BusinessRule, Loop, Instances, SequentialInstances, Subprocess, AdHoc,
    // clang-format on
};

/// What a shape shows beyond its kind.
struct Artwork {
    Drawing drawing;
    /// Another vendor's name for a shape that we cannot draw. It shows as a box that says so.
    QString stencil;

    Image image;                     ///< Painted over the body.
    bool stretched = false;          ///< Fills its area instead of keeping its proportions.
    std::optional<QRectF> imageArea; ///< In shares of the box. Unset: all of it.
    std::optional<QRectF> crop;      ///< The part of the image that shows, in shares of it. Unset: all.

    std::optional<Symbol> symbol; ///< In the middle of a round or diamond shape, else in the top-left corner.
    bool symbolFilled = false;    ///< As on an event that throws, or a task that sends.
    QList<Symbol> markers;        ///< In a row along the bottom.
    bool operator==(const Artwork&) const = default;
};

/// Rounded as a file rounds it, and within the reach that a file allows.
Drawing quantized(Drawing drawing);

} // namespace elbowroom
