#include "ui/review/compare_window.h"

#include "ui/review/review_view.h"

#include <QSplitter>
#include <QTextDocument>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <array>

namespace elbowroom {
namespace {

constexpr int pageRole = Qt::UserRole;
constexpr int areaRole = Qt::UserRole + 1;

QString rowTextOf(const Change& change) {
    const QString subject = std::array{CompareWindow::tr("diagram %1"), CompareWindow::tr("page %1"),
                                       CompareWindow::tr("shape %1"), CompareWindow::tr("connector %1")}
                                .at(static_cast<std::size_t>(change.subject))
                                .arg(change.name);
    const QString headline = std::array{CompareWindow::tr("Added %1"), CompareWindow::tr("Removed %1"),
                                        CompareWindow::tr("Changed %1")}
                                 .at(static_cast<std::size_t>(change.type))
                                 .arg(subject.trimmed());
    return change.differences.isEmpty() ? headline : headline + u'\n' + differencesText(change);
}

} // namespace

CompareWindow::CompareWindow(const QString& title, const Comparison& comparison, QWidget* parent)
    : QDialog(parent), changes_(new QTreeWidget), view_(new ReviewView(tr("Picture of the changes"))) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    changes_->setAccessibleName(tr("Changes"));
    changes_->setHeaderHidden(true);
    changes_->setRootIsDecorated(false);
    changes_->setIndentation(12);
    changes_->setAlternatingRowColors(true);
    changes_->setFrameShape(QFrame::NoFrame);
    auto* halves = new QSplitter;
    halves->addWidget(changes_);
    halves->addWidget(view_);
    halves->setStretchFactor(1, 1);
    halves->setSizes({360, 740});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(halves);
    resize(parent->size() * 0.85);

    listChanges(comparison);
    connect(changes_, &QTreeWidget::currentItemChanged, view_, [this](const QTreeWidgetItem* row) {
        if (!row)
            return;
        view_->workspace().document.showPage(row->data(0, pageRole).toInt());
        view_->pointOut(row->data(0, areaRole).toRectF());
    });
}

void CompareWindow::listChanges(const Comparison& comparison) {
    for (const Change& change : comparison.diff.settings)
        new QTreeWidgetItem(changes_, {rowTextOf(change)});
    for (qsizetype page = 0; page < comparison.pages.size(); ++page) {
        auto* heading = new QTreeWidgetItem(changes_, {comparison.pages[page].page.name});
        heading->setData(0, pageRole, page);
        QFont bold = font();
        bold.setBold(true);
        heading->setFont(0, bold);
        const QList<Change> changes = comparison.diff.pages.value(page).changes;
        for (qsizetype i = 0; i < changes.size(); ++i) {
            auto* row = new QTreeWidgetItem(heading, {rowTextOf(changes[i])});
            row->setSizeHint(0, {0, 2 * fontMetrics().height() + 10});
            row->setToolTip(0, Qt::convertFromPlainText(row->text(0)));
            row->setData(0, pageRole, page);
            row->setData(0, areaRole, comparison.pages[page].areas[i]);
        }
    }
    changes_->expandAll();
    view_->workspace().document.reset(comparison.diagram());
}

} // namespace elbowroom
