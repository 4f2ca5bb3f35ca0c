#include "ui/panels/panels.h"
#include "ui/widgets/throttle.h"

#include <QGridLayout>
#include <QScrollBar>

#include <array>

namespace elbowroom {

namespace {

/// The view's own scroll bars span the whole coordinate range, where the page would be lost.
class ScrolledView : public QWidget {
public:
    explicit ScrolledView(PageView& view) : view_(view) {
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setSpacing(0);
        grid->addWidget(&view, 0, 0);
        grid->addWidget(bars_[0], 1, 0);
        grid->addWidget(bars_[1], 0, 1);
        bars_[0]->setAccessibleName(PageView::tr("Scroll sideways"));
        bars_[1]->setAccessibleName(PageView::tr("Scroll up and down"));
        for (QScrollBar* bar : bars_) {
            bar->setSingleStep(40);
            connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) {
                const double now =
                    extentOf(view_.visibleArea(), bar->orientation()).start * view_.workspace().zoom;
                view_.panBy(onAxis(bar->orientation(), value - now));
            });
            connect(bar, &QScrollBar::sliderReleased, &measuring_, &Throttle::request);
        }
        connect(&view, &PageView::viewChanged, this, &ScrolledView::follow);
        connect(&view.workspace().document, &Document::edited, &measuring_, &Throttle::request);
        connect(&view.workspace().document, &Document::pageReplaced, this, &ScrolledView::measure);
        measure();
    }

private:
    void measure() {
        content_ = view_.workspace().pageBounds();
        follow();
    }

    /// The range is in pixels, and leaves half a view of room round the page.
    void follow() {
        const double zoom = view_.workspace().zoom;
        for (QScrollBar* bar : bars_) {
            if (bar->isSliderDown())
                continue;
            const Extent shown = extentOf(view_.visibleArea(), bar->orientation());
            const Extent page = extentOf(content_, bar->orientation());
            const QSignalBlocker blocker(bar);
            bar->setRange(qRound(zoom * std::min(shown.start, page.start - shown.length() / 2)),
                          qRound(zoom * std::max(shown.start, page.end - shown.length() / 2)));
            bar->setPageStep(qRound(zoom * shown.length()));
            bar->setValue(qRound(zoom * shown.start));
        }
    }

    PageView& view_;
    std::array<QScrollBar*, 2> bars_{new QScrollBar(Qt::Horizontal), new QScrollBar(Qt::Vertical)};
    QRectF content_;
    Throttle measuring_{100, [this] { measure(); }};
};

} // namespace

QWidget* withScrollBars(PageView& view) {
    return new ScrolledView(view);
}

} // namespace elbowroom
