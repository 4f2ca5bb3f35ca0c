#pragma once

#include "support/pages.h"
#include "support/private_home.h"
#include "ui/canvas/canvas.h"
#include "ui/main_window.h"

#include <QApplication>
#include <QTest>
#include <QUndoStack>

namespace elbowroom {

/// The application that a User needs: offscreen, light, and with no settings from before.
class TestApplication {
public:
    TestApplication(int& argc, char** argv);

private:
    PrivateHome home_;
    std::optional<QApplication> application_;
};

/// Works a real window with the events that a window system would send. Points are on the page.
/// After each event the routes have caught up.
class User {
public:
    /// Most tests want every field of Properties in view, and no toolbar floating over the canvas.
    enum class Setup { AllFields, AsShipped };

    /// Starts at 100% zoom, with the page's origin near the canvas's top-left corner.
    explicit User(const QList<Shape>& shapes = {}, const QList<Connector>& connectors = {},
                  Setup setup = Setup::AllFields);

    void activate();
    /// From now on the next event follows at once, however far behind the routes are.
    void stopWaitingForRoutes();
    void moveTo(QPointF point, Qt::KeyboardModifiers modifiers = {});
    void press(QPointF point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void release(Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    /// Hovers over the shape, and returns the place of its arrow on that side.
    QPointF arrowOf(const QString& shape, Side side);
    /// Where the widget is, as a point that the other functions take.
    [[nodiscard]] QPointF placeOf(const QWidget& widget) const;

    // Each of these counts as one action.
    void click(QPointF point, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(QPointF point);
    void drag(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});
    void key(QKeyCombination keys);
    void type(const QString& text);
    void choose(const QString& command);
    [[nodiscard]] int actions() const { return actions_; }

    /// Presses the keys, types the label and ends it.
    void add(QKeyCombination keys, const QString& label);

    /// The visible control with that accessible name.
    template <class Widget = QWidget>
    [[nodiscard]] Widget& control(const QString& name) const {
        for (Widget* widget : window.findChildren<Widget*>())
            if (widget->isVisible() && widget->accessibleName() == name)
                return *widget;
        throw std::runtime_error("no control is named " + name.toStdString());
    }

    [[nodiscard]] const Shape& shape(const QString& idOrLabel) const;
    [[nodiscard]] const Connector& newestConnector() const { return document.page().connectors.last(); }
    [[nodiscard]] QPolygonF route(const QString& connector) const {
        return workspace.route(connector)->points;
    }
    /// Each connector as "from>to" by its shapes' labels or else ids, then ":label" if it has one.
    [[nodiscard]] QStringList links() const;
    [[nodiscard]] int steps() const { return document.history().index(); }

    MainWindow window;
    Workspace& workspace = window.workspace();
    Document& document = workspace.document;
    Canvas& canvas = window.canvas();

private:
    void send(QTest::MouseAction action, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void aim(QPointF point);
    void waitForRoutes();

    QPoint mouse_; ///< In the window.
    int actions_ = 0;
    bool patient_ = true;
};

/// Whether any part of the route lies within the box.
bool entersBox(const QPolygonF& route, const QRectF& box);

} // namespace elbowroom
