#pragma once

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QToolButton>

#include <functional>
#include <optional>

class QFormLayout;
class QLabel;
class QVBoxLayout;

// The controls that the panels are made of. Each takes the name that a screen reader says.
namespace elbowroom {

/// Reports only what the user enters, and can show that the selected things differ.
class NumberField : public QDoubleSpinBox {
    Q_OBJECT
public:
    NumberField(const QString& name, double least, double greatest, double step = 1);
    /// Shown after the number, as in "px".
    void setUnit(const QString& unit) { unit_ = unit; }
    void display(std::optional<double> value);
    /// Enters a number that is still being typed.
    void commit();

signals:
    void entered(double value);

protected:
    [[nodiscard]] QString textFromValue(double value) const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    std::optional<double> displayed_;
    QString unit_;
    bool mixed_ = false;
};

/// Listen to activated().
class ChoiceField : public QComboBox {
public:
    explicit ChoiceField(const QString& name, const QStringList& choices = {});

protected:
    void wheelEvent(QWheelEvent* event) override;
};

/// A heading that opens and closes what follows it. The settings remember its state under `key`.
class FoldButton : public QToolButton {
public:
    FoldButton(const QString& title, const QString& key, bool openAtFirst);

    [[nodiscard]] bool isOpen() const { return open_; }

private:
    void showState();

    bool open_;
};

/// A flat button that leaves the keyboard focus on the canvas when clicked.
QToolButton* iconButton(const QIcon& icon, const QString& name, const std::function<void()>& clicked = {});
QToolButton* iconButton(QAction* action);
/// A flat button that drops down a menu.
QToolButton* menuButton(const QIcon& icon, const QString& name, QMenu* menu);
/// Plain, wrapping text in a quieter colour.
QLabel* noteLabel(const QString& text = {});
QWidget* rowOf(const QList<QWidget*>& widgets, bool packed = false);

QLabel* headingLabel(const QString& text);
/// Gives the labels of all the forms in the panel one width.
void alignFormLabels(const QWidget& panel);

/// A heading over a form, added to the end of `column`.
struct Section {
    Section(QVBoxLayout& column, const QString& heading);
    QWidget* widget;
    QFormLayout* form;
};

} // namespace elbowroom
