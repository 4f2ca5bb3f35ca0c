#include "ui/user.h"

#include "ui/theme.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QDockWidget>
#include <QWindow>

#include <algorithm>

namespace elbowroom {

TestApplication::TestApplication(int& argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    application_.emplace(argc, argv);
    QCoreApplication::setOrganizationName("elbowroom");
    QApplication::setQuitOnLastWindowClosed(false);
    setTheme(Theme::Light);
}

User::User(const QList<Shape>& shapes, const QList<Connector>& connectors, Setup setup) {
    window.findChild<QAction*>("selection-bar")->setChecked(setup == Setup::AsShipped);
    if (setup == Setup::AllFields) {
        for (QToolButton* button : window.findChild<QDockWidget*>("properties")->findChildren<QToolButton*>())
            if (auto* fold = dynamic_cast<FoldButton*>(button); fold && !fold->isOpen())
                fold->click();
    }
    window.resize(1520, 900);
    window.show();
    activate();
    document.reset({.pages = {{.name = "Page 1", .shapes = shapes, .connectors = connectors}}});
    document.setIdSuffix({});
    workspace.layout.settle();
    canvas.setZoom(1);
    canvas.panBy(QPointF(-60, -60) - canvas.toPage({0, 0}));
}

void User::activate() {
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    canvas.setFocus();
}

void User::stopWaitingForRoutes() {
    patient_ = false;
    workspace.layout.setWaitTimeout({});
}

void User::waitForRoutes() {
    if (patient_)
        workspace.layout.settle();
}

void User::choose(const QString& command) {
    ++actions_;
    for (QAction* action : window.findChildren<QAction*>()) {
        if (action->iconText() == command && action->isEnabled()) {
            action->trigger();
            waitForRoutes();
            return;
        }
    }
    throw std::runtime_error("no command is named " + command.toStdString());
}

void User::add(QKeyCombination keys, const QString& label) {
    key(keys);
    type(label);
    key(Qt::Key_Return);
}

void User::aim(QPointF point) {
    mouse_ = canvas.viewport()->mapTo(&window, canvas.mapFromScene(point));
}

void User::send(QTest::MouseAction action, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    QTest::mouseEvent(action, window.windowHandle(), button, modifiers, mouse_);
    waitForRoutes();
}

void User::moveTo(QPointF point, Qt::KeyboardModifiers modifiers) {
    aim(point);
    send(QTest::MouseMove, Qt::NoButton, modifiers);
}

void User::press(QPointF point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    moveTo(point, modifiers);
    send(QTest::MousePress, button, modifiers);
}

void User::release(Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    send(QTest::MouseRelease, button, modifiers);
}

QPointF User::arrowOf(const QString& shape, Side side) {
    moveTo(this->shape(shape).box.center());
    for (const Handle& handle : canvas.interaction().handles())
        if (handle.role == Handle::Role::Arrow && handle.side == side)
            return handle.position;
    throw std::runtime_error("no arrow shows beside " + shape.toStdString());
}

QPointF User::placeOf(const QWidget& widget) const {
    return canvas.toPage(canvas.viewport()->mapFromGlobal(widget.mapToGlobal(widget.rect().center())));
}

void User::click(QPointF point, Qt::KeyboardModifiers modifiers) {
    ++actions_;
    press(point, modifiers);
    release(modifiers);
}

void User::doubleClick(QPointF point) {
    ++actions_;
    moveTo(point);
    send(QTest::MouseDClick, Qt::LeftButton, {});
}

void User::drag(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers) {
    ++actions_;
    press(from, modifiers);
    moveTo((from + to) / 2, modifiers);
    moveTo(to, modifiers);
    release(modifiers);
}

void User::key(QKeyCombination keys) {
    ++actions_;
    QTest::keyClick(window.windowHandle(), keys.key(), keys.keyboardModifiers());
    waitForRoutes();
}

void User::type(const QString& text) {
    ++actions_;
    for (const QChar letter : text)
        QTest::keyClick(window.windowHandle(), letter.toLatin1());
    waitForRoutes();
}

const Shape& User::shape(const QString& idOrLabel) const {
    for (const Shape& candidate : document.page().shapes)
        if (candidate.id == idOrLabel || candidate.label == idOrLabel)
            return candidate;
    throw std::runtime_error("no shape is named " + idOrLabel.toStdString());
}

QStringList User::links() const {
    const auto name = [this](const End& end) {
        const Shape* attached = end.shape ? document.shape(*end.shape) : nullptr;
        return !attached ? "." : attached->label.isEmpty() ? attached->id : attached->label;
    };
    QStringList texts;
    for (const Connector& connector : document.page().connectors) {
        texts.append(name(connector.from) + u'>' + name(connector.to));
        for (const Label& label : connector.labels)
            texts.last() += u':' + label.text;
    }
    return texts;
}

bool entersBox(const QPolygonF& route, const QRectF& box) {
    for (qsizetype index = 1; index < route.size(); ++index)
        if (boxesMeet(boundsOf({route[index - 1], route[index]}), grownBy(box, -0.1)))
            return true;
    return false;
}

} // namespace elbowroom
