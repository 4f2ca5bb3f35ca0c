#include "fixtures/fixtures.h"
#include "fixtures/packages.h"
#include "io/export.h"
#include "io/open.h"
#include "support/pages.h"

#include <QImage>
#include <QTemporaryDir>

namespace elbowroom {
namespace {

using namespace fixtures;

class Overwriting : public testing::Test {
protected:
    QString fileWith(const QString& name, const QByteArray& content) {
        writeFile(folder.filePath(name), content);
        return folder.filePath(name);
    }

    /// As `convert FILE FILE` does. Returns the refusal, if there is one.
    static QString rewrite(const QString& file, ExportOptions options = {}, const QString& firstLabel = {}) {
        Diagram diagram = openDiagram(Input::file(file)).diagram;
        if (!firstLabel.isEmpty())
            diagram.pages[0].shapes[0].label = firstLabel;
        options.inputs = {file};
        return errorOf(
            [&] { writeFile(file, exportFor(file, formatNamedBy(file).value(), diagram, options).bytes); });
    }

    QTemporaryDir folder;
};

TEST_F(Overwriting, RefusesToLeaveAnInputWithLessThanItHeld) {
    const QByteArray twoPages = bytes("drawio/lanes.drawio");
    const QString drawio = fileWith("a.drawio", twoPages);
    EXPECT_TRUE(mentions(rewrite(drawio, {.page = 0}), "the rest of the diagram"));
    EXPECT_EQ(readFile(drawio), twoPages);
    EXPECT_TRUE(mentions(rewrite(fileWith("a.svg", bytes("drawio/picture.drawio.svg")), {.embed = false}),
                         "the editable diagram"));
    const QByteArray visio = packaged(bytes("visio/order.parts"));
    EXPECT_TRUE(mentions(rewrite(fileWith("a.vsdx", visio)), "also the input"));
}

TEST_F(Overwriting, APictureKeepsItsDrawioSourceWhateverItsName) {
    for (const auto& [fixture, name, format] :
         {std::tuple("drawio/picture.drawio.svg", "a.svg", Format::DrawioSvg),
          {"drawio/picture.drawio.png", "a.png", Format::DrawioPng}}) {
        const QString file = fileWith(name, bytes(fixture));
        EXPECT_EQ(rewrite(file), QString());
        EXPECT_EQ(readFile(file), bytes(fixture));
        EXPECT_EQ(rewrite(file, {}, awkward), QString());
        const Loaded again = openDiagram(Input::file(file));
        EXPECT_EQ(again.format, format);
        EXPECT_EQ(again.diagram.pages[0].shapes[0].label, awkward);
    }
    EXPECT_FALSE(QImage(folder.filePath("a.png")).isNull());
}

TEST_F(Overwriting, ASavedPictureKeepsItsScaleAndBackground) {
    Diagram diagram{.pages = {pages::lattice(2, 2)}};
    const ExportOptions options{.scale = 2, .transparent = true};
    const QString file = fileWith("a.png", exportAs(Format::Png, diagram, options).bytes);
    diagram.pages[0].shapes[0].label = "New";
    EXPECT_EQ(exportForSave(file, Format::Png, diagram).bytes, exportAs(Format::Png, diagram, options).bytes);
}

TEST_F(Overwriting, APictureThatWasRetouchedIsNotDrawnAgain) {
    const Diagram diagram{.pages = {pages::lattice(2, 2)}};
    const QByteArray svg = exportAs(Format::Svg, diagram).bytes;
    EXPECT_EQ(rewrite(fileWith("a.svg", QByteArray(svg).replace("\n", "\r\n")), {}, "New"), QString());
    const QString annotated =
        fileWith("b.svg", QByteArray(svg).replace("</svg>", "<text>Draft</text></svg>"));
    EXPECT_TRUE(mentions(rewrite(annotated), "another program"));
    EXPECT_TRUE(
        mentions(exportForSave(annotated, Format::Svg, {.pages = {{}}}).losses.value(0), "another program"));

    const QString png = fileWith("a.png", exportAs(Format::Png, diagram).bytes);
    EXPECT_EQ(rewrite(png, {}, "New"), QString());
    QImage painted(png);
    painted.setPixel(0, 0, 0xff0000);
    ASSERT_TRUE(painted.save(png));
    EXPECT_TRUE(mentions(rewrite(png), "another program"));
}

TEST_F(Overwriting, ASavedPictureHoldsHiddenItemsOnlyIfItDidBefore) {
    Diagram diagram{.pages = {pages::lattice(2, 2)}};
    diagram.pages[0].shapes[0].extras = Extras{.hidden = true};
    const Exported fresh = exportForSave(folder.filePath("new.svg"), Format::Svg, diagram);
    EXPECT_EQ(fresh.losses, QStringList{"hidden items"});
    EXPECT_EQ(readDiagram(fresh.bytes).diagram.pages[0].shapes.size(), 3);

    const QString whole =
        fileWith("a.svg", exportAs(Format::Svg, diagram, {.embedding = Embedding::Pages}).bytes);
    diagram.pages[0].shapes[1].label = "New";
    const Exported saved = exportForSave(whole, Format::Svg, diagram);
    EXPECT_EQ(saved.losses, QStringList());
    EXPECT_EQ(readDiagram(saved.bytes).diagram, diagram);
}

TEST_F(Overwriting, ADrawioFileKeepsItsLineEnds) {
    const QByteArray windows = bytes("drawio/lanes.drawio").replace("\n", "\r\n");
    const QString file = fileWith("a.drawio", windows);
    EXPECT_EQ(exportForSave(file, Format::Drawio, readDiagram(windows).diagram).bytes, windows);
    EXPECT_EQ(rewrite(file), QString());
    EXPECT_EQ(readFile(file), windows);
}

TEST_F(Overwriting, OddNamesWorkOrAreRefusedWithTheirCause) {
    EXPECT_EQ(readFile(fileWith(QString(255, u'n'), "long")), "long");
    EXPECT_TRUE(mentions(errorOf([&] { fileWith(QString(256, u'n'), "longer"); }), "too long"));
    EXPECT_TRUE(mentions(errorOf([&] { readFile(folder.filePath(QFile::decodeName("caf\xe9"))); }),
                         "not valid UTF-8"));
    EXPECT_TRUE(mentions(errorOf([&] { fileWith(QFile::decodeName("caf\xe9"), {}); }), "not valid UTF-8"));

    const QString before = QDir::currentPath();
    QDir::setCurrent(folder.path());
    EXPECT_EQ(errorOf([] { writeFile(":a", "colon"); }), QString());
    EXPECT_EQ(errorOf([] { EXPECT_EQ(readFile(":a"), "colon"); }), QString());
    QDir::setCurrent(before);
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
}

} // namespace
} // namespace elbowroom
