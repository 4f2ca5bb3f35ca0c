#pragma once

#include "render/overlay_painter.h"

#include <QWidget>

class QLabel;
class QLayout;
class QSlider;
class QToolButton;

namespace elbowroom {

class SearchWatch;

/// The controls, the caption and the key for watching a search. It shows while that is on.
class SearchBar : public QWidget {
    Q_OBJECT
public:
    explicit SearchBar(SearchWatch& watch);

private:
    QLayout* makeControls();
    QLayout* makeKey();
    void refresh();
    void refreshKey(const std::optional<SearchPlayback::Moment>& moment);

    SearchWatch& watch_;
    QWidget* controls_;
    QToolButton* play_;
    QSlider* slider_;
    QLabel* position_;
    QLabel* heading_;
    QLabel* explanation_;
    QList<std::pair<QLabel*, QLabel*>> key_; ///< A sample and a name, by SearchMark.
};

} // namespace elbowroom
