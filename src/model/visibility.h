#pragma once

#include "model/diagram.h"

#include <functional>

namespace elbowroom {

/// The layer that an item lies on. Null if the page has none.
const Layer* layerOf(const Page& page, const Extras& item);
bool isOnLockedLayer(const Page& page, const Extras& item);

/// What hidden and locked layers and collapsed containers leave of a page.
class Visibility {
public:
    using FindShape = std::function<const Shape*(const QString& id)>;

    Visibility(const Page& page, FindShape find) : page_(page), find_(std::move(find)) {}

    [[nodiscard]] bool shows(const Shape& shape) const { return standIn(shape) == &shape; }
    /// With each end on a member of a collapsed container moved to that container. Nothing if the
    /// connector is hidden, ends on something hidden, or is folded away with both its ends.
    [[nodiscard]] std::optional<Connector> shown(const Connector& connector) const;

    /// Whether it can be selected: it is shown, and its layer is not locked.
    [[nodiscard]] bool isInReach(const Shape& shape) const;
    [[nodiscard]] bool isInReach(const Connector& connector) const;

private:
    [[nodiscard]] bool hides(const Extras& item) const;
    /// The shape, or the outermost collapsed one that holds it. Null if that is hidden.
    [[nodiscard]] const Shape* standIn(const Shape& shape) const;
    /// The stand-ins of the two ends, null for a loose one.
    [[nodiscard]] std::optional<std::pair<const Shape*, const Shape*>>
    shownEnds(const Connector& connector) const;

    const Page& page_;
    FindShape find_;
};

/// The page as it is seen, which is what is routed, checked and drawn.
Page shownPage(const Page& page);

} // namespace elbowroom
