#include "ui/canvas/search_watch.h"

#include "base/polyline.h"
#include "render/overlay_painter.h"
#include "render/paint_style.h"
#include "ui/icons.h"

#include <QAction>
#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace elbowroom {
namespace {

constexpr double markReach = 8;
constexpr int searchPlayMs = 8000; ///< However many steps it has, or less if they are few.
constexpr int quickestFrameMs = 40;
constexpr int slowestStepMs = 500;

} // namespace

SearchWatch::SearchWatch(Workspace& workspace)
    : workspace_(workspace), toggle_(new QAction(themedIcon("watch"), tr("Watch the Search"), this)) {
    toggle_->setObjectName("watch");
    toggle_->setCheckable(true);
    toggle_->setShortcut(Qt::CTRL | Qt::Key_5);
    toggle_->setStatusTip(tr("Step through the search and the straightening of the selected connector"));
    connect(toggle_, &QAction::toggled, this, &SearchWatch::changeSubject);
    connect(&workspace.layout, &LiveRoutes::updated, this, &SearchWatch::followRecording);
    connect(&workspace.layout, &LiveRoutes::restarted, this, &SearchWatch::changeSubject);
    connect(&timer_, &QTimer::timeout, this, &SearchWatch::advance);
}

void SearchWatch::changeSubject() {
    if (playback_.frameCount() == 0)
        return;
    playback_ = {};
    seek(0);
}

/// The end of a search stays its end, so that one can watch it change while dragging a shape.
void SearchWatch::followRecording() {
    const auto recording = toggle_->isChecked() ? workspace_.layout.recording() : nullptr;
    if (playback_.shows(recording.get()))
        return;
    const std::optional<SearchPlayback::Moment> before = moment();
    const auto* search = before ? std::get_if<SearchMoment>(&*before) : nullptr;
    const bool atEnd = before && !search;
    const bool atEndOfSearch = search && search->isLast();
    playback_ = SearchPlayback(recording);
    seek(atEnd ? playback_.frameCount() : (atEndOfSearch ? playback_.nextLandmark(0, 1) : frame_));
}

std::optional<SearchPlayback::Moment> SearchWatch::moment() const {
    return playback_.frameCount() > 0 ? std::optional(playback_.at(frame_)) : std::nullopt;
}

void SearchWatch::seek(int frame) {
    frame_ = std::clamp(frame, 0, std::max(0, playback_.frameCount() - 1));
    timer_.stop();
    emit changed();
}

void SearchWatch::setPlaying(bool playing) {
    if (!playing || playback_.frameCount() < 2)
        return seek(frame_);
    if (frame_ + 1 == playback_.frameCount())
        frame_ = 0;
    schedule();
    emit changed();
}

void SearchWatch::advance() {
    int stride = 1;
    const SearchPlayback::Moment now = playback_.at(frame_);
    if (const auto* search = std::get_if<SearchMoment>(&now))
        stride += static_cast<int>(search->run->taken.size()) / (searchPlayMs / quickestFrameMs);
    frame_ = std::min(frame_ + stride, playback_.nextLandmark(frame_, 1));
    schedule();
    emit changed();
}

/// It lingers wherever there is something new to read.
void SearchWatch::schedule() {
    constexpr int readingMs = 1500;
    constexpr int droppingMs = 120;
    const SearchPlayback::Moment now = playback_.at(frame_);
    const auto* search = std::get_if<SearchMoment>(&now);
    if (frame_ + 1 == playback_.frameCount())
        timer_.stop();
    else if (search && !search->isLast())
        timer_.start(std::clamp(searchPlayMs / static_cast<int>(search->run->taken.size()), quickestFrameMs,
                                slowestStepMs));
    else
        timer_.start(playback_.isLandmark(frame_) ? readingMs : droppingMs);
}

void SearchWatch::paintVeil(QPainter& painter, const QRectF& area) const {
    const Colour paper = workspace_.document.page().background.value_or(paperColour);
    if (playback_.frameCount() > 0)
        painter.fillRect(area, toQColor(paper.none ? paperColour : paper, 0.6));
}

void SearchWatch::paint(QPainter& painter, const QRectF& area) const {
    if (const std::optional<SearchPlayback::Moment> now = moment())
        paintMoment(painter, *now, grownBy(area, workspace_.pixels(markReach)));
}

QString SearchWatch::tipAt(QPointF point) const {
    const std::optional<SearchPlayback::Moment> now = moment();
    const auto* search = now ? std::get_if<SearchMoment>(&*now) : nullptr;
    if (!search)
        return {};
    const auto rounded = [](double cost) { return QLocale().toString(cost, 'f', 0); };
    QStringList lines;
    for (const std::size_t index : search->nodesNear(point, workspace_.pixels(markReach))) {
        const routing::SearchNode& node = search->run->nodes[index];
        const QString line = search->stateOf(index) == SearchMoment::State::Open
                                 ? tr("Open: g = %1, h = %2, f = %3")
                                 : tr("Closed: g = %1, h = %2, f = %3");
        lines.append(line.arg(rounded(node.g), rounded(node.h), rounded(node.f)));
    }
    lines.removeDuplicates();
    return lines.join(u'\n');
}

} // namespace elbowroom
