#pragma once

#include "io/formats/visio/visio_file.h"
#include "model/path.h"

#include <QTransform>

namespace elbowroom::visio {

/// A row of a Geometry section, with what it inherits.
struct GeometryRow {
    QString type;
    double x = 0;
    double y = 0;
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;
    QString formula; ///< The list of points of a polyline or a NURBS.
};

struct GeometrySection {
    bool filled = true;
    bool stroked = true;
    QList<GeometryRow> rows;
};

/// A shape as it stands on a page: its own cells, then its master's, then its styles'.
/// It points into the drawing, which must outlive it.
class Instance {
public:
    /// The page itself, whose children are its shapes. Pixels count down from its top-left corner.
    Instance(const VisioFile& file, const FilePage& page, ReadContext& context);

    [[nodiscard]] const VisioFile& file() const { return *file_; }
    [[nodiscard]] ReadContext& context() const { return *context_; }
    [[nodiscard]] const QString& id() const { return id_; }
    /// Empty for a piece, and for a shape that was drawn by hand.
    [[nodiscard]] QString masterName() const;
    /// Whether it is only one of the pieces that its group's master is drawn with.
    [[nodiscard]] bool isPiece() const { return isPiece_; }
    [[nodiscard]] bool isGuide() const { return own_->type == u"Guide"; }
    [[nodiscard]] std::vector<Instance> children() const;

    /// Null if no sheet has the cell. Without an aspect, styles are not asked.
    [[nodiscard]] QString value(const QString& cell, std::optional<Aspect> aspect = {}) const;
    [[nodiscard]] double number(const QString& cell, double fallback = 0) const;
    /// A cell of a numbered row of a section such as Character.
    [[nodiscard]] QString value(const QString& section, int row, const QString& cell, Aspect aspect) const;
    [[nodiscard]] QString value(const QString& section, const QString& row, const QString& cell) const;
    [[nodiscard]] QString user(const QString& row) const { return value("User", row, "Value"); }
    /// Of the named rows of a section.
    [[nodiscard]] QStringList rowNames(const QString& section) const;
    /// A cell that picks a theme or its variant, which a shape may leave to its page.
    [[nodiscard]] int themeChoice(const QString& cell) const;

    /// Those that are shown.
    [[nodiscard]] QList<GeometrySection> geometry() const;
    [[nodiscard]] QList<TextSpan> text() const;
    /// Whether the text block takes its size from its text.
    [[nodiscard]] bool textSetsWidth() const;
    [[nodiscard]] std::optional<QString> foreign() const;

    /// In the drawing's inches. A connector's may be negative.
    [[nodiscard]] QSizeF size() const { return size_; }
    /// From the shape's own coordinates, and from those that its pin and ends are given in, to pixels.
    [[nodiscard]] const QTransform& toPage() const { return toPage_; }
    [[nodiscard]] const QTransform& parentToPage() const { return parentToPage_; }
    /// Whether it and its groups flip it left to right, all told. Its text still reads forward.
    [[nodiscard]] bool isFlippedAcross() const { return flippedAcross_; }

private:
    Instance(const Instance& parent, const Sheet& own, bool implied);

    template <class Find>
    [[nodiscard]] QString lookUp(Find find, std::optional<Aspect> aspect) const;
    [[nodiscard]] double number(const Cells* own, const Cells* inherited, const QString& cell,
                                double fallback) const;
    [[nodiscard]] GeometrySection merged(const SheetSection& own, const SheetSection& inherited) const;

    const VisioFile* file_;
    ReadContext* context_;
    const Sheet* page_;
    const Sheet* own_;
    const Sheet* inherited_;
    const std::vector<Sheet>* members_;
    const Master* master_ = nullptr;
    QString id_;
    bool isPiece_ = false;
    bool flippedAcross_ = false;
    int depth_ = 0;
    QSizeF size_;
    QTransform toPage_;
    QTransform parentToPage_;
};

/// The section's path in the coordinates of its shape, which has that size.
Path pathOf(const GeometrySection& section, QSizeF size, ReadContext& context);

/// The section without the small arcs or gaps with which a connector hops over others.
GeometrySection withoutJumps(GeometrySection section);

} // namespace elbowroom::visio
