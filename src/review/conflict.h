#pragma once

#include "review/review_text.h"

namespace elbowroom {

/// One thing as the common ancestor and the two sides have it.
template <class Thing>
struct Versions {
    Thing base;
    Thing ours;
    Thing theirs;

    template <class Function>
    [[nodiscard]] auto map(const Function& function) const {
        return Versions<std::decay_t<std::invoke_result_t<Function, const Thing&>>>{
            std::invoke(function, base), std::invoke(function, ours), std::invoke(function, theirs)};
    }
};

enum class Party { Ours, Theirs };

/// Something that the two sides disagree on, and how it was settled.
struct Conflict {
    DiagramPart subject = DiagramPart::Shape;
    QString id;    ///< Of a shape or connector.
    QString topic; ///< The value in question, such as "style.fill". Empty for the subject as a whole.
    QString what;  ///< What happened, and how it is settled unless somebody chooses.
    QString ours;  ///< What each side wants, in a few words. Both are empty if there is nothing to choose.
    QString theirs;
    Party kept = Party::Ours;
    QString key;          ///< The same in every merge of the same three diagrams.
    qsizetype page = 0;   ///< Its index in the merged diagram.
    Versions<Page> pages; ///< The page in each version, with the ids that the merge gives.
};

/// Who wins, by the keys of conflicts.
using Resolutions = QHash<QString, Party>;

/// Settles the conflicts of one merge and lists them.
class ConflictLog {
public:
    explicit ConflictLog(Resolutions choices) : choices_(std::move(choices)) {}

    /// The conflicts that follow are on this page. `pages` must last until the next call.
    void enterPage(const QString& key, qsizetype index, const Versions<Page>* pages);
    /// The side that was chosen for this conflict, or else its `kept`.
    Party settle(Conflict conflict);
    /// The same where one side removed what the other changed, in which the change wins by default.
    Party settleRemoval(Conflict conflict, Party remover);

    /// Whether there was a conflict about this item of the present page as a whole.
    [[nodiscard]] bool hasSettled(DiagramPart subject, const QString& id) const;
    [[nodiscard]] const QList<Conflict>& conflicts() const { return conflicts_; }

private:
    [[nodiscard]] QString keyOf(const Conflict& conflict) const;

    Resolutions choices_;
    QString pageKey_;
    qsizetype pageIndex_ = 0;
    const Versions<Page>* pages_ = nullptr;
    QList<Conflict> conflicts_;
};

/// A conflict between two values, given as JSON, in which ours wins by default.
Conflict valueConflict(Conflict about, const QByteArray& ours, const QByteArray& theirs);

/// One line that names the page and the id.
QString conflictText(const Conflict& conflict);

} // namespace elbowroom
