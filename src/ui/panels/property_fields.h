#pragma once

#include "editor/edits/appearance.h"
#include "model/look.h"
#include "ui/widgets/colour_field.h"
#include "ui/widgets/controls.h"

namespace elbowroom {

/// What the properties panel shows.
struct Subject {
    explicit Subject(const Document& document);

    QList<const Shape*> shapes; ///< With groups replaced by their members.
    QList<const Shape*> outermost;
    QList<const Connector*> connectors;
    QList<Look> shapeLooks;
    QList<Look> connectorLooks;
};

/// The value that all the items share, if they do.
template <class Items, class Projection>
auto sharedValue(const Items& items, Projection project) {
    using Value = std::decay_t<std::invoke_result_t<Projection, typename Items::value_type>>;
    std::optional<Value> shared;
    for (const auto& item : items) {
        const Value value = std::invoke(project, item);
        if (shared && *shared != value)
            return std::optional<Value>();
        shared = value;
    }
    return shared;
}

enum class Applies { ToShapes, ToConnectors, ToBoth };

/// One style setting: where it is read, with defaults filled in, and where it is written.
template <class Value>
struct StyleKey {
    Value Look::*shown;
    std::optional<Value> Style::*stored;
    Applies applies = Applies::ToBoth;
};

/// Makes controls that each show and set one style setting of the whole selection.
class PropertyFields {
public:
    explicit PropertyFields(Document& document) : document_(document) {}

    void whenShown(std::function<void(const Subject&)> update) { updates_.append(std::move(update)); }
    void show(const Subject& subject) const;
    void change(const QString& name, Applies applies, const std::function<void(Style&)>& set) const;

    QWidget* colour(const QString& name, StyleKey<Colour> key, bool offersNone);
    QWidget* number(const QString& name, StyleKey<double> key, double least, double greatest, double step);
    QWidget* font(const QString& name, StyleKey<QString> key);
    template <class Button>
    Button* flag(Button* button, StyleKey<bool> key) {
        button->setCheckable(true);
        bind(key, [button](std::optional<bool> on) { button->setChecked(on.value_or(false)); });
        QObject::connect(button, &Button::clicked, setter(button->accessibleName(), key));
        return button;
    }
    /// The field lists the enumeration's values in order.
    template <class Enum>
    ChoiceField* choice(ChoiceField* field, StyleKey<Enum> key) {
        bind(key, [field](std::optional<Enum> value) { field->setCurrentIndex(value ? int(*value) : -1); });
        QObject::connect(field, &QComboBox::activated,
                         [set = setter(field->accessibleName(), key)](int index) { set(Enum(index)); });
        return field;
    }
    /// A button that is down while the setting has that value.
    template <class Enum>
    QWidget* option(QToolButton* button, StyleKey<Enum> key, Enum value) {
        button->setCheckable(true);
        bind(key, [button, value](std::optional<Enum> shared) { button->setChecked(shared == value); });
        QObject::connect(button, &QToolButton::clicked,
                         [set = setter(button->accessibleName(), key), value] { set(value); });
        return button;
    }

private:
    template <class Value, class Display>
    void bind(StyleKey<Value> key, Display display) {
        whenShown([key, display](const Subject& subject) {
            display(sharedValue(looksOf(subject, key.applies), key.shown));
        });
    }
    template <class Value>
    std::function<void(Value)> setter(const QString& name, StyleKey<Value> key) const {
        return [this, name, key](const Value& value) {
            change(name, key.applies, [&](Style& style) { style.*key.stored = value; });
        };
    }
    static QList<Look> looksOf(const Subject& subject, Applies applies);

    Document& document_;
    QList<std::function<void(const Subject&)>> updates_;
};

} // namespace elbowroom
