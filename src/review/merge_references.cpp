#include "review/merge_references.h"

#include "io/formats/file_error.h"
#include "model/matching.h"
#include "model/quantize.h"

#include <array>
#include <set>

namespace elbowroom {
namespace {

class Reconciler {
public:
    Reconciler(Page& merged, const Versions<Page>& pages, ConflictLog& log)
        : page_(merged),
          pages_(pages),
          log_(log),
          sides_(pages.map([](const Page& version) { return byId(version.shapes); })),
          lines_(pages.map([](const Page& version) { return byId(version.connectors); })) {}

    void run() {
        do
            while (restoreReferred()) {
            }
        while (breakCycles());
        restoreLinksOfKept();
        carryNewMembers();
        // A container that was restored, or that one side raised, would hide the other side's members.
        putContainersBehind(page_.shapes, [this](const Shape& shape) { return !wasBehindParent(shape); });
    }

private:
    /// Whether the item that `user` refers to is among `present`, after bringing it back if its removal
    /// loses.
    template <class Item>
    bool restore(const std::optional<QString>& id, const QString& user, QSet<QString>& present,
                 QList<Item>& items, const Versions<QHash<QString, const Item*>>& sides) {
        if (!id || present.contains(*id))
            return true;
        const Item* ours = sides.ours.value(*id);
        const Item* theirs = sides.theirs.value(*id);
        const DiagramPart subject = std::is_same_v<Item, Shape> ? DiagramPart::Shape : DiagramPart::Connector;
        if (!ours == !theirs || refused_.contains({subject, *id}))
            return false;
        const Party remover = ours ? Party::Theirs : Party::Ours;
        const QString what = ours ? ReviewText::tr("they removed it, but %1 needs it; kept it")
                                  : ReviewText::tr("we removed it, but %1 needs it; kept it");
        if (log_.settleRemoval({.subject = subject, .id = *id, .what = what.arg(quoted(user))}, remover) ==
            remover) {
            refused_.insert({subject, *id});
            return false;
        }
        present.insert(*id);
        items.append(ours ? *ours : *theirs);
        return true;
    }

    /// Where a removal was chosen, its connectors go too and its members come free. True if it must run
    /// again.
    bool restoreReferred() {
        QSet<QString> shapes = idSetOf(page_.shapes);
        QSet<QString> connectors = idSetOf(page_.connectors);
        QSet<QString> lost;
        for (qsizetype next = 0; next < page_.connectors.size();) { // Both lists grow meanwhile.
            const Connector line = page_.connectors.at(next++);
            for (const End* end : {&line.from, &line.to})
                if (!restore(end->shape, line.id, shapes, page_.shapes, sides_) ||
                    !restore(end->connector, line.id, connectors, page_.connectors, lines_))
                    lost.insert(line.id);
        }
        for (qsizetype next = 0; next < page_.shapes.size();)
            if (const Shape member = page_.shapes.at(next++);
                !restore(member.parent, member.id, shapes, page_.shapes, sides_))
                page_.shapes[next - 1].parent.reset();
        for (const QString& id : std::as_const(lost))
            refused_.insert({DiagramPart::Connector, id});
        page_.connectors.removeIf([&](const Connector& line) { return lost.contains(line.id); });
        for (Connector& line : page_.connectors)
            if (line.under && !shapes.contains(*line.under))
                line.under.reset();
        return !lost.isEmpty();
    }

    /// Removing a shape removes its connectors, so where the shape stays after all, they do too.
    void restoreLinksOfKept() {
        const QSet<QString> shapes = idSetOf(page_.shapes);
        const QSet<QString> connectors = idSetOf(page_.connectors);
        const auto isThere = [&](const End& end) {
            return end.shape ? shapes.contains(*end.shape)
                             : !end.connector || connectors.contains(*end.connector);
        };
        for (const auto& [keeper, removers] :
             {std::pair(&pages_.ours, &sides_.theirs), std::pair(&pages_.theirs, &sides_.ours)}) {
            const auto wasRemoved = [&, left = removers](const End& end) {
                return end.shape && sides_.base.contains(*end.shape) && !left->contains(*end.shape);
            };
            for (Connector line : keeper->connectors) {
                if (connectors.contains(line.id) || !(wasRemoved(line.from) || wasRemoved(line.to)) ||
                    !isThere(line.from) || !isThere(line.to) ||
                    log_.hasSettled(DiagramPart::Connector, line.id))
                    continue;
                if (line.under && !shapes.contains(*line.under))
                    line.under.reset();
                page_.connectors.append(line);
            }
        }
    }

    /// Neither side's parents alone form a cycle, so each cycle has a shape whose parent is not ours.
    bool breakCycles() {
        QHash<QString, std::optional<QString>> parents;
        for (const Shape& shape : std::as_const(page_.shapes))
            parents.insert(shape.id, shape.parent);
        bool broke = false;
        for (const Shape& shape : std::as_const(page_.shapes)) {
            if (parents[shape.id] == parentOn(sides_.ours, shape.id) || !isOwnAncestor(shape.id, parents))
                continue;
            broke = true;
            // Choices for several cycles could undo each other for ever, so each is asked for once.
            if (nested_.contains(shape.id) || log_.settle(cycleConflict(shape.id)) == Party::Ours) {
                parents[shape.id] = parentOn(sides_.ours, shape.id);
            } else {
                for (QString id = *parents[shape.id]; id != shape.id;)
                    id = *std::exchange(parents[id], parentOn(sides_.theirs, id));
            }
            nested_.insert(shape.id);
        }
        for (Shape& shape : page_.shapes)
            shape.parent = parents[shape.id];
        return broke;
    }

    static std::optional<QString> parentOn(const QHash<QString, const Shape*>& side, const QString& id) {
        return side.contains(id) ? side[id]->parent : std::nullopt;
    }

    static Conflict cycleConflict(const QString& id) {
        return {.id = id,
                .topic = "parent",
                .what = ReviewText::tr("it would lie inside itself; kept our parent"),
                .ours = ReviewText::tr("Our nesting"),
                .theirs = ReviewText::tr("Their nesting")};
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
    const Versions<Page>& pages_;
    ConflictLog& log_;
    Versions<QHash<QString, const Shape*>> sides_;
    Versions<QHash<QString, const Connector*>> lines_;
    std::set<std::pair<DiagramPart, QString>> refused_; ///< Items that must not be brought back.
    QSet<QString> nested_;                              ///< Shapes whose cycle has been settled.
};

} // namespace

void reconcile(Page& merged, const Versions<Page>& pages, ConflictLog& log) {
    Reconciler(merged, pages, log).run();
}

} // namespace elbowroom
