#include "ui/panels/search_bar.h"

#include "ui/canvas/search_watch.h"
#include "ui/icons.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QSlider>

namespace elbowroom {

namespace {

struct SearchCaption {
    Q_DECLARE_TR_FUNCTIONS(SearchCaption)

public:
    using Reason = routing::Revision::Reason;

    static QString nameOf(const routing::SearchRun& run) {
        const std::array spaces{tr("Sparse search"), tr("Grid search"), tr("Direct search")};
        if (run.space == routing::SearchRun::Space::Detour)
            return tr("Search for a detour");
        const std::array strategies{tr("A*"), tr("Dijkstra"), tr("Greedy best-first")};
        return tr("%1, %2").arg(spaces.at(std::size_t(run.space)), strategies.at(std::size_t(run.strategy)));
    }

    static QString stageOf(Reason reason) {
        switch (reason) {
        case Reason::Found:
        case Reason::Unsearched: return tr("Raw path");
        case Reason::SawPast:
        case Reason::KeptCorner: return tr("Floyd smoothing");
        case Reason::Shortened:
        case Reason::Centred:
        case Reason::Detoured:
        case Reason::Spread: return tr("Placing");
        default: return tr("Straightening");
        }
    }

    static QString ruleOf(routing::Strategy strategy) {
        switch (strategy) {
        case routing::Strategy::AStar:
            return tr("Expands the open node with the least f = g + h = %1 + %2 = %3.");
        case routing::Strategy::Dijkstra:
            return tr(
                "Expands the open node with the least g, which is %1. No estimate is made: h = %2, f = %3.");
        case routing::Strategy::Greedy:
            return tr("Expands the open node with the least h, which is %2. Its g of %1 is ignored: f = %3.");
        }
        return {};
    }

    static QString explain(const SearchMoment& moment) {
        const auto rounded = [](double cost) { return QLocale().toString(cost, 'f', 0); };
        const routing::SearchNode* node = moment.current();
        if (moment.run->space == routing::SearchRun::Space::Detour)
            return tr("This way meets other connectors, so the window is swept again with a price on each "
                      "crossing. These places are reached for up to %1.")
                .arg(rounded(node ? node->g : 0));
        if (!node && moment.run->bounded)
            return tr(
                "A way is known. This search tries a wider window, in case a cheaper one lies outside.");
        if (!node)
            return tr(
                "The start is put on the frontier. g is the cost so far, and h an estimate of the rest.");
        if (!moment.isLast())
            return ruleOf(moment.run->strategy).arg(rounded(node->g), rounded(node->h), rounded(node->f));
        if (moment.run->found)
            return tr("The goal has the least f, so the search ends. This way costs %1.")
                .arg(rounded(node->g));
        if (moment.countOpen() > 0)
            return tr("The search stops here: it has grown too large.");
        return moment.run->bounded ? tr("The frontier is empty, so no way is cheaper than the one known.")
                                   : tr("The frontier is empty, so this window holds no way.");
    }

    static QString explain(Reason reason) {
        switch (reason) {
        case Reason::Found: return tr("The path as the search found it.");
        case Reason::Unsearched:
            return tr("This connector needs no search: its line is straight, or was drawn by hand.");
        case Reason::DroppedPoint: return tr("Drops a point, because it lies in line with its neighbours.");
        case Reason::FlippedCorner:
            return tr(
                "Flips a corner across its rectangle, because the other side is clear and has fewer bends.");
        case Reason::CutU: return tr("Cuts off a U, because the short cut across it is clear.");
        case Reason::SawPast: return tr("From here a later point is in sight, so those between are dropped.");
        case Reason::KeptCorner:
            return tr("From here shapes hide all points but the next, so that one stays.");
        case Reason::Tautened:
            return tr("Pulls the path taut, so that it bends only at the corners of keep-out zones.");
        case Reason::FreedEnds:
            return tr(
                "Carries free ends to their shapes' centres, so that a flip can take them to another side.");
        case Reason::MovedStep:
            return tr(
                "Moves a step: into an end that can slide, or next to a fork where it can share a trunk.");
        case Reason::Shortened:
            return tr("Takes a cheaper way that the sparse search finds between the lines of the grid.");
        case Reason::FittedEnds: return tr("Puts the ends back on their shapes.");
        case Reason::Centred:
            return tr(
                "Centres each step in its channel and sets each U clear, so that no line hugs a shape.");
        case Reason::Detoured:
            return tr("Takes a detour, because it crosses or crowds other connectors less.");
        case Reason::Spread:
            return tr(
                "Joins trunks, parts the route from its neighbours and carries its ends to the outlines.");
        }
        return {};
    }
};

QString headingOf(const SearchPlayback& playback, const SearchPlayback::Moment& moment) {
    const auto* search = std::get_if<SearchMoment>(&moment);
    if (!search)
        return SearchCaption::stageOf(std::get<RevisionMoment>(moment).revision->reason);
    const QString name = SearchCaption::nameOf(*search->run);
    return playback.runCount() == 1
               ? name
               : SearchCaption::tr("%1, run %2 of %3").arg(name).arg(search->number).arg(playback.runCount());
}

QString explanationOf(const SearchPlayback::Moment& moment) {
    const auto* search = std::get_if<SearchMoment>(&moment);
    return search ? SearchCaption::explain(*search)
                  : SearchCaption::explain(std::get<RevisionMoment>(moment).revision->reason);
}

} // namespace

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
                                 : tr("No connector is selected. Select one to see how it finds its way."));
    refreshKey(moment);
}

void SearchBar::refreshKey(const std::optional<SearchPlayback::Moment>& moment) {
    const auto* search = moment ? std::get_if<SearchMoment>(&*moment) : nullptr;
    const std::array names{tr("Frontier: %L1").arg(search ? search->countOpen() : 0),
                           tr("Closed: %L1").arg(search ? search->countClosed() : 0),
                           tr("Current"),
                           tr("Best path so far"),
                           tr("Search window"),
                           tr("Before"),
                           tr("Raw"),
                           tr("Straightened"),
                           tr("Final"),
                           tr("Where it changed")};
    for (qsizetype index = 0; index < key_.size(); ++index) {
        const bool shown = moment && (SearchMark(index) < SearchMark::Before) == (search != nullptr);
        key_[index].second->setText(names.at(index));
        key_[index].first->setVisible(shown);
        key_[index].second->setVisible(shown);
    }
}

} // namespace elbowroom
