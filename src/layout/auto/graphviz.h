#pragma once

#include "layout/auto/layout_graph.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

#include <functional>

class QProcess;

namespace elbowroom {

/// Runs `dot` as a child process: its library is not safe on threads and cannot be interrupted.
/// Only sizes and links are sent, never the user's text.
class Graphviz {
    Q_DECLARE_TR_FUNCTIONS(Graphviz)

public:
    /// The time limit is for all calls together. `carryOn` is asked every few milliseconds.
    Graphviz(QString program, std::chrono::milliseconds timeLimit, std::function<bool()> carryOn);

    /// One answer for each graph, or none if it was cancelled or there is a problem().
    std::optional<QList<Centres>> place(const QList<LayoutGraph>& graphs);

    [[nodiscard]] bool wasCancelled() const { return cancelled_; }
    [[nodiscard]] const QString& problem() const { return problem_; }

private:
    std::optional<QByteArray> run(const QByteArray& input);
    bool waitFor(QProcess& process);

    QString program_;
    std::chrono::milliseconds timeLimit_;
    QDeadlineTimer deadline_;
    std::function<bool()> carryOn_;
    bool cancelled_ = false;
    QString problem_;
};

} // namespace elbowroom
