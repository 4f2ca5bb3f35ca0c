#pragma once

#include "editor/document.h"

namespace elbowroom {

/// Turns the changes to a document's page into changes to what is seen of it, for the layout.
class ShownChanges {
public:
    explicit ShownChanges(const Document& document) : document_(document) {}

    /// Starts over with the document's current page, and returns what is seen of it.
    Page restart();
    /// What has become hidden is reported as removed, and what has come into sight as added.
    PageChange follow(const PageChange& change);
    /// After a change to the page's own values, among which are its layers.
    PageChange followProperties();

private:
    void review(const Shape& shape, PageChange& shown);
    void review(const Connector& connector, PageChange& shown);

    const Document& document_;
    QList<Layer> layers_;
    Selection hidden_;
    QSet<QString> covers_; ///< The shapes that are collapsed or hidden together with their members.
};

} // namespace elbowroom
