#pragma once

#include "model/page_change.h"

#include <QHash>

#include <vector>

namespace elbowroom {

/// A page's shapes by number, with boxes that can be moved about without changing the page.
///
/// A *frame* is a container whose members are arranged one by one. Any other shape, a group for one,
/// carries its members along. A *unit* is a shape that has only frames around it.
class FloorPlan {
public:
    static constexpr int none = -1;

    /// The page must outlast the plan.
    explicit FloorPlan(const Page& page);

    [[nodiscard]] const Page& page() const { return *page_; }
    [[nodiscard]] int size() const { return static_cast<int>(boxes_.size()); }
    /// `none` for an unknown id, or no id.
    [[nodiscard]] int find(const std::optional<QString>& id) const;
    [[nodiscard]] const Shape& shape(int index) const { return page_->shapes.at(index); }

    [[nodiscard]] int parent(int index) const { return parents_[index]; }
    /// The members of `none` are the outermost shapes.
    [[nodiscard]] const std::vector<int>& members(int index) const { return members_[index + 1]; }
    [[nodiscard]] bool holds(int outer, int inner) const;
    [[nodiscard]] bool isFrame(int index) const;
    /// The shape itself if it is a unit, or else the unit that carries it.
    [[nodiscard]] int unitOf(int index) const;

    /// The other units that connectors lead to from a unit, and those that they come from.
    [[nodiscard]] const std::vector<int>& targets(int unit) const { return targets_[unit]; }
    [[nodiscard]] const std::vector<int>& sources(int unit) const { return sources_[unit]; }
    [[nodiscard]] bool isLinked(int unit) const { return !sources_[unit].empty() || !targets_[unit].empty(); }
    /// The units that hang together with this one by connectors, containers or lanes.
    [[nodiscard]] std::vector<int> chartOf(int unit) const;
    /// Whether two lanes lie edge to edge and are equally long along the axis.
    [[nodiscard]] bool areLaneMates(int one, int other, Qt::Orientation axis) const;

    [[nodiscard]] const QRectF& box(int index) const { return boxes_[index]; }
    /// The box with what reaches beyond it: its rotation, an outside label and the shapes that it carries.
    [[nodiscard]] QRectF footprint(int index) const { return boxes_[index] + overhangs_[index]; }
    /// How far the shape's centre is from where the page has it.
    [[nodiscard]] QPointF travel(int index) const { return box(index).center() - shape(index).box.center(); }
    /// Whether the shape lies on a locked layer.
    [[nodiscard]] bool isLocked(int index) const;
    /// The box without its title band.
    [[nodiscard]] QRectF body(int index) const;
    void setBox(int index, const QRectF& box) { boxes_[index] = box; }
    /// Moves the shape with all that is in it.
    void shift(int index, QPointF offset);

    /// An absent shape has no place yet, and is in nobody's way. Phases are always absent.
    [[nodiscard]] bool isPresent(int index) const { return present_[index]; }
    void setPresent(int index, bool present) { present_[index] = present; }

    /// The shapes whose boxes differ from the page's, and the connectors that have to follow them.
    [[nodiscard]] PageChange change() const;

private:
    [[nodiscard]] Connector following(Connector connector) const;

    const Page* page_;
    QHash<QString, int> indices_;
    std::vector<QRectF> boxes_;
    std::vector<QMarginsF> overhangs_;
    std::vector<bool> present_;
    std::vector<int> parents_;
    std::vector<std::vector<int>> members_;
    std::vector<std::vector<int>> targets_;
    std::vector<std::vector<int>> sources_;
};

/// The page with the changed shapes and connectors in place of the old ones.
Page withChange(Page page, const PageChange& change);

} // namespace elbowroom
