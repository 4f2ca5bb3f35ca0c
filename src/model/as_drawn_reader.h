#pragma once

// What the steps of readAsDrawn() share. Frames, ends and texts each have a file of their own.

#include "base/box_index.h"
#include "model/as_drawn.h"
#include "model/visibility.h"

#include <vector>

namespace elbowroom::drawn {

inline constexpr qsizetype none = -1;

/// What a shape is to a reader.
enum class Part {
    Unseen, ///< Hidden, or a group.
    Text,   ///< A bare text with no connector and no members.
    Step,
    Frame, ///< A container, or any shape that is drawn round others.
};

/// The page that is being read, with spatial indexes. Shapes and connectors go by their index in the page.
struct Reader {
    Reader(const Page& page, const Routes& known);

    [[nodiscard]] const Shape& shape(qsizetype index) const { return result.page.shapes.at(index); }
    [[nodiscard]] const Connector& connector(qsizetype index) const {
        return result.page.connectors.at(index);
    }
    [[nodiscard]] qsizetype find(const std::optional<QString>& id) const {
        return id ? indices.value(*id, none) : none;
    }
    [[nodiscard]] qsizetype parentOf(qsizetype index) const { return find(shape(index).parent); }
    [[nodiscard]] bool isAncestor(qsizetype outer, qsizetype inner) const;
    [[nodiscard]] bool isLocked(const Extras& item) const { return isOnLockedLayer(result.page, item); }
    /// The steps and frames, and the connectors, whose bounds meet the area. Both are in the page's order.
    [[nodiscard]] QList<qsizetype> shapesAt(const QRectF& area) const;
    [[nodiscard]] QList<qsizetype> linesAt(const QRectF& area) const;
    /// Makes a shape a member of another, unless that would form a cycle or nest too deeply.
    void adopt(qsizetype member, qsizetype parent);

    AsDrawn result;
    QHash<QString, qsizetype> indices;
    std::vector<Part> parts;
    std::vector<QPolygonF> routes; ///< Empty for a hidden connector.
    BoxIndex<qsizetype> shapeIndex;
    BoxIndex<qsizetype> lineIndex;
};

/// Marks the shapes that are drawn round others as frames.
void findFrames(Reader& reader);
/// Glues the loose ends that touch a shape or a line.
void glueEnds(Reader& reader);
/// Gives each free text to the frame, line or step that it belongs to.
void assignTexts(Reader& reader);
/// Makes shapes members of the frames round them, and containers of the frames that hold connected steps.
void assignMembers(Reader& reader);

} // namespace elbowroom::drawn
