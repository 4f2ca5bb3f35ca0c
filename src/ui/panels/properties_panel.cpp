#include "ui/panels/properties_panel.h"

#include "editor/edits/connectors.h"
#include "editor/edits/lanes.h"
#include "editor/edits/nesting.h"
#include "editor/edits/placement.h"
#include "editor/queries/family.h"
#include "render/arrowhead.h"
#include "ui/commands/commands.h"
#include "ui/icons.h"
#include "ui/stencils.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>

#include <algorithm>

namespace elbowroom {
namespace {

constexpr qsizetype mostItemsFollowedLive = 200;

ChoiceField* arrowField(const QString& name, bool atStart) {
    const QStringList names{PropertiesPanel::tr("None"),       PropertiesPanel::tr("Arrow"),
                            PropertiesPanel::tr("Open arrow"), PropertiesPanel::tr("Hollow arrow"),
                            PropertiesPanel::tr("Diamond"),    PropertiesPanel::tr("Hollow diamond"),
                            PropertiesPanel::tr("Circle"),     PropertiesPanel::tr("Hollow circle"),
                            PropertiesPanel::tr("Cross")};
    auto* field = new ChoiceField(name, names);
    field->setIconSize({28, 16});
    for (int index = 0; index < names.size(); ++index) {
        field->setItemIcon(
            index, paintedIcon([index, atStart](QPainter& painter, const QRectF& box, const QColor& ink) {
                painter.translate(box.center());
                painter.scale((atStart ? -1 : 1) * box.width() / 28, box.width() / 28);
                painter.setPen(QPen(ink, 1.5));
                const QLineF run(-13, 0, 12, 0);
                const Arrowhead head(Arrow(index), run, 1.5);
                painter.drawLine(run.p1(), head.lineEnd());
                head.paint(painter);
            }));
    }
    return field;
}

QCheckBox* tickBox(const QString& name) {
    auto* box = new QCheckBox(name);
    box->setAccessibleName(name);
    box->setFocusPolicy(Qt::TabFocus);
    return box;
}

double startOf(const QList<const Shape*>& shapes, Axis axis) {
    QRectF bounds;
    for (const Shape* shape : shapes)
        bounds |= shape->box;
    return extentOf(bounds, axis).start;
}

} // namespace

PropertiesPanel::PropertiesPanel(Commands& commands)
    : document_(commands.document()),
      fields_(document_),
      column_(new QVBoxLayout(this)),
      throttle_(60, [this] { refresh(); }) {
    column_->setContentsMargins(12, 6, 12, 6);
    column_->setSpacing(2);
    addShapeSection();
    addConnectorSection(commands);
    addStyleSection();
    addTextSection();
    alignFormLabels(*this);
    addEmptyNote();
    column_->addStretch();

    const auto follow = [this] {
        if (!document_.isStepOpen())
            refresh();
        else if (document_.selection().size() <= mostItemsFollowedLive)
            throttle_.request();
    };
    for (const auto signal : {&Document::selectionChanged, &Document::stepEnded, &Document::pageReplaced})
        connect(&document_, signal, this, follow);
    connect(&document_, &Document::pageChanged, this, follow);
}

void PropertiesPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PropertiesPanel::refresh() {
    if (isVisible())
        fields_.show(Subject(document_));
}

QFormLayout& PropertiesPanel::addSection(const QString& heading, Applies applies) {
    const Section section(*column_, heading);
    section.widget->hide();
    fields_.whenShown([widget = section.widget, applies](const Subject& subject) {
        widget->setVisible((applies != Applies::ToConnectors && !subject.shapes.isEmpty()) ||
                           (applies != Applies::ToShapes && !subject.connectors.isEmpty()));
    });
    return *section.form;
}

void PropertiesPanel::addEmptyNote() {
    const Section section(*column_, tr("Nothing selected"));
    section.form->addRow(
        noteLabel(tr("Select shapes or connectors to change how they look. With a shape selected:")));
    const QList<std::pair<QString, QString>> tips{
        {tr("Type"), tr("replaces its label")}, {tr("Ctrl+arrow"), tr("adds the next step")},
        {tr("Tab"), tr("changes its kind")},    {tr("Ctrl+L"), tr("labels its branch")},
        {tr("Ctrl+K"), tr("connects it")},      {tr("Alt+arrow"), tr("selects a neighbour")},
        {tr("F1"), tr("lists every shortcut")}};
    for (const auto& [key, effect] : tips)
        section.form->addRow(key, noteLabel(effect));
    fields_.whenShown([widget = section.widget](const Subject& subject) {
        widget->setVisible(subject.shapes.isEmpty() && subject.connectors.isEmpty());
    });
}

void PropertiesPanel::addShapeSection() {
    QFormLayout& form = addSection(tr("Shape"), Applies::ToShapes);
    form.addRow(tr("Kind"), makeKindField());
    ChoiceField* band =
        fields_.choice(new ChoiceField(tr("Title Band"), {tr("None"), tr("Top"), tr("Left")}),
                       StyleKey<TitleBand>{&Look::titleBand, &Style::titleBand, Applies::ToShapes});
    form.addRow(tr("Title"), band);
    fields_.whenShown([&form, band](const Subject& subject) {
        form.setRowVisible(band, sharedValue(subject.shapes, &Shape::kind) == Kind::Container);
    });
    form.addRow(tr("Position"), rowOf({makePositionField(tr("Left"), Qt::Horizontal),
                                       makePositionField(tr("Top"), Qt::Vertical)}));
    form.addRow(tr("Size"), rowOf({makeSizeField(tr("Width"), Qt::Horizontal),
                                   makeSizeField(tr("Height"), Qt::Vertical)}));
}

QWidget* PropertiesPanel::makeKindField() {
    auto* field = new ChoiceField(tr("Kind"));
    field->setIconSize({18, 18});
    for (const Stencil& stencil : stencils())
        if (field->findData(int(stencil.shape.kind)) < 0)
            field->addItem(stencilIcon(stencil.shape), stencil.name, int(stencil.shape.kind));
    fields_.whenShown([field](const Subject& subject) {
        const std::optional<Kind> kind = sharedValue(subject.shapes, &Shape::kind);
        field->setCurrentIndex(kind ? field->findData(int(*kind)) : -1);
    });
    connect(field, &QComboBox::activated, this, [this, field](int index) {
        const auto kind = Kind(field->itemData(index).toInt());
        document_.edit(tr("Change Kind"), [&] {
            setKind(document_, withoutGroups(document_, document_.selection().shapes), kind);
        });
    });
    return field;
}

QWidget* PropertiesPanel::makePositionField(const QString& name, Axis axis) {
    auto* field = new NumberField(name, -routing::coordinateLimit, routing::coordinateLimit);
    field->setToolTip(name);
    fields_.whenShown(
        [field, axis](const Subject& subject) { field->display(startOf(subject.outermost, axis)); });
    connect(field, &NumberField::entered, this, [this, axis](double start) {
        document_.edit(tr("Move"), [&] {
            if (const double shift = start - startOf(Subject(document_).outermost, axis); shift != 0)
                moveAndRehome(document_, document_.selection(), onAxis(axis, shift));
        });
    });
    return field;
}

QWidget* PropertiesPanel::makeSizeField(const QString& name, Axis axis) {
    auto* field = new NumberField(name, 1, routing::coordinateLimit);
    field->setToolTip(name);
    fields_.whenShown([field, axis](const Subject& subject) {
        field->display(sharedValue(subject.outermost, [axis](const Shape* shape) {
            return axis == Qt::Horizontal ? shape->box.width() : shape->box.height();
        }));
    });
    connect(field, &NumberField::entered, this, [this, axis](double length) {
        document_.edit(tr("Resize"), [&] {
            for (const QString& id : outermostOf(document_, document_.selection().shapes)) {
                QRectF box = document_.shape(id)->box;
                axis == Qt::Horizontal ? box.setWidth(length) : box.setHeight(length);
                for (const QString& resized : resizeWithLanes(document_, id, box))
                    gatherMembers(document_, resized);
            }
        });
    });
    return field;
}

void PropertiesPanel::addStyleSection() {
    QFormLayout& form = addSection(tr("Style"), Applies::ToBoth);
    form.addRow(makePresets());
    QWidget* fill = fields_.colour(tr("Fill Colour"), {&Look::fill, &Style::fill, Applies::ToShapes}, true);
    form.addRow(tr("Fill"), fill);
    fields_.whenShown(
        [&form, fill](const Subject& subject) { form.setRowVisible(fill, !subject.shapes.isEmpty()); });
    form.addRow(tr("Line"), rowOf({fields_.colour(tr("Line Colour"), {&Look::stroke, &Style::stroke}, true),
                                   fields_.number(tr("Line Width"), {&Look::strokeWidth, &Style::strokeWidth},
                                                  0, 200, 0.5)}));
    form.addRow(tr("Dash"),
                fields_.choice(new ChoiceField(tr("Dash"), {tr("Solid"), tr("Dashed"), tr("Dotted")}),
                               StyleKey<Dash>{&Look::dash, &Style::dash}));
}

QWidget* PropertiesPanel::makePresets() {
    QList<QWidget*> buttons;
    for (const ColourPreset& preset : colourPresets()) {
        QToolButton* button = iconButton(swatchIcon(preset.fill, preset.stroke), preset.name);
        connect(button, &QToolButton::clicked, this, [this, preset] {
            document_.edit(tr("Change Colours"), [&] {
                restyle(document_, document_.selection(),
                        [&](Style& style) { style.stroke = preset.stroke; });
                restyle(document_, {.shapes = document_.selection().shapes}, [&](Style& style) {
                    style.fill = preset.fill;
                    style.fontColor.reset();
                });
            });
        });
        buttons.append(button);
    }
    return rowOf(buttons, true);
}

void PropertiesPanel::addConnectorSection(const Commands& commands) {
    constexpr Applies only = Applies::ToConnectors;
    QFormLayout& form = addSection(tr("Connector"), only);
    form.addRow(tr("Route"), makeRouteField());
    form.addRow(tr("Start"), fields_.choice(arrowField(tr("Start Arrowhead"), true),
                                            StyleKey<Arrow>{&Look::startArrow, &Style::startArrow, only}));
    form.addRow(tr("End"), fields_.choice(arrowField(tr("End Arrowhead"), false),
                                          StyleKey<Arrow>{&Look::endArrow, &Style::endArrow, only}));
    form.addRow(fields_.flag(tickBox(tr("Rounded corners")), {&Look::rounded, &Style::rounded, only}));
    form.addRow(fields_.flag(tickBox(tr("Jump over crossings")), {&Look::jumps, &Style::jumps, only}));
    QToolButton* reset = iconButton(commands.action("reset-route"));
    reset->setAutoRaise(false);
    form.addRow(rowOf({reset}, true));
}

QWidget* PropertiesPanel::makeRouteField() {
    auto* field = new ChoiceField(tr("Route Style"), {tr("Orthogonal"), tr("Direct"), tr("Straight")});
    field->setToolTip(tr("Orthogonal and direct routes avoid shapes. A straight one does not."));
    fields_.whenShown([field](const Subject& subject) {
        const std::optional<RouteStyle> route = sharedValue(subject.connectors, &Connector::route);
        field->setCurrentIndex(route ? int(*route) : -1);
    });
    connect(field, &QComboBox::activated, this, [this](int index) {
        document_.edit(tr("Route Style"), [&] {
            changeConnectors(document_, document_.selection().connectors,
                             [index](Connector& connector) { connector.route = RouteStyle(index); });
        });
    });
    return field;
}

void PropertiesPanel::addTextSection() {
    QFormLayout& form = addSection(tr("Text"), Applies::ToBoth);
    const auto button = [](const char* icon, const QString& name) {
        return iconButton(themedIcon(icon), name);
    };
    form.addRow(fields_.font(tr("Font"), {&Look::fontFamily, &Style::fontFamily}));
    form.addRow(rowOf(
        {fields_.number(tr("Font Size"), {&Look::fontSize, &Style::fontSize}, 1, 1000, 1),
         fields_.colour(tr("Text Colour"), {&Look::fontColor, &Style::fontColor}, false),
         rowOf({fields_.flag(button("bold", tr("Bold")), {&Look::bold, &Style::bold}),
                fields_.flag(button("italic", tr("Italic")), {&Look::italic, &Style::italic}),
                fields_.flag(button("underline", tr("Underline")), {&Look::underline, &Style::underline})},
               true)}));
    const StyleKey<Align> sideways{&Look::align, &Style::align};
    const StyleKey<VerticalAlign> upright{&Look::verticalAlign, &Style::verticalAlign, Applies::ToShapes};
    QWidget* vertical =
        rowOf({fields_.option(button("text-top", tr("Text at Top")), upright, VerticalAlign::Top),
               fields_.option(button("text-middle", tr("Text in Middle")), upright, VerticalAlign::Middle),
               fields_.option(button("text-bottom", tr("Text at Bottom")), upright, VerticalAlign::Bottom)},
              true);
    form.addRow(
        rowOf({rowOf({fields_.option(button("text-left", tr("Text at Left")), sideways, Align::Left),
                      fields_.option(button("text-centre", tr("Text Centred")), sideways, Align::Center),
                      fields_.option(button("text-right", tr("Text at Right")), sideways, Align::Right)},
                     true),
               vertical}));
    fields_.whenShown(
        [vertical](const Subject& subject) { vertical->setVisible(!subject.shapes.isEmpty()); });
}

} // namespace elbowroom
