#pragma once

#include "editor/edits/appearance.h"
#include "model/resolved_style.h"

#include <functional>

namespace elbowroom {

/// What the properties panel shows.
struct Subject {
    explicit Subject(const Document& source);

    const Document& document;
    QList<const Shape*> shapes; ///< With groups replaced by their members.
    QList<const Shape*> outermost;
    QList<const Connector*> connectors;
    QList<ResolvedStyle> shapeLooks;
    QList<ResolvedStyle> connectorLooks;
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

QList<ResolvedStyle> looksOf(const Subject& subject, Applies applies);
void restyleSelection(Document& document, Applies applies, const std::function<void(Style&)>& change);
/// Changes each selected shape, and each member of a selected group.
void changeSelectedShapes(Document& document, const std::function<void(Shape&)>& change);

/// A style setting: read from the Look, which has the defaults filled in, and written to the Style.
template <class Value, class Stored>
Property<Value> styleProperty(Value ResolvedStyle::*shown, std::optional<Stored> Style::*stored,
                              Applies applies = Applies::ToBoth) {
    return {[=](const Subject& subject) { return sharedValue(looksOf(subject, applies), shown); },
            [=](Document& document, const std::optional<Value>& value) {
                restyleSelection(document, applies, [&](Style& style) { style.*stored = value; });
            }};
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

/// The place in a list that starts with "none" and goes on with the enumeration's values.
template <class Enum>
int choiceOf(std::optional<Enum> value) {
    return value ? static_cast<int>(*value) + 1 : 0;
}

template <class Enum>
std::optional<Enum> chosenAt(int choice) {
    return choice > 0 ? std::optional(static_cast<Enum>(choice - 1)) : std::nullopt;
}

} // namespace elbowroom
