// Each diagram in tests/render/references must look like the PNG beside it. The diagrams fix every position
// and route, and use the Liberation fonts. After an intended change, look at the result of
//     elbowroom convert NAME.elbow NAME.png --no-embed

#include "fixtures/fixtures.h"
#include "model/names.h"
#include "model/style_properties.h"
#include "render/picture_formats.h"

#include <QDir>
#include <QFontDatabase>

#include <array>

namespace elbowroom {
namespace {

struct Reference {
    QString name;
    Page page;
    QImage image;
};

QList<Reference> references() {
    QList<Reference> all;
    const QDir folder(places::source("tests/render/references"));
    for (const QFileInfo& file : folder.entryInfoList({"*.elbow"}))
        all.append({file.baseName(), fixtures::firstPage(readFile(file.filePath())),
                    QImage(folder.filePath(file.baseName() + ".png"))});
    return all;
}

/// The first square of `side` pixels whose mean colour differs by more than `tolerance` in a channel.
std::optional<QPoint> differingSquare(const QImage& one, const QImage& other, int side, int tolerance) {
    const auto means = [&](const QImage& image) {
        return image.convertToFormat(QImage::Format_RGB32)
            .scaled(image.size() / side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage first = means(one);
    const QImage second = means(other);
    for (int y = 0; y < first.height(); ++y)
        for (int x = 0; x < first.width(); ++x)
            for (const auto channel : std::array<int (*)(QRgb), 3>{qRed, qGreen, qBlue})
                if (std::abs(channel(first.pixel(x, y)) - channel(second.pixel(x, y))) > tolerance)
                    return QPoint(x, y) * side;
    return std::nullopt;
}

/// Small squares catch a line that has moved and large ones a changed colour, but neither minds antialiasing.
testing::AssertionResult looksLike(const Page& page, const QImage& reference) {
    const QImage image = toImage({page, {}});
    if (image.size() != reference.size())
        return testing::AssertionFailure() << "the size is " << image.width() << " by " << image.height();
    for (const auto& [side, tolerance] : {std::pair(4, 32), std::pair(16, 5)})
        if (const auto place = differingSquare(image, reference, side, tolerance))
            return testing::AssertionFailure() << "it differs at " << place->x() << ", " << place->y();
    return testing::AssertionSuccess();
}

/// Unsets the property on every item, and returns whether any had it.
template <class Setting>
bool unsetEverywhere(Page& page, Setting Style::*setting) {
    const Page before = page;
    for (Shape& shape : page.shapes)
        shape.style.edit().*setting = {};
    for (Connector& connector : page.connectors)
        connector.style.edit().*setting = {};
    return page != before;
}

TEST(ReferencePictures, AreMatched) {
    ASSERT_TRUE(QFontDatabase::hasFamily("Liberation Sans")) << "Install fonts-liberation.";
    for (const Reference& reference : references())
        EXPECT_TRUE(looksLike(reference.page, reference.image)) << reference.name.toStdString();
}

TEST(ReferencePictures, HoldEveryKindSymbolAndArrowhead) {
    QSet<Kind> kinds;
    QSet<Symbol> symbols;
    QSet<Arrow> arrowheads;
    for (const Reference& reference : references()) {
        for (const Shape& shape : reference.page.shapes) {
            kinds.insert(shape.kind);
            if (shape.art->symbol)
                symbols.insert(*shape.art->symbol);
        }
        for (const Connector& connector : reference.page.connectors)
            arrowheads.insert(resolvedStyle(connector).endArrow);
    }
    for (const Kind kind : allKinds())
        EXPECT_TRUE(kinds.contains(kind)) << nameOf(kind);
    EXPECT_EQ(symbols.size(), std::ssize(namesOf<Symbol>));
    EXPECT_EQ(arrowheads.size(), std::ssize(namesOf<Arrow>));
}

TEST(ReferencePictures, ShowWhatEveryStylePropertyDoes) {
    QList<Reference> all = references();
    std::ranges::reverse(all); // The diagram of styles has most properties, and comes late by name.
    forEachStyleProperty([&](auto property) {
        const bool onlyRoutes = std::string_view(property.key) == "trunk";
        const auto showsIt = [&](const Reference& reference) {
            Page page = reference.page;
            return unsetEverywhere(page, property.setting) &&
                   (onlyRoutes || !looksLike(page, reference.image));
        };
        EXPECT_TRUE(std::ranges::any_of(all, showsIt)) << "No reference picture shows " << property.key;
    });
}

} // namespace
} // namespace elbowroom
