#include "fixtures/fixtures.h"
#include "fixtures/packages.h"
#include "io/formats/read_context.h"
#include "io/formats/visio/instance.h"
#include "io/formats/visio/metafile.h"
#include "model/limits.h"
#include "model/outline.h"

#include <QDataStream>
#include <QLineF>

#include <cmath>

namespace elbowroom {
namespace {

using namespace fixtures;

QByteArray orderParts() {
    return bytes("visio/order.parts");
}

Page orderPage() {
    return firstPage(packaged(orderParts()));
}

/// "Width=2 Height=1" as cells.
QByteArray visioCells(const QByteArray& list) {
    QByteArray xml;
    for (const QByteArray& cell : list.split(' '))
        xml += "<Cell N='" + cell.split('=').first() + "' V='" + cell.split('=').last() + "'/>";
    return xml;
}

QByteArray visioShape(int id, const QByteArray& cells, const QByteArray& more = {}) {
    return "<Shape ID='" + QByteArray::number(id) + "'>" + visioCells(cells) + more + "</Shape>";
}

QByteArray visioPolygon(const QByteArray& corners) {
    return "<Section N='Geometry'><Row T='MoveTo'/><Row T='PolylineTo'><Cell N='A' V='POLYLINE(0,0," +
           corners + ")'/></Row></Section>";
}

/// The fixture with other shapes on its page, which is 8.5 inches high, and with no background.
QByteArray partsWith(const QByteArray& shapes, const QByteArray& pageCells = {}) {
    QByteArray parts = orderParts().replace(R"( BackPage="4"><PageSheet>)", "><PageSheet>" + pageCells);
    return parts.left(parts.lastIndexOf("<PageContents>")) + "<PageContents><Shapes>" + shapes +
           "</Shapes></PageContents>";
}

Page visioPageWith(const QByteArray& shapes, const QByteArray& pageCells = {}) {
    return firstPage(packaged(partsWith(shapes, pageCells)));
}

TEST(VisioReading, InheritsFromTheMasterAndKeepsIds) {
    const Loaded loaded = readDiagram(packaged(orderParts()));
    EXPECT_EQ(loaded.format, Format::Visio);
    EXPECT_EQ(loaded.warnings, QStringList());
    ASSERT_EQ(loaded.diagram.pages.size(), 1);
    EXPECT_EQ(loaded.diagram.pages[0].name, "Order");
    const Shape ready = withId(loaded.diagram.pages[0].shapes, "4");
    EXPECT_EQ(ready.kind, Kind::Decision);
    EXPECT_TRUE(ready.art->drawing.figures.isEmpty());
    EXPECT_EQ(ready.box, QRectF(192, 144, 192, 96));
    EXPECT_EQ(ready.label, "Ready?");
    EXPECT_EQ(ready.extras->link, "https://example.org/");
    EXPECT_EQ(ready.extras->tooltip, "Ask first");
    EXPECT_EQ(loaded.diagram.pages[0].shapes.size(), 5); // No piece, guide or deleted shape.
}

TEST(VisioReading, TakesLooksFromTheThemeUnlessAStyleSetsThem) {
    const Page page = orderPage();
    const Style themed = *withId(page.shapes, "4").style;
    EXPECT_EQ(themed.fill, Colour{0x4672c4});
    EXPECT_EQ(themed.stroke, Colour{0x31528f}); // What Visio itself stores for this shade.
    EXPECT_EQ(themed.strokeWidth, 2);
    EXPECT_EQ(themed.fontColor, Colour{0xffffff});
    EXPECT_EQ(themed.fontFamily, "Georgia");
    EXPECT_EQ(themed.fontSize, 12);
    EXPECT_EQ(withId(page.shapes, "5").style->fill, Colour{0x123456});
    EXPECT_EQ(page.connectors.at(0).style->endArrow, Arrow::Filled);
    EXPECT_EQ(page.connectors.at(0).style->strokeWidth, 1);

    const Page plain = firstPage(packaged(orderParts().replace(R"(Index" V="40")", R"(Index" V="0")")));
    EXPECT_EQ(withId(plain.shapes, "4").style->fill, Colour{0xffffff});
    EXPECT_EQ(withId(plain.shapes, "4").style->fontColor, Colour{0});
}

TEST(VisioReading, KeepsRunsSpacesAndBreaks) {
    const Shape paid = withId(orderPage().shapes, "5");
    EXPECT_EQ(paid.label, "Paid in full\ntoday\nby card");
    ASSERT_EQ(paid.styled.paragraphs.size(), 3);
    EXPECT_EQ(paid.styled.paragraphs[0].runs.value(1), (TextRun{"in", {.bold = true}}));
    EXPECT_EQ(paid.styled.paragraphs[1].marker, ListMarker::None);
    EXPECT_EQ(paid.styled.paragraphs[2].marker, ListMarker::Bullet);
}

TEST(VisioReading, GluesAConnectorAndKeepsItsRouteWithoutTheJump) {
    const Connector yes = orderPage().connectors.at(0);
    EXPECT_EQ(yes.from, (End{.shape = "4", .side = Side::Right, .at = 0.5}));
    EXPECT_EQ(yes.to, End{.shape = "5"});
    // The file's route stops a tenth of an inch short of the diamond.
    EXPECT_EQ(yes.keptRoute, (QList<QPointF>{{384, 192}, {672, 192}, {672, 336}}));
    EXPECT_EQ(yes.style->jumps, true);
    ASSERT_EQ(yes.labels.size(), 1);
    EXPECT_EQ(yes.labels[0].text, "yes");
    EXPECT_NEAR(yes.labels[0].along.value_or(0), 96.0 / 432, 0.001);
    EXPECT_EQ(yes.labels[0].beside, -12);
}

TEST(VisioReading, MakesALaneOfAContainerAndItsHeading) {
    const Page page = orderPage();
    const Shape lane = withId(page.shapes, "1");
    EXPECT_EQ(lane.kind, Kind::Container);
    EXPECT_EQ(lane.label, "Sales");
    EXPECT_EQ(titleBandArea(lane), QRectF(96, 96, 48, 384));
    EXPECT_EQ(lane.style->fill, Colour{0x123456});
    EXPECT_EQ(lane.style->bodyFill, Colour{0xffffff});
    EXPECT_EQ(withId(page.shapes, "4").parent, "1");
    EXPECT_EQ(withId(page.shapes, "7").parent, std::nullopt);
    // An instance need not list its master's pieces.
    EXPECT_EQ(visioPageWith("<Shape ID='1' Master='3'/>").shapes.at(0).label, "Function");
}

TEST(VisioReading, PutsTheBackgroundBeneathOnALockedLayer) {
    const Page page = orderPage();
    const Shape heading = page.shapes.first();
    EXPECT_EQ(heading.label, "Page 1");
    EXPECT_EQ(heading.kind, Kind::Text);
    EXPECT_TRUE(withId(page.layers, heading.extras->layer).locked);
    EXPECT_FALSE(withId(page.layers, withId(page.shapes, "7").extras->layer).visible);
    EXPECT_EQ(readDiagram(packaged(partsWith({}))).diagram.pages.last().name, "Letterhead");
}

TEST(VisioReading, TakesThePaper) {
    const Paper paper = orderPage().paper.value_or(Paper());
    EXPECT_EQ(paper.size, QSizeF(279.4, 215.9));
    EXPECT_EQ(paper.margins, QMarginsF(12.7, 6.35, 6.35, 6.35));
    const Paper smaller =
        visioPageWith({}, visioCells("PaperKind=11 PrintPageOrientation=1")).paper.value_or(Paper());
    EXPECT_EQ(smaller.size, QSizeF(148, 210));
    EXPECT_TRUE(smaller.tiled);
}

TEST(VisioReading, PlacesMembersThroughTurnedAndFlippedGroups) {
    const QByteArray wedge = visioShape(2, "PinX=0.5 PinY=0.25 Width=1 Height=0.5", visioPolygon("1,0,0,1"));
    const auto cornersWhen = [&](const QByteArray& pose) {
        const Page page =
            visioPageWith(visioShape(1, "PinX=1 PinY=7.5 Width=2 Height=2 LocPinX=0 LocPinY=0 " + pose,
                                     "<Shapes>" + wedge + "</Shapes>"));
        EXPECT_TRUE(page.shapes.at(0).group);
        EXPECT_EQ(page.shapes.at(1).parent, "1");
        QList<QPoint> corners;
        for (const Path::Step& step : figuresOf(page.shapes.at(1)).at(0).path.steps.first(3))
            corners.append(step.to.toPoint() - QPoint(96, 96));
        return corners;
    };
    EXPECT_EQ(cornersWhen("Angle=0"), (QList<QPoint>{{0, 0}, {96, 0}, {0, -48}}));
    EXPECT_EQ(cornersWhen("FlipX=1"), (QList<QPoint>{{0, 0}, {-96, 0}, {0, -48}}));
    EXPECT_EQ(cornersWhen("FlipY=1"), (QList<QPoint>{{0, 0}, {96, 0}, {0, 48}}));
    EXPECT_EQ(cornersWhen("Angle=1.5707963"), (QList<QPoint>{{0, 0}, {0, -96}, {-48, 0}}));
    EXPECT_EQ(cornersWhen("Angle=1.5707963 FlipX=1"), (QList<QPoint>{{0, 0}, {0, 96}, {-48, 0}}));
    EXPECT_EQ(cornersWhen("Angle=0.5235988 FlipY=1"), (QList<QPoint>{{0, 0}, {83, -48}, {24, 42}}));
}

TEST(VisioReading, ScalesADrawingButNotItsText) {
    const Page page = visioPageWith(visioShape(1, "PinX=2 PinY=7.5 Width=4 Height=2", "<Text>a</Text>"),
                                    visioCells("PageScale=1 DrawingScale=4"));
    EXPECT_EQ(page.shapes.at(0).box, QRectF(0, 0, 96, 48));
    EXPECT_EQ(page.shapes.at(0).style->fontSize, 16);
}

TEST(VisioReading, KnowsAShapeWithoutAMasterByItsGeometry) {
    const auto shapeWith = [](const QByteArray& more) {
        return visioPageWith(visioShape(1, "Width=2 Height=1", more)).shapes.at(0);
    };
    const QByteArray box = visioPolygon("1,0,1,1,0,1");
    EXPECT_TRUE(isRectangular(shapeWith(box)));
    EXPECT_EQ(shapeWith(visioCells("Rounding=0.125") + box).style->cornerRadius, 12);
    EXPECT_EQ(shapeWith("<Section N='Geometry'><Row T='Ellipse'>" +
                        visioCells("X=1 Y=0.5 A=2 B=0.5 C=1 D=1") + "</Row></Section>")
                  .kind,
              Kind::Ellipse);
    EXPECT_EQ(shapeWith(visioPolygon("1,0,0.9,1,0,1")).art->drawing.figures.size(), 1);
}

TEST(VisioReading, KeepsTextToItsLinesInAWiderFont) {
    const auto wrapOf = [](const QByteArray& more) {
        return visioPageWith(visioShape(1, "Width=2 Height=1", more + "<Text>a b</Text>"))
            .shapes.at(0)
            .style->wrap;
    };
    const QByteArray followsText = "<Cell N='TxtWidth' V='1' F='MIN(TEXTWIDTH(TheText),3)'/>";
    EXPECT_EQ(wrapOf(visioPolygon("1,0,1,1,0,1")), Wrap::Fit);
    EXPECT_EQ(wrapOf(followsText + visioCells("TxtHeight=0.2")), Wrap::None);
    EXPECT_EQ(wrapOf(followsText + visioCells("TxtHeight=0.4")), Wrap::Words);
}

TEST(VisioGeometry, CurvesLieWhereTheirRowsSay) {
    ReadContext context;
    const auto middleOf = [&](const visio::GeometryRow& row) {
        const QList<QPointF> points =
            firstPolygon(visio::pathOf({.rows = {{"MoveTo"}, row}}, {100, 100}, context));
        EXPECT_LT(QLineF(points.last(), {100, 0}).length(), 1e-6);
        return qRound(std::ranges::max(points, {}, [](QPointF at) { return std::abs(at.y()); }).y());
    };
    EXPECT_EQ(middleOf({"ArcTo", 100, 0, 20}), -20);
    EXPECT_EQ(middleOf({"ArcTo", 100, 0, -80}), 80);
    EXPECT_EQ(middleOf({"ArcTo", 100, 0, 0}), 0);
    EXPECT_EQ(middleOf({"EllipticalArcTo", 100, 0, 10, 15, 0, 2}), 25);
    EXPECT_EQ(middleOf({"RelCubBezTo", 1, 0, 0, 1, 1, 1}), 75);
    EXPECT_EQ(middleOf({"RelQuadBezTo", 1, 0, 0.5, 1}), 50);
    EXPECT_EQ(middleOf({"NURBSTo", 100, 0, 0, 1, 0, 1, "NURBS(1,3,0,1,0,100,0,1,1,100,0,1)"}), 75);
    // With this weight, a quarter of a circle.
    EXPECT_EQ(middleOf({"NURBSTo", 100, 0, 0, 1, 0, 1, "NURBS(1,2,1,1,50,50,0,0.7071)"}), 21);
}

QByteArray metafileOf(const QList<QList<qint32>>& records) {
    QByteArray file;
    QDataStream stream(&file, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    const QList<qint32> header{1, 0, 0, 0, 0, 0, 0,   1000, 500, 0x464d4520, 0,
                               0, 0, 0, 0, 0, 0, 400, 400,  100, 100};
    for (const QList<qint32>& record : QList<QList<qint32>>{header} + records) {
        stream << record.first() << static_cast<qint32>(4 * record.size() + 4);
        for (const qint32 word : record.sliced(1))
            stream << word;
    }
    return file;
}

TEST(VisioReading, ShowsAMetafileAndFramesWhatItCannot) {
    const auto loadedWith = [](const QByteArray& picture) {
        const QByteArray shape =
            visioShape(1, "Width=2 Height=1", "<ForeignData><Rel r:id='i'/></ForeignData>");
        return readDiagram(packaged(
            partsWith(shape) +
            "\n--part v/p/_rels/first page.xml.rels\n<R><R Id='i' Target='i.emf'/></R>\n--part v/p/i.emf\n" +
            picture));
    };
    const QByteArray redTriangle =
        metafileOf({{39, 1, 0, 0xff, 0}, {37, 1}, {3, 0, 0, 0, 0, 3, 0, 0, 40, 0, 20, 20}});
    const QString svg = loadedWith(redTriangle).diagram.pages.at(0).shapes.at(0).art->image.bytes();
    EXPECT_TRUE(mentions(svg, R"(viewBox="0 0 40 20")"));
    EXPECT_TRUE(mentions(svg, R"(M0,0 L40,0 L20,20 Z" fill="#ff0000")"));
    EXPECT_TRUE(mentions(loadedWith("something else").summary, "cannot be shown"));

    ReadContext context;
    for (qint32 type = 2; type < 100; ++type) // Counts and offsets that point far outside their record.
        EXPECT_LT(metafileAsSvg(metafileOf({QList<qint32>{type} + QList<qint32>(20, -1)}), context).size(),
                  2000);
}

TEST(VisioReading, ReadsPartsAsOtherProgramsSaveThem) {
    const QByteArray original = orderParts();
    const QByteArray prefixed = QByteArray(original)
                                    .replace("<Cell", "<v:Cell")
                                    .replace("<Shape ", "<v:Shape ")
                                    .replace("</Shape>", "</v:Shape>");
    EXPECT_EQ(firstPage(packaged(prefixed)), orderPage());
    EXPECT_EQ(firstPage(packaged(QByteArray(original)
                                     .replace("\n<", "\r\n<")
                                     .replace("\r\n<Rel", "\n<Rel")
                                     .replace(".xml\r\n", ".xml\n\xef\xbb\xbf"))),
              orderPage());
}

TEST(VisioRefusal, NamesTheCause) {
    const QByteArray whole = packaged(orderParts());
    EXPECT_TRUE(mentions(refusalOf("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), "older .vsd"));
    EXPECT_TRUE(
        mentions(refusalOf("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), "save it as a Visio Drawing (.vsdx)"));
    EXPECT_TRUE(mentions(refusalOf(whole.left(whole.size() / 2)), "cut short"));
    EXPECT_TRUE(mentions(refusalOf(packaged("--part word/document.xml\n<a/>")), "holds no Visio drawing"));
    EXPECT_TRUE(mentions(refusalOf(packaged(orderParts().replace("--part v/behind", "--part v/other"))),
                         "\"v/behind.xml\" is missing"));
    EXPECT_TRUE(
        mentions(refusalOf(packaged(partsWith("\n<Shape></Cell>"))), "page.xml\": line 2: invalid XML"));
}

TEST(VisioRefusal, KeepsTheLimitsAfterInflatingAndInheriting) {
    const QByteArray vast = packaged(partsWith(QByteArray(limits::bytes, ' ')));
    EXPECT_LT(vast.size(), limits::bytes / 100);
    EXPECT_TRUE(mentions(refusalOf(vast), "100 MB"));
    EXPECT_TRUE(
        mentions(refusalOf(packaged(partsWith(QByteArray("<Shape><Shapes>").repeated(100)))), "64 levels"));
    const QByteArray instances = partsWith(QByteArray("<Shape Master='1'/>").repeated(200));
    EXPECT_TRUE(mentions(
        refusalOf(packaged(QByteArray(instances).replace("Ready?", QByteArray(5'000'000, 'x')))), "100 MB"));
}

} // namespace
} // namespace elbowroom
