#include "ui/clipboard.h"

#include "arrange/list_tree.h"
#include "editor/edits/creation.h"
#include "editor/edits/fragment.h"
#include "editor/edits/house_style.h"
#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/load.h"
#include "scene/text/shape_label.h"
#include "ui/canvas/canvas.h"
#include "ui/images/image_import.h"
#include "ui/pasted_diagram.h"
#include "ui/picture_mime_data.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMessageBox>
#include <QMimeData>

namespace elbowroom {
namespace {

constexpr auto fragmentMimeType = "application/x-elbowroom";
constexpr qsizetype longestPastedText = 20'000;

void refusePaste(Canvas& canvas, const QString& cause) {
    auto* box = new QMessageBox(QMessageBox::Warning, Canvas::tr("Nothing Was Added"), cause, QMessageBox::Ok,
                                &canvas);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

/// An indented list becomes a tree, and any other text one shape.
Page textFragment(const QString& text, Flow flow) {
    if (std::optional<Page> tree = treeOfList(text, flow))
        return std::move(*tree);
    Shape shape = blankShape(Kind::Text);
    shape.label = text.trimmed();
    shape.box.setSize(sizeForLabel(shape));
    return {.shapes = {shape}};
}

void pasteText(Canvas& canvas, const QString& text, QPointF at) {
    const Document& document = canvas.workspace().document;
    Page fragment = textFragment(text, document.page().flow.value_or(Flow::Down));
    giveStartingStyles(document, fragment, at);
    placeFragment(canvas, fragment, Canvas::tr("Paste"), at);
}

} // namespace

void copySelection(Canvas& canvas) {
    const Document& document = canvas.workspace().document;
    const Page fragment = fragmentOf(canvas.workspace(), document.selection());
    QStringList labels;
    PictureContent::Part part;
    for (const Shape& shape : fragment.shapes) {
        part.shapes.insert(shape.id);
        if (!shape.label.isEmpty())
            labels.append(shape.label);
    }
    for (const Connector& connector : fragment.connectors)
        part.connectors.insert(connector.id);
    auto* data = new PictureMimeData(document.page(), document.diagram().routing, part);
    data->setData(fragmentMimeType, writeElbow({.pages = {fragment}}));
    data->setText(labels.join(u'\n'));
    QGuiApplication::clipboard()->setMimeData(data);
}

void paste(Canvas& canvas, std::optional<QPointF> at) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data)
        return;
    if (data->hasFormat(fragmentMimeType)) {
        try {
            placeFragment(canvas, readDiagram(data->data(fragmentMimeType)).diagram.pages.first(),
                          Canvas::tr("Paste"), at);
        } catch (const FileError& error) {
            refusePaste(canvas, Canvas::tr("The clipboard cannot be read: %1").arg(error.message()));
        }
        return;
    }
    if (placeImagesIn(*data, canvas, at))
        return;
    const QString lines = data->text().replace("\r\n", "\n");
    const QString text = lines.trimmed();
    if (isDiagramText(text))
        pasteDiagramText(canvas, text, at);
    else if (text.size() > longestPastedText)
        refusePaste(canvas, Canvas::tr("The text on the clipboard is too long for a label."));
    else if (!text.isEmpty())
        pasteText(canvas, lines, at.value_or(canvas.visibleArea().center()));
}

void placeFragment(Canvas& canvas, const Page& fragment, const QString& stepName, std::optional<QPointF> at) {
    Document& document = canvas.workspace().document;
    if (!hasRoomFor(document, fragment)) {
        refusePaste(canvas, Canvas::tr("The diagram would hold more shapes and connectors than a file can."));
        return;
    }
    const QRectF bounds = fragmentBounds(fragment);
    const QRectF view = canvas.visibleArea();
    const QPointF shift =
        at.value_or(view.intersects(bounds) ? bounds.center() : view.center()) - bounds.center();
    const QPointF offset(nearestGridLine(shift.x()), nearestGridLine(shift.y()));
    document.edit(stepName, [&] { (at ? insertFragment : insertFragmentNear)(document, fragment, offset); });
    canvas.revealSelection();
}

} // namespace elbowroom
