#include "formats/drawio_support.h"
#include "io/formats/drawio/cell_style.h"
#include "io/formats/drawio/cells.h"
#include "io/formats/elbow/elbow_writer.h"
#include "model/drawing_order.h"
#include "model/outline.h"
#include "model/resolved_style.h"
#include "model/shape_type.h"

#include <functional>
#include <random>

namespace elbowroom {
namespace {

using namespace fixtures;

template <class Item>
Item& itemNamed(QList<Item>& items, const QString& id) {
    return *std::ranges::find(items, id, &Item::id);
}

/// By way of .elbow, where the work may have rested in between.
QByteArray savedAfter(
    const QByteArray& file, const std::function<void(Page&)>& edit = [](Page&) {}) {
    Diagram diagram = readDiagram(writeElbow(readDiagram(file).diagram)).diagram;
    edit(diagram.pages.first());
    return asDrawio(diagram);
}

QStringList linesOnlyIn(const QByteArray& text, const QByteArray& other) {
    QStringList lines;
    for (const QByteArray& line : text.split('\n')) {
        if (!other.contains(line))
            lines.append(line.trimmed());
    }
    return lines;
}

/// The lines that an edit brings into the fixture.
QStringList newLinesAfter(const std::function<void(Page&)>& edit) {
    const QByteArray file = bytes("drawio/lanes.drawio");
    return linesOnlyIn(savedAfter(file, edit), file);
}

QString styleWrittenFor(const Shape& shape) {
    return drawio::parseCell(throughDrawio({.shapes = {shape}}).shapes.at(0).drawioSource).value().style;
}

TEST(DrawioSaving, PlainContainersThatLieEdgeToEdgeDoNotReopenAsLanes) {
    const Diagram diagram{
        .pages = {{.name = "Page",
                   .shapes = {{.id = "a", .kind = Kind::Container, .box = {0, 0, 600, 100}},
                              {.id = "b", .kind = Kind::Container, .box = {0, 100, 600, 100}}}}}};
    for (const QByteArray& saved : {writeElbow(diagram), asDrawio(diagram)}) {
        const Page reopened = readDiagram(saved).diagram.pages.first();
        ASSERT_EQ(reopened.shapes.size(), 2);
        EXPECT_FALSE(reopened.shapes[0].role || reopened.shapes[1].role);
    }
}

TEST(DrawioSaving, DeletesOnlyThePropertiesThatTheUserSawAndDeleted) {
    const QByteArray cell = "<object id='a' owner='Ann' cost='3'><mxCell vertex='1' parent='1'><mxGeometry "
                            "width='9' height='9' as='geometry'/></mxCell></object>";
    Diagram diagram = readDiagram(graphModel(cell)).diagram;
    Shape& shape = diagram.pages[0].shapes[0];
    EXPECT_EQ(shape.extras->data, (ItemData{{"cost", "3"}, {"owner", "Ann"}}));
    EXPECT_EQ(asDrawio(diagram), graphModel(cell));
    shape.extras.edit().data.clear();
    EXPECT_FALSE(asDrawio(diagram).contains("Ann"));
    shape.drawioSource = cell; // As an earlier release saved it.
    EXPECT_EQ(asDrawio(diagram), graphModel(cell));
}

TEST(DrawioSaving, KeepsAnEdgeOrthogonalWhereItsEndsDifferByAHair) {
    const QByteArray file = graphModel(
        vertexXml("a", {}, "x='11.249' width='160' height='60'") +
        vertexXml("b", {}, "x='1.869' y='130' width='178.75' height='130'") +
        "<mxCell id='e' style='edgeStyle=orthogonalEdgeStyle;exitX=0.5;exitY=1;entryX=0.5;entryY=0;' "
        "edge='1' parent='1' source='a' target='b'><mxGeometry relative='1' as='geometry'/></mxCell>");
    EXPECT_EQ(asDrawio(readDiagram(file).diagram), file);
}

TEST(DrawioSaving, GivesAnUneditedFileBackByteForByte) {
    const QByteArray odd =
        "<!-- 🙂 -->\n<mxfile agent='x'>\n<diagram id='p' name='é' more='1'><mxGraphModel grid='1'><root>\n"
        "<mxCell id='0'/><!-- note --><mxCell parent='0' id='1'/>\n" +
        vertexXml("a", "shape=teapot;;spout=2", "x='1.23456' width='0' height='9'", "&#x41;🙂") +
        vertexXml("i", "image;image=data:image/svg+xml,PHN2Zy8+") +
        "<Task id='t' label='%n%' n='3' placeholders='1'><extra/><mxCell vertex='1' parent='1' "
        "visible='0'/></Task>"
        "<mxCell id='e' edge='1' parent='1' source='a'/></root></mxGraphModel></diagram><diagram "
        "id='q'/></mxfile>\n";
    for (const QByteArray& file : {bytes("drawio/lanes.drawio"), bytes("drawio/bare.xml"), odd})
        EXPECT_EQ(QString(savedAfter(file)), QString(file));
}

TEST(DrawioSaving, ASmallEditIsASmallDiff) {
    EXPECT_EQ(
        newLinesAfter([](Page& page) { itemNamed(page.shapes, "judge").label = "Fine?"; }),
        QStringList(
            R"(<mxCell id="judge" value="Fine?" style="rhombus;whiteSpace=wrap;fontStyle=3;" vertex="1" parent="lane">)"));
    EXPECT_EQ(
        newLinesAfter(
            [](Page& page) { itemNamed(page.shapes, "store").style.edit().fill = Colour{0xff0000}; }),
        QStringList(
            R"(<mxCell id="store" style="shape=cylinder3;rotation=90;fillColor=#ff0000;" vertex="1" parent="both">)"));
    EXPECT_EQ(newLinesAfter([](Page& page) { itemNamed(page.shapes, "draft").box.translate(5, 0); }).size(),
              1);
    EXPECT_EQ(newLinesAfter([](Page& page) { itemNamed(page.shapes, "ask").label = "Ask"; }).size(), 1);
    EXPECT_EQ(
        newLinesAfter([](Page& page) { itemNamed(page.connectors, "early").labels[1].along = 0.75; }),
        QStringList(
            R"(<mxGeometry relative="1" x="0.5" as="geometry"><mxPoint y="-8" as="offset"/></mxGeometry>)"));
    EXPECT_EQ(newLinesAfter([](Page& page) { page.layers[1].visible = true; }),
              QStringList(R"(<mxCell id="drafts" parent="0"/>)"));
}

TEST(DrawioSaving, WhatWasRemovedLeavesNothingBehind) {
    const QByteArray saved = savedAfter(bytes("drawio/lanes.drawio"), [](Page& page) {
        page.connectors.removeIf([](const Connector& connector) { return connector.id == u"early"; });
        page.shapes.removeIf([](const Shape& shape) { return shape.id == u"both"; });
        itemNamed(page.shapes, "van").parent = itemNamed(page.shapes, "store").parent = std::nullopt;
        page.layers.removeLast();
    });
    for (const char* gone : {"early", "by post", "both", "drafts"})
        EXPECT_FALSE(saved.contains(gone)) << gone;
    const Loaded again = readDiagram(saved);
    EXPECT_EQ(again.warnings, QStringList());
    EXPECT_EQ(withId(again.diagram.pages[0].shapes, "van").box, QRectF(100, 240, 60, 40));
    EXPECT_EQ(withId(again.diagram.pages[0].shapes, "draft").label, "Draft");
}

TEST(DrawioSaving, StoresLinksOrderAndNewParents) {
    const Page again = firstPage(savedAfter(bytes("drawio/lanes.drawio"), [](Page& page) {
        itemNamed(page.shapes, "judge").extras =
            Extras{.link = "https://example.org/?a&b", .tooltip = awkward};
        itemNamed(page.shapes, "port").parent = "judge";
        itemNamed(page.shapes, "port").box.moveTo(400, 60);
        itemNamed(page.connectors, "plain").under = "lane";
    }));
    EXPECT_EQ(*withId(again.shapes, "judge").extras,
              (Extras{.link = "https://example.org/?a&b", .tooltip = awkward}));
    EXPECT_EQ(withId(again.shapes, "judge").label, "a <b> tag?");
    EXPECT_EQ(withId(again.shapes, "port").parent, "judge");
    EXPECT_EQ(withId(again.shapes, "port").box, QRectF(400, 60, 10, 10));
    EXPECT_EQ(withId(again.connectors, "plain").under, "lane");
}

TEST(DrawioSaving, APlaceholderOutlivesAChangeOfWhatItStandsFor) {
    const QByteArray file =
        graphModel("<object id='a' label='%width% wide' placeholders='1'><mxCell vertex='1' parent='1'>"
                   "<mxGeometry width='80' height='9'/></mxCell></object>");
    EXPECT_EQ(
        firstPage(savedAfter(file, [](Page& page) { page.shapes[0].box.setWidth(90); })).shapes[0].label,
        "90 wide");
    EXPECT_EQ(firstPage(savedAfter(file, [](Page& page) { page.shapes[0].label = "%id%"; })).shapes[0].label,
              "%id%");
}

TEST(DrawioSaving, AShapeOnAnEdgeAndItsTextStayOneCell) {
    const QByteArray file =
        graphModel(vertexXml("a", {}) + vertexXml("b", {}, "x='300' width='120' height='60'") +
                   "<mxCell id='e' edge='1' parent='1' source='a' target='b'/>" +
                   vertexXml("m", "shape=message", "width='40' height='26' relative='1'", "Order", "e"));
    EXPECT_EQ(withId(firstPage(file).shapes, "m").box, QRectF(210, 30, 40, 26));
    EXPECT_EQ(savedAfter(file), file);
    EXPECT_EQ(savedAfter(file, [](Page& page) { page.connectors[0].labels[0].text = "Bill"; }),
              QByteArray(file).replace("Order", "Bill"));
    const Page alone = firstPage(savedAfter(file, [](Page& page) { page.shapes.removeLast(); }));
    EXPECT_EQ(alone.connectors.at(0).labels.at(0).text, "Order");
}

TEST(DrawioSaving, SurvivesDamagedSources) {
    Diagram diagram = readDiagram(bytes("drawio/lanes.drawio")).diagram;
    diagram.drawioSource = "<mxfile><cut";
    diagram.pages[0].drawioSource = "<other/>";
    diagram.pages[0].shapes[0].drawioSource = "</root><mxCell id='x'/>";
    const Loaded again = readDiagram(asDrawio(diagram));
    EXPECT_EQ(again.warnings, QStringList());
    EXPECT_EQ(again.diagram.pages[0].shapes.size(), diagram.pages[0].shapes.size());
}

TEST(DrawioExport, KeepsEveryKind) {
    for (const Kind kind : allKinds()) {
        const Shape shape{.id = "a", .kind = kind, .box = {QPointF(), defaultSize(kind)}, .label = "A"};
        const Shape again = throughDrawio({.shapes = {shape}}).shapes.at(0);
        const std::string_view name = typeOf(kind).name;
        EXPECT_EQ(again.kind, kind) << name;
        EXPECT_EQ(again.pose, shape.pose) << name;
        EXPECT_NEAR(featureSize(again), featureSize(shape), 0.02) << name;
        EXPECT_EQ(resolvedStyle(again).labelPlace, resolvedStyle(shape).labelPlace) << name;
        EXPECT_EQ(resolvedStyle(again).fill, resolvedStyle(shape).fill) << name;
    }
}

TEST(DrawioExport, KeepsWhatAShapeLooksLike) {
    Shape shape = importedShape("whiteSpace=wrap", "x");
    shape.pose = {.turns = 3, .flipV = true, .rotation = -30};
    Style& style = shape.style.edit();
    style.dash = Dash::Dashed;
    style.dashPattern = {8, 2};
    style.strikeThrough = style.shadow = style.verticalText = true;
    style.fillOpacity = style.textOpacity = 0.5F;
    style.gradient = style.labelFill = style.labelStroke = Colour{0x123456};
    style.gradientDirection = Flow::Left;
    style.align = Align::Right;
    style.verticalAlign = VerticalAlign::Top;
    style.paddingLeft = style.labelDx = style.cornerRadius = 7.0F;
    style.wrap = Wrap::None;
    shape.art.edit().image = Image("<svg/>");
    storeText({{{.runs = {{"10"}, {"3", {.script = Script::Super}}}}}}, shape.label, shape.styled);
    const Shape again = throughDrawio({.shapes = {shape}}).shapes.at(0);
    EXPECT_EQ(resolvedStyle(again), resolvedStyle(shape));
    EXPECT_EQ(std::tie(again.pose, again.styled, again.art->image),
              std::tie(shape.pose, shape.styled, shape.art->image));
    EXPECT_EQ(cornerRadius(again), 7);
}

TEST(DrawioExport, KeepsDrawingsAndBpmnSigns) {
    const auto artAgain = [](const char* kind, const Artwork& art) {
        return *throughDrawio(
                    {.shapes =
                         {{.id = "a", .kind = kindNamed(kind).value(), .box = {0, 0, 50, 50}, .art = art}}})
                    .shapes.at(0)
                    .art;
    };
    const Artwork drawn{.drawing = {{{parsePath("M0,0 C.5,0 1,.25 .5,1 Z").value(), Ink::Stroke,
                                      Colour{0xff0000}, 3, Dash::Dashed}}}};
    EXPECT_EQ(artAgain("process", drawn), drawn);
    for (const auto& [kind, art] : std::initializer_list<std::pair<const char*, Artwork>>{
             {"gateway", {.symbol = Symbol::Inclusive}},
             {"gateway", {.symbol = Symbol::EventBased}},
             {"intermediateEvent", {.symbol = Symbol::Signal, .symbolFilled = true}},
             {"task", {.symbol = Symbol::User, .markers = {Symbol::Loop, Symbol::Subprocess}}}})
        EXPECT_EQ(artAgain(kind, art), art) << kind;
}

TEST(DrawioExport, KeepsEveryArrowheadAndLine) {
    for (int arrow = 0; arrow <= static_cast<int>(Arrow::ZeroOrMany); ++arrow) {
        const Connector connector{.id = "c",
                                  .to = {.point = {10, 0}},
                                  .style = Style{.fill = noColour,
                                                 .startArrow = static_cast<Arrow>(arrow),
                                                 .curved = true,
                                                 .endArrowSize = 20.0F,
                                                 .wrap = Wrap::None}};
        EXPECT_EQ(resolvedStyle(throughDrawio({.connectors = {connector}}).connectors.at(0)),
                  resolvedStyle(connector))
            << arrow;
    }
}

TEST(DrawioExport, ChangesOnlyTheKeysOfWhatWasChanged) {
    Shape shape = importedShape("shape=mxgraph.transport.van;axles=2;fillColor=#ffff00;");
    shape.style.edit().bold = true;
    EXPECT_EQ(styleWrittenFor(shape), "shape=mxgraph.transport.van;axles=2;fillColor=#ffff00;fontStyle=1;");
    shape.kind = Kind::Ellipse;
    shape.art = {};
    EXPECT_EQ(styleWrittenFor(shape), "ellipse;axles=2;fillColor=#ffff00;fontStyle=1;");

    shape = importedShape("fillColor=#ff0000;text");
    shape.style.edit().fill = Colour{0x00ff00};
    EXPECT_EQ(styleWrittenFor(shape), "text;fillColor=#00ff00");
}

TEST(DrawioExport, AShapeOfTheFirstReleaseGetsItsStencilBack) {
    const Shape old{.id = "a", .box = {0, 0, 9, 9}, .drawioStyle = "shape=mxgraph.transport.van"};
    EXPECT_EQ(drawio::CellStyle(styleWrittenFor(old)).shape(), "mxgraph.transport.van");
}

TEST(DrawioExport, GivesASubroutineItsBarsAsAShareOfItsWidth) {
    const drawio::CellStyle style(
        styleWrittenFor({.id = "a", .kind = Kind::Subroutine, .box = {0, 0, 200, 60}}));
    EXPECT_EQ(style.number("size"), 0.05);
    EXPECT_FALSE(style.flag("fixedSize"));
}

TEST(DrawioExport, DrawioDrawsAnyRouteAsItWasDrawn) {
    std::mt19937 random(1);
    const auto upTo = [&](int most) { return static_cast<double>(random() % most); };
    const std::array styles{"", "direction=north;flipV=1", "rhombus", "ellipse;rotation=30",
                            "perimeterSpacing=4"};
    for (int round = 0; round < 100; ++round) {
        Page page = firstPage(graphModel(vertexXml("a", styles.at(round % styles.size())) +
                                         vertexXml("b", {}, "x='300' y='200' width='120' height='60'")));
        page.connectors = {{.id = "c", .from = {.shape = "a"}, .to = {.shape = "b"}}};
        const QPointF start(120, round % 2 == 0 ? 30 : upTo(60));
        const QPointF turn(130 + upTo(160), 70 + upTo(120));
        const double end = 300 + upTo(120);
        const QList<QPointF> route{start, {turn.x(), start.y()}, turn, {end, turn.y()}, {end, 200}};
        const Connector again = throughDrawio(page, route).connectors.at(0);
        EXPECT_EQ(again.keptRoute, route) << round;
        EXPECT_EQ(again.route, RouteStyle::Orthogonal) << round;
    }
}

TEST(DrawioExport, LeavesEndsFreeWhereDrawioFindsTheRouteItself) {
    Page page = firstPage(
        graphModel(vertexXml("a", {}) + vertexXml("b", {}, "x='300' y='200' width='120' height='60'")));
    page.connectors = {{.id = "c", .from = {.shape = "a"}, .to = {.shape = "b"}}};
    const QByteArray file = asDrawio({.pages = {page}}, {{120, 30}, {360, 30}, {360, 200}});
    EXPECT_FALSE(file.contains("exitX") || file.contains("mxPoint"));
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
    EXPECT_EQ(again.connectors.at(0).labels.at(1).text, awkward);

    Shape html = importedShape("html=1");
    html.label = awkward;
    EXPECT_EQ(throughDrawio({.shapes = {html}}).shapes.at(0).label, awkward);
}

TEST(DrawioExport, FindsAnAttributeBehindOneWithAnOddName) {
    const QByteArray file = graphModel(vertexXml("a", {}, "odd\vname='1' x='5' width='120' height='60'"));
    const QByteArray saved = savedAfter(file, [](Page& page) { page.shapes[0].box.moveLeft(40); });
    EXPECT_EQ(firstPage(saved).shapes.at(0).box.left(), 40);
}

} // namespace
} // namespace elbowroom
