#pragma once

#include "model/style.h"

#include <QMap>
#include <QStringList>

namespace elbowroom::drawio {

/// A cell's style, "name;key=value;...". A name stands for the values that draw.io's own style sheet
/// gives it.
class CellStyle {
public:
    explicit CellStyle(QStringView text = {});

    /// The names, then the keys that were set.
    [[nodiscard]] QString text() const;

    [[nodiscard]] bool hasName(QStringView name) const { return names_.contains(name); }
    /// Empty if the key is not there, or says "default".
    [[nodiscard]] QString value(const QString& key) const;
    [[nodiscard]] std::optional<double> number(const QString& key) const;
    [[nodiscard]] bool flag(const QString& key, bool usual = false) const;
    [[nodiscard]] std::optional<Colour> colour(const QString& key) const;

    /// What draws a vertex: `shape`, else what a name implies, else "rectangle".
    [[nodiscard]] QString shape() const;

    void set(const QString& key, const QString& value);
    void set(const QString& key, double number);
    void remove(const QString& key) { values_.remove(key); }

private:
    QStringList names_;
    QMap<QString, QString> values_;
    QMap<QString, QString> implied_;
};

} // namespace elbowroom::drawio
