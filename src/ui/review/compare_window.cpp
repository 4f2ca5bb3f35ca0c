#include "ui/review/compare_window.h"

#include "base/polyline.h"
#include "ui/canvas/page_scene.h"
#include "ui/canvas/page_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <QSplitter>
#include <QTextDocument>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <array>
#include <utility>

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

/// A page that can only be looked at, so that any drag pans.
class CompareWindow::View : public PageView {
public:
    explicit View(Workspace& shown) : PageView(shown, nullptr) {
        setScene(new PageScene(shown, this));
        setGridVisible(false);
        viewport()->setCursor(Qt::OpenHandCursor);
    }

    /// Rings the area and brings it into sight, large enough to read. A null area shows the whole page.
    void pointOut(const QRectF& area) {
        constexpr double readableZoom = 0.6;
        ringed_ = area;
        if (area.isNull()) {
            fit();
        } else if (workspace().zoom < readableZoom) {
            setZoom(readableZoom);
            centreOn(area.center());
        }
        reveal(area);
        viewport()->update();
    }

protected:
    void drawForeground(QPainter* painter, const QRectF& /*area*/) override {
        if (ringed_.isNull())
            return;
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(palette().highlight(), workspace().pixels(2)));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(grownBy(ringed_, 14), 8, 8);
    }
    void mousePressEvent(QMouseEvent* event) override { grabbed_ = event->position(); }
    void mouseMoveEvent(QMouseEvent* event) override {
        if (event->buttons() != Qt::NoButton)
            panBy(std::exchange(grabbed_, event->position()) - event->position());
    }
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { fit(); }

private:
    QPointF grabbed_;
    QRectF ringed_;
};

CompareWindow::CompareWindow(const QString& title, const Comparison& comparison, QWidget* parent)
    : QDialog(parent), changes_(new QTreeWidget), view_(new View(workspace_)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    view_->setAccessibleName(tr("Picture of the changes"));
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
    connect(changes_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        if (!row)
            return;
        workspace_.document.showPage(row->data(0, pageRole).toInt());
        view_->pointOut(row->data(0, areaRole).toRectF());
    });
}

/// The view uses the workspace until its last moment, but Qt would delete it later.
CompareWindow::~CompareWindow() {
    delete changes_;
    delete view_;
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
    workspace_.document.reset(comparison.diagram());
}

} // namespace elbowroom
