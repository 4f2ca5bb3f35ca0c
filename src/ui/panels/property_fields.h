#pragma once

#include "ui/panels/property.h"
#include "ui/widgets/controls.h"

namespace elbowroom {

/// Makes the sections of the properties panel, and controls that each show and set one Property. A
/// control's name is what a screen reader says, and completes "Undo …".
class PropertyFields {
public:
    using Test = std::function<bool(const Subject&)>;

    PropertyFields(Document& document, QVBoxLayout& column) : document_(document), column_(column) {}

    [[nodiscard]] Document& document() const { return document_; }
    void whenShown(std::function<void(const Subject&)> update) { updates_.append(std::move(update)); }
    void show(const Subject& subject) const;

    /// Further rows go in this section, which is seen while `applies`.
    void addSection(const QString& heading, const Test& applies);
    /// Without a label the field takes the whole width.
    void addRow(const QString& label, QWidget* field, const Test& applies = {});

    QWidget* colour(const QString& name, const Property<Colour>& property, bool offersNone);
    NumberField* number(const QString& name, const Property<double>& property, double least, double greatest,
                        double step = 1);
    QWidget* font(const QString& name, const Property<QString>& property);
    QWidget* line(const QString& name, const Property<QString>& property, const QString& hint = {});
    /// Half ticked where the items differ.
    QWidget* tickBox(const QString& name, const Property<bool>& property);
    QWidget* toggle(QToolButton* button, const Property<bool>& property);

    /// The field lists the values in order.
    template <class Enum>
    ChoiceField* choice(ChoiceField* field, const Property<Enum>& property) {
        bind(property,
             [field](std::optional<Enum> value) { field->setCurrentIndex(value ? int(*value) : -1); });
        QObject::connect(field, &QComboBox::activated,
                         [set = setter(field->accessibleName(), property)](int index) { set(Enum(index)); });
        return field;
    }
    /// A button that is down while the setting has that value.
    template <class Enum>
    QWidget* option(QToolButton* button, const Property<Enum>& property, Enum value) {
        button->setCheckable(true);
        bind(property, [button, value](std::optional<Enum> shared) { button->setChecked(shared == value); });
        QObject::connect(button, &QToolButton::clicked,
                         [set = setter(button->accessibleName(), property), value] { set(value); });
        return button;
    }

private:
    template <class Value, class Display>
    void bind(const Property<Value>& property, Display display) {
        whenShown([shown = property.shown, display](const Subject& subject) { display(shown(subject)); });
    }
    template <class Value>
    [[nodiscard]] std::function<void(const std::optional<Value>&)>
    setter(const QString& name, const Property<Value>& property) const {
        return [this, name, set = property.set](const std::optional<Value>& value) {
            document_.edit(name, [&] { set(document_, value); });
        };
    }

    Document& document_;
    QVBoxLayout& column_;
    QFormLayout* form_ = nullptr;
    QList<std::function<void(const Subject&)>> updates_;
};

bool anyShapes(const Subject& subject);
bool anyConnectors(const Subject& subject);
bool anyItems(const Subject& subject);
/// Whether there are shapes, and each passes.
PropertyFields::Test everyShape(const std::function<bool(const Shape&)>& passes);

} // namespace elbowroom
