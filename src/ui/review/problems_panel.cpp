#include "ui/review/problems_panel.h"

#include "editor/edits/connectors.h"
#include "editor/edits/creation.h"
#include "editor/edits/labels.h"
#include "editor/edits/placement.h"
#include "editor/edits/room.h"
#include "editor/queries/family.h"
#include "model/outline.h"
#include "model/proximity.h"
#include "model/shape_type.h"
#include "scene/text/shape_label.h"
#include "ui/canvas/canvas.h"
#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace elbowroom {
namespace {

struct ProblemFix {
    QString name;                  ///< For its button, and to complete "Undo …".
    std::function<void()> changes; ///< To run inside Document::edit(), before any other change.
};
using MaybeFix = std::optional<ProblemFix>;

MaybeFix fixOverlap(Document& document, const Shape& lower, const Shape& upper) {
    return ProblemFix{ReviewText::tr("Move Apart"), [&document, one = lower.id, other = upper.id] {
                          FloorPlan plan(document.page());
                          pushApart(plan, plan.unitOf(plan.find(one)), plan.unitOf(plan.find(other)));
                          putChange(document, plan.change());
                      }};
}

std::optional<QString> shapeToAttachTo(const Document& document, QPointF point, const End& otherEnd) {
    std::optional<QString> nearest;
    double least = 60;
    for (const Shape* shape : document.shapesIn(squareAround(point, least))) {
        const double distance = distanceBetween(boundsOf(*shape), QRectF(point, point));
        if (distance <= least && typeOf(*shape).purpose != Purpose::Container &&
            shape->id != otherEnd.shape) {
            nearest = shape->id;
            least = distance;
        }
    }
    return nearest;
}

MaybeFix fixLooseEnd(Document& document, const Connector& loose) {
    Connector attached = loose;
    if (!attached.to.shape && !attached.to.connector)
        attached.to.shape = shapeToAttachTo(document, loose.to.point, attached.from);
    if (!attached.from.shape && !attached.from.connector)
        attached.from.shape = shapeToAttachTo(document, loose.from.point, attached.to);
    if (attached == loose)
        return std::nullopt;
    return ProblemFix{ReviewText::tr("Attach"), [&document, attached] { document.put(attached); }};
}

MaybeFix fixBranch(Document& document, const Connector& branch) {
    const QString answer =
        secondAnswer(document, exitsOf(document, branch.from.shape.value_or(QString()), branch.id));
    if (answer.isEmpty())
        return std::nullopt;
    return ProblemFix{ReviewText::tr("Label “%1”").arg(answer), [&document, id = branch.id, answer] {
                          setStyledLabel(document, {id, true}, shownText(answer, {}));
                      }};
}

MaybeFix fixRoute(Document& document, const Connector& blocked) {
    Connector freed = blocked;
    makeAutomatic(freed);
    freed.labels = blocked.labels;
    if (freed == blocked)
        return std::nullopt;
    return ProblemFix{ReviewText::tr("Free the Route"), [&document, freed] { document.put(freed); }};
}

MaybeFix fixOverflow(Document& document, const Shape& shape) {
    const QRectF grown = centredAt(shape.box.center(), sizeForLabel(shape));
    if (grown.size() == shape.box.size())
        return std::nullopt;
    return ProblemFix{ReviewText::tr("Grow to Fit"),
                      [&document, id = shape.id, grown] { resizeShape(document, id, grown); }};
}

Selection culpritsOf(const Problem& problem) {
    const QSet<QString> ids(problem.ids.begin(), problem.ids.end());
    if (problem.rule == Rule::ThroughShape)
        return Selection::ofConnector(problem.ids.first());
    return isAboutConnectors(problem.rule) ? Selection{.connectors = ids} : Selection{.shapes = ids};
}

/// The obvious fix for a problem, if there is one and its items still exist.
MaybeFix fixFor(Document& document, const Problem& problem) {
    const Shape* shape = document.shape(problem.ids.first());
    const Shape* lastShape = document.shape(problem.ids.last());
    const Connector* connector = document.connector(problem.ids.first());
    if (isAboutConnectors(problem.rule) ? !connector : !shape || !lastShape)
        return std::nullopt;
    switch (problem.rule) {
    case Rule::Overlap: return fixOverlap(document, *shape, *lastShape);
    case Rule::LooseEnd: return fixLooseEnd(document, *connector);
    case Rule::UnlabelledBranch: return fixBranch(document, *connector);
    case Rule::ThroughShape:
    case Rule::Detached:
    case Rule::Blocked: return fixRoute(document, *connector);
    case Rule::LabelOverflow: return fixOverflow(document, *shape);
    case Rule::Ambiguous:
    case Rule::DeadEnd:
    case Rule::Unreachable: break;
    }
    return std::nullopt;
}

constexpr qsizetype mostProblemsListed = 200;

QHash<QString, ConnectorGeometry> layoutsOf(const Workspace& workspace) {
    QHash<QString, ConnectorGeometry> layouts;
    for (const Connector& connector : workspace.document.page().connectors)
        if (const ConnectorGeometry* layout = workspace.route(connector.id))
            layouts.insert(connector.id, *layout);
    return layouts;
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
    connect(&workspace.layout, &LiveRoutes::updated, this, &ProblemsPanel::markStale);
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
    Workspace& workspace = canvas_.workspace();
    if (!stale_ || found_.valid() || workspace.document.isStepOpen())
        return;
    stale_ = false;
    workspace.document.guarded([&] {
        std::packaged_task<QList<Problem>()> search(
            [page = workspace.document.page(), layouts = layoutsOf(workspace)] {
                return findProblems(page, layouts);
            });
        std::future<QList<Problem>> found = search.get_future();
        checker_ = std::jthread([this, work = std::move(search)]() mutable {
            work();
            QMetaObject::invokeMethod(this, &ProblemsPanel::finishCheck);
        });
        found_ = std::move(found);
    });
}

/// The future rethrows what the search threw, so that running out of memory there becomes a message.
void ProblemsPanel::finishCheck() {
    canvas_.workspace().document.guarded([this] { list(std::exchange(found_, {}).get()); });
    check();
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
    document.endOpenStep();
    document.select(culpritsOf(problems_.at(row)));
    canvas_.revealSelection();
}

/// The fix is worked out anew, since the list may be a moment behind the page.
void ProblemsPanel::fix(const Problem& problem) {
    Document& document = canvas_.workspace().document;
    document.endOpenStep();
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
