#include "review/merge_references.h"

#include "io/formats/file_error.h"
#include "model/quantize.h"

#include <array>

namespace elbowroom {
namespace {

using Renames = QHash<QString, QString>;

template <class Item>
Renames renamesOfClashing(const QList<Item>& base, const QList<Item>& ours, const QList<Item>& theirs) {
    const auto old = byId(base);
    const auto mine = byId(ours);
    const auto others = byId(theirs);
    Renames renames;
    for (const Item& item : theirs) {
        if (old.contains(item.id) || !mine.contains(item.id) || *mine[item.id] == item)
            continue;
        QString id = item.id;
        for (int copy = 2; old.contains(id) || mine.contains(id) || others.contains(id); ++copy)
            id = item.id + u'-' + QString::number(copy);
        renames.insert(item.id, id);
    }
    return renames;
}

class Reconciler {
public:
    Reconciler(Page& merged, const Versions<Page>& page)
        : page_(merged), sides_(page.map([](const Page& version) { return byId(version.shapes); })) {}

    QList<Conflict> run() {
        do
            restoreReferred();
        while (breakCycles());
        carryNewMembers();
        // A container that was restored, or that one side raised, would hide the other side's members.
        putContainersBehind(page_.shapes, [this](const Shape& shape) { return !wasBehindParent(shape); });
        return conflicts_;
    }

private:
    void restoreReferred() {
        QSet<QString> present;
        for (const Shape& shape : std::as_const(page_.shapes))
            present.insert(shape.id);
        const auto restore = [&](const std::optional<QString>& id, const QString& user) {
            if (!id || present.contains(*id))
                return;
            const Shape* kept = sides_.ours.value(*id);
            conflicts_.append({.id = *id,
                               .what = (kept ? ReviewText::tr("they removed it, but %1 needs it; kept it")
                                             : ReviewText::tr("we removed it, but %1 needs it; kept it"))
                                           .arg(quoted(user))});
            present.insert(*id);
            page_.shapes.append(kept ? *kept : *sides_.theirs.value(*id));
        };
        for (const Connector& connector : std::as_const(page_.connectors)) {
            restore(connector.from.shape, connector.id);
            restore(connector.to.shape, connector.id);
        }
        for (qsizetype next = 0; next < page_.shapes.size();) { // The list grows meanwhile.
            const Shape member = page_.shapes.at(next++);
            restore(member.parent, member.id);
        }
    }

    /// Our parents alone form no cycle, so each has a shape whose parent is theirs.
    bool breakCycles() {
        QHash<QString, std::optional<QString>> parents;
        for (const Shape& shape : std::as_const(page_.shapes))
            parents.insert(shape.id, shape.parent);
        bool broke = false;
        for (Shape& shape : page_.shapes) {
            const Shape* mine = sides_.ours.value(shape.id);
            const auto ourParent = mine ? mine->parent : std::nullopt;
            if (shape.parent == ourParent || !isOwnAncestor(shape.id, parents))
                continue;
            parents[shape.id] = shape.parent = ourParent;
            conflicts_.append(
                {.id = shape.id, .what = ReviewText::tr("it would lie inside itself; kept our parent")});
            broke = true;
        }
        return broke;
    }

    static bool isOwnAncestor(const QString& id, const QHash<QString, std::optional<QString>>& parents) {
        QSet<QString> seen;
        for (auto above = parents[id]; above && !seen.contains(*above); above = parents[*above])
            seen.insert(*above);
        return seen.contains(id);
    }

    /// Positions are absolute, so what one side put into a container that the other moved would stay behind.
    void carryNewMembers() {
        page_.shapes.detach();
        const auto merged = byId(page_.shapes);
        for (Shape& shape : page_.shapes) {
            if (sides_.base.value(shape.id))
                continue;
            const auto& author = sides_.ours.value(shape.id) ? sides_.ours : sides_.theirs;
            const Shape* holder = &shape;
            while (holder->parent && !sides_.base.value(holder->id))
                holder = merged.value(*holder->parent);
            const Shape* asSeen = author.value(holder->id);
            if (holder != &shape && asSeen && asSeen->box.size() == holder->box.size())
                shape.box = quantized(shape.box.translated(holder->box.topLeft() - asSeen->box.topLeft()));
        }
    }

    [[nodiscard]] bool wasBehindParent(const Shape& shape) const {
        return std::ranges::any_of(std::array{&sides_.ours, &sides_.theirs}, [&](const auto* side) {
            const Shape* own = side->value(shape.id); // The pointers are in drawing order.
            return own && own->parent && own->parent == shape.parent && own < side->value(*own->parent);
        });
    }

    Page& page_;
    Versions<QHash<QString, const Shape*>> sides_;
    QList<Conflict> conflicts_;
};

} // namespace

Page withDistinctIds(const Versions<Page>& page) {
    Page theirs = page.theirs;
    // Two members that were equal differ once the parent of one has another id.
    for (Renames renames;
         !(renames = renamesOfClashing(page.base.shapes, page.ours.shapes, theirs.shapes)).isEmpty();)
        renameShapes(theirs, renames);
    const Renames renames = renamesOfClashing(page.base.connectors, page.ours.connectors, theirs.connectors);
    for (Connector& connector : theirs.connectors)
        connector.id = renames.value(connector.id, connector.id);
    return theirs;
}

QList<Conflict> reconcile(Page& merged, const Versions<Page>& page) {
    return Reconciler(merged, page).run();
}

} // namespace elbowroom
