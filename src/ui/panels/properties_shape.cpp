// The Shape section of the properties panel.

#include "editor/edits/folding.h"
#include "editor/edits/lanes.h"
#include "editor/edits/nesting.h"
#include "editor/edits/placement.h"
#include "editor/queries/family.h"
#include "io/formats/interchange.h"
#include "model/lanes.h"
#include "model/names.h"
#include "model/outline.h"
#include "model/symbols.h"
#include "ui/panels/property_form.h"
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

/// Lists the kinds and the lanes section by section, with a line between sections.
ChoiceField* kindField(Fields& fields) {
    const auto keyOf = [](const Shape& shape) {
        return isLane(shape) ? -1 - int(resolvedStyle(shape).titleBand == TitleBand::Left) : int(shape.kind);
    };
    auto* field = new ChoiceField(Fields::tr("Kind"));
    field->setIconSize({18, 18});
    QMap<int, Shape> offered;
    for (const PaletteSection section : allPaletteSections) {
        if (field->count() > 0)
            field->insertSeparator(field->count());
        for (const Stencil& stencil : stencils(section)) {
            if (!offered.contains(keyOf(stencil.shape)))
                field->addItem(stencilIcon(stencil.shape), stencil.name,
                               offered.insert(keyOf(stencil.shape), stencil.shape).key());
        }
    }
    const Shape image{.kind = Kind::Image, .box = {0, 0, 9, 9}};
    field->addItem(stencilIcon(image), titleOf(Kind::Image), offered.insert(keyOf(image), image).key());
    fields.whenShown([field, keyOf](const Subject& subject) {
        const std::optional<int> key =
            sharedValue(subject.shapes, [&](const Shape* shape) { return keyOf(*shape); });
        const bool phases = everyShape(isPhase)(subject);
        field->setPlaceholderText(phases ? Fields::tr("Phase") : NumberField::tr("Mixed"));
        field->setCurrentIndex(key && !phases ? field->findData(*key) : -1);
    });
    QObject::connect(field, &QComboBox::activated,
                     [field, offered, &document = fields.document()](int index) {
                         const Shape stencil = offered[field->itemData(index).toInt()];
                         const QStringList shapes = withoutGroups(document, document.selection().shapes);
                         document.edit(Fields::tr("Change Shape"), [&] {
                             stencil.kind == Kind::Container ? setStencil(document, shapes, stencil)
                                                             : setKind(document, shapes, stencil.kind);
                         });
                     });
    return field;
}

Choices symbolChoices() {
    Choices choices{{Fields::tr("None")}};
    for (std::size_t index = 0; index < namesOf<Symbol>.size(); ++index)
        choices.names.append(titleOf(static_cast<Symbol>(index)));
    return choices;
}

/// The percentage of the image that is cut off at one side. At least a hundredth of it remains.
Property<double> cropProperty(Side side) {
    const QRectF whole(0, 0, 1, 1);
    const auto cutOff = [=](const Shape& shape) {
        return extentToward(whole, outward(side)).end -
               extentToward(shape.art->crop.value_or(whole), outward(side)).end;
    };
    return shapeProperty([=](const Shape& shape) { return std::round(1e4 * cutOff(shape)) / 100; },
                         [=](Shape& shape, double percent) {
                             QRectF crop = shape.art->crop.value_or(whole);
                             const double spare = extentToward(crop, outward(side)).length() - 0.01;
                             crop =
                                 withEdgeMoved(crop, side, std::max(cutOff(shape) - percent / 100, -spare));
                             shape.art.edit().crop = croppedTo(crop);
                         });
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
    return typeOf(shape).section == PaletteSection::Bpmn || shape.art->symbol ||
           !shape.art->markers.isEmpty();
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

void PropertyForm::addShapeSection() {
    addSection(tr("Shape"), anyShapes);
    addRow(tr("Kind"), kindField(*this));
    QLabel* standIn = noteLabel();
    addRow({}, standIn, [standIn](const Subject& subject) {
        standIn->setText(subject.shapes.size() == 1 ? standInNote(*subject.shapes.first()) : QString());
        return !standIn->text().isEmpty();
    });
    addArtworkRows();
    const auto isOpenContainer =
        everyShape([](const Shape& shape) { return shape.kind == Kind::Container && !shape.collapsed; });
    const auto flow = shapeProperty([](const Shape& shape) { return choiceOf(shape.flow); },
                                    [](Shape& shape, int index) {
                                        shape.flow = chosenAt<Flow>(index);
                                        forgetKey(shape.unknown, u"flow");
                                    });
    addRow(tr("Title bar"),
           choice(tr("Title Band"), {{tr("None"), tr("Top"), tr("Left")}},
                  asIndex(styleProperty(&Style::titleBand, Applies::ToShapes))),
           isOpenContainer);
    addRow(tr("Direction"),
           withTip(choice(tr("Container Flow"), {QStringList(tr("As the page")) + flowNames()}, flow),
                   tr("The way that Layout arranges the shapes inside.")),
           isOpenContainer);
    addRow({}, tickBox(tr("Collapsed"), collapsedProperty()),
           everyShape([this](const Shape& shape) { return canFold(document(), shape); }));
}

void PropertyForm::addArtworkRows() {
    addRow(tr("Symbol"),
           rowOf({choice(tr("Symbol"), symbolChoices(), symbolProperty()),
                  tickBox(tr("Filled"), artworkFlag(&Artwork::symbolFilled))}),
           everyShape(takesSymbols));
    const auto takesMarkers =
        everyShape([](const Shape& shape) { return takesSymbols(shape) && typeOf(shape).form == Form::Box; });
    addRow(tr("Marker"), choice(tr("Marker"), symbolChoices(), markerProperty()), takesMarkers);
    addRow({}, tickBox(tr("Subprocess marker"), subprocessProperty()), takesMarkers);
    const auto hasImage = everyShape([](const Shape& shape) { return !shape.art->image.isNull(); });
    addRow({}, tickBox(tr("Stretch the image"), artworkFlag(&Artwork::stretched)), hasImage);
    for (const auto& [name, side] : {std::pair(tr("Crop left"), Side::Left),
                                     {tr("Crop right"), Side::Right},
                                     {tr("Crop top"), Side::Top},
                                     {tr("Crop bottom"), Side::Bottom}})
        addRow(name, number(name, cropProperty(side), percent_, {0, 99}, 5), hasImage);
}

void PropertyForm::addGeometrySection() {
    constexpr NumberRange anySize{1, routing::coordinateLimit};
    addFoldedSection("geometry", tr("Size and position"), anyShapes);
    addRow(tr("Width"), number(tr("Width"), sizeProperty(Qt::Horizontal), pixels_, anySize));
    addRow(tr("Height"), number(tr("Height"), sizeProperty(Qt::Vertical), pixels_, anySize));
    addRow(tr("Left", "coordinate"),
           number(tr("Left", "coordinate"), positionProperty(Qt::Horizontal), pixels_, anyShift));
    addRow(tr("Top", "coordinate"),
           number(tr("Top", "coordinate"), positionProperty(Qt::Vertical), pixels_, anyShift));
    QList<QWidget*> posing{number(tr("Rotation"), rotationProperty(), QStringLiteral("°"), {-360, 360}, 15)};
    for (const char* name : {"turn", "flip-across", "flip-down"})
        posing.append(iconButton(commands_.action(name)));
    addRow(tr("Rotation"), rowOf(posing, true),
           everyShape([this](const Shape& shape) { return canPose(document(), shape); }));
    const auto corners =
        shapeProperty([](const Shape& shape) { return cornerRadius(shape); },
                      [](Shape& shape, double radius) { shape.style.edit().cornerRadius = radius; });
    const auto feature =
        shapeProperty([](const Shape& shape) { return featureSize(shape); },
                      [](Shape& shape, double size) { shape.style.edit().featureSize = size; });
    addRow(tr("Corners"), number(tr("Corner Radius"), corners, pixels_, {0, 1000}), everyShape(hasCorners));
    addRow(tr("Slant or fold"),
           withTip(number(tr("Detail Size"), feature, pixels_, {0, 1000}),
                   tr("The size of the slant, wave, lid, fold or arrowhead")),
           everyShape(hasAdjustableFeature));
}

} // namespace elbowroom
