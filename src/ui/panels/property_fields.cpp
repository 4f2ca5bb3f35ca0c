#include "ui/panels/property_fields.h"

#include "editor/queries/family.h"

#include <QFontDatabase>

namespace elbowroom {

Subject::Subject(const Document& document) {
    const Selection& selection = document.selection();
    for (const QString& id : withoutGroups(document, selection.shapes))
        shapeLooks.append(lookOf(*shapes.emplaceBack(document.shape(id))));
    for (const QString& id : outermostOf(document, selection.shapes))
        outermost.append(document.shape(id));
    for (const QString& id : selection.connectors)
        connectorLooks.append(lookOf(*connectors.emplaceBack(document.connector(id))));
}

void PropertyFields::show(const Subject& subject) const {
    for (const auto& update : updates_)
        update(subject);
}

void PropertyFields::change(const QString& name, Applies applies,
                            const std::function<void(Style&)>& set) const {
    document_.edit(name, [&] {
        Selection items = document_.selection();
        if (applies == Applies::ToShapes)
            items.connectors.clear();
        else if (applies == Applies::ToConnectors)
            items.shapes.clear();
        restyle(document_, items, set);
    });
}

QList<Look> PropertyFields::looksOf(const Subject& subject, Applies applies) {
    if (applies == Applies::ToBoth)
        return subject.shapeLooks + subject.connectorLooks;
    return applies == Applies::ToShapes ? subject.shapeLooks : subject.connectorLooks;
}

QWidget* PropertyFields::colour(const QString& name, StyleKey<Colour> key, bool offersNone) {
    auto* field = new ColourField(name, offersNone);
    bind(key, [field](std::optional<Colour> shared) { field->display(shared); });
    QObject::connect(field, &ColourField::picked, [this, name, key](std::optional<Colour> picked) {
        change(name, key.applies, [&](Style& style) { style.*key.stored = picked; });
    });
    return field;
}

QWidget* PropertyFields::number(const QString& name, StyleKey<double> key, double least, double greatest,
                                double step) {
    auto* field = new NumberField(name, least, greatest, step);
    field->setToolTip(name);
    bind(key, [field](std::optional<double> shared) { field->display(shared); });
    QObject::connect(field, &NumberField::entered, setter(name, key));
    return field;
}

QWidget* PropertyFields::font(const QString& name, StyleKey<QString> key) {
    auto* field = new ChoiceField(name, QFontDatabase::families());
    bind(key, [field](const std::optional<QString>& family) {
        // A diagram may name a font that is not installed here.
        if (family && field->findText(*family) < 0)
            field->insertItem(0, *family);
        field->setCurrentIndex(family ? field->findText(*family) : -1);
    });
    QObject::connect(field, &QComboBox::textActivated, setter(name, key));
    return field;
}

} // namespace elbowroom
