#include "ui/panels/search_bar.h"

#include "ui/canvas/search_watch.h"
#include "ui/icons.h"
#include "ui/panels/search_caption.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

namespace elbowroom {

SearchBar::SearchBar(SearchWatch& watch)
    : watch_(watch),
      controls_(new QWidget),
      play_(iconButton(themedIcon("play"), tr("Play or pause"))),
      slider_(new QSlider(Qt::Horizontal)),
      position_(new QLabel),
      heading_(headingLabel({})),
      explanation_(new QLabel) {
    controls_->setLayout(makeControls());
    QToolButton* close = iconButton(themedIcon("close"), tr("Stop watching"));
    auto* top = new QHBoxLayout;
    top->addWidget(controls_, 1);
    top->addWidget(close);

    // Each step changes the text, which must not change the canvas's size.
    explanation_->setObjectName("search-explanation");
    explanation_->setWordWrap(true);
    explanation_->setAlignment(Qt::AlignTop);
    explanation_->setFixedHeight(2 * fontMetrics().lineSpacing());
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 4, 4);
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(heading_);
    column->addWidget(explanation_);
    column->addLayout(makeKey());

    connect(close, &QToolButton::clicked, watch.toggle(), &QAction::toggle);
    connect(watch.toggle(), &QAction::toggled, this, &QWidget::setVisible);
    connect(&watch, &SearchWatch::changed, this, &SearchBar::refresh);
    refresh();
    hide();
}

QLayout* SearchBar::makeControls() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(2);
    const auto addStep = [&](const char* icon, const QString& name, int direction, bool far) {
        QToolButton* button = iconButton(themedIcon(icon), name);
        button->setAutoRepeat(!far);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, direction, far] {
            watch_.seek(far ? watch_.playback().nextLandmark(watch_.frame(), direction)
                            : watch_.frame() + direction);
        });
    };
    addStep("skip-back", tr("Previous stage"), -1, true);
    addStep("step-back", tr("Step back"), -1, false);
    row->addWidget(play_);
    addStep("step-forward", tr("Step forward"), 1, false);
    addStep("skip-forward", tr("Next stage"), 1, true);
    row->addSpacing(6);
    row->addWidget(slider_, 1);
    row->addWidget(position_);
    position_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    slider_->setAccessibleName(tr("Step of the search"));
    connect(play_, &QToolButton::clicked, this, [this] { watch_.setPlaying(!watch_.isPlaying()); });
    connect(slider_, &QSlider::valueChanged, &watch_, &SearchWatch::seek);
    return row;
}

QLayout* SearchBar::makeKey() {
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    for (int index = 0; index <= int(SearchMark::Place); ++index) {
        const auto [sample, name] = key_.emplaceBack(new QLabel, new QLabel);
        const QIcon icon = paintedIcon([index](QPainter& painter, const QRectF& box, const QColor&) {
            paintSearchMark(painter, SearchMark(index), box);
        });
        sample->setPixmap(icon.pixmap(QSize(18, 18), devicePixelRatioF()));
        name->setContentsMargins(0, 0, 10, 0);
        name->setMinimumWidth(1);
        row->addWidget(sample);
        row->addWidget(name);
    }
    row->addStrut(std::max(18, fontMetrics().height()));
    row->addStretch();
    return row;
}

void SearchBar::refresh() {
    const SearchPlayback& playback = watch_.playback();
    const std::optional<SearchPlayback::Moment> moment = watch_.moment();
    const QSignalBlocker blocker(slider_);
    controls_->setEnabled(moment.has_value());
    slider_->setRange(0, std::max(0, playback.frameCount() - 1));
    slider_->setValue(watch_.frame());
    play_->setIcon(themedIcon(watch_.isPlaying() ? "pause" : "play"));

    const auto position = [&](int frame) { return tr("%L1 of %L2").arg(frame).arg(slider_->maximum()); };
    position_->setText(position(watch_.frame()));
    position_->setFixedWidth(fontMetrics().horizontalAdvance(position(slider_->maximum())) + 12);
    const QString heading = moment ? headingOf(playback, *moment) : watch_.toggle()->text();
    heading_->setText(playback.isComplete() ? heading : tr("%1 (too long to record in full)").arg(heading));
    explanation_->setText(moment ? explanationOf(*moment)
                                 : tr("Select a connector to see how it finds its way."));
    refreshKey(moment);
}

void SearchBar::refreshKey(const std::optional<SearchPlayback::Moment>& moment) {
    const auto* search = moment ? std::get_if<SearchMoment>(&*moment) : nullptr;
    const std::array names{tr("Frontier: %L1").arg(search ? search->countOpen() : 0),
                           tr("Closed: %L1").arg(search ? search->step : 0),
                           tr("Current"),
                           tr("Best path so far"),
                           tr("Search window"),
                           tr("Before"),
                           tr("After"),
                           tr("Where it changed")};
    for (qsizetype index = 0; index < key_.size(); ++index) {
        const bool shown = moment && (SearchMark(index) < SearchMark::Before) == (search != nullptr);
        key_[index].second->setText(names.at(index));
        key_[index].first->setVisible(shown);
        key_[index].second->setVisible(shown);
    }
}

} // namespace elbowroom
