#include "io/formats/file_error.h"
#include "ui/clipboard.h"
#include "ui/icons.h"
#include "ui/panels/panels.h"
#include "ui/stencils.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QGridLayout>
#include <QIcon>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMouseEvent>
#include <QTextDocument>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>
#include <functional>
#include <utility>

namespace elbowroom {
namespace {

/// Keeps the mouse for the whole drag, unlike QDrag, so the canvas shows the real shape and its guides.
class StencilButton : public QToolButton {
public:
    struct Offer {
        QString name;
        QIcon icon;
        QString searchText;
        std::function<void()> add;
        Gesture placing;
    };

    StencilButton(Canvas& canvas, Offer offer) : canvas_(canvas), offer_(std::move(offer)) {
        setAccessibleName(offer_.name);
        setToolTip(Qt::convertFromPlainText(offer_.name));
        setStatusTip(Canvas::tr("Click to add it, or drag it to its place. Drop it on a step to replace "
                                "that, or on a connector to go between."));
        setIcon(offer_.icon);
        setAutoRaise(true);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.88);
        setFont(small);
        connect(this, &QToolButton::clicked, this, offer_.add);
    }

    [[nodiscard]] bool matches(const QString& search) const {
        return std::ranges::all_of(
            search.simplified().split(u' ', Qt::SkipEmptyParts),
            [this](const QString& word) { return offer_.searchText.contains(word, Qt::CaseInsensitive); });
    }

    void present(Qt::ToolButtonStyle style) {
        const int room = fontMetrics().horizontalAdvance(QStringLiteral("Preparation"));
        const int side = style == Qt::ToolButtonTextUnderIcon ? 40 : 34;
        // In a list, a long name such as "Intermediate event: Timer" takes two lines.
        QString name = offer_.name;
        if (const qsizetype space = name.lastIndexOf(u' ');
            space > 0 && fontMetrics().horizontalAdvance(name) > 2 * room)
            name[space] = u'\n';
        setText(name.replace(u'&', "&&"));
        setIconSize({side, side});
        setToolButtonStyle(style);
        setMinimumWidth(style == Qt::ToolButtonTextUnderIcon ? room + 10 : 0);
    }

protected:
    void mouseMoveEvent(QMouseEvent* event) override {
        if (!carrying_ && isDown() && !rect().contains(event->pos())) {
            carrying_ = true;
            setDown(false);
            canvas_.beginCarrying(offer_.placing);
        }
        if (carrying_)
            canvas_.carry(*event);
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton && std::exchange(carrying_, false))
            canvas_.carry(*event);
        QToolButton::mouseReleaseEvent(event);
    }

private:
    Canvas& canvas_;
    Offer offer_;
    bool carrying_ = false;
};

/// One section of the palette: a heading that folds it, over a grid of buttons.
class StencilGrid : public QWidget {

public:
    /// `key` names it in the settings, which remember whether it is folded.
    StencilGrid(const QString& key, const QString& title, Qt::ToolButtonStyle style)
        : heading_(new FoldButton(title, "palette/" + key, true)), grid_(new QGridLayout), style_(style) {
        connect(heading_, &QToolButton::clicked, this, [this] { filter(search_); });
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(heading_);
        column->addLayout(grid_);
        grid_->setSpacing(0);
    }

    void setButtons(const QList<StencilButton*>& buttons) {
        for (StencilButton* old : std::exchange(buttons_, buttons)) {
            grid_->removeWidget(old);
            old->hide();
            old->deleteLater(); // Its own menu may have led here.
        }
        for (StencilButton* button : buttons)
            button->setParent(this);
        filter(search_);
    }

    /// Shows the buttons that match, with their names, even when folded. An empty search shows all.
    void filter(const QString& search) {
        constexpr int mostColumns = 5;
        search_ = search;
        const bool open = heading_->isOpen() || !search.isEmpty();
        const Qt::ToolButtonStyle style = search.isEmpty() ? style_ : Qt::ToolButtonTextBesideIcon;
        const int columns = style == Qt::ToolButtonIconOnly        ? mostColumns
                            : style == Qt::ToolButtonTextUnderIcon ? 3
                                                                   : 1;
        int shown = 0;
        for (StencilButton* button : std::as_const(buttons_)) {
            const bool wanted = open && button->matches(search);
            grid_->removeWidget(button);
            button->present(style);
            if (wanted) {
                grid_->addWidget(button, shown / columns, shown % columns);
                ++shown;
            }
            button->setVisible(wanted);
        }
        for (int column = 0; column < mostColumns; ++column)
            grid_->setColumnStretch(column, column < columns ? 1 : 0);

        if (parentWidget())
            setVisible(firstMatch() != nullptr);
    }

    [[nodiscard]] StencilButton* firstMatch() const {
        const auto found = std::ranges::find_if(
            buttons_, [&](const StencilButton* button) { return button->matches(search_); });
        return found == buttons_.end() ? nullptr : *found;
    }

private:
    FoldButton* heading_;
    QGridLayout* grid_;
    QList<StencilButton*> buttons_;
    QString search_;
    Qt::ToolButtonStyle style_;
};

StencilButton* stencilButton(Canvas& canvas, const Stencil& stencil) {
    return new StencilButton(canvas, {.name = stencil.name,
                                      .icon = stencilIcon(stencil.shape),
                                      .searchText = stencil.searchText(),
                                      .add = [&canvas, shape = stencil.shape] { canvas.addInView(shape); },
                                      .placing = placingShape(canvas.workspace(), stencil.shape)});
}

struct PaletteText {
    Q_DECLARE_TR_FUNCTIONS(elbowroom::ShapePalette)
};

void addFragmentInView(Canvas& canvas, const Page& fragment) {
    placeNewFragment(canvas, fragment, PaletteText::tr("Add Shapes"));
    canvas.setFocus();
}

void removeOwnStencil(Canvas& canvas, const QString& name) try {
    OwnStencils::instance().remove(name);
} catch (const FileError& error) {
    QMessageBox::warning(&canvas, PaletteText::tr("My Shapes"), error.message());
}

StencilButton* fragmentButton(Canvas& canvas, const Page& fragment) {
    auto* button =
        new StencilButton(canvas, {.name = fragment.name,
                                   .icon = fragmentIcon(fragment),
                                   .searchText = fragment.name,
                                   .add = [&canvas, fragment] { addFragmentInView(canvas, fragment); },
                                   .placing = placingFragment(canvas.workspace(), fragment)});
    button->setContextMenuPolicy(Qt::ActionsContextMenu);
    button->addAction(PaletteText::tr("&Remove from My Shapes"), button,
                      [&canvas, name = fragment.name] { removeOwnStencil(canvas, name); });
    return button;
}

class ShapePalette : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(elbowroom::ShapePalette)
public:
    explicit ShapePalette(Canvas& canvas)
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
        own_ = grids_.emplaceBack(new StencilGrid("own", tr("My shapes"), Qt::ToolButtonTextBesideIcon));
        column->addWidget(own_);
        for (const PaletteSection section : allPaletteSections) {
            QList<StencilButton*> buttons;
            for (const Stencil& stencil : stencils(section))
                buttons.append(stencilButton(canvas, stencil));
            column->addWidget(grids_.emplaceBack(new StencilGrid(
                QString::number(int(section)), titleOf(section),
                section == PaletteSection::Common ? Qt::ToolButtonTextUnderIcon : Qt::ToolButtonIconOnly)));
            grids_.last()->setButtons(buttons);
        }
        column->addStretch();
        loadOwnStencils();
        connect(search_, &QLineEdit::textChanged, this, &ShapePalette::filter);
        connect(search_, &QLineEdit::returnPressed, this, &ShapePalette::addFirstMatch);
        connect(&OwnStencils::instance(), &OwnStencils::changed, this, &ShapePalette::loadOwnStencils);
    }

private:
    void loadOwnStencils() {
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

    void filter() {
        for (StencilGrid* grid : std::as_const(grids_))
            grid->filter(search_->text().trimmed());
        nothingFound_->setVisible(std::ranges::none_of(grids_, &StencilGrid::firstMatch));
    }

    void addFirstMatch() {
        const auto grid = std::ranges::find_if(grids_, &StencilGrid::firstMatch);
        if (grid == grids_.end() || search_->text().trimmed().isEmpty())
            return;
        (*grid)->firstMatch()->click();
        search_->clear();
    }

    Canvas& canvas_;
    QLineEdit* search_;
    QLabel* nothingFound_;
    QLabel* ownTrouble_;
    QList<StencilGrid*> grids_;
    StencilGrid* own_ = nullptr;
};

} // namespace

QWidget* newShapePalette(Canvas& canvas) {
    return new ShapePalette(canvas);
}

} // namespace elbowroom
