#include "ui/widgets/controls.h"

#include "ui/icons.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QWheelEvent>

namespace elbowroom {

NumberField::NumberField(const QString& name, double least, double greatest, double step) {
    setAccessibleName(name);
    setRange(least, greatest);
    setSingleStep(step);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    lineEdit()->setPlaceholderText(tr("Mixed"));
    connect(this, &QDoubleSpinBox::valueChanged, this, [this](double now) {
        mixed_ = false;
        emit entered(now);
    });
    // The typed number may be the very one that was hidden behind "Mixed".
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] { mixed_ = false; });
    connect(lineEdit(), &QLineEdit::returnPressed, this, [this] {
        if (!mixed_)
            emit entered(value());
    });
}

void NumberField::display(std::optional<double> value) {
    displayed_ = value;
    if (hasFocus() && lineEdit()->isModified() && value == this->value())
        return;
    const QSignalBlocker blocker(this);
    mixed_ = !value;
    if (!unit_.isEmpty())
        setSuffix(mixed_ ? QString() : unit_);
    setValue(value.value_or(this->value()));
    const bool special = value == minimum() && !specialValueText().isEmpty();
    lineEdit()->setText(special ? specialValueText() : textFromValue(this->value()) + suffix());
}

void NumberField::commit() {
    if (!lineEdit()->isModified())
        return;
    lineEdit()->setModified(false);
    interpretText();
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        lineEdit()->setModified(false);
        display(displayed_);
    }
    QDoubleSpinBox::keyPressEvent(event);
}

QString NumberField::textFromValue(double value) const {
    return mixed_ ? QString() : locale().toString(value, 'g', 10).remove(locale().groupSeparator());
}

QSize NumberField::minimumSizeHint() const {
    return {fontMetrics().horizontalAdvance(QStringLiteral("0000") +
                                            (unit_.isEmpty() ? QStringLiteral("0") : unit_)) +
                26,
            QDoubleSpinBox::minimumSizeHint().height()};
}

/// Scrolling a panel must not change the fields that pass under the pointer.
void NumberField::wheelEvent(QWheelEvent* event) {
    if (hasFocus())
        QDoubleSpinBox::wheelEvent(event);
    else
        event->ignore();
}

ChoiceField::ChoiceField(const QString& name, const QStringList& choices) {
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setPlaceholderText(NumberField::tr("Mixed"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
    setMaxVisibleItems(20);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    addItems(choices);
}

void ChoiceField::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

QToolButton* iconButton(const QIcon& icon, const QString& name, const std::function<void()>& clicked) {
    auto* button = new QToolButton;
    button->setIcon(icon);
    button->setIconSize({18, 18});
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(name);
    button->setAccessibleName(name);
    if (clicked)
        QObject::connect(button, &QToolButton::clicked, clicked);
    return button;
}

QToolButton* iconButton(QAction* action) {
    QToolButton* button = iconButton({}, action->iconText());
    button->setDefaultAction(action);
    return button;
}

QToolButton* menuButton(const QIcon& icon, const QString& name, QMenu* menu) {
    QToolButton* button = iconButton(icon, name);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    return button;
}

FoldButton::FoldButton(const QString& title, const QString& key, bool openAtFirst)
    : open_(QSettings().value(key, openAtFirst).toBool()) {
    setText(title);
    setAccessibleName(NumberField::tr("%1 section").arg(title));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setAutoRaise(true);
    setFocusPolicy(Qt::TabFocus);
    setIconSize({12, 12});
    showState();
    connect(this, &QToolButton::clicked, this, [this, key] {
        open_ = !open_;
        QSettings().setValue(key, open_);
        showState();
    });
}

void FoldButton::showState() {
    setIcon(themedIcon(open_ ? "section-open" : "section-closed"));
}

QLabel* noteLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QWidget* rowOf(const QList<QWidget*>& widgets, bool packed) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(packed ? 1 : 6);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    if (packed)
        layout->addStretch();
    return row;
}

QLabel* headingLabel(const QString& text) {
    auto* label = new QLabel(text);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

void alignFormLabels(const QWidget& panel) {
    QList<QWidget*> labels;
    int widest = 0;
    for (const QFormLayout* form : panel.findChildren<QFormLayout*>())
        for (int row = 0; row < form->rowCount(); ++row)
            if (QLayoutItem* item = form->itemAt(row, QFormLayout::LabelRole))
                widest = std::max(widest, labels.emplaceBack(item->widget())->sizeHint().width());
    for (QWidget* label : std::as_const(labels))
        label->setMinimumWidth(widest);
}

Section::Section(QVBoxLayout& column, const QString& heading)
    : widget(new QWidget), form(new QFormLayout(widget)) {
    form->setContentsMargins(0, 4, 0, 8);
    form->setHorizontalSpacing(10);
    form->setVerticalSpacing(6);
    form->addRow(headingLabel(heading));
    column.addWidget(widget);
}

} // namespace elbowroom
