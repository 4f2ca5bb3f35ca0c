#include "ui/panels/property_fields.h"

#include "editor/queries/family.h"
#include "ui/icons.h"

#include <QCheckBox>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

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

void Fields::refresh() const {
    const Subject subject(document_);
    for (const auto& update : updates_)
        update(subject);
}

QWidget* Fields::colour(const QString& name, const Property<Colour>& property, ColourField::Use use,
                        bool offersNone) {
    auto* field = new ColourField(name, offersNone, use);
    bind(property, [field](std::optional<Colour> shared) { field->display(shared); });
    QObject::connect(field, &ColourField::picked, setter(name, property));
    return field;
}

NumberField* Fields::number(const QString& name, const Property<double>& property, const QString& unit,
                            NumberRange range, double step) {
    auto* field = new NumberField(name, range.least, range.most, step);
    field->setUnit(unit);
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
    QObject::connect(&document_, &Document::endingOpenStep, field, commit);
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

QWidget* Fields::toggle(const char* icon, const QString& name, const Property<bool>& property) {
    QToolButton* button = iconButton(themedIcon(icon), name);
    button->setCheckable(true);
    bind(property, [button](std::optional<bool> on) { button->setChecked(on.value_or(false)); });
    QObject::connect(button, &QToolButton::clicked, [set = setter(name, property)](bool on) { set(on); });
    return button;
}

ChoiceField* Fields::choice(const QString& name, const Choices& choices, const Property<int>& property) {
    auto* field = new ChoiceField(name, choices.names);
    field->setToolTip(name);
    field->setIconSize({28, 16});
    for (int index = 0; choices.icon && index < choices.names.size(); ++index)
        field->setItemIcon(index, choices.icon(index));
    bind(property, [field](std::optional<int> index) { field->setCurrentIndex(index.value_or(-1)); });
    QObject::connect(field, &QComboBox::activated, [set = setter(name, property)](int index) { set(index); });
    return field;
}

QWidget* Fields::choiceButton(const QString& name, const Choices& choices, const Property<int>& property) {
    QToolButton* button = menuButton({}, name, nullptr);
    button->setIconSize({24, 18});
    button->setMenu(new QMenu(button));
    for (int index = 0; index < choices.names.size(); ++index)
        button->menu()->addAction(choices.icon(index), choices.names[index], button,
                                  [index, set = setter(name, property)] { set(index); });
    bind(property, [button](std::optional<int> index) {
        button->setIcon(button->menu()->actions().at(index.value_or(0))->icon());
    });
    return button;
}

QWidget* Fields::options(const Choices& choices, const Property<int>& property) {
    QList<QWidget*> buttons;
    for (int index = 0; index < choices.names.size(); ++index) {
        const QString& name = choices.names[index];
        QToolButton* button =
            iconButton(choices.icon(index), name, [index, set = setter(name, property)] { set(index); });
        button->setCheckable(true);
        bind(property, [button, index](std::optional<int> shared) { button->setChecked(shared == index); });
        buttons.append(button);
    }
    return rowOf(buttons, true);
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
        looks.append(resolvedStyle(*shapes.emplaceBack(document.shape(id))));
    for (const QString& id : outermostOf(document, selection.shapes))
        outermost.append(document.shape(id));
    for (const QString& id : selection.connectors)
        looks.append(resolvedStyle(*connectors.emplaceBack(document.connector(id))));
}

std::span<const ResolvedStyle> looksOf(const Subject& subject, Applies applies) {
    const auto firstConnector = subject.looks.begin() + subject.shapes.size();
    return {applies == Applies::ToConnectors ? firstConnector : subject.looks.begin(),
            applies == Applies::ToShapes ? firstConnector : subject.looks.end()};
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
    changeShapes(document, withoutGroups(document, document.selection().shapes), change);
}

} // namespace elbowroom
