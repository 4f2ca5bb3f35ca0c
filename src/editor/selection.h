#pragma once

#include <QSet>
#include <QString>

namespace elbowroom {

/// Ids on one page.
struct Selection {
    QSet<QString> shapes;
    QSet<QString> connectors;

    static Selection ofShape(const QString& id) { return {.shapes = {id}}; }
    static Selection ofConnector(const QString& id) { return {.connectors = {id}}; }

    [[nodiscard]] qsizetype size() const { return shapes.size() + connectors.size(); }
    [[nodiscard]] bool isEmpty() const { return size() == 0; }
    [[nodiscard]] bool contains(const Selection& other) const {
        return shapes.contains(other.shapes) && connectors.contains(other.connectors);
    }
    Selection operator+(const Selection& other) const {
        return {shapes + other.shapes, connectors + other.connectors};
    }
    Selection operator-(const Selection& other) const {
        return {shapes - other.shapes, connectors - other.connectors};
    }
    bool operator==(const Selection&) const = default;
};

} // namespace elbowroom
