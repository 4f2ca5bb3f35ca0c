#pragma once

#include "model/style.h"

#include <QHash>
#include <QStringList>

namespace elbowroom::drawio {

/// A cell's style, "name;key=value;...", applied from left to right. A name stands for the values that
/// draw.io's own style sheet gives it.
class CellStyle {
public:
    explicit CellStyle(QStringView text = {});

    /// As it was given, but for the keys that were set or removed.
    [[nodiscard]] QString text() const { return parts_.join(u';'); }

    [[nodiscard]] bool hasName(QStringView name) const { return parts_.contains(name); }
    /// Empty if the key is not there.
    [[nodiscard]] QString value(const QString& key) const { return values_.value(key); }
    [[nodiscard]] std::optional<double> number(const QString& key) const;
    [[nodiscard]] bool flag(const QString& key, bool usual = false) const;
    /// Nothing also for "default".
    [[nodiscard]] std::optional<Colour> colour(const QString& key) const;

    /// What draws a vertex: `shape`, else what a name implies, else "rectangle".
    [[nodiscard]] QString shape() const;
    /// Clockwise from east, as `direction` says.
    [[nodiscard]] int quarterTurns() const;

    void set(const QString& key, const QString& value);
    void set(const QString& key, double number);
    void remove(const QString& key);
    /// Sets the key, or removes it for an empty value, unless it is so already.
    void update(const QString& key, const QString& value);
    /// Gives a key the value that it has in effect, and leaves the text as it is.
    void imply(const QString& key, const QString& value) { values_.insert(key, value); }

private:
    void apply(QStringView part);

    QStringList parts_;
    QHash<QString, QString> values_;
};

} // namespace elbowroom::drawio
