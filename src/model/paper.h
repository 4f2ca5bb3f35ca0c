#pragma once

#include "model/style.h"

#include <QMarginsF>
#include <QSizeF>
#include <QStringView>

#include <span>
#include <string_view>

namespace elbowroom {

inline constexpr double pixelsPerMillimetre = 96 / 25.4;

/// The sheets that a page is printed on. Lengths are in millimetres.
struct Paper {
    QSizeF size{210, 297}; ///< As the sheet lies: wider than high is landscape.
    QMarginsF margins{10, 10, 10, 10};
    bool tiled = false; ///< Spread over as many sheets as it takes, instead of shrunk to fit on one.
    double scale = 1;   ///< Of a tiled page.
    UnknownKeys unknown;
    bool operator==(const Paper&) const = default;

    [[nodiscard]] bool isLandscape() const { return size.width() > size.height(); }
    /// What the margins leave of a sheet.
    [[nodiscard]] QSizeF printable() const { return size.shrunkBy(margins); }
};

struct PaperSize {
    std::string_view name;
    QSizeF upright;
};

std::span<const PaperSize> paperSizes();
/// In any letter case. Null if there is none.
const PaperSize* paperSizeNamed(QStringView name);
/// The named size within a millimetre of `size`, whichever way that lies. Null if there is none.
const PaperSize* paperSizeNear(QSizeF size);

/// `size`, turned if need be.
QSizeF oriented(QSizeF size, bool landscape);

/// Paper for a sheet that another program measures in pixels, with the exact named size if it is near one.
Paper paperOfPixels(QSizeF pixels);

/// Rounded as a file rounds it, with a size that PDF allows and margins that leave room to print.
Paper quantized(Paper paper);

} // namespace elbowroom
