#include "fixtures/fixtures.h"
#include "formats/drawio/cell_style.h"
#include "formats/drawio/drawio_writer.h"
#include "model/look.h"
#include "model/names.h"

namespace elbowroom {
namespace {

using namespace fixtures;

QByteArray vertexXml(const QByteArray& id, const QByteArray& style,
                     const QByteArray& geometry = "width='120' height='60'", const QByteArray& label = {}) {
    return "<mxCell id='" + id + "' value='" + label + "' style='" + style +
           "' vertex='1' parent='1'><mxGeometry " + geometry + "/></mxCell>";
}

Shape importedShape(const QByteArray& style) {
    return firstPage(graphModel(vertexXml("a", style))).shapes.at(0);
}

/// From a box at (0, 0) to one at (300, 200), both 120 by 60.
Connector importedEdge(const QByteArray& style, const QList<QPoint>& waypoints = {},
                       const QByteArray& sourceStyle = {}) {
    QByteArray points;
    for (const QPoint point : waypoints)
        points +=
            "<mxPoint x='" + QByteArray::number(point.x()) + "' y='" + QByteArray::number(point.y()) + "'/>";
    return firstPage(graphModel(vertexXml("a", sourceStyle) +
                                vertexXml("b", {}, "x='300' y='200' width='120' height='60'") +
                                "<mxCell id='e' style='" + style +
                                "' edge='1' parent='1' source='a' target='b'>" +
                                "<mxGeometry relative='1'><Array as='points'>" + points +
                                "</Array></mxGeometry></mxCell>"))
        .connectors.at(0);
}

/// Exports a page whose connectors all take `points`, and imports it again.
Page throughDrawio(const Page& page, const QList<QPointF>& points = {{0, 0}, {10, 0}}) {
    DrawnPage drawn{page};
    for (const Connector& connector : page.connectors)
        drawn.connectors.insert(connector.id, {points, connector.labels});
    const Loaded loaded = readDiagram(writeDrawio({drawn}));
    EXPECT_EQ(loaded.warnings, QStringList());
    return loaded.diagram.pages.first();
}

TEST(DrawioImport, FindsTheDiagramInEveryWrapping) {
    const Page packed = loadDiagram(path("drawio/lanes.drawio")).diagram.pages.at(1);
    EXPECT_EQ(packed.name, "Packed");
    EXPECT_EQ(packed.shapes.at(0).label, "Größe + 订单");
    for (const auto& [name, format] : {std::pair("bare.xml", Format::Drawio),
                                       {"picture.drawio.svg", Format::DrawioSvg},
                                       {"picture.drawio.png", Format::DrawioPng},
                                       {"old-picture.drawio.png", Format::DrawioPng}}) {
        const Loaded loaded = loadDiagram(path("drawio/") + name);
        EXPECT_EQ(loaded.format, format) << name;
        EXPECT_EQ(loaded.diagram.pages.at(0).shapes, packed.shapes) << name;
    }
}

TEST(DrawioImport, MakesPositionsAbsoluteAndKeepsNesting) {
    const QList<Shape> shapes = firstPage(bytes("drawio/lanes.drawio")).shapes;
    EXPECT_EQ(withId(shapes, "lane").style.titleBand, TitleBand::Left);
    EXPECT_EQ(withId(shapes, "lane").style.titleSize, 30);
    EXPECT_EQ(withId(shapes, "ask").box, QRectF(160, -10, 120, 60));
    EXPECT_EQ(withId(shapes, "ask").parent, "lane");
    EXPECT_EQ(withId(shapes, "port").box, QRectF(215, 45, 10, 10));
    EXPECT_EQ(withId(shapes, "store").box, QRectF(290, 270, 100, 40)); // Turned by 90 degrees.
    EXPECT_TRUE(withId(shapes, "both").group);
}

TEST(DrawioImport, ReadsLabelsAndTheirLooks) {
    const Page page = firstPage(bytes("drawio/lanes.drawio"));
    EXPECT_EQ(withId(page.shapes, "ask").label, "Ask Corner shop\n100% now");
    EXPECT_EQ(withId(page.shapes, "ask").style, (Style{.fill = Colour{0x1168bd},
                                                       .stroke = Colour{0},
                                                       .strokeWidth = 2,
                                                       .fontColor = Colour{0xffffff},
                                                       .fontSize = 14,
                                                       .bold = true}));
    EXPECT_EQ(withId(page.shapes, "judge").label, "a <b> tag?");
    EXPECT_EQ(withId(page.shapes, "van").style.labelPlace, LabelPlace::Below);

    const Connector edge = withId(page.connectors, "early");
    EXPECT_EQ(edge.labels, (QList<Label>{{"form", 0.25, -10}, {"by post"}}));
    EXPECT_EQ(edge.style, (Style{.stroke = Colour{0xb85450},
                                 .strokeWidth = 1,
                                 .dash = Dash::Dashed,
                                 .fontSize = 11,
                                 .italic = true,
                                 .startArrow = Arrow::Circle,
                                 .endArrow = Arrow::HollowDiamond,
                                 .jumps = true}));
    EXPECT_EQ(edge.via, QList{Via{.x = 320}});
    EXPECT_EQ(withId(page.connectors, "plain").to, End{.point = QPointF(20, 400)});
}

TEST(DrawioImport, SaysWhatItApproximated) {
    const Loaded loaded = loadDiagram(path("drawio/lanes.drawio"));
    EXPECT_EQ(loaded.warnings, QStringList());
    for (const char* part :
         {"hidden cells left out (1)", "other shapes drawn as plain ones (1)", "gradients", "rotated"})
        EXPECT_TRUE(mentions(loaded.summary, part));
    EXPECT_EQ(loadDiagram(path("drawio/bare.xml")).summary, QString());
}

TEST(DrawioImport, MapsShapesToKinds) {
    const std::initializer_list<std::pair<const char*, Kind>> cases{
        {"", Kind::Process},
        {"rounded=1", Kind::Rounded},
        {"rounded=1;arcSize=50", Kind::Terminator},
        {"ellipse;shape=mxgraph.flowchart.decision", Kind::Decision},
        {"text;html=1", Kind::Text},
        {"text;fillColor=#eee", Kind::Process},
        {"container=1", Kind::Container},
        {"shape=mxgraph.bpmn.event;perimeter=ellipsePerimeter", Kind::Ellipse},
        {"shape=teapot", Kind::Process}};
    for (const auto& [style, kind] : cases)
        EXPECT_EQ(importedShape(style).kind, kind) << style;
    EXPECT_EQ(importedShape("plain-green").style.fill, Colour{0xd5e8d4});
    EXPECT_EQ(importedShape("fillColor=#000000;opacity=20").style.fill, Colour{0xcccccc});
}

TEST(DrawioImport, KeepsThePictureWhereTheModelDiffers) {
    const Page page =
        firstPage(graphModel(vertexXml("cell", {}, "width='400' height='90'") +
                             vertexXml("side", "horizontal=0", "width='30' height='200'", "Lane") +
                             vertexXml("head", "spacingBottom=60", "width='300' height='100'", "Title"))
                      .replace("<mxGraphModel", "<mxGraphModel background='#101010'"));
    EXPECT_EQ(page.shapes.first().style.fill, Colour{0x101010});
    EXPECT_EQ(withId(page.shapes, "cell").kind, Kind::Container);
    EXPECT_EQ(withId(page.shapes, "side").style.titleBand, TitleBand::Left);
    EXPECT_EQ(withId(page.shapes, "head").style.verticalAlign, VerticalAlign::Top);
}

TEST(DrawioImport, TurnsConnectionPointsIntoPins) {
    const auto pin = [](Side side, double at) { return End{.shape = "a", .side = side, .at = at}; };
    EXPECT_EQ(importedEdge("exitX=0.25;exitY=1").from, pin(Side::Bottom, 0.25));
    EXPECT_EQ(importedEdge("exitX=1;exitY=0.5;exitDy=15").from, pin(Side::Right, 0.75));
    EXPECT_EQ(importedEdge("exitX=1;exitY=0").from,
              pin(Side::Right, 0)); // A corner takes the side that faces onward.
    EXPECT_EQ(importedEdge("exitX=1;exitY=0", {}, "rhombus").from, pin(Side::Right, 0.25));
    EXPECT_EQ(importedEdge("exitX=1;exitY=0.25", {}, "direction=south").from, pin(Side::Bottom, 0.75));
    EXPECT_EQ(importedEdge("exitX=1;exitY=0.25;exitPerimeter=0", {}, "flipH=1").from, pin(Side::Left, 0.25));
    EXPECT_EQ(importedEdge("exitX=0.5;exitY=0.5").from, End{.shape = "a"});
}

TEST(DrawioImport, FollowsWaypointsAsDrawioDoes) {
    const QByteArray orthogonal = "edgeStyle=orthogonalEdgeStyle";
    EXPECT_EQ(importedEdge({}).route, RouteStyle::Straight);
    EXPECT_EQ(importedEdge({}, {{5, 150}}).via, (QList{Via{5, 150}}));
    EXPECT_EQ(importedEdge(orthogonal).route, RouteStyle::Orthogonal);
    EXPECT_EQ(importedEdge(orthogonal).from, End{.shape = "a"});

    const Connector step = importedEdge(orthogonal, {{200, 30}, {200, 230}});
    EXPECT_EQ(step.via, QList{Via{.x = 200}});
    EXPECT_EQ(step.from.side, Side::Right);
    EXPECT_EQ(step.to.side, Side::Left);
    EXPECT_EQ(importedEdge(orthogonal, {{200, 10}, {200, 230}}).via, (QList{Via{.y = 10}, Via{.x = 200}}));
    EXPECT_EQ(importedEdge(orthogonal, {{60, 120}, {360, 120}}).via, QList{Via{.y = 120}});
    EXPECT_EQ(importedEdge(orthogonal, {{360, 30}}).via, (QList{Via{360, 30}}));

    EXPECT_EQ(importedEdge("edgeStyle=elbowEdgeStyle", {{250, 100}}).via, QList{Via{.x = 250}});
    const Connector tree = importedEdge("edgeStyle=elbowEdgeStyle;elbow=vertical");
    EXPECT_EQ(tree.from.side, Side::Bottom);
    EXPECT_EQ(tree.via, QList<Via>());
}

TEST(DrawioImport, AccountsForEdgesWithoutAProperEnd) {
    const Loaded loaded = readDiagram(graphModel(
        vertexXml("a", {}) + "<mxCell id='unseen' edge='1' parent='1' source='a'/>"
                             "<mxCell id='dead' edge='1' parent='1' source='a' target='gone'>"
                             "<mxGeometry><mxPoint x='260' y='30' as='targetPoint'/></mxGeometry></mxCell>"
                             "<mxCell id='joins' edge='1' parent='1' source='a' target='dead'/>"));
    const QList<Connector> connectors = loaded.diagram.pages.first().connectors;
    ASSERT_EQ(connectors.size(), 2);
    EXPECT_EQ(connectors[0].to.point, QPointF(260, 30));
    EXPECT_EQ(connectors[1].to.point, QPointF(160, 30));
    EXPECT_TRUE(mentions(loaded.warnings.value(0), "\"gone\""));
    EXPECT_TRUE(mentions(loaded.summary, "does not show left out (1)"));
}

TEST(DrawioExport, KeepsEveryKindAndLook) {
    for (const Page& page : loadDiagram(path("elbow/version-1.elbow")).diagram.pages +
                                QList{firstPage(bytes("drawio/lanes.drawio"))}) {
        const Page again = throughDrawio(page);
        for (const Shape& shape : page.shapes) {
            const Shape other = withId(again.shapes, shape.id);
            EXPECT_EQ(std::tie(other.kind, other.box, other.label, other.parent, other.group),
                      std::tie(shape.kind, shape.box, shape.label, shape.parent, shape.group))
                << shape.id.toStdString();
            EXPECT_EQ(lookOf(other), lookOf(shape)) << shape.id.toStdString();
        }
        ASSERT_EQ(again.connectors.size(), page.connectors.size());
        for (qsizetype i = 0; i < page.connectors.size(); ++i) {
            EXPECT_EQ(lookOf(again.connectors[i]), lookOf(page.connectors[i])) << i;
            EXPECT_EQ(again.connectors[i].from.shape, page.connectors[i].from.shape) << i;
            EXPECT_EQ(again.connectors[i].labels.size(), page.connectors[i].labels.size()) << i;
        }
    }
}

TEST(DrawioExport, GivesBackTheOriginalStyleWithTheUsersChanges) {
    Shape shape = importedShape("shape=mxgraph.transport.van;shadow=1;strokeColor=none;html=1");
    shape.style.bold = true;
    EXPECT_EQ(throughDrawio({.shapes = {shape}}).shapes[0].drawioStyle,
              "fontStyle=1;shadow=1;shape=mxgraph.transport.van;strokeColor=none;");
    shape.kind = Kind::Ellipse;
    EXPECT_EQ(drawio::CellStyle(throughDrawio({.shapes = {shape}}).shapes[0].drawioStyle).shape(), "ellipse");
}

TEST(DrawioExport, WritesTheRouteAsPinsAndWaypoints) {
    Page page = firstPage(graphModel(vertexXml("a", "direction=north;flipV=1") +
                                     vertexXml("b", {}, "x='300' y='200' width='120' height='60'")));
    page.connectors = {{.id = "c", .from = {.shape = "a"}, .to = {.shape = "b"}}};
    const Connector again =
        throughDrawio(page, {{120, 15}, {200, 15}, {200, 150}, {330, 150}, {330, 200}}).connectors.at(0);
    EXPECT_EQ(again.from, (End{.shape = "a", .side = Side::Right, .at = 0.25}));
    EXPECT_EQ(again.to, (End{.shape = "b", .side = Side::Top, .at = 0.25}));
    EXPECT_EQ(again.via, (QList{Via{.x = 200}, Via{.y = 150}}));
}

TEST(DrawioExport, KeepsTextAsTextAndIdsApart) {
    const Page page{
        .name = awkward,
        .shapes = {{.id = "1", .box = {0, 0, 9, 9}, .label = awkward + "\a"}},
        .connectors = {
            {.id = "1", .from = {.shape = "1"}, .to = {.shape = "1"}, .labels = {{"one"}, {awkward}}}}};
    const Page again = throughDrawio(page);
    EXPECT_EQ(again.name, awkward);
    EXPECT_EQ(withId(again.shapes, "1").label, awkward + "\u2407");
    EXPECT_EQ(again.connectors.at(0).to.shape, "1");
    EXPECT_EQ(again.connectors.at(0).labels, page.connectors[0].labels);
}

} // namespace
} // namespace elbowroom
