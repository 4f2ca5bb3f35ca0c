#include "io/sync/page_update.h"

#include "arrange/place_missing.h"
#include "base/axis.h"
#include "io/formats/ids.h"
#include "io/formats/read_context.h"
#include "io/formats/repair.h"
#include "model/crossings.h"
#include "model/default_look.h"
#include "model/lanes.h"
#include "model/matching.h"
#include "model/style_properties.h"
#include "model/visibility.h"

#include <array>

namespace elbowroom {
namespace {

/// Takes the source's value if the source changed it. True if that changed `value`.
template <class Value>
bool follow(Value& value, const Value& before, const Value& after) {
    return before != after && std::exchange(value, after) != after;
}

void followStyle(CopyOnWrite<Style>& style, const Style& before, const Style& after) {
    if (before != after)
        forEachStyleProperty([&](auto property) {
            follow(style.edit().*property.setting, before.*property.setting, after.*property.setting);
        });
}

void followExtras(CopyOnWrite<Extras>& extras, const Extras& before, const Extras& after) {
    Extras own = *extras;
    follow(own.link, before.link, after.link);
    follow(own.tooltip, before.tooltip, after.tooltip);
    if (before.data != after.data) {
        own.data.removeIf([&](const ItemData::iterator& entry) {
            return before.data.contains(entry.key()) && !after.data.contains(entry.key());
        });
        for (const auto& [key, value] : after.data.asKeyValueRange())
            if (!before.data.contains(key) || before.data[key] != value)
                own.data.insert(key, value);
    }
    extras = own;
}

/// A row keeps its id while its first cell is the same, so that the ends which are level with it hold.
void followRows(QList<TableRow>& rows, const QList<TableRow>& before, QList<TableRow> after) {
    if (std::ranges::equal(before, after, {}, &TableRow::cells, &TableRow::cells))
        return;
    const QList<qsizetype> drawn = Matching(rows, after)
                                       .byKey(&TableRow::cells)
                                       .byKey([](const TableRow& row) { return row.cells.value(0); })
                                       .matches();
    IdPool ids;
    for (const qsizetype index : drawn)
        ids.reserve(rows.value(index).id);
    for (qsizetype i = 0; i < after.size(); ++i)
        after[i].id = drawn[i] < 0 ? ids.take(after[i].id) : rows.at(drawn[i]).id;
    rows = after;
}

bool sayTheSame(const QList<Label>& one, const QList<Label>& other) {
    return std::ranges::equal(one, other, [](const Label& first, const Label& second) {
        return first.text == second.text && first.styled == second.styled;
    });
}

void followConnector(Connector& connector, Connector before, Connector after) {
    if (connector.from.shape != after.from.shape) { // It is drawn from its head to its tail.
        for (Connector* said : {&before, &after}) {
            std::swap(said->from, said->to);
            said->style.edit().startArrow =
                std::exchange(said->style.edit().endArrow, said->style->startArrow.value_or(Arrow::None))
                    .value_or(Arrow::Filled);
        }
    }
    if (!sayTheSame(before.labels, after.labels)) {
        connector.labels =
            connector.labels.mid(0, after.labels.size()) + after.labels.mid(connector.labels.size());
        for (qsizetype i = 0; i < after.labels.size(); ++i) {
            connector.labels[i].text = after.labels.at(i).text;
            connector.labels[i].styled = after.labels.at(i).styled;
        }
    }
    followStyle(connector.style, *before.style, *after.style);
    followExtras(connector.extras, *before.extras, *after.extras);
    const std::array course{
        follow(connector.from, before.from, after.from), follow(connector.to, before.to, after.to),
        follow(connector.via, before.via, after.via), follow(connector.route, before.route, after.route)};
    if (std::ranges::count(course, true) > 0)
        connector.keptRoute.clear();
}

/// A page that was made without the default look keeps its own, also in the items that it gains.
bool takesDefaultLook(const Page& page) {
    return page.shapes.isEmpty() || std::ranges::any_of(page.shapes, hasDefaultLook);
}

class PageUpdater {
public:
    PageUpdater(Page page, const PageUpdate& update)
        : page_(std::move(page)), before_(update.before), after_(update.after), said_(update.hints) {
        renameFirst();
        original_ = page_;
        drawn_ = byId(original_.shapes);
        old_ = byId(before_.shapes);
        present_ = byId(after_.shapes);
    }

    Page run(const Task& task) {
        followProperties();
        followShapes();
        followConnectors();
        followLanes();
        carryMembers();
        Diagram diagram{.pages = {std::exchange(page_, {})}};
        ReadContext context;
        repair(diagram, context);
        Page page = diagram.pages.takeFirst();

        hints_.hiddenLinks = said_.hiddenLinks;
        const bool keepsSourcesPlaces = original_.shapes.isEmpty() && said_.unplaced == QSet<QString>();
        const bool isDrawnAnew = isWhollyUnplaced(page, hints_);
        if (!keepsSourcesPlaces && !(hints_.unplaced->isEmpty() && hints_.unsized->isEmpty()))
            placeMissing(page, hints_, task);
        if (!keepsSourcesPlaces && !isDrawnAnew)
            releaseRoutes(page);
        return page;
    }

private:
    void renameFirst() {
        QHash<QString, QString> renamed = renamedShapes(before_, after_);
        const auto taken = byId(page_.shapes);
        renamed.removeIf([&](const auto& entry) { return taken.contains(entry.value()); });
        renameShapes(page_, renamed);
        renameShapes(before_, renamed);
    }

    [[nodiscard]] bool isRemoved(const QString& id) const {
        return old_.contains(id) && !present_.contains(id);
    }
    [[nodiscard]] bool isNew(const QString& id) const { return !old_.contains(id) && !drawn_.contains(id); }
    [[nodiscard]] bool stays(const QString& id) const {
        return drawn_.contains(id) ? !isRemoved(id) : present_.contains(id) && isNew(id);
    }

    /// The shape itself if it stays on the page, else the innermost container round it that does.
    [[nodiscard]] std::optional<QString> staying(std::optional<QString> id) const {
        while (id && !stays(*id))
            id = drawn_.contains(*id) ? drawn_[*id]->parent : std::nullopt;
        return id;
    }

    template <PageItem Item>
    [[nodiscard]] Item inPagesLook(const Item& item) const {
        return takesLook_ || said_.unsized ? item : withoutDefaultLook(item);
    }

    void followProperties() {
        if (before_.title != after_.title && page_.name == before_.title && !after_.title.isEmpty())
            page_.name = after_.title;
        follow(page_.title, before_.title, after_.title);
        follow(page_.accessibleTitle, before_.accessibleTitle, after_.accessibleTitle);
        follow(page_.description, before_.description, after_.description);
        follow(page_.flow, before_.flow, after_.flow);
        if (page_.shapes.isEmpty() && !after_.shapes.isEmpty()) {
            page_.flow = after_.flow;
            page_.trunks = after_.trunks;
        }
        if (!after_.mermaid.isEmpty())
            page_.mermaid = after_.mermaid;
    }

    void followShapes() {
        page_.shapes.removeIf([&](const Shape& shape) { return isRemoved(shape.id); });
        for (Shape& shape : page_.shapes) {
            shape.parent = staying(shape.parent);
            if (const Shape* after = present_.value(shape.id))
                followShape(shape, old_.contains(shape.id) ? *old_[shape.id] : Shape(),
                            old_.contains(shape.id) ? *after : withoutDefaultLook(*after));
        }
        for (Shape shape : after_.shapes) {
            if (!isNew(shape.id))
                continue;
            shape.parent = staying(shape.parent);
            page_.shapes.append(inPagesLook(shape));
            hints_.unplaced->insert(shape.id);
            if (!givesSize(shape.id))
                hints_.unsized->insert(shape.id);
        }
        QSet<QString> holders;
        for (const Shape& shape : std::as_const(page_.shapes))
            holders.insert(shape.parent.value_or(QString()));
        page_.shapes.removeIf([&](const Shape& shape) {
            return shape.group && !holders.contains(shape.id) && !present_.contains(shape.id);
        });
        putContainersBehind(page_.shapes, [&](const Shape& shape) { return moved_.contains(shape.id); });
    }

    [[nodiscard]] bool givesSize(const QString& id) const {
        return said_.unsized && !said_.unsized->contains(id);
    }

    void followShape(Shape& shape, const Shape& before, const Shape& after) {
        const Shape was = shape;
        if (follow(shape.kind, before.kind, after.kind)) {
            shape.art = after.art;
            shape.drawioStyle = after.drawioStyle;
            if (shape.box.size() == before.box.size()) // Nobody chose that size.
                shape.box = centredAt(shape.box.center(), after.box.size());
        }
        if (before.label != after.label || before.styled != after.styled) {
            shape.label = after.label;
            shape.styled = after.styled;
        }
        follow(shape.flow, before.flow, after.flow);
        follow(shape.role, before.role, after.role);
        followRows(shape.rows, before.rows, after.rows);
        followStyle(shape.style, *before.style, *after.style);
        followExtras(shape.extras, *before.extras, *after.extras);
        if (givesSize(shape.id))
            shape.box.setSize(after.box.size());
        else if (shape.kind != was.kind || shape.label != was.label || shape.styled != was.styled ||
                 shape.rows != was.rows || shape.style->fontSize != was.style->fontSize)
            hints_.unsized->insert(shape.id);

        // A container that comes or goes round shapes leaves them where they are.
        const std::optional<QString> parent = staying(after.parent);
        if (staying(before.parent) != parent && shape.parent != parent) {
            shape.parent = parent;
            if (!parent || !isNew(*parent))
                hints_.unplaced->insert(shape.id);
            moved_.insert(shape.id);
        }
    }

    void followConnectors() {
        const QList<qsizetype> drawn = matchedByEnds(page_.connectors, before_.connectors);
        const QList<qsizetype> old = matchedByEnds(before_.connectors, after_.connectors);
        QSet<QString> gone;
        for (const qsizetype rank : drawn)
            if (rank >= 0)
                gone.insert(page_.connectors.at(rank).id);
        QList<Connector> byHand;
        for (const Connector& connector : std::as_const(page_.connectors)) {
            connectorIds_.reserve(connector.id);
            byHand.append(gone.contains(connector.id) ? Connector() : connector);
        }
        QList<Connector> added;
        for (qsizetype i = 0; i < old.size(); ++i) {
            const Connector& after = after_.connectors[i];
            if (old[i] < 0) {
                added.append(after);
            } else if (const qsizetype rank = drawn[old[i]]; rank >= 0) {
                followConnector(page_.connectors[rank], before_.connectors.at(old[i]), after);
                gone.remove(page_.connectors.at(rank).id);
                noteSpan(page_.connectors.at(rank).id, after);
            }
        }
        addConnectors(added, matchedByEnds(byHand, added));
        const auto isLost = [&](const End& end) { return end.shape && !stays(*end.shape); };
        page_.connectors.removeIf([&](const Connector& connector) {
            return gone.contains(connector.id) || isLost(connector.from) || isLost(connector.to);
        });
        for (Connector& connector : page_.connectors)
            if (connector.under && !stays(*connector.under))
                connector.under.reset();
    }

    /// A link that is new in the source may be on the canvas already, at the index that `drawn` gives.
    void addConnectors(const QList<Connector>& added, const QList<qsizetype>& drawn) {
        for (qsizetype i = 0; i < added.size(); ++i) {
            if (drawn[i] < 0)
                addConnector(added[i]);
            else
                followConnector(page_.connectors[drawn[i]], {.from = added[i].from, .to = added[i].to},
                                withoutDefaultLook(added[i]));
        }
    }

    void addConnector(const Connector& said) {
        Connector connector = inPagesLook(said);
        connector.id = connectorIds_.take(said.id);
        noteSpan(connector.id, said);
        page_.connectors.append(connector);
    }

    void noteSpan(const QString& id, const Connector& said) {
        if (said_.spans.contains(said.id))
            hints_.spans.insert(id, said_.spans[said.id]);
    }

    /// The page is laid out anew if the source has just gained lanes or turned them. A lane that is added
    /// to a pool goes beside its last lane.
    void followLanes() {
        const QList<LaneSet> sets = said_.unplaced ? QList<LaneSet>() : laneSetsOf(after_);
        if (sets.isEmpty())
            return;
        const QList<LaneSet> old = laneSetsOf(before_);
        if (old.isEmpty() || old[0].runs != sets[0].runs) {
            for (Shape& shape : page_.shapes) {
                hints_.unplaced->insert(shape.id);
                if (shape.kind == Kind::Container && present_.contains(shape.id))
                    shape.box = present_[shape.id]->box;
            }
        } else if (const QList<LaneSet> drawn = laneSetsOf(original_); !drawn.isEmpty()) {
            const Shape& last = original_.shapes.at(drawn[0].lanes.last());
            QRectF box = last.box;
            for (const qsizetype lane : sets[0].lanes)
                if (isNew(after_.shapes[lane].id))
                    box = addLane(after_.shapes[lane].id, last, box, drawn[0].runs);
        }
    }

    QRectF addLane(const QString& id, const Shape& model, const QRectF& previous, Qt::Orientation runs) {
        Shape& lane = *std::ranges::find(page_.shapes, id, &Shape::id);
        lane.box = previous.translated(runs == Qt::Horizontal ? QPointF(0, previous.height())
                                                              : QPointF(previous.width(), 0));
        lane.parent = model.parent;
        lane.style.edit().titleSize = model.style->titleSize;
        hints_.unplaced->remove(id);
        hints_.unsized->remove(id);
        for (Shape& shape : page_.shapes) {
            if (shape.id == model.parent)
                shape.box |= lane.box;
            if (shape.parent == id)
                hints_.unplaced->insert(shape.id);
        }
        return lane.box;
    }

    /// What is inside a container that moves to another goes with it.
    void carryMembers() {
        QSet<QString> carriers = *hints_.unplaced & moved_;
        for (bool grew = !carriers.isEmpty(); grew;) {
            const qsizetype count = carriers.size();
            for (const Shape& shape : std::as_const(page_.shapes))
                if (shape.parent && carriers.contains(*shape.parent))
                    carriers.insert(shape.id);
            grew = carriers.size() > count;
        }
        *hints_.unplaced += carriers;
    }

    /// A kept route holds only while both its shapes are as they were, and no other has come onto it.
    void releaseRoutes(Page& page) const {
        if (std::ranges::all_of(std::as_const(page.connectors), &QList<QPointF>::isEmpty,
                                &Connector::keptRoute))
            return;
        const auto shapes = byId(page.shapes);
        const Page shown = shownPage(page);
        const CrossingFinder finder(shown);
        const auto isStill = [&](const std::optional<QString>& id) {
            return !id || (drawn_.contains(*id) && drawn_[*id]->box == shapes[*id]->box);
        };
        for (Connector& connector : page.connectors)
            if (!isStill(connector.from.shape) || !isStill(connector.to.shape) ||
                !std::ranges::all_of(finder.crossedBy(connector, connector.keptRoute, 0), isStill,
                                     &Shape::id))
                connector.keptRoute.clear();
    }

    Page page_;
    Page original_;
    Page before_;
    const Page& after_;
    const LayoutHints& said_;
    QHash<QString, const Shape*> drawn_;
    QHash<QString, const Shape*> old_;
    QHash<QString, const Shape*> present_;
    LayoutHints hints_{.unplaced = QSet<QString>(), .unsized = QSet<QString>()};
    QSet<QString> moved_; ///< To another parent.
    IdPool connectorIds_;
    bool takesLook_ = takesDefaultLook(page_);
};

} // namespace

Page updated(Page page, const PageUpdate& update, const Task& task) {
    return PageUpdater(std::move(page), update).run(task);
}

} // namespace elbowroom
