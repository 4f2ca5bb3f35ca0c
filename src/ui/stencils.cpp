#include "ui/stencils.h"

#include "editor/edits/creation.h"
#include "editor/geometry.h"
#include "render/shape_painter.h"
#include "ui/icons.h"

#include <QCoreApplication>
#include <QPainter>

namespace elbowroom {
namespace {

struct StencilText {
    Q_DECLARE_TR_FUNCTIONS(Stencils)
};

Shape titled(Kind kind, const QString& label) {
    Shape shape = blankShape(kind);
    shape.label = label;
    return shape;
}

Shape lane(QSizeF size, std::optional<TitleBand> band) {
    Shape shape = titled(Kind::Container, StencilText::tr("Lane"));
    shape.box.setSize(size);
    shape.style.titleBand = band;
    return shape;
}

/// The shape as a small picture, in a space 44 wide and high.
Shape miniature(Shape shape) {
    const QSizeF size =
        shape.box.size().scaled(42, shape.kind == Kind::Container ? 34 : 30, Qt::KeepAspectRatio);
    shape.box = centredAt({22, 22}, size.expandedTo({20, 18}));
    shape.style.titleSize = 7;
    shape.style.strokeWidth = 1.3;
    return shape;
}

} // namespace

QList<Stencil> stencils() {
    return {{StencilText::tr("Process"), blankShape(Kind::Process)},
            {StencilText::tr("Decision"), blankShape(Kind::Decision)},
            {StencilText::tr("Start / End"), blankShape(Kind::Terminator)},
            {StencilText::tr("Rounded"), blankShape(Kind::Rounded)},
            {StencilText::tr("Data"), blankShape(Kind::Data)},
            {StencilText::tr("Document"), blankShape(Kind::Document)},
            {StencilText::tr("Database"), blankShape(Kind::Database)},
            {StencilText::tr("Subroutine"), blankShape(Kind::Subroutine)},
            {StencilText::tr("Preparation"), blankShape(Kind::Preparation)},
            {StencilText::tr("Ellipse"), blankShape(Kind::Ellipse)},
            {StencilText::tr("Note"), blankShape(Kind::Note)},
            {StencilText::tr("Text"), titled(Kind::Text, StencilText::tr("Text"))},
            {StencilText::tr("Container"), titled(Kind::Container, StencilText::tr("Container"))},
            {StencilText::tr("Lane"), lane({800, 140}, TitleBand::Left)},
            {StencilText::tr("Column"), lane({200, 600}, std::nullopt)}};
}

QIcon stencilIcon(const Shape& shape) {
    return paintedIcon([small = miniature(shape)](QPainter& painter, const QRectF& box, const QColor& ink) {
        painter.translate(box.center());
        painter.scale(box.width() / 44, box.width() / 44);
        painter.translate(-22, -22);
        if (small.kind != Kind::Text) {
            paintShapeBody(painter, small);
            return;
        }
        painter.setPen(QPen(ink, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(QList<QLineF>{{15, 14, 29, 14}, {22, 14, 22, 30}, {19, 30, 25, 30}});
    });
}

} // namespace elbowroom
