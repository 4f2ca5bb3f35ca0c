#pragma once

#include "io/sync/page_update.h"

namespace elbowroom {

/// What typing has taken off a page, so that a line which is cut and then pasted elsewhere brings its
/// shapes and connectors back as they were.
class DepartedItems {
public:
    void note(const Page& before, const Page& after);
    /// Puts those that the update names again on the page, as if they had never gone.
    void restore(Page& page, PageUpdate& update) const;

private:
    QList<Shape> shapes_;
    QList<Connector> connectors_;
};

} // namespace elbowroom
