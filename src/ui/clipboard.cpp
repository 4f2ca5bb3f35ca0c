#include "ui/clipboard.h"

#include "arrange/list_tree.h"
#include "arrange/spacing.h"
#include "editor/edits/connectors.h"
#include "editor/edits/creation.h"
#include "editor/edits/fragment.h"
#include "editor/edits/house_style.h"
#include "io/as_shown.h"
#include "io/export.h"
#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/load.h"
#include "io/open.h"
#include "model/matching.h"
#include "scene/text/shape_label.h"
#include "ui/canvas/canvas.h"
#include "ui/images/image_import.h"
#include "ui/messages/notice_bar.h"
#include "ui/pasted_diagram.h"
#include "ui/picture_mime_data.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QMessageBox>
#include <QMimeData>

namespace elbowroom {
namespace {

constexpr auto fragmentMimeType = "application/x-elbowroom";
constexpr auto htmlMimeType = "text/html";
constexpr qsizetype longestPastedText = 20'000;

/// Also offers HTML. draw.io pastes the shapes that its first span holds, and other programs show its
/// picture.
class SelectionMimeData : public PictureMimeData {
public:
    SelectionMimeData(const Document& document, PictureContent::Part part, Page whole, Page shown)
        : PictureMimeData(document.page(), document.diagram().routing, std::move(part), std::move(whole)),
          shown_{.routing = document.diagram().routing, .pages = {std::move(shown)}} {}

    [[nodiscard]] QStringList formats() const override { return PictureMimeData::formats() << htmlMimeType; }

protected:
    [[nodiscard]] QVariant retrieveData(const QString& type, QMetaType preferred) const override {
        if (type != htmlMimeType)
            return PictureMimeData::retrieveData(type, preferred);
        if (!html_)
            html_ = html();
        return *html_;
    }

private:
    [[nodiscard]] QString html() const try {
        QBuffer png;
        imageData().value<QImage>().save(&png, "PNG");
        return QStringLiteral(R"(<span style="display: none">%1</span><img src="data:image/png;base64,%2">)")
            .arg(QString::fromLatin1(exportAs(Format::Drawio, shown_).bytes.toPercentEncoding()),
                 QString::fromLatin1(png.data().toBase64()));
    } catch (const std::exception&) { // It is called from the event loop, for another program.
        return {};
    }

    Diagram shown_;
    mutable std::optional<QString> html_;
};

/// Pastes the diagram in a copied file or picture. False if there is none, as in a plain image. Throws
/// FileError.
bool pasteCopiedDiagram(Canvas& canvas, const QMimeData& data, std::optional<QPointF> at) {
    const QString text = data.text().trimmed();
    QList<Input> pictures{{data.data("image/png")},
                          {data.data("image/svg+xml")},
                          {text.endsWith(u"</svg>") ? text.toUtf8() : QByteArray()}};
    if (const QList<QUrl> urls = data.urls(); urls.size() == 1 && urls.first().isLocalFile()) {
        const std::optional<Format> format = formatNamedBy(urls.first().toLocalFile());
        if (!format || !entryOf(*format).read)
            return false;
        const Input file = Input::file(urls.first().toLocalFile());
        if (!format || !isPlainPicture(*format))
            return pasteDiagram(canvas, file, at, OnUnreadable::Explain);
        pictures = {file};
    }
    return std::ranges::any_of(pictures, [&](const Input& picture) {
        return !picture.bytes.isEmpty() && pasteDiagram(canvas, picture, at, OnUnreadable::Decline);
    });
}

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

void pasteText(Canvas& canvas, const QString& text, std::optional<QPointF> at) {
    const Document& document = canvas.workspace().document;
    Page fragment = textFragment(text, document.page().flow.value_or(Flow::Down));
    giveStartingStyles(document, fragment, at.value_or(canvas.visibleArea().center()));
    placeNewFragment(canvas, fragment, Canvas::tr("Paste"), at);

    const QStringList rows = text.trimmed().split(u'\n');
    auto* notices = canvas.window()->findChild<NoticeBar*>();
    if (notices && rows.size() > 2 && rows.filter("\t").size() == rows.size())
        notices->postUntilEdited(
            document, Canvas::tr("The rows were pasted as text. To get a chart, copy them with a header "
                                 "row: “name” and “manager”, “from” and “to”, or “id”, “step” and “next”."));
}

} // namespace

void copySelection(Canvas& canvas) {
    const Document& document = canvas.workspace().document;
    const Page fragment = fragmentOf(canvas.workspace(), document.selection());
    Page whole = fragment;
    if (whole.layers.isEmpty()) // They say what is hidden.
        whole.layers = document.page().layers;
    const Page shown = pageAsShown(whole);
    QStringList labels;
    const PictureContent::Part part{idSetOf(fragment.shapes), idSetOf(fragment.connectors)};
    for (const Shape& shape : shown.shapes) {
        if (!shape.label.isEmpty())
            labels.append(shape.label);
    }
    auto* data = new SelectionMimeData(document, part, fragment, shown);
    data->setData(fragmentMimeType, writeElbow({.pages = {shown}}));
    data->setText(labels.join(u'\n'));
    QGuiApplication::clipboard()->setMimeData(data);
}

void paste(Canvas& canvas, std::optional<QPointF> at) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data)
        return;
    try {
        if (const Page* whole = PictureMimeData::wholeIn(*data))
            return placeFragment(canvas, *whole, Canvas::tr("Paste"), at);
        if (data->hasFormat(fragmentMimeType))
            return placeFragment(canvas, readDiagram(data->data(fragmentMimeType)).diagram.pages.first(),
                                 Canvas::tr("Paste"), at);
        if (pasteCopiedDiagram(canvas, *data, at))
            return;
    } catch (const FileError& error) {
        return refusePaste(canvas, Canvas::tr("The clipboard cannot be read: %1").arg(error.message()));
    }
    data = QGuiApplication::clipboard()->mimeData(); // A long read lets events in, which may replace it.
    if (!data)
        return;
    const QString lines = data->text().replace("\r\n", "\n");
    const QString text = lines.trimmed();
    // Diagram text comes before pictures, because a spreadsheet offers a picture of its rows too.
    if (isDiagramText(text))
        return pasteDiagramText(canvas, text, at);
    if (placeImagesIn(*data, canvas, at))
        return;
    if (text.size() > longestPastedText)
        refusePaste(canvas, Canvas::tr("The text on the clipboard is too long for a label."));
    else if (!text.isEmpty())
        pasteText(canvas, lines, at);
}

void placeFragment(Canvas& canvas, const Page& fragment, const QString& stepName, std::optional<QPointF> at) {
    Document& document = canvas.workspace().document;
    if (!hasRoomFor(document, fragment)) {
        refusePaste(canvas, Canvas::tr("The diagram would hold more shapes and connectors than a file can."));
        return;
    }
    const QRectF bounds = fragmentBounds(fragment);
    const QRectF view = canvas.visibleArea();
    const QPointF centre = at.value_or(view.intersects(bounds) ? bounds.center() : view.center());
    const QPointF offset = spacing::ontoGrid(centre - bounds.center());
    document.edit(stepName, [&] { (at ? insertFragment : insertFragmentNear)(document, fragment, offset); });
    canvas.revealSelection();
}

void placeNewFragment(Canvas& canvas, Page fragment, const QString& stepName, std::optional<QPointF> at) {
    const QPointF offset =
        spacing::ontoGrid(canvas.visibleArea().center() - fragmentBounds(fragment).center());
    for (Shape& shape : fragment.shapes)
        shape.box.translate(offset);
    for (Connector& connector : fragment.connectors)
        translate(connector, offset);
    placeFragment(canvas, fragment, stepName, at);
}

} // namespace elbowroom
