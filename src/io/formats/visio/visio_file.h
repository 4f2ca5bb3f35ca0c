#pragma once

#include "io/formats/visio/sheet.h"
#include "io/formats/visio/theme.h"

namespace elbowroom::visio {

/// A shape of a stencil, which its instances inherit from.
struct Master {
    QString name; ///< The universal name, without a suffix such as ".12".
    /// With several shapes at its top, an unnamed group of them.
    std::unique_ptr<Sheet> top;
    QHash<QString, const Sheet*> pieces; ///< By id.
};

/// What a connector's ends are glued to, by id. Null for a loose end.
struct Glue {
    struct Target {
        QString shape;
        bool pinned = false; ///< To a point of the shape, rather than to the whole.
    };
    Target begin;
    Target end;
};

struct FilePage {
    QString id;
    QString name;
    bool isBackground = false;
    QString background; ///< The id of the page that is drawn behind it.
    Sheet sheet;
    std::vector<Sheet> shapes;
    QHash<QString, Glue> glue; ///< By connector.
};

/// All that a .vsdx file says, before anything is inherited.
struct VisioFile {
    QHash<int, QColor> colours;        ///< Those that cells give by number.
    QHash<QString, QString> typefaces; ///< The same for fonts.
    std::map<QString, Sheet> styles;
    std::map<QString, Master> masters;
    QList<Theme> themes;
    std::vector<FilePage> pages;
};

/// Throws FileError, also if the package is another kind of Office file.
VisioFile readVisioFile(const Package& package, ReadContext& context);

} // namespace elbowroom::visio
