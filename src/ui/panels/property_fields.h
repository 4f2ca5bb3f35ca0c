#pragma once

#include "editor/edits/appearance.h"
#include "model/style_properties.h"
#include "ui/commands/commands.h"
#include "ui/widgets/colour_field.h"
#include "ui/widgets/controls.h"

#include <functional>
#include <span>

namespace elbowroom {

/// What the properties panel shows.
struct Subject {
    explicit Subject(const Document& source);

    const Document& document;
    QList<const Shape*> shapes; ///< With groups replaced by their members.
    QList<const Shape*> outermost;
    QList<const Connector*> connectors;
    QList<ResolvedStyle> looks; ///< Of the shapes, and then of the connectors.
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

/// One setting of the whole selection, or of the page.
template <class Value>
struct Property {
    /// Unset where the items differ.
    std::function<std::optional<Value>(const Subject&)> shown;
    /// Runs inside a step. Unset asks for the default.
    std::function<void(Document&, const std::optional<Value>&)> set;
};

enum class Applies { ToShapes, ToConnectors, ToBoth };

std::span<const ResolvedStyle> looksOf(const Subject& subject, Applies applies);
void restyleSelection(Document& document, Applies applies, const std::function<void(Style&)>& change);
/// Changes each selected shape, and each member of a selected group.
void changeSelectedShapes(Document& document, const std::function<void(Shape&)>& change);

/// A style setting, given as read(const ResolvedStyle&) and write(Style&, std::optional<Value>).
template <class Read, class Write,
          class Value = std::decay_t<std::invoke_result_t<Read, const ResolvedStyle&>>>
Property<Value> styleProperty(Applies applies, Read read, Write write) {
    return {[=](const Subject& subject) { return sharedValue(looksOf(subject, applies), read); },
            [=](Document& document, const std::optional<Value>& value) {
                restyleSelection(document, applies, [&](Style& style) { write(style, value); });
            }};
}

/// A row of the style table, shown with its default filled in. `Value` is its resolved type.
template <class Stored, class Value = std::conditional_t<std::is_same_v<Stored, float>, double, Stored>>
Property<Value> styleProperty(std::optional<Stored> Style::*setting, Applies applies = Applies::ToBoth) {
    Value ResolvedStyle::*resolved = nullptr;
    forEachStyleProperty([&](auto row) {
        if constexpr (std::is_same_v<decltype(row), StyleProperty<Stored, Value>>)
            resolved = row.setting == setting ? row.resolved : resolved;
    });
    return styleProperty(applies, resolved, [=](Style& style, const auto& value) { style.*setting = value; });
}

/// A setting of shapes, given as read(const Shape&) and write(Shape&, Value).
template <class Read, class Write, class Value = std::decay_t<std::invoke_result_t<Read, const Shape&>>>
Property<Value> shapeProperty(Read read, Write write) {
    return {[=](const Subject& subject) {
                return sharedValue(subject.shapes, [&](const Shape* shape) { return read(*shape); });
            },
            [=](Document& document, const std::optional<Value>& value) {
                changeSelectedShapes(document, [&](Shape& shape) { write(shape, value.value_or(Value())); });
            }};
}

/// The same for the page.
template <class Read, class Write, class Value = std::decay_t<std::invoke_result_t<Read, const Page&>>>
Property<Value> pageProperty(Read read, Write write) {
    return {[=](const Subject& subject) { return read(subject.document.page()); },
            [=](Document& document, const std::optional<Value>& value) {
                document.changePage([&](Page& page) { write(page, value); });
            }};
}

/// A setting that is an enumeration, as the place in a list of its values.
template <class Enum>
Property<int> asIndex(const Property<Enum>& property) {
    return {[shown = property.shown](const Subject& subject) {
                const std::optional<Enum> value = shown(subject);
                return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
            },
            [set = property.set](Document& document, std::optional<int> index) {
                set(document, static_cast<Enum>(index.value_or(0)));
            }};
}

/// The place in a list that starts with "none" and goes on with the enumeration's values.
template <class Enum>
int choiceOf(std::optional<Enum> value) {
    return value ? static_cast<int>(*value) + 1 : 0;
}

template <class Enum>
std::optional<Enum> chosenAt(int choice) {
    return choice > 0 ? std::optional(static_cast<Enum>(choice - 1)) : std::nullopt;
}

/// The values of an enumeration in order, as the user sees them.
struct Choices {
    QStringList names;
    std::function<QIcon(int index)> icon = {};
};

/// Makes controls that each show and set one Property. A control's name is its tooltip and what a screen
/// reader says, and completes "Undo …".
class Fields {
    Q_DECLARE_TR_FUNCTIONS(elbowroom::PropertiesPanel)

public:
    using Test = std::function<bool(const Subject&)>;

    explicit Fields(Document& document) : document_(document) {}

    [[nodiscard]] Document& document() const { return document_; }
    void whenShown(std::function<void(const Subject&)> update) { updates_.append(std::move(update)); }
    /// Brings every control up to date with the selection.
    void refresh() const;

    QWidget* colour(const QString& name, const Property<Colour>& property,
                    ColourField::Use use = ColourField::Use::Fill, bool offersNone = true);
    NumberField* number(const QString& name, const Property<double>& property, const QString& unit,
                        NumberRange range, double step = 1);
    QWidget* font(const QString& name, const Property<QString>& property);
    QWidget* line(const QString& name, const Property<QString>& property, const QString& hint = {});
    /// Half ticked where the items differ.
    QWidget* tickBox(const QString& name, const Property<bool>& property);
    QWidget* toggle(const char* icon, const QString& name, const Property<bool>& property);
    ChoiceField* choice(const QString& name, const Choices& choices, const Property<int>& property);
    /// The same as a button that shows the chosen value's icon.
    QWidget* choiceButton(const QString& name, const Choices& choices, const Property<int>& property);
    /// The same as a row of buttons.
    QWidget* options(const Choices& choices, const Property<int>& property);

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
    QList<std::function<void(const Subject&)>> updates_;
};

bool anyShapes(const Subject& subject);
bool anyConnectors(const Subject& subject);
bool anyItems(const Subject& subject);
/// Whether there are shapes, and each passes.
Fields::Test everyShape(const std::function<bool(const Shape&)>& passes);

// Both the panel and the selection's toolbar offer these.
Choices arrowChoices(bool atStart);
Choices routeChoices();
Choices dashChoices();
Property<int> routeProperty();
Property<int> dashProperty();

} // namespace elbowroom
