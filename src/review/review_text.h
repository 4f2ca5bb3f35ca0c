#pragma once

#include "model/matching.h"

#include <QCoreApplication>

namespace elbowroom {

/// The translation context of what comparing, merging and checking tell the user.
struct ReviewText {
    Q_DECLARE_TR_FUNCTIONS(ReviewText)
};

/// What a change or a conflict is about.
enum class DiagramPart { Diagram, Page, Shape, Connector };

/// The word for it in JSON output.
const char* subjectName(DiagramPart subject);

/// A JSON value for a message: of bounded length, or "none" if it is absent.
QString shownValue(const QByteArray& json);

/// A JSON list with each element on a line of its own.
QByteArray jsonLines(const QByteArrayList& elements);

/// Names the items of a page as a person would: a shape by its label, a connector by its ends.
class ItemNames {
public:
    /// The page must outlive this.
    explicit ItemNames(const Page& page);

    [[nodiscard]] QString shape(const QString& id) const;
    [[nodiscard]] QString connector(const QString& id) const;

private:
    QHash<QString, const Shape*> shapes_;
    QHash<QString, const Connector*> connectors_;
};

} // namespace elbowroom
