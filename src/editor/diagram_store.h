#pragma once

#include "model/diagram.h"
#include "model/page_change.h"
#include "scene/named_boxes.h"

#include <QHash>
#include <QSet>

#include <variant>
#include <vector>

namespace elbowroom {

/// Swaps are their own inverses: each exchanges what it holds for what the diagram holds.
namespace swaps {

template <PageItem Item>
struct Value {
    qsizetype z;
    Item item;
};

/// Takes the items at `zIndices` (ascending) out of the page, or puts back those that it holds.
template <PageItem Item>
struct Presence {
    QList<qsizetype> zIndices;
    QList<Item> items;
    QStringList added; ///< The ids of those that it last put in.
};

template <PageItem Item>
struct Order {
    QList<qsizetype> oldZIndices; ///< For each new z-index.
};

struct Pages {
    QList<Page> pages;
    int current;
};

/// All that a page, or the diagram, holds apart from its lists of items or pages.
template <class Owner>
struct Properties {
    Owner values;
};

} // namespace swaps

using Swap = std::variant<swaps::Value<Shape>, swaps::Value<Connector>, swaps::Presence<Shape>,
                          swaps::Presence<Connector>, swaps::Order<Shape>, swaps::Order<Connector>,
                          swaps::Pages, swaps::Properties<Page>, swaps::Properties<Diagram>>;

/// The swaps of one step. Playing it undoes the step; playing it again redoes it.
using Journal = std::vector<Swap>;

/// A diagram with indexes of its current page, and a note of what changed since anyone last asked.
class DiagramStore {
public:
    struct Changes {
        PageChange page;
        bool replaced = false;
        bool itemsReplaced = false;
        bool properties = false;
        bool routing = false;
    };

    explicit DiagramStore(Diagram diagram);

    [[nodiscard]] const Diagram& diagram() const { return diagram_; }
    [[nodiscard]] int pageIndex() const { return current_; }
    [[nodiscard]] const Page& page() const { return diagram_.pages.at(current_); }
    void showPage(int index);

    /// The place in the drawing order, or -1 for an unknown id.
    template <PageItem Item>
    [[nodiscard]] qsizetype zIndex(const QString& id) const {
        return std::get<ItemIndex<Item>>(itemIndices_).zIndices.value(id, -1);
    }
    [[nodiscard]] QSet<QString> membersOf(const QString& shape) const { return members_.value(shape); }
    [[nodiscard]] QSet<QString> connectorsAt(const QString& shape) const;
    [[nodiscard]] const NamedBoxes& boxes() const { return boxes_; }
    /// The bounds of the kept routes, by connector.
    [[nodiscard]] const NamedBoxes& keptRoutes() const { return keptRoutes_; }

    /// If these throw std::bad_alloc, the diagram is as it was before the call.
    void apply(Swap& swap);
    void play(Journal& journal);
    /// Undoes the swaps and empties the journal. After std::bad_alloc it can be called again.
    void rollBack(Journal& journal);
    /// Whether memory ran out while an index was updated. showPage() builds them all anew.
    [[nodiscard]] bool hasStaleIndexes() const { return stale_; }
    /// Leaves out whatever was changed and changed back.
    Changes takeChanges();

private:
    template <PageItem Item>
    struct ItemIndex {
        QHash<QString, qsizetype> zIndices;
        QHash<QString, std::optional<Item>> reported; ///< What listeners last knew of each touched id.
    };

    template <PageItem Item>
    void exchange(swaps::Value<Item>& swap);
    template <PageItem Item>
    void exchange(swaps::Presence<Item>& swap);
    template <PageItem Item>
    void exchange(swaps::Order<Item>& swap);
    void exchange(swaps::Pages& swap);
    void exchange(swaps::Properties<Page>& swap);
    void exchange(swaps::Properties<Diagram>& swap);

    template <PageItem Item>
    void track(const Item& item, bool present);
    template <PageItem Item>
    void renumberFrom(qsizetype first);
    template <PageItem Item>
    void report(QList<Item>& changed, QStringList& removed);
    void index(const Shape& shape, bool present);
    void index(const Connector& connector, bool present);

    Diagram diagram_;
    int current_ = 0;
    bool stale_ = false;
    std::tuple<ItemIndex<Shape>, ItemIndex<Connector>> itemIndices_;
    QHash<QString, QSet<QString>> members_;
    QMultiHash<QString, QString> attached_; ///< A set for each shape would take ten times the memory.
    NamedBoxes boxes_;
    NamedBoxes keptRoutes_;
    Changes changes_;
};

} // namespace elbowroom
