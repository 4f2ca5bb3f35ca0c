#include "ui/images/image_import.h"

#include "editor/edits/creation.h"
#include "editor/edits/fragment.h"
#include "io/formats/file_io.h"
#include "io/formats/load.h"
#include "model/limits.h"
#include "render/bitmap.h"
#include "render/image_painter.h"
#include "ui/clipboard.h"
#include "ui/commands/commands.h"
#include "ui/images/icon_picker.h"
#include "ui/messages/prompt.h"

#include <QBuffer>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QMimeDatabase>
#include <QTimer>

#include <algorithm>
#include <array>

namespace elbowroom {
namespace {

constexpr std::array imageTypes{"image/svg+xml", "image/png", "image/jpeg", "image/gif"};

/// Base64 takes a third more, and the shapes need room too.
constexpr qsizetype mostImageBytes = limits::bytes * 6 / 10;

qsizetype bytesOfImages(const Diagram& diagram, const Image& added) {
    QSet<QString> counted{added.key()};
    qsizetype bytes = added.bytes().size();
    for (const Page& page : diagram.pages) {
        for (const Shape& shape : page.shapes) {
            if (const Image& image = shape.art->image; !counted.contains(image.key())) {
                counted.insert(image.key());
                bytes += image.bytes().size();
            }
        }
    }
    return bytes;
}

QSizeF startingSize(QSizeF natural) {
    constexpr double least = 32;
    constexpr double most = 400;
    const double side = std::clamp(std::max(natural.width(), natural.height()), least, most);
    return natural.scaled(side, side, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
}

/// A photograph has far more pixels than a diagram can show, and each of them goes into every save.
Image shrunkIfWanted(Canvas& canvas, const Image& image) {
    constexpr int longestSide = 2000;
    const QSize size = image.isSvg() ? QSize() : bitmapSize(image);
    if (std::max(size.width(), size.height()) <= longestSide * 3 / 2)
        return image;
    const QSize smaller = size.scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1});
    const Prompt prompt{
        QMessageBox::Question,
        Canvas::tr("This image has %1 by %2 pixels. Shrink it?").arg(size.width()).arg(size.height()),
        Canvas::tr("At %1 by %2 pixels it still prints well, and the diagram’s file is smaller.")
            .arg(smaller.width())
            .arg(smaller.height()),
        {{Canvas::tr("&Shrink")}, {Canvas::tr("&Keep Its Size"), QMessageBox::RejectRole}}};
    if (ask(&canvas, prompt) != QMessageBox::AcceptRole)
        return image;
    const QImage pixels = decodeBitmap(image, {}, std::max(size.width(), size.height()) / longestSide);
    return pixels.isNull()
               ? image
               : encodeLike(image, pixels.scaled(smaller, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

/// Throws FileError.
Shape imageShape(Canvas& canvas, const Diagram& diagram, const QByteArray& bytes, QSizeF size) {
    Image image(bytes);
    const QSizeF natural = naturalSize(image);
    if (natural.isEmpty() || isTooLarge(image))
        throw FileError(whyUnreadable(image));
    image = shrunkIfWanted(canvas, image);
    if (bytesOfImages(diagram, image) > mostImageBytes)
        throw FileError(
            Canvas::tr("a diagram holds at most %1 MB of images").arg(mostImageBytes / 1'000'000));
    if (printablePixels({.image = image}, startingSize(natural), {}).isNull())
        throw FileError(whyUnreadable(image));
    Shape shape = blankShape(Kind::Image);
    shape.art.edit().image = image;
    shape.box.setSize(size.isEmpty() ? startingSize(natural) : size);
    return shape;
}

void refuseImage(Canvas& canvas, const FileError& error) {
    ask(&canvas, {.headline = Canvas::tr("The image could not be added."), .explanation = error.message()});
}

/// Side by side, in one step.
void placeImageFiles(Canvas& canvas, const QStringList& paths, std::optional<QPointF> at) {
    Diagram grown = canvas.workspace().document.diagram();
    QList<Shape>& row = grown.pages.emplace_back().shapes;
    for (const QString& path : paths) {
        try {
            Shape shape = imageShape(canvas, grown, readFile(path), {});
            shape.id = QString::number(row.size());
            shape.box.moveLeft(row.isEmpty() ? 0
                                             : nearestGridLine(row.constLast().box.right()) + 2 * gridSize);
            row.append(shape);
        } catch (const FileError& error) {
            refuseImage(canvas, error.inFile(path));
        }
    }
    if (!row.isEmpty())
        placeNewFragment(canvas, {.shapes = row}, Canvas::tr("Add Image"), at);
}

/// Addresses on the network are never fetched. Empty unless every file is an image.
QStringList imageFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        const QMimeType type = QMimeDatabase().mimeTypeForFile(url.toLocalFile());
        if (!url.isLocalFile() ||
            std::ranges::none_of(imageTypes, [&](const char* it) { return type.name() == it; }))
            return {};
        paths.append(url.toLocalFile());
    }
    return paths;
}

QByteArray imageBytesIn(const QMimeData& data) {
    for (const char* type : imageTypes)
        if (data.hasFormat(type))
            return data.data(type);
    QBuffer png;
    if (data.hasImage())
        data.imageData().value<QImage>().save(&png, "PNG");
    return png.data();
}

/// Sees drops before the window does, which opens whatever else is dropped, a picture with a diagram in it
/// too.
class ImageDrops : public QObject {
public:
    explicit ImageDrops(Canvas& canvas) : QObject(&canvas), canvas_(canvas) {
        canvas.window()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto& drop = *static_cast<QDropEvent*>(event);
        const QStringList paths = imageFilesIn(*drop.mimeData());
        const bool dropped = event->type() == QEvent::Drop;
        if (paths.isEmpty() ? !drop.mimeData()->hasImage()
                            : dropped && std::ranges::any_of(paths, holdsDiagram))
            return false;
        drop.setDropAction(Qt::CopyAction);
        drop.accept();
        if (dropped)
            placeLater(paths, paths.isEmpty() ? imageBytesIn(*drop.mimeData()) : QByteArray(),
                       drop.position());
        return true;
    }

private:
    /// The program that the image came from waits until the drop is handled.
    void placeLater(const QStringList& paths, const QByteArray& bytes, QPointF inWindow) {
        const QPointF point = canvas_.toPage(canvas_.viewport()->mapFrom(canvas_.window(), inWindow));
        const auto at = canvas_.visibleArea().contains(point) ? std::optional(point) : std::nullopt;
        QTimer::singleShot(0, this, [=, this] {
            if (paths.isEmpty())
                placeImage(canvas_, bytes, at);
            else
                placeImageFiles(canvas_, paths, at);
        });
    }

    Canvas& canvas_;
};

} // namespace

void placeImage(Canvas& canvas, const QByteArray& bytes, std::optional<QPointF> at, QSizeF size) try {
    placeNewFragment(canvas,
                     {.shapes = {imageShape(canvas, canvas.workspace().document.diagram(), bytes, size)}},
                     Canvas::tr("Add Image"), at);
} catch (const FileError& error) {
    refuseImage(canvas, error);
}

bool placeImagesIn(const QMimeData& data, Canvas& canvas, std::optional<QPointF> at) {
    if (const QStringList paths = imageFilesIn(data); !paths.isEmpty()) {
        placeImageFiles(canvas, paths, at);
        return true;
    }
    // Office programs offer a picture of copied text too, and browsers the address of a copied picture.
    const QString text = data.text().trimmed();
    const bool isMarkup = text.startsWith(u'<') && text.endsWith(u"</svg>");
    const bool textComesFirst = !text.isEmpty() && QUrl(text, QUrl::StrictMode).host().isEmpty();
    const QByteArray bytes = isMarkup ? text.toUtf8() : textComesFirst ? QByteArray() : imageBytesIn(data);
    if (!bytes.isEmpty())
        placeImage(canvas, bytes, at);
    return !bytes.isEmpty();
}

void addImageCommands(Commands& commands, QMenu& menu) {
    Canvas& canvas = commands.canvas();
    new ImageDrops(canvas);
    commands.add(menu, {"insert-image", Commands::tr("Insert I&mage…")}, [&] {
        placeImageFiles(
            canvas,
            QFileDialog::getOpenFileNames(&canvas, Commands::tr("Insert Image"), {},
                                          Commands::tr("Images (*.png *.jpg *.jpeg *.gif *.svg)")),
            {});
    });
    commands.add(menu, {"insert-icon", Commands::tr("Insert &Icon…")}, [&] {
        auto* picker = new IconPicker(&canvas);
        QObject::connect(picker, &IconPicker::picked, &canvas, [&](const QByteArray& svg) {
            placeImage(canvas, svg, {}, {40, 40});
        });
        picker->open();
    });
}

} // namespace elbowroom
