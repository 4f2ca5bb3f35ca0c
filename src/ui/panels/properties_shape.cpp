// The Shape section of the properties panel.

#include "editor/edits/folding.h"
#include "editor/edits/lanes.h"
#include "editor/edits/nesting.h"
#include "editor/edits/placement.h"
#include "editor/edits/posing.h"
#include "editor/queries/family.h"
#include "model/names.h"
#include "model/outline.h"
#include "model/symbols.h"
#include "ui/commands/commands.h"
#include "ui/panels/properties_panel.h"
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
ChoiceField* kindField(PropertyFields& fields) {
    auto* field = new ChoiceField(PropertiesPanel::tr("Kind"));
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
        document.edit(PropertiesPanel::tr("Change Kind"),
                      [&] { setKind(document, withoutGroups(document, document.selection().shapes), kind); });
    });
    return field;
}

ChoiceField* symbolField(const QString& name) {
    auto* field = new ChoiceField(name, {PropertiesPanel::tr("None")});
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

} // namespace

void PropertiesPanel::addShapeSection(const Commands& commands) {
    fields_.addSection(tr("Shape"), anyShapes);
    addKindRows();
    const auto isPlainContainer =
        everyShape([](const Shape& shape) { return shape.kind == Kind::Container && !shape.collapsed; });
    fields_.addRow(
        tr("Title"),
        fields_.choice(new ChoiceField(tr("Title Band"), {tr("None"), tr("Top"), tr("Left")}),
                       styleProperty(&ResolvedStyle::titleBand, &Style::titleBand, Applies::ToShapes)),
        isPlainContainer);
    const auto setFlow = [](Shape& shape, int choice) {
        shape.flow = chosenAt<Flow>(choice);
        forgetKey(shape.unknown, u"flow");
    };
    fields_.addRow(
        tr("Flow"),
        fields_.choice(
            new ChoiceField(tr("Container Flow"), {tr("As the page"), tr("Down"), tr("Right", "direction"),
                                                   tr("Up"), tr("Left", "direction")}),
            shapeProperty([](const Shape& shape) { return choiceOf(shape.flow); }, setFlow)),
        isPlainContainer);
    fields_.addRow({}, fields_.tickBox(tr("Collapsed"), collapsedProperty()),
                   everyShape([this](const Shape& shape) { return canFold(document_, shape); }));
    addGeometryRows(commands);
}

void PropertiesPanel::addKindRows() {
    fields_.addRow(tr("Kind"), kindField(fields_));
    QLabel* standIn = noteLabel();
    fields_.addRow({}, standIn, [standIn](const Subject& subject) {
        const QString note = subject.shapes.size() == 1 ? standInNote(*subject.shapes.first()) : QString();
        standIn->setText(note);
        return !note.isEmpty();
    });
    fields_.addRow(tr("Symbol"),
                   rowOf({fields_.choice(symbolField(tr("Symbol")), symbolProperty()),
                          fields_.tickBox(tr("Filled"), artworkFlag(&Artwork::symbolFilled))}),
                   everyShape(takesSymbols));
    const auto takesMarkers =
        everyShape([](const Shape& shape) { return takesSymbols(shape) && typeOf(shape).form == Form::Box; });
    fields_.addRow(tr("Marker"), fields_.choice(symbolField(tr("Marker")), markerProperty()), takesMarkers);
    fields_.addRow({}, fields_.tickBox(tr("Subprocess marker"), subprocessProperty()), takesMarkers);
    fields_.addRow({}, fields_.tickBox(tr("Stretch the image"), artworkFlag(&Artwork::stretched)),
                   everyShape([](const Shape& shape) { return !shape.art->image.isNull(); }));
}

void PropertiesPanel::addGeometryRows(const Commands& commands) {
    constexpr double limit = routing::coordinateLimit;
    fields_.addRow(
        tr("Position"),
        rowOf({fields_.number(tr("Left", "coordinate"), positionProperty(Qt::Horizontal), -limit, limit),
               fields_.number(tr("Top", "coordinate"), positionProperty(Qt::Vertical), -limit, limit)}));
    fields_.addRow(tr("Size"), rowOf({fields_.number(tr("Width"), sizeProperty(Qt::Horizontal), 1, limit),
                                      fields_.number(tr("Height"), sizeProperty(Qt::Vertical), 1, limit)}));
    QList<QWidget*> posing{fields_.number(tr("Rotation"), rotationProperty(), -360, 360, 15)};
    for (const char* name : {"turn", "flip-across", "flip-down"})
        posing.append(iconButton(commands.action(name)));
    fields_.addRow(tr("Angle"), rowOf(posing, true),
                   everyShape([this](const Shape& shape) { return canPose(document_, shape); }));
    fields_.addRow(tr("Corners"),
                   fields_.number(tr("Corner Radius"),
                                  shapeProperty([](const Shape& shape) { return cornerRadius(shape); },
                                                [](Shape& shape, double radius) {
                                                    shape.style.edit().cornerRadius = radius;
                                                }),
                                  0, 1000),
                   everyShape(hasCorners));
    NumberField* feature = fields_.number(
        tr("Detail Size"),
        shapeProperty([](const Shape& shape) { return featureSize(shape); },
                      [](Shape& shape, double size) { shape.style.edit().featureSize = size; }),
        0, 1000);
    feature->setToolTip(tr("The size of the slant, wave, lid, fold or arrowhead"));
    fields_.addRow(tr("Detail"), feature, everyShape(hasAdjustableFeature));
}

} // namespace elbowroom
