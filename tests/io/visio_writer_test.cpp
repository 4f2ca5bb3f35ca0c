#include "fixtures/fixtures.h"
#include "fixtures/packages.h"
#include "io/export.h"
#include "io/formats/read_context.h"
#include "model/outline.h"
#include "model/shape_type.h"
#include "support/pages.h"

#include <QBuffer>
#include <QImage>
#include <QLineF>
#include <QPolygonF>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace elbowroom {
namespace {

using namespace fixtures;

Page approvalPage() {
    Page page{.name = "Approval",
              .shapes = {pages::box("lane", {20, 20, 640, 320}, Kind::Container, "Finance"),
                         pages::box("ask", {60, 80, 120, 60}, Kind::Terminator, "Größe <b> & 订单"),
                         pages::box("7", {300, 70, 120, 80}, Kind::Decision, "Approved?"),
                         pages::box("file", {480, 240, 120, 60}, Kind::Document, "File it")},
              .connectors = {pages::link("a", "ask", "7"), pages::link("9", "7", "file", "yes")},
              .paper = Paper{.size = {297, 210}}};
    for (Shape& shape : page.shapes)
        if (shape.kind != Kind::Container)
            shape.parent = "lane";
    page.connectors[1].from = {.shape = "7", .side = Side::Bottom, .at = 0.5};
    page.connectors[1].to = {.shape = "file", .side = Side::Left, .at = 0.5};
    page.connectors[1].labels[0].along = 0.5;
    return page;
}

QByteArray asVsdx(const Page& page) {
    return exportAs(Format::Visio, {.pages = {page}}).bytes;
}

Page throughVisio(const Page& page) {
    const Loaded loaded = readDiagram(asVsdx(page));
    EXPECT_EQ(loaded.warnings, QStringList());
    return loaded.diagram.pages.at(0);
}

Shape labelled(const Page& page, const QString& label) {
    const auto found = std::ranges::find(page.shapes, label, &Shape::label);
    return found == page.shapes.end() ? Shape() : *found;
}

/// What libvisio draws, in pixels.
struct LibvisioDrawing {
    QHash<QString, QPointF> textCentres;
    QList<QList<QPointF>> paths;
};

LibvisioDrawing drawnByLibvisio(const QByteArray& vsdx) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("a.vsdx"), vsdx);
    QProcess program;
    program.start("vsd2raw", {folder.filePath("a.vsdx")});
    EXPECT_TRUE(program.waitForFinished(-1)) << "vsd2raw is in the package libvisio-tools";
    EXPECT_EQ(program.exitCode(), 0);

    LibvisioDrawing drawing;
    QPointF centre;
    for (const QString& line : QString::fromUtf8(program.readAllStandardOutput()).split(u'\n')) {
        const auto lengths = [&](const QString& name) {
            QList<double> found;
            for (const auto& match :
                 QRegularExpression("svg:" + name + R"(: (-?[\d.]+)in)").globalMatch(line))
                found.append(match.captured(1).toDouble() * 96);
            return found;
        };
        const QList<double> xs = lengths("x");
        const QList<double> ys = lengths("y");
        if (line.contains(u"startTextObject")) {
            centre = {xs.value(0) + lengths("width").value(0) / 2,
                      ys.value(0) + lengths("height").value(0) / 2};
        } else if (line.contains(u"insertText")) {
            drawing.textCentres.insert(line.section(u'(', 1).chopped(1), centre);
        } else if (line.contains(u"drawPath")) {
            QList<QPointF>& path = drawing.paths.emplaceBack();
            for (qsizetype index = 0; index < xs.size(); ++index)
                path.append(QPointF(xs[index], ys.value(index)).toPoint());
        }
    }
    return drawing;
}

TEST(VisioWriting, LibvisioFindsTheSameTextsAndPlaces) {
    const Page page = approvalPage();
    const LibvisioDrawing drawing = drawnByLibvisio(asVsdx(page));
    EXPECT_EQ(drawing.textCentres.size(), 5);
    for (const Shape& shape : page.shapes) {
        EXPECT_LT(QLineF(drawing.textCentres.value(shape.label), labelArea(shape).center()).length(), 1)
            << shape.label.toStdString();
        const auto hasCorner = [&](const QPolygonF& path) {
            return path.boundingRect().topLeft() == shape.box.topLeft() &&
                   path.boundingRect().width() == shape.box.width();
        };
        EXPECT_TRUE(std::ranges::any_of(drawing.paths, hasCorner)) << shape.label.toStdString();
    }
    EXPECT_TRUE(drawing.paths.contains(QList<QPointF>{{180, 110}, {300, 110}}));
    EXPECT_TRUE(drawing.paths.contains(QList<QPointF>{{360, 150}, {360, 270}, {480, 270}}));
    EXPECT_EQ(drawing.textCentres.value("yes").toPoint(), QPoint(360, 270));
}

TEST(VisioWriting, GluesEachEndByRowFormulaAndTrigger) {
    ReadContext context;
    const QString page =
        ZipArchive(asVsdx(approvalPage()), context).read("visio/pages/page1.xml").value_or("");
    EXPECT_TRUE(mentions(
        page,
        R"(FromSheet="9" FromCell="BeginX" FromPart="9" ToSheet="7" ToCell="Connections.X4" ToPart="103")"));
    EXPECT_TRUE(mentions(page, "PAR(PNT(Sheet.7!Connections.X4,Sheet.7!Connections.Y4))"));
    EXPECT_TRUE(mentions(page, R"(FromCell="EndX" FromPart="12" ToSheet="7" ToCell="PinX" ToPart="3")"));
    EXPECT_EQ(page.count("_WALKGLUE"), 4);
    EXPECT_EQ(page.count("_XFTRIGGER(Sheet.7!EventXFMod)"), 2);
}

TEST(VisioWriting, ReadsBackWithKindsMembersGlueAndPaper) {
    const Page page = approvalPage();
    const Page back = throughVisio(page);
    ASSERT_EQ(back.shapes.size(), page.shapes.size());
    for (const Shape& shape : page.shapes) {
        const Shape found = labelled(back, shape.label);
        EXPECT_EQ(found.kind, shape.kind);
        EXPECT_EQ(found.box, shape.box);
        EXPECT_EQ(found.parent.has_value(), shape.parent.has_value());
        EXPECT_TRUE(found.art->drawing.figures.isEmpty());
    }
    EXPECT_EQ(titleBandArea(back.shapes[0]), titleBandArea(page.shapes[0]));
    EXPECT_EQ(withId(back.connectors, "9").from, page.connectors[1].from);
    EXPECT_EQ(back.paper, page.paper);
    EXPECT_EQ(asVsdx(page), asVsdx(page));
}

TEST(VisioWriting, KeepsEveryKindAndPlaceWithoutPaper) {
    Page page{.name = "Kinds"};
    for (const Kind kind : allKinds())
        page.shapes.append(pages::box(QString::number(page.shapes.size() + 1),
                                      {QPointF(-500, 400.0 * page.shapes.size() - 900), typeOf(kind).size},
                                      kind, "a\x01"));
    const Page back = throughVisio(page);
    EXPECT_EQ(back.paper, std::nullopt);
    for (const Shape& shape : page.shapes) {
        EXPECT_EQ(withId(back.shapes, shape.id).kind, shape.kind) << typeOf(shape).name;
        EXPECT_EQ(withId(back.shapes, shape.id).box, shape.box) << typeOf(shape).name;
        EXPECT_EQ(withId(back.shapes, shape.id).label, "a␁");
    }
}

TEST(VisioWriting, KeepsPosesInsideAGroupPicturesAndEveryLabel) {
    QBuffer png;
    QImage pixels(4, 2, QImage::Format_RGB32);
    pixels.fill(Qt::red);
    pixels.save(&png, "PNG");
    Page page{.shapes = {pages::box("1", {0, 0, 400, 200}),
                         pages::box("2", {20, 20, 120, 60}, Kind::Data, "lean"),
                         pages::box("3", {500, 0, 80, 80}, Kind::Image)},
              .connectors = {pages::link("4", "2", "3", "one")}};
    page.shapes[0].pose.rotation = 10;
    page.shapes[1].parent = "1";
    page.shapes[1].pose = {.flipH = true, .rotation = 30};
    page.shapes[2].art.edit().image = Image(png.data());
    page.connectors[0].labels.append({.text = "two"});
    const Page back = throughVisio(page);
    EXPECT_EQ(withId(back.shapes, "2").box, page.shapes[1].box);
    EXPECT_EQ(withId(back.shapes, "2").pose, page.shapes[1].pose);
    EXPECT_EQ(withId(back.shapes, "2").parent, "1");
    EXPECT_EQ(withId(back.shapes, "3").art->image, page.shapes[2].art->image);
    EXPECT_FALSE(withId(back.shapes, "3").art->stretched);
    EXPECT_EQ(back.connectors.at(0).labels.value(1).text, "two");
}

TEST(VisioWriting, AnImportKeepsItsTextLayersAndRoutes) {
    const Page first = firstPage(packaged(bytes("visio/order.parts")));
    const Page back = throughVisio(first);
    EXPECT_EQ(withId(back.shapes, "5").styled, withId(first.shapes, "5").styled);
    EXPECT_EQ(withId(back.shapes, "4").extras->link, withId(first.shapes, "4").extras->link);
    EXPECT_FALSE(withId(back.layers, withId(back.shapes, "7").extras->layer).visible);
    EXPECT_EQ(back.connectors.at(0).keptRoute, first.connectors.at(0).keptRoute);
}

} // namespace
} // namespace elbowroom
