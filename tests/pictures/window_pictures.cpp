// Works the real window as a user would, and saves what it shows: window_pictures SAMPLES OUT.

#include "io/formats/elbow/elbow_reader.h"
#include "io/formats/read_context.h"
#include "ui/canvas/overlays.h"
#include "ui/user.h"

#include <QAction>
#include <QDir>
#include <QDockWidget>

namespace elbowroom {

namespace {

/// A window with a sample open.
class Sitting : public User {
public:
    Sitting(const QString& sample, const QDir& out, QSize size = {1360, 880})
        : User({}, {}, Setup::AsShipped), out_(out) {
        window.resize(size);
        QFile file(sample);
        if (!file.open(QIODevice::ReadOnly))
            qFatal("Cannot read %s", qPrintable(sample));
        ReadContext context;
        document.reset(readElbow(file.readAll(), context));
        workspace.layout.settle();
        QApplication::processEvents();
        canvas.fit();
        QTest::qWait(1000); // The overview is painted after a pause.
    }

    [[nodiscard]] const Shape& note() const {
        return *std::ranges::find(document.page().shapes, Kind::Note, &Shape::kind);
    }
    void selectFirstConnector() { document.select({.connectors = {document.page().connectors.first().id}}); }

    void save(QWidget& widget, const QString& name, const QRect& part = {0, 0, -1, -1}) {
        constexpr int panelsCatchUpMs = 120;
        workspace.layout.settle();
        QTest::qWait(panelsCatchUpMs);
        if (!widget.grab(part).save(out_.filePath(name)))
            qFatal("Cannot write %s", qPrintable(out_.filePath(name)));
    }

private:
    QDir out_;
};

void takeEditor(const QDir& samples, const QDir& out) {
    Sitting user(samples.filePath("flowchart.elbow"), out);
    user.click(user.shape("Order received").box.center());
    user.save(user.window, "editor.png");
}

/// The note goes into the way of one connector after another, and back.
void takeDrag(const QDir& samples, const QDir& out) {
    Sitting user(samples.filePath("flowchart.elbow"), out, {1440, 900});
    user.window.findChild<QAction*>("selection-bar")->setChecked(false);
    user.canvas.overlays().showRouting()->trigger();
    user.canvas.centreOn(user.workspace.pageBounds().center() + QPointF(40, 0));
    const QPointF home = user.note().box.center();
    const QPointF loop = user.route(user.document.page().connectors.at(4).id).boundingRect().topRight();
    const QPointF lower = user.shape("Another card?").box.center() - QPointF(0, 125);
    const QPolygonF way({home, user.shape("Inventory").box.center() + QPointF(0, 130),
                         home + QPointF(0, -330), loop + QPointF(20, -100), loop + QPointF(-10, 10),
                         loop + QPointF(170, 10), lower + QPointF(170, 50), lower + QPointF(10, 50)});
    constexpr int frames = 90;
    user.moveTo(home);
    user.press(home);
    for (int frame = 0; frame < frames; ++frame) {
        user.moveTo(pointAt(way, {.along = frame / (frames - 1.0)}));
        user.save(user.canvas, QStringLiteral("frame-%1.png").arg(frame, 3, 10, QChar(u'0')));
    }
    user.release();
}

void takeOverlays(const QDir& samples, const QDir& out) {
    Sitting user(samples.filePath("grid-search.elbow"), out);
    for (const Overlay overlay : Overlays::all)
        user.canvas.overlays().toggle(overlay)->setChecked(true);
    user.window.findChild<QDockWidget*>("routing")->raise();
    user.selectFirstConnector();
    user.save(user.window, "overlays.png");
}

void takeWatch(const QDir& samples, const QDir& out) {
    Sitting user(samples.filePath("grid-search.elbow"), out, {1440, 960});
    user.window.findChild<QAction*>("selection-bar")->setChecked(false);
    SearchWatch& watch = user.canvas.overlays().watch();
    user.selectFirstConnector();
    watch.toggle()->setChecked(true);
    user.workspace.layout.settle();
    watch.seek(watch.playback().nextLandmark(0, 1) * 4 / 5);
    user.save(*user.canvas.parentWidget(), "watch.png");
}

/// Hover arrows, a connector being drawn, and a segment placed by hand.
void takeConnectors(const QDir& samples, const QDir& out) {
    Sitting user(samples.filePath("flowchart.elbow"), out);
    user.window.findChild<QAction*>("selection-bar")->setChecked(false);
    Diagram diagram = user.document.diagram();
    diagram.pages = {{.shapes = {{.id = "a", .box = {0, 0, 120, 60}, .label = "Draft"},
                                 {.id = "b", .box = {220, 100, 120, 60}, .label = "Publish"}}}};
    user.document.reset(diagram);
    user.canvas.fit();
    const QRect part = user.canvas.mapFromScene(QRectF(-50, -60, 420, 250)).boundingRect();
    user.moveTo(user.arrowOf("a", Side::Right));
    user.save(*user.canvas.viewport(), "connector-1.png", part);
    user.press(user.arrowOf("a", Side::Right));
    user.moveTo({240, 60});
    user.moveTo(user.shape("b").box.center());
    user.save(*user.canvas.viewport(), "connector-2.png", part);
    user.release();
    user.key(Qt::Key_Escape);
    Connector connector = user.newestConnector();
    connector.via = {{.y = -40}};
    user.document.edit("Place", [&] { user.document.put(connector); });
    user.selectFirstConnector();
    user.moveTo({0, 170});
    user.save(*user.canvas.viewport(), "connector-3.png", part);
}

} // namespace

} // namespace elbowroom

int main(int argc, char** argv) {
    using namespace elbowroom;
    const TestApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3)
        qFatal("Usage: window_pictures SAMPLES OUT");
    for (const auto take : {takeEditor, takeDrag, takeOverlays, takeWatch, takeConnectors})
        take(arguments[1], arguments[2]);
}
