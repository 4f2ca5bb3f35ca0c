#include "ui/panels/property_fields.h"

#include "editor/queries/family.h"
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

void Fields::show(const Subject& subject) const {
    for (const auto& update : updates_)
        update(subject);
}

void Fields::addSection(const QString& heading, const Test& applies) {
    const Section section(column_, heading);
    section.widget->hide();
    form_ = section.form;
    whenShown(
        [widget = section.widget, applies](const Subject& subject) { widget->setVisible(applies(subject)); });
}

void Fields::addRow(const QString& label, QWidget* field, const Test& applies) {
    label.isEmpty() ? form_->addRow(field) : form_->addRow(label, field);
    if (applies)
        whenShown([form = form_, field, applies](const Subject& subject) {
            form->setRowVisible(field, applies(subject));
        });
}

QWidget* Fields::colour(const QString& name, const Property<Colour>& property, bool offersNone) {
    auto* field = new ColourField(name, offersNone);
    bind(property, [field](std::optional<Colour> shared) { field->display(shared); });
    QObject::connect(field, &ColourField::picked, setter(name, property));
    return field;
}

NumberField* Fields::number(const QString& name, const Property<double>& property, double least,
                            double greatest, double step) {
    auto* field = new NumberField(name, least, greatest, step);
    field->setToolTip(name);
    bind(property, [field](std::optional<double> shared) { field->display(shared); });
    QObject::connect(field, &NumberField::entered,
                     [set = setter(name, property)](double value) { set(value); });
    return field;
}

QWidget* Fields::font(const QString& name, const Property<QString>& property) {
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

QWidget* Fields::line(const QString& name, const Property<QString>& property, const QString& hint) {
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

QWidget* Fields::tickBox(const QString& name, const Property<bool>& property) {
    auto* box = new MixedTickBox(name);
    box->setAccessibleName(name);
    box->setFocusPolicy(Qt::TabFocus);
    bind(property, [box](std::optional<bool> on) {
        box->setCheckState(!on ? Qt::PartiallyChecked : *on ? Qt::Checked : Qt::Unchecked);
    });
    QObject::connect(box, &QCheckBox::clicked, [set = setter(name, property)](bool on) { set(on); });
    return box;
}

QWidget* Fields::toggle(QToolButton* button, const Property<bool>& property) {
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

Fields::Test everyShape(const std::function<bool(const Shape&)>& passes) {
    return [passes](const Subject& subject) {
        return anyShapes(subject) &&
               std::ranges::all_of(subject.shapes, [&](const Shape* shape) { return passes(*shape); });
    };
}

Subject::Subject(const Document& source) : document(source) {
    const Selection& selection = document.selection();
    for (const QString& id : withoutGroups(document, selection.shapes))
        shapeLooks.append(resolvedStyle(*shapes.emplaceBack(document.shape(id))));
    for (const QString& id : outermostOf(document, selection.shapes))
        outermost.append(document.shape(id));
    for (const QString& id : selection.connectors)
        connectorLooks.append(resolvedStyle(*connectors.emplaceBack(document.connector(id))));
}

QList<ResolvedStyle> looksOf(const Subject& subject, Applies applies) {
    if (applies == Applies::ToShapes || (applies == Applies::ToBoth && subject.connectors.isEmpty()))
        return subject.shapeLooks;
    return applies == Applies::ToBoth ? subject.shapeLooks + subject.connectorLooks : subject.connectorLooks;
}

void restyleSelection(Document& document, Applies applies, const std::function<void(Style&)>& change) {
    Selection items = document.selection();
    if (applies == Applies::ToShapes)
        items.connectors.clear();
    else if (applies == Applies::ToConnectors)
        items.shapes.clear();
    restyle(document, items, change);
}

void changeSelectedShapes(Document& document, const std::function<void(Shape&)>& change) {
    for (const QString& id : withoutGroups(document, document.selection().shapes))
        changeShape(document, id, change);
}

} // namespace elbowroom
