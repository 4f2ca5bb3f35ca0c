#include "io/formats/repair.h"

#include "io/formats/read_context.h"
#include "model/quantize.h"

#include <QHash>
#include <QSet>

namespace elbowroom {
namespace {

bool isPossible(double coordinate) {
    return std::abs(coordinate) <= routing::coordinateLimit; // False for NaN too.
}

bool isPossible(QPointF point) {
    return isPossible(point.x()) && isPossible(point.y());
}

void roundDetails(Shape& shape) {
    shape.pose.turns = (shape.pose.turns % 4 + 4) % 4;
    shape.pose.rotation = quantizedAngle(shape.pose.rotation);
    if (auto& size = shape.expandedSize) {
        const bool possible =
            isPossible(QPointF(size->width(), size->height())) && size->width() >= 1 && size->height() >= 1;
        size = possible ? std::optional(QSizeF(quantized(size->width()), quantized(size->height())))
                        : std::nullopt;
    }
}

class PageRepairer {
public:
    PageRepairer(Page& page, QString prefix, ReadContext& context)
        : page_(page), prefix_(std::move(prefix)), context_(context) {}

    void run() {
        const QList<Shape> given = page_.shapes;
        shapeIndex_ = repairIds(page_.shapes, FileText::tr("shape"));
        repairIds(page_.connectors, FileText::tr("connector"));
        noteAmbiguousEnds(given);
        repairIds(page_.layers, FileText::tr("layer"));
        if (page_.paper)
            page_.paper = quantized(*page_.paper);
        for (Shape& shape : page_.shapes) {
            repairSize(shape);
            if (!shape.rows.isEmpty())
                repairIds(shape.rows, FileText::tr("row"));
            roundDetails(shape);
        }
        repairPositions();
        repairParents();
        QList<Connector> kept;
        kept.reserve(page_.connectors.size());
        for (Connector& connector : page_.connectors) {
            repairVia(connector);
            repairKeptRoute(connector);
            if (repairEnds(connector))
                kept.append(std::move(connector));
        }
        page_.connectors = std::move(kept);
        repairEndsOnConnectors();
    }

private:
    void warn(const QString& warning) { context_.warn(prefix_ + warning); }

    /// Names a connector for a warning, with the labels of the shapes that it joins.
    [[nodiscard]] QString describe(const Connector& connector) const {
        QString text = quotedItem(connector.labels.value(0).text, connector.id);
        for (const auto& [end, phrase] : {std::pair(&connector.from, FileText::tr("%1 from %2")),
                                          {&connector.to, FileText::tr("%1 to %2")}}) {
            const qsizetype shape = end->shape ? shapeIndex_.value(*end->shape, -1) : -1;
            if (shape >= 0 && !page_.shapes.at(shape).label.isEmpty())
                text = phrase.arg(text, quoted(page_.shapes.at(shape).label));
        }
        return text;
    }

    /// `given` are the shapes with the ids that the file gave them.
    void noteAmbiguousEnds(const QList<Shape>& given) {
        QHash<QString, qsizetype> rivals;
        for (qsizetype i = 0; i < given.size(); ++i) {
            if (!given[i].id.isNull() && given[i].id != page_.shapes.at(i).id)
                rivals.insert(given[i].id, i);
        }
        for (const Connector& connector : std::as_const(page_.connectors)) {
            for (const End* end : {&connector.from, &connector.to}) {
                if (!end->shape || !rivals.contains(*end->shape))
                    continue;
                const Shape& rival = page_.shapes.at(rivals.value(*end->shape));
                warn(FileText::tr("connector %1 joins the first shape with the id %2, but may have meant %3")
                         .arg(describe(connector), quoted(*end->shape), quotedItem(rival.label, rival.id)));
            }
        }
    }

    /// Makes ids unique and returns the index of each. The first holder of an id keeps it.
    template <class Item>
    QHash<QString, qsizetype> repairIds(QList<Item>& items, const QString& noun) {
        QHash<QString, qsizetype> index;
        index.reserve(items.size());
        QList<qsizetype> needy;
        for (qsizetype i = 0; i < items.size(); ++i) {
            if (items[i].id.isNull() || index.contains(items[i].id))
                needy.append(i);
            else
                index.insert(items[i].id, i);
        }
        QHash<QString, int> copies;
        for (const qsizetype i : needy) {
            const QString old = items[i].id;
            do
                items[i].id = (old.isNull() ? "unnamed" : old) + u'-' + QString::number(++copies[old] + 1);
            while (index.contains(items[i].id));
            index.insert(items[i].id, i);
            warn(old.isNull() ? FileText::tr("a %1 had no id and is now %2").arg(noun, quoted(items[i].id))
                              : FileText::tr("the %1 id %2 was repeated; the later one is now %3")
                                    .arg(noun, quoted(old), quoted(items[i].id)));
        }
        return index;
    }

    void repairSize(Shape& shape) {
        const auto repaired = [](double size, double usual) {
            return isPossible(size) && quantized(size) != 0 ? quantized(std::abs(size)) : usual;
        };
        const QSizeF size(repaired(shape.box.width(), 120), repaired(shape.box.height(), 60));
        if (size.width() != quantized(shape.box.width()) || size.height() != quantized(shape.box.height())) {
            warn(FileText::tr("shape %1 had an impossible size and is now %2 by %3")
                     .arg(quotedItem(shape.label, shape.id), QString::number(size.width()),
                          QString::number(size.height())));
        }
        shape.box.setSize(size);
    }

    /// Shapes with an impossible position are lined up beside the rest, where the user will find them.
    void repairPositions() {
        constexpr double gap = 40;
        QRectF bounds;
        for (const Shape& shape : std::as_const(page_.shapes)) {
            if (isPossible(shape.box.topLeft()))
                bounds |= shape.box;
        }
        QPointF spare = bounds.topRight() + QPointF(gap, 0);
        for (Shape& shape : page_.shapes) {
            if (!isPossible(shape.box.topLeft())) {
                warn(FileText::tr("shape %1 had an impossible position and was put beside the others")
                         .arg(quotedItem(shape.label, shape.id)));
                shape.box.moveTopLeft(spare);
                spare.ry() += shape.box.height() + gap;
            }
            shape.box = quantized(shape.box);
        }
    }

    void repairParents() {
        for (Shape& shape : page_.shapes) {
            if (shape.parent && !shapeIndex_.contains(*shape.parent)) {
                warn(FileText::tr("shape %1 was taken out of %2, which does not exist")
                         .arg(quotedItem(shape.label, shape.id), quoted(*shape.parent)));
                shape.parent.reset();
            }
        }
        depths_.fill(unvisited, page_.shapes.size());
        for (qsizetype i = 0; i < page_.shapes.size(); ++i)
            repairAncestry(i);
    }

    /// Breaks cycles of parents. The climb stops at a shape of known depth, so each is visited once.
    void repairAncestry(qsizetype start) {
        QList<qsizetype> chain;
        qsizetype above = start;
        while (above >= 0 && depths_[above] == unvisited) {
            chain.append(above);
            depths_[above] = climbing;
            Shape& shape = page_.shapes[above];
            above = shape.parent ? shapeIndex_.value(*shape.parent) : -1;
            if (above >= 0 && depths_[above] == climbing) {
                warn(FileText::tr("shape %1 was inside itself and was taken out of %2")
                         .arg(quotedItem(shape.label, shape.id), quoted(*shape.parent)));
                shape.parent.reset();
                above = -1;
            }
        }
        int depth = above >= 0 ? depths_[above] : -1;
        while (!chain.isEmpty())
            depths_[chain.takeLast()] = ++depth;
        checkDepth(depth);
    }

    void repairVia(Connector& connector) {
        const qsizetype dropped = connector.via.removeIf([](const Via& via) {
            return (!via.x && !via.y) || !isPossible(QPointF(via.x.value_or(0), via.y.value_or(0)));
        });
        if (dropped > 0)
            warn(FileText::tr("connector %1 had impossible waypoints, which were dropped")
                     .arg(describe(connector)));
        for (Via& via : connector.via) {
            via.x = via.x ? std::optional(quantized(*via.x)) : std::nullopt;
            via.y = via.y ? std::optional(quantized(*via.y)) : std::nullopt;
        }
    }

    void repairKeptRoute(Connector& connector) {
        QList<QPointF>& points = connector.keptRoute;
        if (points.size() == 1 || !std::ranges::all_of(points, [](QPointF at) { return isPossible(at); })) {
            warn(FileText::tr("connector %1 had an impossible route and is routed anew")
                     .arg(describe(connector)));
            points.clear();
        }
        for (QPointF& point : points)
            point = quantized(point);
    }

    /// Loosens each end on a connector that does not exist, or that leads back to the end's own connector.
    /// This is a depth-first search without recursion, since a chain may be as long as the page.
    void repairEndsOnConnectors() {
        enum class State { New, Open, Done };
        QHash<QString, qsizetype> index;
        for (qsizetype i = 0; i < page_.connectors.size(); ++i)
            index.insert(page_.connectors.at(i).id, i);
        QList<State> states(page_.connectors.size(), State::New);
        for (qsizetype root = 0; root < states.size(); ++root) {
            for (QList<qsizetype> path{root}; !path.isEmpty();) {
                const qsizetype at = path.last();
                states[at] = State::Open;
                Connector& connector = page_.connectors[at];
                for (End* end : {&connector.from, &connector.to}) {
                    const qsizetype host = end->connector ? index.value(*end->connector, -1) : -1;
                    if (end->connector && (host < 0 || states[host] == State::Open)) {
                        warn((host < 0 ? FileText::tr("connector %1 ended on connector %2, which does not "
                                                      "exist; that end is now loose")
                                       : FileText::tr("connector %1 ended on connector %2, which depends on "
                                                      "it; that end is now loose"))
                                 .arg(describe(connector), quoted(*end->connector)));
                        end->connector.reset();
                    } else if (host >= 0 && states[host] == State::New && path.last() == at) {
                        path.append(host);
                    }
                }
                if (path.last() == at)
                    states[path.takeLast()] = State::Done;
            }
        }
    }

    /// The position of an end, or nothing if the end is broken.
    [[nodiscard]] std::optional<QPointF> placeOf(const End& end) const {
        if (!end.shape)
            return isPossible(end.point) ? std::optional(end.point) : std::nullopt;
        const auto found = shapeIndex_.constFind(*end.shape);
        if (found == shapeIndex_.cend())
            return std::nullopt;
        const QRectF& box = page_.shapes.at(*found).box;
        return QPointF(box.right(), box.center().y());
    }

    /// Returns false if both ends are broken, so that the connector must be dropped.
    bool repairEnds(Connector& connector) {
        for (End* end : {&connector.from, &connector.to}) {
            if (end->shape)
                end->connector.reset();
            else if (end->connector && !isPossible(end->point))
                end->point = {};
        }
        const auto from = placeOf(connector.from);
        const auto to = placeOf(connector.to);
        if (!from && !to) {
            warn(FileText::tr("connector %1 was dropped, as neither of its ends exists")
                     .arg(describe(connector)));
            return false;
        }
        if (!from || !to)
            loosen(connector, from ? connector.to : connector.from, from ? *from : *to);
        for (End* end : {&connector.from, &connector.to}) {
            end->point = end->shape ? QPointF() : quantized(end->point);
            if (!end->shape)
                end->side.reset();
            if (!end->side)
                end->at.reset();
            repairRow(connector, *end);
        }
        return true;
    }

    void repairRow(const Connector& connector, End& end) {
        if (!end.row || (end.shape && std::ranges::count(page_.shapes.at(shapeIndex_.value(*end.shape)).rows,
                                                         *end.row, &TableRow::id) > 0))
            return;
        if (end.shape)
            warn(FileText::tr(
                     "connector %1 ended at row %2, which does not exist; it now ends at the whole shape")
                     .arg(describe(connector), quoted(*end.row)));
        end.row.reset();
    }

    void loosen(const Connector& connector, End& end, QPointF partner) {
        warn(
            end.shape
                ? FileText::tr("connector %1 ended at shape %2, which does not exist; that end is now loose")
                      .arg(describe(connector), quoted(*end.shape))
                : FileText::tr("connector %1 had an end with no possible position; it was put near the other")
                      .arg(describe(connector)));
        end.shape.reset();
        if (!isPossible(end.point))
            end.point = partner + QPointF(30, 0);
    }

    static constexpr int unvisited = -2;
    static constexpr int climbing = -1;

    Page& page_;
    QString prefix_;
    ReadContext& context_;
    QHash<QString, qsizetype> shapeIndex_;
    QList<int> depths_;
};

} // namespace

void repair(Diagram& diagram, ReadContext& context) {
    if (diagram.pages.isEmpty()) {
        context.warn(FileText::tr("the diagram had no page, so an empty one was added"));
        diagram.pages.append({.name = FileText::tr("Page %1").arg(1)});
    }
    for (qsizetype i = 0; i < diagram.pages.size(); ++i) {
        const QString prefix = diagram.pages.size() > 1 ? FileText::tr("page %1: ").arg(i + 1) : QString();
        PageRepairer(diagram.pages[i], prefix, context).run();
    }
}

QList<LayoutHints> takeUnplaced(Diagram& diagram) {
    QList<LayoutHints> all;
    bool any = false;
    for (Page& page : diagram.pages) {
        QSet<QString> unplaced;
        QSet<QString> unsized;
        for (Shape& shape : page.shapes) {
            if (std::exchange(shape.unplaced, false))
                unplaced.insert(shape.id);
            if (std::exchange(shape.unsized, false))
                unsized.insert(shape.id);
        }
        any = any || !unplaced.isEmpty() || !unsized.isEmpty();
        all.append({.unplaced = unplaced, .unsized = unsized});
    }
    return any ? all : QList<LayoutHints>();
}

} // namespace elbowroom
