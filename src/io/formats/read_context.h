#pragma once

#include "base/task.h"
#include "io/formats/file_error.h"

#include <QMap>
#include <QStringList>

namespace elbowroom {

/// Each throws FileError if its argument is past the limit.
void checkSize(qint64 bytes);
void checkDepth(qsizetype depth, qint64 line = 0);

/// An item for a message: by the label that the user sees, if it has one, and then by its id.
QString quotedItem(const QString& label, const QString& id);

/// What the readers of all formats share during one load: limits, warnings and progress.
class ReadContext {
public:
    explicit ReadContext(Task task = {}) : task_(std::move(task)) {}

    /// These throw FileError once a limit is passed. Call them before taking the memory.
    void countPage();
    void countItems(qsizetype count = 1);
    void countDetails(qsizetype count = 1);
    void countInflated(qsizetype bytes);

    /// Cheap enough to call for every item. Throws Cancelled if the user asks to stop.
    void advance(double share);

    void warn(const QString& warning);
    /// Notes one more case of something that an import could not keep exactly.
    void approximate(const QString& what) { ++approximations_[what]; }

    [[nodiscard]] QStringList warnings() const;
    [[nodiscard]] QString summary() const;

private:
    Task task_;
    double share_ = 0;
    quint64 advances_ = 0;
    qsizetype pages_ = 0;
    qsizetype items_ = 0;
    qsizetype details_ = 0;
    qsizetype inflated_ = 0;
    QStringList warnings_;
    qsizetype unlistedWarnings_ = 0;
    QMap<QString, qsizetype> approximations_;
};

} // namespace elbowroom
