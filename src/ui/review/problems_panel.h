#pragma once

#include "review/problems.h"
#include "ui/widgets/throttle.h"

#include <QWidget>

#include <future>
#include <thread>

class QLabel;
class QTreeWidget;

namespace elbowroom {

class Canvas;

/// Lists the problems on the current page, and offers their fixes. It does nothing while it is hidden.
class ProblemsPanel : public QWidget {
    Q_OBJECT
public:
    explicit ProblemsPanel(Canvas& canvas);

    [[nodiscard]] QSize sizeHint() const override { return {400, 5 * (fontMetrics().height() + 14)}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void markStale();
    void check();
    void finishCheck();
    void list(const QList<Problem>& problems);
    void addRow(const Problem& problem);
    void select(int row);
    void fix(const Problem& problem);

    Canvas& canvas_;
    QLabel* summary_;
    QTreeWidget* rows_;
    QList<Problem> problems_;
    Throttle throttle_;
    bool stale_ = true;                 ///< The page has changed since the last check began.
    std::future<QList<Problem>> found_; ///< Valid while a check runs.
    std::jthread checker_;              ///< Measuring every label of a large page would stall the canvas.
};

} // namespace elbowroom
