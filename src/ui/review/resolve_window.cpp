#include "ui/review/resolve_window.h"

#include "arrange/place_missing.h"
#include "base/polyline.h"
#include "io/formats/file_error.h"
#include "ui/messages/long_task.h"
#include "ui/messages/prompt.h"
#include "ui/review/review_view.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QSplitter>
#include <QTextDocument>
#include <QTimer>
#include <QTreeWidget>

namespace elbowroom {
namespace {

enum ConflictColumn { AboutColumn, OursColumn, TheirsColumn };

/// The shape, or the two ends of the connector. Null if the page lacks it.
QRectF areaOfConflict(const Conflict& conflict, const Page& page) {
    const auto shapes = byId(page.shapes);
    const auto areaOf = [&](const End& end) {
        const Shape* shape = shapes.value(end.shape.value_or(QString()));
        return shape ? shape->box : grownBy(QRectF(end.point, end.point), 1);
    };
    if (conflict.subject == DiagramPart::Shape && shapes.contains(conflict.id))
        return shapes[conflict.id]->box;
    const Connector* line =
        conflict.subject == DiagramPart::Connector ? byId(page.connectors).value(conflict.id) : nullptr;
    return line ? areaOf(line->from) | areaOf(line->to) : QRectF();
}

QString nameOfConflict(const Conflict& conflict) {
    const auto has = [&](const Page& page) {
        return conflict.subject == DiagramPart::Shape
                   ? std::ranges::count(page.shapes, conflict.id, &Shape::id) > 0
                   : std::ranges::count(page.connectors, conflict.id, &Connector::id) > 0;
    };
    const auto& [base, ours, theirs] = conflict.pages;
    const Page& page = has(base) ? base : (has(ours) ? ours : theirs);
    QString name = ReviewText::tr("The diagram");
    if (conflict.subject == DiagramPart::Page)
        name = ReviewText::tr("Page %1").arg(quoted(base.name.isEmpty() ? ours.name : base.name));
    else if (conflict.subject == DiagramPart::Shape)
        name = ReviewText::tr("Shape %1")
                   .arg(has(page) ? ItemNames(page).shape(conflict.id) : quoted(conflict.id));
    else if (conflict.subject == DiagramPart::Connector)
        name = ReviewText::tr("Connector %1")
                   .arg(has(page) ? ItemNames(page).connector(conflict.id) : quoted(conflict.id));
    const QString detail = conflict.ours.isEmpty() ? conflict.what : conflict.topic;
    return detail.isEmpty() ? name : name + ": " + detail;
}

/// Each choice runs the whole merge again, so the result is always one that the merge could have given.
class ResolveWindow : public QDialog {
public:
    ResolveWindow(QWidget* parent, const MergeRequest& request) : QDialog(parent), request_(request) {
        setWindowTitle(ReviewText::tr("Conflicts in “%1”").arg(request.name));
        const QString ours = request.ourName.isEmpty() ? ReviewText::tr("Ours") : request.ourName;
        const QString theirs = request.theirName.isEmpty() ? ReviewText::tr("Theirs") : request.theirName;
        auto* pictures = new QWidget;
        auto* grid = new QGridLayout(pictures);
        grid->setContentsMargins({});
        ours_ = addView(*grid, 0, ours);
        result_ = addView(*grid, 1, ReviewText::tr("Result"));
        theirs_ = addView(*grid, 2, theirs);
        setUpList({ReviewText::tr("Conflict"), ours, theirs});
        auto* halves = new QSplitter(Qt::Vertical);
        halves->addWidget(pictures);
        halves->addWidget(list_);
        halves->setSizes({500, 200});
        auto* column = new QVBoxLayout(this);
        column->addWidget(halves);
        column->addWidget(makeButtons(ours, theirs));
        resize(1200, 760);
    }

    [[nodiscard]] const Merged& merged() const { return merged_; }

    /// False if the user cancelled. Throws FileError.
    bool mergeWith(const Resolutions& choices) {
        Merged merged;
        const auto work = [&](const Task& task) {
            merged = merge(request_.diagrams.base, request_.diagrams.ours, request_.diagrams.theirs, choices);
            task.check();
        };
        if (!runLongTask(isVisible() ? this : parentWidget(), ReviewText::tr("Merging…"), work))
            return false;
        // A removal that was chosen comes up again for each item that needed what it removes.
        QSet<QString> seen;
        merged.conflicts.removeIf([&](const Conflict& conflict) {
            const qsizetype count = seen.size();
            seen.insert(conflict.key);
            return !conflict.ours.isEmpty() && seen.size() == count;
        });
        merged_ = merged;
        choices_ = choices;
        return true;
    }

protected:
    void showEvent(QShowEvent* event) override {
        QDialog::showEvent(event);
        listConflicts();
    }

private:
    static ReviewView* addView(QGridLayout& grid, int column, const QString& name) {
        auto* heading = new QLabel("<b>" + name.toHtmlEscaped() + "</b>");
        auto* view = new ReviewView(name);
        view->setFrameShape(QFrame::StyledPanel);
        grid.addWidget(heading, 0, column, Qt::AlignHCenter);
        grid.addWidget(view, 1, column);
        grid.setColumnStretch(column, 1);
        return view;
    }

    void setUpList(const QStringList& headings) {
        list_->setAccessibleName(ReviewText::tr("Conflicts"));
        list_->setHeaderLabels(headings);
        list_->setRootIsDecorated(false);
        list_->setAlternatingRowColors(true);
        list_->header()->setSectionResizeMode(QHeaderView::Stretch);
        connect(list_, &QTreeWidget::currentItemChanged, this, [this] { showCurrent(); });
        const auto chooseCell = [this](QTreeWidgetItem* row, int column) {
            const Conflict conflict = merged_.conflicts.at(list_->indexOfTopLevelItem(row));
            if (column == AboutColumn || conflict.ours.isEmpty())
                return;
            Resolutions choices = choices_;
            choices.insert(conflict.key, column == OursColumn ? Party::Ours : Party::Theirs);
            QTimer::singleShot(0, this, [this, choices] { choose(choices); }); // Later, as the row may go.
        };
        connect(list_, &QTreeWidget::itemClicked, this, chooseCell);
        for (const auto& [key, column] :
             {std::pair(Qt::Key_Left, OursColumn), std::pair(Qt::Key_Right, TheirsColumn)})
            new QShortcut(
                key, list_, list_,
                [this, chooseCell, side = column] { chooseCell(list_->currentItem(), side); },
                Qt::WidgetShortcut);
    }

    QDialogButtonBox* makeButtons(const QString& ours, const QString& theirs) {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(ReviewText::tr("&Use This Result"), QDialogButtonBox::AcceptRole)
            ->setDefault(true);
        for (const auto& [party, name] : {std::pair(Party::Ours, ours), std::pair(Party::Theirs, theirs)}) {
            const QPushButton* all = buttons->addButton(ReviewText::tr("Choose “%1” for All").arg(name),
                                                        QDialogButtonBox::ResetRole);
            connect(all, &QPushButton::clicked, this, [this, side = party] {
                Resolutions choices = choices_;
                for (const Conflict& conflict : std::as_const(merged_.conflicts))
                    choices.insert(conflict.key, side);
                choose(choices);
            });
        }
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        return buttons;
    }

    void choose(const Resolutions& choices) {
        try {
            mergeWith(choices);
        } catch (const FileError& error) {
            ask(this,
                {.headline = ReviewText::tr("That choice cannot be made."), .explanation = error.message()});
        }
        listConflicts();
    }

    /// The rows are reused, so that the list keeps its place.
    void listConflicts() {
        const QSignalBlocker quiet(list_);
        const auto count = static_cast<int>(merged_.conflicts.size());
        while (list_->topLevelItemCount() > count)
            delete list_->takeTopLevelItem(count);
        for (int i = 0; i < count; ++i) {
            const Conflict& conflict = merged_.conflicts.at(i);
            QTreeWidgetItem* row =
                i < list_->topLevelItemCount() ? list_->topLevelItem(i) : new QTreeWidgetItem(list_);
            row->setSizeHint(AboutColumn, {0, fontMetrics().height() + 12});
            row->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
            const QStringList texts{nameOfConflict(conflict), conflict.ours, conflict.theirs};
            for (const int column : {AboutColumn, OursColumn, TheirsColumn}) {
                const bool kept = (column == OursColumn) == (conflict.kept == Party::Ours);
                row->setText(column, texts[column]);
                row->setToolTip(column, Qt::convertFromPlainText(texts[column]));
                if (column != AboutColumn)
                    row->setData(column, Qt::CheckStateRole,
                                 conflict.ours.isEmpty() ? QVariant()
                                                         : QVariant(kept ? Qt::Checked : Qt::Unchecked));
            }
        }
        list_->setCurrentItem(list_->currentItem() ? list_->currentItem() : list_->topLevelItem(0),
                              AboutColumn, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        showCurrent();
    }

    void showCurrent() {
        const Conflict conflict = merged_.conflicts.value(list_->indexOfTopLevelItem(list_->currentItem()));
        const bool onPage = conflict.subject != DiagramPart::Diagram;
        const Page& winner = conflict.kept == Party::Ours ? conflict.pages.ours : conflict.pages.theirs;
        showPage(*ours_, request_.diagrams.ours,
                 onPage ? conflict.pages.ours : request_.diagrams.ours.pages.value(0), conflict);
        showPage(*theirs_, request_.diagrams.theirs,
                 onPage ? conflict.pages.theirs : request_.diagrams.theirs.pages.value(0), conflict);
        showPage(*result_, merged_.diagram,
                 onPage && winner == Page() ? winner : merged_.diagram.pages.value(conflict.page), conflict);
    }

    void showPage(ReviewView& view, const Diagram& whole, Page page, const Conflict& conflict) {
        const auto layOut = [&](const Task& task) { placeMissing(page, {}, task); };
        if (request_.unplaced && !runLongTask(this, ReviewText::tr("Merging…"), layOut))
            return;
        if (const Diagram shown{.routing = whole.routing, .pages = {page}};
            shown != view.workspace().document.diagram())
            view.workspace().document.reset(shown);
        view.pointOut(areaOfConflict(conflict, page));
    }

    const MergeRequest& request_;
    Resolutions choices_;
    Merged merged_;
    QTreeWidget* list_ = new QTreeWidget;
    ReviewView* ours_ = nullptr;
    ReviewView* result_ = nullptr;
    ReviewView* theirs_ = nullptr;
};

} // namespace

std::optional<Diagram> mergeAsking(QWidget* window, const MergeRequest& request) {
    ResolveWindow resolver(window, request);
    if (!resolver.mergeWith({}) ||
        (!resolver.merged().conflicts.isEmpty() && resolver.exec() != QDialog::Accepted))
        return std::nullopt;
    return resolver.merged().diagram;
}

} // namespace elbowroom
