#include "ui/panels/property_fields.h"

#include "ui/widgets/colour_field.h"

#include <QCheckBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>

#include <algorithm>

namespace elbowroom {
namespace {

/// Shows the half-ticked state, but a click never leads to it.
class MixedTickBox : public QCheckBox {
public:
    using QCheckBox::QCheckBox;

protected:
    void nextCheckState() override {
        setCheckState(checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    }
};

/// Esc takes back what was typed.
class TextLineField : public QLineEdit {
public:
    void display(const QString& text) {
        shown_ = text;
        if (!isModified() && text != this->text()) {
            setText(text);
            setCursorPosition(0);
        }
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape)
            setText(shown_);
        QLineEdit::keyPressEvent(event);
    }

private:
    QString shown_;
};

} // namespace

void PropertyFields::show(const Subject& subject) const {
    for (const auto& update : updates_)
        update(subject);
}

void PropertyFields::addSection(const QString& heading, const Test& applies) {
    const Section section(column_, heading);
    section.widget->hide();
    form_ = section.form;
    whenShown(
        [widget = section.widget, applies](const Subject& subject) { widget->setVisible(applies(subject)); });
}

void PropertyFields::addRow(const QString& label, QWidget* field, const Test& applies) {
    label.isEmpty() ? form_->addRow(field) : form_->addRow(label, field);
    if (applies)
        whenShown([form = form_, field, applies](const Subject& subject) {
            form->setRowVisible(field, applies(subject));
        });
}

QWidget* PropertyFields::colour(const QString& name, const Property<Colour>& property, bool offersNone) {
    auto* field = new ColourField(name, offersNone);
    bind(property, [field](std::optional<Colour> shared) { field->display(shared); });
    QObject::connect(field, &ColourField::picked, setter(name, property));
    return field;
}

NumberField* PropertyFields::number(const QString& name, const Property<double>& property, double least,
                                    double greatest, double step) {
    auto* field = new NumberField(name, least, greatest, step);
    field->setToolTip(name);
    bind(property, [field](std::optional<double> shared) { field->display(shared); });
    QObject::connect(field, &NumberField::entered,
                     [set = setter(name, property)](double value) { set(value); });
    return field;
}

QWidget* PropertyFields::font(const QString& name, const Property<QString>& property) {
    auto* field = new ChoiceField(name, QFontDatabase::families());
    bind(property, [field](const std::optional<QString>& family) {
        // A diagram may name a font that is not installed here.
        if (family && field->findText(*family) < 0)
            field->insertItem(0, *family);
        field->setCurrentIndex(family ? field->findText(*family) : -1);
    });
    QObject::connect(field, &QComboBox::textActivated,
                     [set = setter(name, property)](const QString& family) { set(family); });
    return field;
}

QWidget* PropertyFields::line(const QString& name, const Property<QString>& property, const QString& hint) {
    auto* field = new TextLineField;
    field->setAccessibleName(name);
    bind(property, [field, hint](const std::optional<QString>& text) {
        field->setPlaceholderText(text ? hint : NumberField::tr("Mixed"));
        field->display(text.value_or(QString()));
    });
    const auto commit = [field, set = setter(name, property)] {
        if (field->isModified()) {
            field->setModified(false);
            set(field->text().trimmed());
        }
    };
    QObject::connect(field, &QLineEdit::editingFinished, commit);
    QObject::connect(&document_, &Document::settling, field, commit);
    return field;
}

QWidget* PropertyFields::tickBox(const QString& name, const Property<bool>& property) {
    auto* box = new MixedTickBox(name);
    box->setAccessibleName(name);
    box->setFocusPolicy(Qt::TabFocus);
    bind(property, [box](std::optional<bool> on) {
        box->setCheckState(!on ? Qt::PartiallyChecked : *on ? Qt::Checked : Qt::Unchecked);
    });
    QObject::connect(box, &QCheckBox::clicked, [set = setter(name, property)](bool on) { set(on); });
    return box;
}

QWidget* PropertyFields::toggle(QToolButton* button, const Property<bool>& property) {
    button->setCheckable(true);
    bind(property, [button](std::optional<bool> on) { button->setChecked(on.value_or(false)); });
    QObject::connect(button, &QToolButton::clicked,
                     [set = setter(button->accessibleName(), property)](bool on) { set(on); });
    return button;
}

bool anyShapes(const Subject& subject) {
    return !subject.shapes.isEmpty();
}

bool anyConnectors(const Subject& subject) {
    return !subject.connectors.isEmpty();
}

bool anyItems(const Subject& subject) {
    return anyShapes(subject) || anyConnectors(subject);
}

PropertyFields::Test everyShape(const std::function<bool(const Shape&)>& passes) {
    return [passes](const Subject& subject) {
        return anyShapes(subject) &&
               std::ranges::all_of(subject.shapes, [&](const Shape* shape) { return passes(*shape); });
    };
}

} // namespace elbowroom
