// The Shape section of the properties panel.

#include "editor/edits/folding.h"
#include "editor/edits/lanes.h"
#include "editor/edits/nesting.h"
#include "editor/edits/placement.h"
#include "editor/queries/family.h"
#include "model/names.h"
#include "model/outline.h"
#include "model/symbols.h"
#include "ui/panels/property_fields.h"
#include "ui/stencils.h"

#include <QLabel>

#include <algorithm>

namespace elbowroom {
namespace {

double startOf(const QList<const Shape*>& shapes, Axis axis) {
    QRectF bounds;
    for (const Shape* shape : shapes)
        bounds |= shape->box;
    return extentOf(bounds, axis).start;
}

Property<double> positionProperty(Axis axis) {
    return {[axis](const Subject& subject) { return startOf(subject.outermost, axis); },
            [axis](Document& document, std::optional<double> start) {
                if (const double shift = start.value_or(0) - startOf(Subject(document).outermost, axis);
                    shift != 0)
                    moveAndRehome(document, document.selection(), onAxis(axis, shift));
            }};
}

Property<double> sizeProperty(Axis axis) {
    return {[axis](const Subject& subject) {
                return sharedValue(subject.outermost, [axis](const Shape* shape) {
                    return axis == Qt::Horizontal ? shape->box.width() : shape->box.height();
                });
            },
            [axis](Document& document, std::optional<double> length) {
                for (const QString& id : outermostOf(document, document.selection().shapes)) {
                    QRectF box = document.shape(id)->box;
                    axis == Qt::Horizontal ? box.setWidth(length.value_or(1))
                                           : box.setHeight(length.value_or(1));
                    for (const QString& resized : resizeWithLanes(document, id, box))
                        gatherMembers(document, resized);
                }
            }};
}

Property<double> rotationProperty() {
    return {[](const Subject& subject) {
                return sharedValue(subject.shapes, [](const Shape* shape) { return shape->pose.rotation; });
            },
            [](Document& document, std::optional<double> degrees) {
                for (const QString& id : posableSelection(document))
                    setRotation(document, id, degrees.value_or(0));
            }};
}

Property<bool> collapsedProperty() {
    return {[](const Subject& subject) { return sharedValue(subject.shapes, &Shape::collapsed); },
            [](Document& document, std::optional<bool> collapsed) {
                for (const QString& id : outermostOf(document, document.selection().shapes))
                    setCollapsed(document, id, collapsed.value_or(false));
            }};
}

/// Lists the kinds shelf by shelf, with a line between shelves.
ChoiceField* kindField(Fields& fields) {
    auto* field = new ChoiceField(Fields::tr("Kind"));
    field->setIconSize({18, 18});
    for (const Shelf shelf : allShelves) {
        if (field->count() > 0)
            field->insertSeparator(field->count());
        for (const Stencil& stencil : stencils(shelf))
            if (field->findData(int(stencil.shape.kind)) < 0)
                field->addItem(stencilIcon(stencil.shape), stencil.name, int(stencil.shape.kind));
    }
    field->addItem(stencilIcon({.kind = Kind::Image, .box = {0, 0, 9, 9}}), titleOf(Kind::Image),
                   int(Kind::Image));
    fields.whenShown([field](const Subject& subject) {
        const std::optional<Kind> kind = sharedValue(subject.shapes, &Shape::kind);
        field->setCurrentIndex(kind ? field->findData(int(*kind)) : -1);
    });
    QObject::connect(field, &QComboBox::activated, [field, &document = fields.document()](int index) {
        const auto kind = Kind(field->itemData(index).toInt());
        document.edit(Fields::tr("Change Kind"),
                      [&] { setKind(document, withoutGroups(document, document.selection().shapes), kind); });
    });
    return field;
}

ChoiceField* symbolField(const QString& name) {
    auto* field = new ChoiceField(name, {Fields::tr("None")});
    for (std::size_t index = 0; index < namesOf<Symbol>.size(); ++index)
        field->addItem(titleOf(static_cast<Symbol>(index)));
    return field;
}

Property<int> symbolProperty() {
    return shapeProperty([](const Shape& shape) { return choiceOf(shape.art->symbol); },
                         [](Shape& shape, int choice) {
                             shape.art.edit().symbol = chosenAt<Symbol>(choice);
                             forgetKey(shape.unknown, u"symbol");
                         });
}

/// The subprocess marker goes with any other, so it has a tick box of its own.
Property<int> markerProperty() {
    const auto isOther = [](Symbol marker) { return marker != Symbol::Subprocess; };
    return shapeProperty(
        [isOther](const Shape& shape) {
            const auto found = std::ranges::find_if(shape.art->markers, isOther);
            return found == shape.art->markers.end() ? 0 : choiceOf(std::optional(*found));
        },
        [isOther](Shape& shape, int choice) {
            QList<Symbol>& markers = shape.art.edit().markers;
            markers.removeIf(isOther);
            if (const auto marker = chosenAt<Symbol>(choice); marker && !markers.contains(*marker))
                markers.prepend(*marker);
            forgetKey(shape.unknown, u"markers");
        });
}

Property<bool> subprocessProperty() {
    return shapeProperty([](const Shape& shape) { return shape.art->markers.contains(Symbol::Subprocess); },
                         [](Shape& shape, bool on) {
                             shape.art.edit().markers.removeAll(Symbol::Subprocess);
                             if (on)
                                 shape.art.edit().markers.append(Symbol::Subprocess);
                         });
}

Property<bool> artworkFlag(bool Artwork::*flag) {
    return shapeProperty([flag](const Shape& shape) { return (*shape.art).*flag; },
                         [flag](Shape& shape, bool on) { shape.art.edit().*flag = on; });
}

bool takesSymbols(const Shape& shape) {
    return typeOf(shape).shelf == Shelf::Bpmn || shape.art->symbol || !shape.art->markers.isEmpty();
}

bool hasAdjustableFeature(const Shape& shape) {
    const Feature& feature = typeOf(shape).feature;
    return feature.pixels > 0 && feature.lies != Feature::Lies::InCorners &&
           shape.art->drawing.figures.isEmpty();
}

bool hasCorners(const Shape& shape) {
    const std::string_view body = typeOf(shape).body;
    return !body.empty() && body.find_first_of("CQXYO") == std::string_view::npos &&
           shape.art->drawing.figures.isEmpty();
}

void addKindRows(Fields& fields) {
    fields.addRow(Fields::tr("Kind"), kindField(fields));
    QLabel* standIn = noteLabel();
    fields.addRow({}, standIn, [standIn](const Subject& subject) {
        const QString note = subject.shapes.size() == 1 ? standInNote(*subject.shapes.first()) : QString();
        standIn->setText(note);
        return !note.isEmpty();
    });
    fields.addRow(Fields::tr("Symbol"),
                  rowOf({fields.choice(symbolField(Fields::tr("Symbol")), symbolProperty()),
                         fields.tickBox(Fields::tr("Filled"), artworkFlag(&Artwork::symbolFilled))}),
                  everyShape(takesSymbols));
    const auto takesMarkers =
        everyShape([](const Shape& shape) { return takesSymbols(shape) && typeOf(shape).form == Form::Box; });
    fields.addRow(Fields::tr("Marker"), fields.choice(symbolField(Fields::tr("Marker")), markerProperty()),
                  takesMarkers);
    fields.addRow({}, fields.tickBox(Fields::tr("Subprocess marker"), subprocessProperty()), takesMarkers);
    fields.addRow({}, fields.tickBox(Fields::tr("Stretch the image"), artworkFlag(&Artwork::stretched)),
                  everyShape([](const Shape& shape) { return !shape.art->image.isNull(); }));
}

void addGeometryRows(Fields& fields, const Commands& commands) {
    constexpr double limit = routing::coordinateLimit;
    fields.addRow(
        Fields::tr("Position"),
        rowOf(
            {fields.number(Fields::tr("Left", "coordinate"), positionProperty(Qt::Horizontal), -limit, limit),
             fields.number(Fields::tr("Top", "coordinate"), positionProperty(Qt::Vertical), -limit, limit)}));
    fields.addRow(Fields::tr("Size"),
                  rowOf({fields.number(Fields::tr("Width"), sizeProperty(Qt::Horizontal), 1, limit),
                         fields.number(Fields::tr("Height"), sizeProperty(Qt::Vertical), 1, limit)}));
    QList<QWidget*> posing{fields.number(Fields::tr("Rotation"), rotationProperty(), -360, 360, 15)};
    for (const char* name : {"turn", "flip-across", "flip-down"})
        posing.append(iconButton(commands.action(name)));
    fields.addRow(Fields::tr("Angle"), rowOf(posing, true),
                  everyShape([&fields](const Shape& shape) { return canPose(fields.document(), shape); }));
    fields.addRow(Fields::tr("Corners"),
                  fields.number(Fields::tr("Corner Radius"),
                                shapeProperty([](const Shape& shape) { return cornerRadius(shape); },
                                              [](Shape& shape, double radius) {
                                                  shape.style.edit().cornerRadius = radius;
                                              }),
                                0, 1000),
                  everyShape(hasCorners));
    NumberField* feature =
        fields.number(Fields::tr("Detail Size"),
                      shapeProperty([](const Shape& shape) { return featureSize(shape); },
                                    [](Shape& shape, double size) { shape.style.edit().featureSize = size; }),
                      0, 1000);
    feature->setToolTip(Fields::tr("The size of the slant, wave, lid, fold or arrowhead"));
    fields.addRow(Fields::tr("Detail"), feature, everyShape(hasAdjustableFeature));
}

} // namespace

void addShapeSection(Fields& fields, const Commands& commands) {
    fields.addSection(Fields::tr("Shape"), anyShapes);
    addKindRows(fields);
    const auto isPlainContainer =
        everyShape([](const Shape& shape) { return shape.kind == Kind::Container && !shape.collapsed; });
    fields.addRow(Fields::tr("Title"),
                  fields.choice(new ChoiceField(Fields::tr("Title Band"),
                                                {Fields::tr("None"), Fields::tr("Top"), Fields::tr("Left")}),
                                styleProperty(&Style::titleBand, Applies::ToShapes)),
                  isPlainContainer);
    const auto setFlow = [](Shape& shape, int choice) {
        shape.flow = chosenAt<Flow>(choice);
        forgetKey(shape.unknown, u"flow");
    };
    fields.addRow(
        Fields::tr("Flow"),
        fields.choice(
            new ChoiceField(Fields::tr("Container Flow"),
                            {Fields::tr("As the page"), Fields::tr("Down"), Fields::tr("Right", "direction"),
                             Fields::tr("Up"), Fields::tr("Left", "direction")}),
            shapeProperty([](const Shape& shape) { return choiceOf(shape.flow); }, setFlow)),
        isPlainContainer);
    fields.addRow({}, fields.tickBox(Fields::tr("Collapsed"), collapsedProperty()),
                  everyShape([&fields](const Shape& shape) { return canFold(fields.document(), shape); }));
    addGeometryRows(fields, commands);
}

} // namespace elbowroom
