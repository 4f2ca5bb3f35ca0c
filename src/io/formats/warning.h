#pragma once

#include <QStringList>

namespace elbowroom {

/// Tells of something that an export lacks and the user may expect.
struct Warning {
    enum class Kind {
        Loss,  ///< The format cannot store a part of the diagram.
        Pages, ///< The format shows fewer pages than there are.
        Size,  ///< A picture was made smaller, or its text is too small to read.
        Font,  ///< No installed font has some of the letters, or a formula is not typeset.
        Image, ///< An image could not be drawn.
    };

    Kind kind = Kind::Loss;
    QString text;
    bool operator==(const Warning&) const = default;
};

/// The word by which a script can tell the kinds apart.
inline QString nameOf(Warning::Kind kind) {
    static const QStringList names{"loss", "pages", "size", "font", "image"};
    return names.at(static_cast<qsizetype>(kind));
}

inline QStringList textsOf(const QList<Warning>& warnings) {
    QStringList texts;
    for (const Warning& warning : warnings)
        texts.append(warning.text);
    return texts;
}

} // namespace elbowroom
