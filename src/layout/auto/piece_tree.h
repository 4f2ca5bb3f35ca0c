#pragma once

#include "layout/auto/arrange.h"
#include "layout/auto/layout_graph.h"

#include <QMarginsF>

namespace elbowroom {

/// The part of a page that is being arranged, as a forest. A leaf is a shape with all that it carries
/// rigidly. A frame is a container, which is fitted to its members. A root stands for the page, or for
/// a container that is not itself arranged.
class PieceTree {
public:
    static constexpr int none = -1;

    struct Piece {
        int parent = none;
        int depth = 0;
        QList<int> members;
        QRectF original; ///< Of a leaf, with its outside label and what it carries.
        QRectF box;
        Flow flow = Flow::Down;
        QMarginsF padding;     ///< Of a frame, title band included.
        QSizeF title = {0, 0}; ///< Of a frame.
    };
    /// Between two pieces under one root, neither inside the other.
    using Link = LayoutGraph::Link;

    PieceTree(const Page& page, const ArrangeOptions& options);

    [[nodiscard]] int size() const { return static_cast<int>(pieces_.size()); }
    /// A piece comes after its parent.
    [[nodiscard]] const Piece& at(int piece) const { return pieces_.at(piece); }
    [[nodiscard]] const QList<Link>& links() const { return links_; }
    /// The ancestors of the link's ends that are siblings; the same piece twice if one holds the other.
    [[nodiscard]] std::pair<int, int> siblingsAbove(const Link& link) const;

    /// Moves a piece with its members.
    void shift(int piece, QPointF offset);
    /// Fits a frame around its members, or puts a root's members back at their old corner.
    void fit(int piece);

    /// What turns the page into the present state of the pieces.
    [[nodiscard]] PageChange change() const;

private:
    void addSelected(int shape, int parentShape, QHash<int, int>& roots);
    int addPiece(int parent, Flow flow);
    void addShape(int shape, int parent);
    void addCarried(int shape, int leaf);
    void addLink(const QString& from, const QString& to, QSizeF label, int span);
    [[nodiscard]] int pieceOf(const std::optional<QString>& shape) const;
    [[nodiscard]] QList<QRectF> newBoxes() const;
    [[nodiscard]] Connector released(Connector connector, const QList<QRectF>& boxes) const;

    const Page& page_;
    const ArrangeOptions& options_;
    QHash<QString, int> shapeIndex_;
    QList<QList<int>> children_; ///< By shape.
    QList<int> pieceOfShape_;
    QList<Piece> pieces_;
    QList<Link> links_;
};

} // namespace elbowroom
