#include "editor/edits/pages.h"
#include "ui/icons.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QTabBar>

namespace elbowroom {

namespace {

/// QTabBar keeps room for its scroll buttons even with one short tab.
class SnugTabBar : public QTabBar {
public:
    [[nodiscard]] QSize minimumSizeHint() const override {
        return QTabBar::minimumSizeHint().boundedTo(sizeHint());
    }
};

class PageTabs : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(elbowroom::PageTabs)
public:
    explicit PageTabs(Commands& commands) : document_(commands.document()), tabs_(new SnugTabBar) {
        tabs_->setAccessibleName(tr("Pages"));
        tabs_->setMovable(true);
        tabs_->setExpanding(false);
        tabs_->setDrawBase(false);
        tabs_->setContextMenuPolicy(Qt::CustomContextMenu);
        tabs_->installEventFilter(this);
        QToolButton* add = iconButton(themedIcon("add"), tr("Add Page"));
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(4, 0, 4, 0);
        row->setSpacing(2);
        row->addWidget(tabs_);
        row->addWidget(add);
        row->addStretch();

        connect(add, &QToolButton::clicked, commands.action("add-page"), &QAction::trigger);
        connect(tabs_, &QTabBar::currentChanged, this,
                [this](int tab) { document_.showPage(tabs_->tabData(tab).toInt()); });
        connect(tabs_, &QTabBar::tabBarDoubleClicked, commands.action("rename-page"), &QAction::trigger);
        auto* menu = new QMenu(this);
        menu->addActions(
            commands.actions({"rename-page", "duplicate-page", "delete-page", nullptr, "add-page"}));
        connect(tabs_, &QWidget::customContextMenuRequested, this, [this, menu](QPoint at) {
            tabs_->setCurrentIndex(tabs_->tabAt(at));
            menu->popup(tabs_->mapToGlobal(at));
        });
        connect(&document_, &Document::pageReplaced, this, &PageTabs::showPages);
        showPages();
    }

protected:
    /// A drag past several tabs is one undo step.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonRelease)
            QMetaObject::invokeMethod(this, &PageTabs::keepOrder, Qt::QueuedConnection);
        return QWidget::eventFilter(watched, event);
    }

private:
    /// Tabs are changed in place, because one may be under the pointer in the middle of a press.
    void showPages() {
        const QSignalBlocker blocker(tabs_);
        const QList<Page>& pages = document_.diagram().pages;
        while (tabs_->count() > pages.size())
            tabs_->removeTab(tabs_->count() - 1);
        for (int index = 0; index < pages.size(); ++index) {
            const QString name = pages[index].name.simplified();
            const QString text =
                fontMetrics()
                    .elidedText(name.isEmpty() ? tr("Page %1").arg(index + 1) : name, Qt::ElideRight, 220)
                    .replace(u'&', QStringLiteral("&&"));
            if (index == tabs_->count())
                tabs_->addTab(text);
            else if (tabs_->tabText(index) != text)
                tabs_->setTabText(index, text);
            tabs_->setTabData(index, index);
        }
        tabs_->setCurrentIndex(document_.pageIndex());
    }

    void keepOrder() {
        if (tabs_->currentIndex() == document_.pageIndex())
            return;
        document_.edit(tr("Move Page"), [this] { movePage(document_, tabs_->currentIndex()); });
        showPages();
    }

    Document& document_;
    QTabBar* tabs_;
};

} // namespace

QWidget* newPageTabs(Commands& commands) {
    return new PageTabs(commands);
}

} // namespace elbowroom
