#include "io/formats/read_context.h"

#include "model/limits.h"
#include "model/wording.h"

#include <algorithm>

namespace elbowroom {

void checkSize(qint64 bytes) {
    if (bytes > limits::bytes)
        throw FileError(
            FileText::tr("the content is over the limit of %1 MB").arg(limits::bytes / 1'000'000));
}

void checkDepth(qsizetype depth, qint64 line) {
    if (depth > limits::depth)
        throw FileError(FileText::tr("nesting is over the limit of %1 levels").arg(limits::depth), line);
}

QString quotedItem(const QString& label, const QString& id) {
    return label.isEmpty() || label == id ? quoted(id)
                                          : FileText::tr("%1 (id %2)").arg(quoted(label), quoted(id));
}

void ReadContext::countPage() {
    if (++pages_ > limits::pages)
        throw FileError(FileText::tr("the diagram is over the limit of %1 pages").arg(limits::pages));
}

void ReadContext::countItems(qsizetype count) {
    items_ += count;
    if (items_ > limits::items)
        throw FileError(
            FileText::tr("the diagram is over the limit of %1 shapes and connectors").arg(limits::items));
}

void ReadContext::countDetails(qsizetype count) {
    details_ += count;
    if (details_ > limits::details)
        throw FileError(
            FileText::tr("the diagram is over the limit of %1 waypoints, labels and other details")
                .arg(limits::details));
}

void ReadContext::countInflated(qsizetype bytes) {
    checkSize(inflated_ += bytes);
}

void ReadContext::advance(double share) {
    constexpr int callsPerReport = 256;
    share_ = std::clamp(share, share_, 1.0);
    if (advances_++ % callsPerReport == 0)
        task_.advance(share_);
}

void ReadContext::warn(const QString& warning) {
    if (warnings_.size() < limits::items)
        warnings_.append(warning);
    else
        ++unlistedWarnings_;
}

QStringList ReadContext::warnings() const {
    if (unlistedWarnings_ == 0)
        return warnings_;
    return warnings_ + QStringList{FileText::tr("%1 more faults were repaired").arg(unlistedWarnings_)};
}

QString ReadContext::summary() const {
    QStringList parts;
    for (const auto& [what, count] : approximations_.asKeyValueRange())
        parts.append(FileText::tr("%1 (%2)").arg(what, QString::number(count)));
    return parts.isEmpty() ? QString() : FileText::tr("Approximated: %1.").arg(wording::clauses(parts));
}

} // namespace elbowroom
