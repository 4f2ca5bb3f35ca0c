#include "io/formats/ids.h"
#include "io/formats/sheet/csv.h"
#include "io/formats/sheet/sheet.h"
#include "model/end_labels.h"
#include "model/lanes.h"
#include "model/matching.h"
#include "model/names.h"
#include "model/visibility.h"

namespace elbowroom {
namespace {

/// The columns of a process for the shapes of one page.
class ProcessTable {
public:
    explicit ProcessTable(const Page& page) : page_(shownPage(page)), shapes_(byId(page_.shapes)) {
        QSet<QString> linked;
        for (const Connector& connector : std::as_const(page_.connectors)) {
            if (const Connector link = pointingForward(connector); link.from.shape && link.to.shape) {
                outgoing_[*link.from.shape].append(link);
                linked << *link.from.shape << *link.to.shape;
            }
        }
        IdPool pool;
        for (const Shape& shape : std::as_const(page_.shapes)) {
            if (isPhase(shape))
                phases_.append(&shape);
            if (shape.kind == Kind::Container && !linked.contains(shape.id))
                continue;
            steps_.append(&shape);
            const QString id =
                QString(shape.id).remove(QChar(0)).simplified().replace(u',', u'_').replace(u';', u'_');
            ids_.insert(shape.id, pool.take(id.isEmpty() ? "step" : id));
            dataNames_ += shape.extras->data.keys();
        }
        dataNames_.sort();
        dataNames_.removeDuplicates();
    }

    [[nodiscard]] QList<QStringList> rows() const {
        QList<QStringList> all{QStringList{"ID", "Step", "Next", "Connector label", "Type", "Lane", "Phase"} +
                               dataNames_};
        for (const Shape* step : steps_) {
            QStringList nexts;
            QStringList labels;
            for (const Connector& link : outgoing_.value(step->id)) {
                const PlacedTexts texts(link);
                nexts.append(ids_[*link.to.shape]);
                labels.append(QStringList{texts.start, texts.middle, texts.end}.join(u'\n').trimmed());
            }
            const bool listed = labels.size() > 1 && !labels.join(QString()).isEmpty();
            QStringList& row = all.emplaceBack(QStringList{
                ids_[step->id], step->label, csvRow(nexts, ','),
                listed ? csvRow(labels, ',') : labels.value(0),
                QString::fromLatin1(QByteArrayView(nameOf(step->kind))), laneOf(*step), phaseOf(*step)});
            for (const QString& name : dataNames_)
                row.append(step->extras->data.value(name));
        }
        return all;
    }

private:
    [[nodiscard]] QString laneOf(const Shape& shape) const {
        const Shape* parent = shape.parent ? shapes_.value(*shape.parent) : nullptr;
        return !parent ? QString() : isLane(*parent) ? parent->label : laneOf(*parent);
    }

    [[nodiscard]] QString phaseOf(const Shape& step) const {
        const auto phase = std::ranges::find_if(
            phases_, [&](const Shape* one) { return one->box.contains(step.box.center()); });
        return phase == phases_.end() ? QString() : (*phase)->label;
    }

    const Page page_;
    QHash<QString, const Shape*> shapes_;
    QList<const Shape*> steps_;
    QList<const Shape*> phases_;
    QHash<QString, QString> ids_; ///< By the shape's own, which a cell may not hold.
    QHash<QString, QList<Connector>> outgoing_;
    QStringList dataNames_;
};

} // namespace

QByteArray writeSheet(const Page& page, char delimiter) {
    QString text(QChar::ByteOrderMark); // Without it, Excel takes UTF-8 for the system's own encoding.
    for (QStringList& row : ProcessTable(page).rows()) {
        for (QString& cell : row)
            cell = withoutFormula(cell.remove(QChar(0)));
        text += csvRow(row, delimiter) + "\r\n";
    }
    return text.toUtf8();
}

} // namespace elbowroom
