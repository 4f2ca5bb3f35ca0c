#include "ui/panels/shape_palette.h"

#include "editor/edits/fragment.h"
#include "io/formats/file_error.h"
#include "ui/canvas/canvas.h"
#include "ui/own_stencils.h"
#include "ui/panels/palette_shelf.h"
#include "ui/stencils.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QVBoxLayout>

#include <algorithm>

namespace elbowroom {
namespace {

StencilButton* stencilButton(Canvas& canvas, const Stencil& stencil) {
    return new StencilButton(
        canvas, {.name = stencil.name,
                 .icon = stencilIcon(stencil.shape),
                 .matches = [stencil](const QString& search) { return stencil.matches(search); },
                 .add = [&canvas, shape = stencil.shape] { canvas.addInView(shape); },
                 .beginCarrying = [&canvas, shape = stencil.shape] { canvas.beginCarrying(shape); }});
}

void addFragmentInView(Canvas& canvas, const Page& fragment) {
    Document& document = canvas.workspace().document;
    if (!hasRoomFor(document, fragment))
        return;
    const QPointF offset = canvas.visibleArea().center() - fragmentBounds(fragment).center();
    document.edit(ShapePalette::tr("Add Shapes"), [&] {
        insertFragmentNear(document, fragment, {nearestGridLine(offset.x()), nearestGridLine(offset.y())});
    });
    canvas.revealSelection();
    canvas.setFocus();
}

void removeOwnStencil(Canvas& canvas, const QString& name) try {
    OwnStencils::instance().remove(name);
} catch (const FileError& error) {
    QMessageBox::warning(&canvas, ShapePalette::tr("My Shapes"), error.message());
}

StencilButton* fragmentButton(Canvas& canvas, const Page& fragment) {
    const auto beginCarrying = [&canvas, fragment] {
        canvas.setFocus();
        if (hasRoomFor(canvas.workspace().document, fragment))
            canvas.interaction().carry(fragment);
    };
    auto* button = new StencilButton(
        canvas, {.name = fragment.name,
                 .icon = fragmentIcon(fragment),
                 .matches = [name = fragment.name](
                                const QString& search) { return name.contains(search, Qt::CaseInsensitive); },
                 .add = [&canvas, fragment] { addFragmentInView(canvas, fragment); },
                 .beginCarrying = beginCarrying});
    button->setContextMenuPolicy(Qt::ActionsContextMenu);
    button->addAction(ShapePalette::tr("&Remove from My Shapes"), button,
                      [&canvas, name = fragment.name] { removeOwnStencil(canvas, name); });
    return button;
}

} // namespace

ShapePalette::ShapePalette(Canvas& canvas)
    : canvas_(canvas),
      search_(new QLineEdit),
      nothingFound_(noteLabel(tr("No shape has that name."))),
      ownTrouble_(noteLabel()) {
    search_->setPlaceholderText(tr("Search shapes"));
    search_->setAccessibleName(tr("Search shapes"));
    search_->setClearButtonEnabled(true);
    search_->findChild<QToolButton*>()->setAccessibleName(tr("Clear the search"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 2, 6, 6);
    column->setSpacing(4);
    column->addWidget(search_);
    column->addWidget(nothingFound_);
    column->addWidget(ownTrouble_);
    own_ = shelves_.emplaceBack(new PaletteShelf("own", tr("My shapes"), true));
    column->addWidget(own_);
    for (const Shelf shelf : allShelves) {
        QList<StencilButton*> buttons;
        for (const Stencil& stencil : stencils(shelf))
            buttons.append(stencilButton(canvas, stencil));
        column->addWidget(shelves_.emplaceBack(
            new PaletteShelf(QString::number(int(shelf)), titleOf(shelf), shelf == Shelf::Common)));
        shelves_.last()->setButtons(buttons);
    }
    column->addStretch();
    loadOwnStencils();
    connect(search_, &QLineEdit::textChanged, this, &ShapePalette::filter);
    connect(search_, &QLineEdit::returnPressed, this, &ShapePalette::addFirstMatch);
    connect(&OwnStencils::instance(), &OwnStencils::changed, this, &ShapePalette::loadOwnStencils);
}

void ShapePalette::loadOwnStencils() {
    QList<StencilButton*> buttons;
    ownTrouble_->hide();
    try {
        for (const Page& fragment : OwnStencils::all())
            buttons.append(fragmentButton(canvas_, fragment));
    } catch (const FileError& error) {
        ownTrouble_->setText(tr("Your own shapes could not be read: %1").arg(error.message()));
        ownTrouble_->show();
    }
    own_->setButtons(buttons);
    filter();
}

void ShapePalette::filter() {
    for (PaletteShelf* shelf : std::as_const(shelves_))
        shelf->filter(search_->text().trimmed());
    nothingFound_->setVisible(std::ranges::none_of(shelves_, &PaletteShelf::firstMatch));
}

void ShapePalette::addFirstMatch() {
    const auto shelf = std::ranges::find_if(shelves_, &PaletteShelf::firstMatch);
    if (shelf == shelves_.end() || search_->text().trimmed().isEmpty())
        return;
    (*shelf)->firstMatch()->click();
    search_->clear();
}

} // namespace elbowroom
