#include "formats/drawio_support.h"
#include "io/formats/drawio/cells.h"
#include "model/drawing_order.h"
#include "model/outline.h"
#include "model/resolved_style.h"
#include "model/shape_type.h"

namespace elbowroom {
namespace {

using namespace fixtures;
using Points = QList<QPointF>;

/// From a box at (0, 0) to one at `target`, both 120 by 60.
Connector importedEdge(const QByteArray& style, const QList<QPoint>& waypoints = {},
                       const QByteArray& sourceStyle = {}, QPoint target = {300, 200}) {
    const auto place = [](QPoint point) {
        return "x='" + QByteArray::number(point.x()) + "' y='" + QByteArray::number(point.y()) + "'";
    };
    QByteArray points;
    for (const QPoint point : waypoints)
        points += "<mxPoint " + place(point) + "/>";
    return firstPage(graphModel(vertexXml("a", sourceStyle) +
                                vertexXml("b", {}, place(target) + " width='120' height='60'") +
                                "<mxCell id='e' style='" + style +
                                "' edge='1' parent='1' source='a' target='b'>" +
                                "<mxGeometry relative='1'><Array as='points'>" + points +
                                "</Array></mxGeometry></mxCell>"))
        .connectors.at(0);
}

const QByteArray orthogonalEdge = "edgeStyle=orthogonalEdgeStyle;";

TEST(DrawioImport, LeavesOutTextThatCannotBeSeen) {
    const Shape shape =
        importedShape("html=1", "a&lt;span style=\"font-size: 0px\"&gt;secret&lt;/span&gt;&lt;span "
                                "style=\"color: rgba(0, 0, 0, 0)\"&gt;b&lt;/span&gt;");
    EXPECT_EQ(shape.label, "ab");
    EXPECT_EQ(shape.styled.paragraphs.at(0).runs.last().style.colour, noColour);
}

TEST(DrawioImport, ReadsCropsBlockArrowsAndTheNamesOfMissingImages) {
    const QByteArray image = "shape=image;image=data:image/png,iVBORw0KGgo=;clipPath=";
    EXPECT_EQ(importedShape(image + "inset(10% 20% 30% 40% round 5%)").art->crop, QRectF(0.4, 0.1, 0.4, 0.6));
    EXPECT_EQ(importedShape(image + "circle(25% at 50% 25%)").art->crop, QRectF(0.25, 0, 0.5, 0.5));
    EXPECT_EQ(importedShape("image;image=img/lib/Docker.svg").art->stencil, "Docker");
    const Shape chevron = importedShape("shape=mxgraph.arrows2.arrow;dy=0;dx=30;notch=30");
    EXPECT_TRUE(firstPolygon(chevron.art->drawing.figures.at(0).path).contains(QPointF(0.25, 0.5)));
}

TEST(DrawioImport, KeepsTheMarginsOfBlocksAndTheLinksInALabel) {
    const Shape shape = importedShape(
        "html=1",
        "&lt;h1&gt;A&lt;/h1&gt;&lt;p style=\"margin: 0 0 4px\"&gt;&lt;a "
        "href=\"https://example.invalid\"&gt;b&lt;/a&gt;&lt;/p&gt;&lt;ul&gt;&lt;li&gt;c&lt;/ul&gt;");
    const QList<Paragraph>& paragraphs = shape.styled.paragraphs;
    ASSERT_EQ(paragraphs.size(), 3);
    EXPECT_EQ(paragraphs[0].spaceAbove, 16.08);
    EXPECT_EQ(std::pair(paragraphs[1].spaceAbove, paragraphs[1].spaceBelow), std::pair(0.0, 4.0));
    EXPECT_EQ(paragraphs[2].spaceBelow, 12);
    EXPECT_EQ(paragraphs[1].runs.at(0).style.link, "https://example.invalid");
    EXPECT_EQ(throughDrawio(
                  {.shapes = {{.id = "a", .box = shape.box, .label = shape.label, .styled = shape.styled}}})
                  .shapes.at(0)
                  .styled,
              shape.styled);
}

TEST(DrawioImport, OpensAClassBoxAsATableUnlessThatWouldLoseSomething) {
    const auto classBox = [](const QByteArray& rowStyle) {
        return graphModel(
            vertexXml("c", "swimlane;childLayout=stackLayout;horizontalStack=0;startSize=30",
                      "width='160' height='78'", "Order") +
            vertexXml("f", "text;align=left;" + rowStyle, "y='30' width='160' height='24'", "+ id", "c") +
            vertexXml("l", "line;fillColor=none", "y='54' width='160' height='2'", {}, "c") +
            vertexXml("m", "text;align=left", "y='56' width='160' height='22'", "+ save()", "c"));
    };
    const Diagram diagram = readDiagram(classBox({})).diagram;
    ASSERT_EQ(diagram.pages[0].shapes.size(), 1);
    EXPECT_EQ(diagram.pages[0].shapes[0].rows.at(1).cells, QStringList("+ save()"));
    EXPECT_TRUE(diagram.pages[0].shapes[0].rows.at(1).ruled);
    EXPECT_EQ(asDrawio(diagram), classBox({}));
    EXPECT_EQ(firstPage(classBox("fontColor=#ff0000")).shapes.size(), 4);
    EXPECT_EQ(firstPage(classBox({}).replace("y='30'", "y='26'")).shapes.size(), 4);
}

TEST(DrawioImport, ReadsColoursAsABrowserDoes) {
    for (const QByteArray green :
         {"hsl(480, 100%, 50%)", "hsl(-240deg 100% 50%)", "#0f0f", "rgb(-1, 300, 0)"})
        EXPECT_EQ(importedShape("fillColor=" + green).style->fill, Colour{0x00ff00}) << green.toStdString();
}

TEST(DrawioImport, FindsTheDiagramInEveryWrapping) {
    const Page packed = readDiagram(bytes("drawio/lanes.drawio")).diagram.pages.at(1);
    EXPECT_EQ(packed.name, "Packed");
    EXPECT_EQ(packed.shapes.at(0).label, "Größe + 订单");
    for (const auto& [name, format] : {std::pair("bare.xml", Format::Drawio),
                                       {"picture.drawio.svg", Format::DrawioSvg},
                                       {"picture.drawio.png", Format::DrawioPng},
                                       {"old-picture.drawio.png", Format::DrawioPng}}) {
        const Loaded loaded = readDiagram(bytes(QString("drawio/") + name));
        EXPECT_EQ(loaded.format, format) << name;
        EXPECT_EQ(loaded.diagram.pages.at(0).shapes, packed.shapes) << name;
    }
}

TEST(DrawioImport, MakesPositionsAbsoluteAndKeepsNesting) {
    const QList<Shape> shapes = firstPage(bytes("drawio/lanes.drawio")).shapes;
    EXPECT_EQ(withId(shapes, "lane").style->titleBand, TitleBand::Left);
    EXPECT_EQ(withId(shapes, "lane").style->titleSize, 30);
    EXPECT_EQ(withId(shapes, "ask").box, QRectF(160, -10, 120, 60));
    EXPECT_EQ(withId(shapes, "ask").parent, "lane");
    EXPECT_EQ(withId(shapes, "port").box, QRectF(215, 45, 10, 10));
    EXPECT_EQ(boundsOf(withId(shapes, "store")), QRectF(290, 270, 100, 40));
    EXPECT_TRUE(withId(shapes, "both").group);
}

TEST(DrawioImport, KeepsLayersAndTheDrawingOrder) {
    const Page page = firstPage(bytes("drawio/lanes.drawio"));
    EXPECT_EQ(page.layers, (QList<Layer>{{"1"}, {.id = "drafts", .visible = false}}));
    EXPECT_EQ(withId(page.shapes, "draft").extras->layer, "drafts");
    EXPECT_EQ(withId(page.connectors, "early").under, "ask");
    EXPECT_EQ(withId(page.connectors, "plain").under, "draft");
}

TEST(DrawioImport, ReadsLabelsAndTheirLooks) {
    const Page page = firstPage(bytes("drawio/lanes.drawio"));
    const Shape ask = withId(page.shapes, "ask");
    EXPECT_EQ(ask.label.simplified(), "Ask Corner shop 100% now");
    EXPECT_EQ(std::tuple(ask.style->fill, ask.style->fontColor, ask.style->fontSize, ask.style->bold),
              std::tuple(Colour{0x1168bd}, Colour{0xffffff}, 14, true));
    EXPECT_EQ(withId(page.shapes, "judge").label, "a <b> tag?");

    const Connector edge = withId(page.connectors, "early");
    const Label& own = edge.labels.at(0);
    EXPECT_EQ(std::tuple(own.text, own.along, own.beside), std::tuple("form", 0.25, -10));
    EXPECT_TRUE(resolvedStyle(edge, own).italic);
    const Label& aside = edge.labels.at(1);
    EXPECT_EQ(std::tuple(aside.along, aside.offset), std::tuple(0.5, QPointF(2, -1)));
    EXPECT_FALSE(resolvedStyle(edge, aside).italic);
    EXPECT_EQ(resolvedStyle(edge, aside).align, Align::Left);
    EXPECT_EQ(std::tuple(edge.style->dash, edge.style->startArrow, edge.style->endArrow, edge.style->jumps),
              std::tuple(Dash::Dashed, Arrow::Circle, Arrow::HollowDiamond, true));
}

TEST(DrawioImport, PutsALabelWhereItsPositionAndAlignmentSay) {
    EXPECT_EQ(importedShape("verticalLabelPosition=bottom;verticalAlign=top").style->labelPlace,
              LabelPlace::Below);
    const ResolvedStyle corner = resolvedStyle(
        importedShape("labelPosition=right;verticalLabelPosition=bottom;align=left;spacingLeft=8"));
    EXPECT_EQ(std::tuple(corner.labelPlace, corner.labelDx, corner.labelDy, corner.paddingLeft),
              std::tuple(LabelPlace::Inside, 120, 60, 10));
    EXPECT_EQ(resolvedStyle(importedShape("noLabel=1")).textOpacity, 0);
    EXPECT_EQ(resolvedStyle(importedShape("opacity=30")).textOpacity, 1);
    EXPECT_EQ(resolvedStyle(importedShape({})).wrap, Wrap::None);
    EXPECT_EQ(resolvedStyle(importedShape("fillColor=#000000")).fontColor, Colour{0});
}

TEST(DrawioImport, SaysWhatItApproximated) {
    const Loaded loaded = readDiagram(bytes("drawio/lanes.drawio"));
    EXPECT_EQ(loaded.warnings, QStringList());
    EXPECT_TRUE(mentions(loaded.summary, "other vendors' shapes drawn as boxes (1)"));
    EXPECT_EQ(withId(loaded.diagram.pages[0].shapes, "van").art->stencil, "mxgraph.transport.van");
    EXPECT_EQ(readDiagram(bytes("drawio/bare.xml")).summary, QString());
}

TEST(DrawioImport, MapsShapesToKinds) {
    const std::initializer_list<std::pair<const char*, const char*>> cases{
        {"", "process"},
        {"rounded=1", "rounded"},
        {"rounded=1;arcSize=50", "terminator"},
        {"ellipse;shape=mxgraph.flowchart.decision", "decision"},
        {"shape=hexagon;ellipse", "ellipse"},
        {"text;html=1", "text"},
        {"text;fillColor=#eee", "process"},
        {"fillColor=#eee;text", "text"},
        {"container=1", "container"},
        {"shape=mxgraph.bpmn.shape;outline=end", "endEvent"},
        {"shape=mxgraph.bpmn.shape;background=gateway", "gateway"},
        {"shape=teapot", "process"}};
    for (const auto& [style, kind] : cases)
        EXPECT_EQ(typeOf(importedShape(style)).name, kind) << style;
    EXPECT_EQ(importedShape("plain-green").style->fill, Colour{0xd5e8d4});
    EXPECT_EQ(importedShape("shape=mxgraph.bpmn.gateway2;gwType=parallel").art->symbol, Symbol::Parallel);
    EXPECT_EQ(featureSize(importedShape("shape=step")), 24);
    EXPECT_EQ(featureSize(importedShape("shape=step;fixedSize=1;size=7")), 7);
    EXPECT_EQ(cornerRadius(importedShape("rounded=1;arcSize=25")), 15);
}

TEST(DrawioImport, DrawsInlineStencilsAndOnlyEmbeddedImages) {
    const QString stencil =
        "<shape w='10' h='20' strokewidth='inherit'><foreground><fillcolor color='#ff0000'/><path>"
        "<move x='0' y='0'/><line x='10' y='5'/><line x='5' "
        "y='20'/><close/></path><fill/></foreground></shape>";
    const Drawing drawing =
        importedShape("shape=stencil(" + drawio::packed(stencil).toUtf8() + ")").art->drawing;
    EXPECT_EQ(drawing.figures,
              (QList<Figure>{{parsePath("M0,0 1,.25 .5,1 Z").value(), Colour{0xff0000}, noColour}}));
    EXPECT_EQ(importedShape("shape=stencil(damaged)").art->stencil, "stencil");

    const QByteArray svg = "<svg/>";
    EXPECT_EQ(importedShape("image;image=data:image/svg+xml," + svg.toBase64()).art->image.bytes(), svg);
    EXPECT_TRUE(
        importedShape("image;image=" + path("drawio/picture.drawio.png").toUtf8()).art->image.isNull());
}

TEST(DrawioImport, FillsInPlaceholders) {
    const auto labelOf = [](const QByteArray& attributes) {
        return firstPage(graphModel("<object id='a' owner='Ada' placeholders='1' " + attributes +
                                    "><mxCell vertex='1' parent='1'><mxGeometry width='80' "
                                    "height='9'/></mxCell></object>"))
            .shapes.at(0)
            .label;
    };
    EXPECT_EQ(labelOf("label='%page% %pagenumber%/%pagecount% %id% %width% 5% %none%'"),
              "Page 1 1/1 a 80 5% %none%");
    EXPECT_EQ(labelOf("placeholder='owner'"), "Ada");
}

TEST(DrawioRoutes, ChoosesCornersAsDrawioDoes) {
    const auto routeTo = [](QPoint target, const QByteArray& style = {}, const QByteArray& sourceStyle = {}) {
        return importedEdge(orthogonalEdge + style, {}, sourceStyle, target).keptRoute;
    };
    EXPECT_EQ(routeTo({300, 200}), (Points{{120, 30}, {360, 30}, {360, 200}}));
    EXPECT_EQ(routeTo({-300, -200}), (Points{{0, 30}, {-240, 30}, {-240, -140}}));
    EXPECT_EQ(routeTo({0, 200}), (Points{{60, 60}, {60, 200}}));
    EXPECT_EQ(routeTo({40, 200}), (Points{{60, 60}, {60, 130}, {100, 130}, {100, 200}}));
    EXPECT_EQ(routeTo({300, 20}), (Points{{120, 30}, {210, 30}, {210, 50}, {300, 50}}));
    EXPECT_EQ(routeTo({0, 200}, "jettySize=auto;exitX=1;exitY=0.5;entryX=1;entryY=0.5"),
              (Points{{120, 30}, {140, 30}, {140, 230}, {120, 230}}));
    EXPECT_EQ(routeTo({0, 200}, "entryX=0;entryY=0.5", "portConstraint=west"),
              (Points{{0, 30}, {-10, 30}, {-10, 230}, {0, 230}}));
}

TEST(DrawioRoutes, FollowsWaypointsElbowsAndPerimeters) {
    EXPECT_EQ(importedEdge("edgeStyle=elbowEdgeStyle", {{20, 100}}, {}, {0, 200}).keptRoute,
              (Points{{20, 60}, {20, 200}}));
    EXPECT_EQ(importedEdge(orthogonalEdge, {{200, 10}, {200, 230}}).keptRoute,
              (Points{{120, 10}, {200, 10}, {200, 230}, {300, 230}}));
    EXPECT_EQ(importedEdge("edgeStyle=elbowEdgeStyle;elbow=vertical").keptRoute,
              (Points{{60, 60}, {60, 130}, {360, 130}, {360, 200}}));
    EXPECT_EQ(importedEdge("edgeStyle=entityRelationEdgeStyle").keptRoute,
              (Points{{120, 30}, {150, 30}, {270, 230}, {300, 230}}));
    EXPECT_EQ(importedEdge({}, {{180, 90}}, "rhombus").keptRoute.first(), QPointF(90, 45));
    EXPECT_EQ(importedEdge("targetPerimeterSpacing=5", {}, "perimeter=centerPerimeter", {300, 0}).keptRoute,
              (Points{{60, 30}, {295, 30}}));
}

TEST(DrawioRoutes, TurnsConnectionPointsIntoPins) {
    const auto pin = [](Side side, double at) { return End{.shape = "a", .side = side, .at = at}; };
    EXPECT_EQ(importedEdge("exitX=0.25;exitY=1").from, pin(Side::Bottom, 0.25));
    EXPECT_EQ(importedEdge("exitX=1;exitY=0.5;exitDy=15").from, pin(Side::Right, 0.75));
    EXPECT_EQ(importedEdge("exitX=1;exitY=0").from,
              pin(Side::Right, 0)); // A corner takes the side that faces onward.
    EXPECT_EQ(importedEdge("exitX=1;exitY=0", {}, "rhombus").from, pin(Side::Right, 0.25));
    EXPECT_EQ(importedEdge("exitX=1;exitY=0.25", {}, "direction=south").from, pin(Side::Bottom, 0.75));
    EXPECT_EQ(importedEdge("exitX=1;exitY=0.25;exitPerimeter=0", {}, "flipH=1").from, pin(Side::Left, 0.25));
    EXPECT_EQ(importedEdge("exitX=0.5;exitY=0.5;exitPerimeter=0").from, End{.shape = "a"});
}

TEST(DrawioRoutes, LeavesTheRouterWhatTheAuthorPlacedByHand) {
    EXPECT_EQ(importedEdge({}).route, RouteStyle::Straight);
    EXPECT_EQ(importedEdge({}, {{5, 150}}).via, (QList{Via{5, 150}}));
    EXPECT_EQ(importedEdge(orthogonalEdge).route, RouteStyle::Orthogonal);
    EXPECT_EQ(importedEdge(orthogonalEdge).from, End{.shape = "a"});

    const Connector step = importedEdge(orthogonalEdge, {{200, 30}, {200, 230}});
    EXPECT_EQ(step.via, QList{Via{.x = 200}});
    EXPECT_EQ(step.from.side, Side::Right);
    EXPECT_EQ(step.to.side, Side::Left);
    EXPECT_EQ(importedEdge(orthogonalEdge, {{200, 10}, {200, 230}}).via,
              (QList{Via{.y = 10}, Via{.x = 200}}));
    EXPECT_EQ(importedEdge(orthogonalEdge, {{360, 30}}).via, (QList{Via{360, 30}}));
    EXPECT_EQ(importedEdge("edgeStyle=elbowEdgeStyle", {{250, 100}}).via, QList{Via{.x = 250}});
}

TEST(DrawioRoutes, AccountsForEdgesWithoutAProperEnd) {
    const Loaded loaded = readDiagram(graphModel(
        vertexXml("a", {}) + "<mxCell id='unseen' edge='1' parent='1' source='a'/>"
                             "<mxCell id='dead' edge='1' parent='1' source='a' target='gone'>"
                             "<mxGeometry><mxPoint x='260' y='30' as='targetPoint'/></mxGeometry></mxCell>"
                             "<mxCell id='joins' edge='1' parent='1' source='a' target='dead'/>"
                             "<mxCell id='itself' edge='1' parent='1' source='a' target='itself'/>"));
    const QList<Connector> connectors = loaded.diagram.pages.first().connectors;
    ASSERT_EQ(connectors.size(), 2);
    EXPECT_EQ(connectors[0].to.point, QPointF(260, 30));
    EXPECT_EQ(connectors[1].to.point, QPointF(190, 30));
    EXPECT_TRUE(mentions(loaded.warnings.value(0), "\"gone\""));
}

} // namespace
} // namespace elbowroom
