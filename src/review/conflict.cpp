#include "review/conflict.h"

#include "io/formats/file_error.h"

namespace elbowroom {

void ConflictLog::enterPage(const QString& key, qsizetype index, const Versions<Page>* pages) {
    pageKey_ = key;
    pageIndex_ = index;
    pages_ = pages;
}

QString ConflictLog::keyOf(const Conflict& conflict) const {
    return QStringList{pageKey_, subjectName(conflict.subject), conflict.id, conflict.topic}.join(u'\n');
}

bool ConflictLog::hasSettled(DiagramPart subject, const QString& id) const {
    return std::ranges::count(conflicts_, keyOf({subject, id}), &Conflict::key) > 0;
}

Party ConflictLog::settle(Conflict conflict) {
    conflict.key = keyOf(conflict);
    conflict.kept = choices_.value(conflict.key, conflict.kept);
    conflict.page = pageIndex_;
    if (pages_)
        conflict.pages = *pages_;
    return conflicts_.emplaceBack(std::move(conflict)).kept;
}

Party ConflictLog::settleRemoval(Conflict conflict, Party remover) {
    const bool byUs = remover == Party::Ours;
    if (conflict.what.isEmpty())
        conflict.what = byUs ? ReviewText::tr("we removed it and they changed it; kept theirs")
                             : ReviewText::tr("they removed it and we changed it; kept ours");
    (byUs ? conflict.ours : conflict.theirs) = ReviewText::tr("Remove it");
    (byUs ? conflict.theirs : conflict.ours) = ReviewText::tr("Keep it");
    conflict.kept = byUs ? Party::Theirs : Party::Ours;
    return settle(std::move(conflict));
}

Conflict valueConflict(Conflict about, const QByteArray& ours, const QByteArray& theirs) {
    about.ours = shownValue(ours);
    about.theirs = shownValue(theirs);
    about.what =
        ReviewText::tr("both sides changed it; kept our %1, not their %2").arg(about.ours, about.theirs);
    return about;
}

QString conflictText(const Conflict& conflict) {
    QStringList parts;
    if (conflict.subject != DiagramPart::Diagram)
        parts.append(ReviewText::tr("page %1").arg(conflict.page + 1));
    if (conflict.subject == DiagramPart::Shape)
        parts.append(ReviewText::tr("shape %1").arg(quoted(conflict.id)));
    if (conflict.subject == DiagramPart::Connector)
        parts.append(ReviewText::tr("connector %1").arg(quoted(conflict.id)));
    if (!conflict.topic.isEmpty())
        parts.append(quoted(conflict.topic));
    return (parts << conflict.what).join(": ");
}

} // namespace elbowroom
