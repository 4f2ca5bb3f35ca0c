#include "ui/review/problems_panel.h"

#include "ui/canvas/canvas.h"
#include "ui/review/problem_fixes.h"
#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace elbowroom {
namespace {

constexpr qsizetype mostProblemsListed = 200;

QSet<QString> blockedConnectorsOf(const Workspace& workspace) {
    QSet<QString> blocked;
    for (const Connector& connector : workspace.document.page().connectors)
        if (const ConnectorLayout* route = workspace.route(connector.id);
            route && route->status == routing::Status::Blocked)
            blocked.insert(connector.id);
    return blocked;
}

} // namespace

ProblemsPanel::ProblemsPanel(Canvas& canvas)
    : canvas_(canvas), summary_(noteLabel()), rows_(new QTreeWidget), throttle_(150, [this] { check(); }) {
    summary_->setContentsMargins(12, 0, 12, 0);
    rows_->setAccessibleName(tr("Problems"));
    rows_->setColumnCount(2);
    rows_->setHeaderHidden(true);
    rows_->setIndentation(9); // In line with the panel's heading.
    rows_->setFrameShape(QFrame::NoFrame);
    rows_->header()->setStretchLastSection(false);
    rows_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    rows_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(summary_);
    column->addWidget(rows_);

    const auto selectRow = [this](QTreeWidgetItem* row) { select(rows_->indexOfTopLevelItem(row)); };
    connect(rows_, &QTreeWidget::itemPressed, this, selectRow);
    connect(rows_, &QTreeWidget::itemSelectionChanged, this,
            [this, selectRow] { selectRow(rows_->selectedItems().value(0)); });
    const Workspace& workspace = canvas.workspace();
    for (const auto signal : {&Document::edited, &Document::stepEnded, &Document::pageReplaced})
        connect(&workspace.document, signal, this, &ProblemsPanel::markStale);
    connect(&workspace.layout, &LiveLayout::updated, this, &ProblemsPanel::markStale);
}

void ProblemsPanel::showEvent(QShowEvent* /*event*/) {
    check();
}

void ProblemsPanel::markStale() {
    stale_ = true;
    if (isVisible())
        throttle_.request();
}

void ProblemsPanel::check() {
    const Workspace& workspace = canvas_.workspace();
    if (!stale_ || checking_ || workspace.document.isStepOpen())
        return;
    stale_ = false;
    checking_ = true;
    checker_ =
        std::jthread([this, page = workspace.document.page(), blocked = blockedConnectorsOf(workspace)] {
            QMetaObject::invokeMethod(this, [this, problems = findProblems(page, blocked)] {
                checking_ = false;
                list(problems);
                check();
            });
        });
}

void ProblemsPanel::list(const QList<Problem>& problems) {
    const int scrolled = rows_->verticalScrollBar()->value();
    const QSignalBlocker quiet(rows_);
    const qsizetype current = rows_->selectedItems().isEmpty()
                                  ? -1
                                  : problems.indexOf(problems_.value(rows_->currentIndex().row()));
    rows_->clear();
    problems_ = problems.mid(0, mostProblemsListed);
    for (const Problem& problem : std::as_const(problems_))
        addRow(problem);
    rows_->setCurrentItem(rows_->topLevelItem(static_cast<int>(current)));
    rows_->verticalScrollBar()->setValue(scrolled);
    if (problems.size() > problems_.size())
        summary_->setText(
            tr("The first %1 of %2 problems on this page.").arg(problems_.size()).arg(problems.size()));
    else
        summary_->setText(problems.isEmpty() ? tr("No problems on this page.") : QString());
    summary_->setHidden(summary_->text().isEmpty());
}

void ProblemsPanel::addRow(const Problem& problem) {
    auto* row = new QTreeWidgetItem(rows_, {problem.text});
    row->setSizeHint(0, {0, fontMetrics().height() + 14});
    if (const auto offered = fixFor(canvas_.workspace().document, problem)) {
        auto* button = new QPushButton(offered->name);
        button->setAccessibleDescription(problem.text);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, problem] { fix(problem); });
        rows_->setItemWidget(row, 1, button);
    }
}

void ProblemsPanel::select(int row) {
    if (row < 0)
        return;
    Document& document = canvas_.workspace().document;
    document.settle();
    document.select(culpritsOf(problems_.at(row)));
    canvas_.revealSelection();
}

/// The fix is worked out anew, since the list may be a moment behind the page.
void ProblemsPanel::fix(const Problem& problem) {
    Document& document = canvas_.workspace().document;
    document.settle();
    const auto offered = fixFor(document, problem);
    if (!offered)
        return;
    document.edit(offered->name, [&] {
        offered->changes();
        document.select(culpritsOf(problem));
    });
    canvas_.revealSelection();
    canvas_.setFocus();
}

} // namespace elbowroom
