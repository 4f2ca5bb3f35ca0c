#pragma once

// Diagrams are compared and merged as their files spell them. So every key takes part, a later release's
// too, and a default that is written out equals one that is left out.

#include "model/diagram.h"

#include <QHash>

namespace elbowroom {

/// JSON values in order, each under a key: an object's members by name, or a list's elements by id.
/// The values stay text, and an empty text stands for one that is absent.
class Entries {
public:
    /// These return no entries for an absent value, and std::nullopt for a value of another JSON type.
    static std::optional<Entries> ofObject(const QByteArray& json);
    /// For a list of objects with distinct ids.
    static std::optional<Entries> ofItems(const QByteArray& json);
    /// For any list, keyed by position.
    static std::optional<Entries> ofList(const QByteArray& json);

    [[nodiscard]] const QStringList& keys() const { return keys_; }
    [[nodiscard]] bool contains(const QString& key) const { return values_.contains(key); }
    [[nodiscard]] QByteArray operator[](const QString& key) const { return values_.value(key); }
    /// A new key goes last. An absent value is skipped.
    void set(const QString& key, const QByteArray& json);
    QByteArray take(const QString& key);
    Entries takeAll(const QStringList& keys);

    [[nodiscard]] QByteArray objectJson() const;
    [[nodiscard]] QByteArray listJson() const;

    bool operator==(const Entries&) const = default;

private:
    QStringList keys_;
    QHash<QString, QByteArray> values_;
};

/// The entries of both, with the value of `second` where both have a key.
Entries operator+(Entries first, const Entries& second);

struct PageForm {
    Entries own; ///< Its other members, but for its Mermaid texts, which follow from the items.
    Entries shapes;
    Entries connectors;
};

struct DiagramForm {
    Entries own;    ///< Its other members, but for the file that it is kept in step with.
    Entries tables; ///< Of images and drawings, which shapes refer to by their content.
    QList<PageForm> pages;
};

DiagramForm formOf(const Diagram& diagram);

/// The text of a .elbow file.
QByteArray fileOf(const DiagramForm& form);

/// Whether most shapes of the smaller page are on the other too. Ids alone do not tell: pages share them.
bool haveMostInCommon(const Page& first, const Page& second);

/// Most pages have no id, so this gives them keys. A page of `after` has the index in `before`, as text, of
/// the page that it continues, or else `newPrefix` and its own index.
QStringList pageKeys(const QList<Page>& before, const QList<Page>& after, const QString& newPrefix = {});

} // namespace elbowroom
