#pragma once

#include "io/formats/mermaid/corrections.h"
#include "io/formats/mermaid/revision.h"

namespace elbowroom {

/// Where a page's Mermaid text speaks of one of its items.
struct TextPlace {
    mermaid::Span span;
    QString id;
    bool isConnector = false;
};

/// A page as Mermaid text, and what that text says in the page's own ids.
class PageText {
public:
    using Extent = mermaid::Extent;

    /// The text that the page was made from, edited as little as will make it describe the page.
    /// A page without one is written afresh. Throws FileError only for a page past the limits.
    explicit PageText(const Page& page, Extent extent = Extent::Everything);

    /// Another text for the same page. Throws FileError.
    [[nodiscard]] PageText replacedBy(const QString& text) const;

    [[nodiscard]] const QString& text() const { return draft_.text(); }
    [[nodiscard]] const QStringList& warnings() const { return draft_.warnings(); }
    [[nodiscard]] QList<mermaid::Correction> corrections() const;
    /// The shapes are at the origin, and the connectors have ids of their own.
    [[nodiscard]] Page said() const;
    [[nodiscard]] LayoutHints hints() const;
    /// In the order of the text.
    [[nodiscard]] QList<TextPlace> placesOn(const Page& page) const;

private:
    PageText(mermaid::Draft draft, QHash<QString, QString> pageIds);
    static PageText of(const Page& page, Extent extent);

    mermaid::Draft draft_;
    QHash<QString, QString> pageIds_; ///< By the id in the text, where the two differ.
};

/// The page's own text with its content brought up to date. Empty for a page that has none.
QString mermaidToKeep(const Page& page);

} // namespace elbowroom
