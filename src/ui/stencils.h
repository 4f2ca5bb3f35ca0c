#pragma once

#include "model/diagram.h"
#include "model/shape_type.h"

#include <QIcon>
#include <QObject>

#include <array>

namespace elbowroom {

/// A shape that the palette offers.
struct Stencil {
    QString name;
    Shape shape;

    /// Its name, and the names that people and other programs have for it.
    [[nodiscard]] QString searchText() const;
};

inline constexpr std::array allPaletteSections{PaletteSection::Common, PaletteSection::Flowchart,
                                               PaletteSection::Basic, PaletteSection::Bpmn,
                                               PaletteSection::Software};
QString titleOf(PaletteSection section);

/// One for each of the section's kinds, then the useful variants of those: lanes, symbols, directions.
QList<Stencil> stencils(PaletteSection section = PaletteSection::Common);

QIcon stencilIcon(const Shape& shape);
QIcon fragmentIcon(const Page& fragment);

/// The selections that the user has kept for the palette. They are the pages of one ordinary diagram,
/// which can be opened, edited and handed to others.
class OwnStencils : public QObject {
    Q_OBJECT
public:
    /// Shared by all windows.
    static OwnStencils& instance();
    static QString path();

    // Each of these reads the file anew, and throws FileError.

    [[nodiscard]] static QList<Page> all();
    /// Replaces one of the same name.
    void add(const QString& name, Page fragment);
    void remove(const QString& name);

signals:
    void changed();

private:
    void store(const QList<Page>& pages);
};

} // namespace elbowroom
