#include "fixtures/fixtures.h"
#include "io/formats/elbow/elbow_keys.h"
#include "io/formats/elbow/elbow_reader.h"
#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/read_context.h"
#include "io/formats/repair.h"
#include "model/names.h"

#include <QDir>
#include <QLocale>
#include <QStringEncoder>

namespace elbowroom {
namespace {

using namespace fixtures;

const QString everyKey = "elbow/version-1.elbow";

TEST(Elbow, OpensVersionOneWholeAndWritesTheSameBytes) {
    const Loaded loaded = readDiagram(bytes(everyKey));
    EXPECT_EQ(loaded.format, Format::Elbow);
    EXPECT_EQ(loaded.warnings, QStringList());
    EXPECT_EQ(writeElbow(loaded.diagram).toStdString(), bytes(everyKey).toStdString());
}

TEST(Elbow, GivesEachKeyItsMeaning) {
    const Diagram diagram = readDiagram(bytes(everyKey)).diagram;
    EXPECT_EQ(diagram.routing,
              (routing::Settings{routing::Search::Grid, routing::Strategy::Dijkstra, 12.5, 6, 55, 10}));
    const Page& page = diagram.pages.first();
    const Style text{.fill = Colour{0xd5e8d4},
                     .stroke = Colour{0x82b366},
                     .strokeWidth = 2.5,
                     .dash = Dash::Dashed,
                     .fontColor = Colour{0x123456},
                     .fontFamily = "Georgia",
                     .fontSize = 13.5,
                     .bold = true,
                     .italic = true,
                     .underline = true,
                     .align = Align::Left,
                     .verticalAlign = VerticalAlign::Top,
                     .unknown = {{"glow", "true"}}};
    EXPECT_EQ(withId(page.shapes, "take"),
              (Shape{.id = "take",
                     .box = {20, 0, 120, 60},
                     .label = "Take \"order\"\n订单 🙂",
                     .parent = "pair",
                     .style = text,
                     .drawioStyle = "shape=cube;size=8;",
                     .unknown = {{"ticket", R"({"owner": "team a", "number": 12345678901234567890})"}}}));
    EXPECT_TRUE(withId(page.shapes, "pair").group);
    EXPECT_EQ(withId(page.shapes, "lane").style,
              (Style{.fill = Colour{0xe6ebf1}, .titleBand = TitleBand::Left, .titleSize = 32}));
    EXPECT_EQ(withId(page.shapes, "stop").style->labelPlace, LabelPlace::Below);

    const Connector first = page.connectors.first();
    EXPECT_EQ(first.from,
              (End{.shape = "paid", .side = Side::Bottom, .at = 0.5, .unknown = {{"port", "\"p\""}}}));
    EXPECT_EQ(first.via, (QList<Via>{{.y = 120, .unknown = {{"locked", "true"}}}, {.x = 400}, {480, 200}}));
    EXPECT_EQ(first.labels,
              (QList<Label>{{.text = "no", .along = 0.3333, .beside = -12, .unknown = {{"lang", "\"en\""}}},
                            {"auto"}}));
    EXPECT_EQ(first.style, (Style{.fill = Colour{0xffffcc},
                                  .stroke = Colour{0xb85450},
                                  .strokeWidth = 3,
                                  .dash = Dash::Dotted,
                                  .startArrow = Arrow::HollowCircle,
                                  .endArrow = Arrow::Open,
                                  .rounded = true,
                                  .jumps = true}));
    EXPECT_EQ(withId(page.connectors, "c2").route, RouteStyle::Direct);
    EXPECT_EQ(withId(page.connectors, "c3").from, End{.point = QPointF(-100, 600.5)});
}

TEST(Elbow, HasAFixtureForEveryKeyAndKind) {
    QString all;
    for (const QFileInfo& file : QDir(path("elbow")).entryInfoList(QDir::Files))
        all += readFile(file.filePath());
    const auto expectKey = [&](const char* key, const auto&, const KeyRule& = {}) {
        EXPECT_TRUE(all.contains(QStringLiteral("\"%1\":").arg(key))) << key;
    };
    const std::tuple<RoutingObject, Style, Shape, Connector, End, Label, Page, TableRow, TextRun, Paragraph>
        objects;
    std::apply([&](const auto&... object) { (visitKeys(object, expectKey), ...); }, objects);
    for (const Kind kind : allKinds())
        EXPECT_TRUE(kind == Kind::Process ||
                    all.contains(QStringLiteral("\"kind\": \"%1\"").arg(nameOf(kind).data())))
            << nameOf(kind);
}

TEST(Elbow, WritesTheLaterKeysAndKindsAsItReadThem) {
    for (const char* name : {"elbow/open-model.elbow", "elbow/rows.elbow", "elbow/every-kind.elbow"}) {
        const Loaded loaded = readDiagram(bytes(name));
        EXPECT_EQ(loaded.warnings, QStringList());
        EXPECT_EQ(writeElbow(loaded.diagram).toStdString(), bytes(name).toStdString());
    }
}

TEST(Elbow, HoldsAnImageOnceHoweverManyShapesShowIt) {
    const Diagram diagram = readDiagram(bytes("elbow/open-model.elbow")).diagram;
    const Image image = withId(diagram.pages[0].shapes, "logo").art->image;
    EXPECT_TRUE(image.isSvg());
    EXPECT_EQ(withId(diagram.pages[0].shapes, "router").art->image, image);
    EXPECT_EQ(writeElbow(diagram).count(image.bytes().toBase64()), 1);
}

TEST(Elbow, ForgetsTheStylesOfALabelThatAnotherProgramChanged) {
    const Page page = firstPage(bytes("elbow/open-model.elbow").replace("Check stock", "Count stock"));
    EXPECT_EQ(withId(page.shapes, "check").styled, StyledText());
}

TEST(Elbow, ReadsWordsInAnyLetterCase) {
    const Loaded loaded = readDiagram(elbow(
        R"({"id": "a", "kind": " MANUALINPUT ", "x": 0, "y": 0, "width": 9, "height": 9, "style": {"dash": "Dotted"}})",
        ""));
    EXPECT_EQ(loaded.warnings, QStringList());
    EXPECT_EQ(nameOf(loaded.diagram.pages[0].shapes[0].kind), "manualInput");
    EXPECT_EQ(loaded.diagram.pages[0].shapes[0].style->dash, Dash::Dotted);
}

TEST(Elbow, ReadsTheWordsOfStyledTextInAnyLetterCase) {
    const Loaded loaded = readDiagram(elbow(
        R"({"id": "a", "kind": "process", "x": 0, "y": 0, "width": 9, "height": 9, "label": "2",
            "styled": [{"align": "RIGHT", "runs": [{"text": "2", "script": "Super"}]}]})",
        ""));
    EXPECT_EQ(loaded.warnings, QStringList());
    const Paragraph paragraph = loaded.diagram.pages[0].shapes[0].styled.paragraphs.value(0);
    EXPECT_EQ(paragraph.align, Align::Right);
    EXPECT_EQ(paragraph.runs.value(0).style.script, Script::Super);
}

TEST(Elbow, KeepsAnUnknownWordUntilAnotherIsChosen) {
    const Loaded loaded = readDiagram(elbow(
        R"({"id": "a", "kind": "teapot", "x": 0, "y": 0, "width": 9, "height": 9, "image": "lost", "markers": ["loop", "spout"]})",
        R"({"id": "c", "from": {"shape": "a", "side": "rim", "at": 0.25}, "to": {"x": 50, "y": 0}, "style": {"endArrow": "harpoon"}})"));
    EXPECT_EQ(loaded.warnings.size(), 5);
    const QByteArray written = writeElbow(loaded.diagram);
    for (const char* kept : {R"("kind": "teapot")", R"("image": "lost")", R"("markers": ["loop", "spout"])",
                             R"("side": "rim", "at": 0.25)", R"("endArrow": "harpoon")"})
        EXPECT_TRUE(written.contains(kept)) << kept;
    EXPECT_EQ(writeElbow(readDiagram(written).diagram), written);

    Diagram edited = loaded.diagram;
    edited.pages[0].connectors[0].style.edit().endArrow = Arrow::Open;
    EXPECT_FALSE(writeElbow(edited).contains("harpoon"));
}

TEST(Elbow, ReopensUnchangedWhenARepeatedKeyHasAnUnknownWord) {
    const Loaded loaded = readDiagram(
        elbow(R"({"id": "a", "kind": "teapot", "kind": "data", "x": 0, "y": 0, "width": 9, "height": 9})"));
    EXPECT_EQ(readDiagram(writeElbow(loaded.diagram)).diagram, loaded.diagram);
}

TEST(Elbow, ReportsShapesWithNoPlaceOrSizeAndWarnsOnlyOfHalfOfOne) {
    ReadContext context;
    Diagram diagram = readElbow(
        elbow(R"({"id": "a"}, {"id": "b", "x": 5, "y": 5}, {"id": "c", "x": 5, "width": 9, "height": 9})"),
        context);
    repair(diagram, context);
    EXPECT_EQ(context.warnings().size(), 1);
    const LayoutHints hints = takeUnplaced(diagram).value(0);
    EXPECT_EQ(hints.unplaced, QSet<QString>{"a"});
    EXPECT_EQ(hints.unsized, (QSet<QString>{"a", "b"}));
    EXPECT_TRUE(takeUnplaced(diagram).isEmpty());
}

TEST(Elbow, KeepsAnyTextAndAnyId) {
    const QString text = QChar(QChar::ByteOrderMark) + awkward + QChar(0) + "\a\r\t";
    const Diagram diagram{
        .pages = {
            {.name = text,
             .shapes = {{.id = "", .box = {0, 0, 9, 9}, .label = text}, {.id = text, .box = {0, 0, 9, 9}}},
             .connectors = {{.id = text, .from = {.shape = ""}, .to = {.shape = text}}}}}};
    const Loaded loaded = readDiagram(writeElbow(diagram));
    EXPECT_EQ(loaded.warnings, QStringList());
    EXPECT_EQ(loaded.diagram, diagram);
}

TEST(Elbow, KeepsAnUnknownKeyThatIsAKnownOneAfterAByteOrderMark) {
    const Loaded loaded =
        readDiagram(elbow(R"({"id": "a", "\ufeffkind": 1, "x": 0, "y": 0, "width": 9, "height": 9})"));
    EXPECT_EQ(loaded.diagram.pages[0].shapes[0].unknown.at(0).name,
              QChar(QChar::ByteOrderMark) + QString("kind"));
    EXPECT_EQ(readDiagram(writeElbow(loaded.diagram)).diagram, loaded.diagram);
}

TEST(Elbow, WritesWholeNumbersBareAndPositionsWithTwoDecimals) {
    const Page page =
        firstPage(elbow(R"({"id": 7, "x": 1e7, "y": -0.001, "width": 120.0, "height": 33.3333})"));
    EXPECT_TRUE(mentions(writeElbow({.pages = {page}}),
                         R"({"id": "7", "x": 10000000, "y": 0, "width": 120, "height": 33.33})"));
}

TEST(Elbow, IgnoresTheLocale) {
    QLocale::setDefault(QLocale::German);
    const QByteArray written = writeElbow(readDiagram(bytes(everyKey)).diagram);
    QLocale::setDefault(QLocale::system());
    EXPECT_EQ(written, bytes(everyKey));
}

TEST(Spellings, ReadLikeTheCleanFileInEveryFormat) {
    for (const char* name :
         {"elbow/version-1.elbow", "drawio/lanes.drawio", "mermaid/release.mmd", "mermaid/guide.md"}) {
        const QString text = bytes(name);
        const auto encoded = [&](QStringConverter::Encoding encoding,
                                 QStringConverter::Flag flag) -> QByteArray {
            return QStringEncoder(encoding, flag).encode(text);
        };
        using enum QStringConverter::Encoding;
        using enum QStringConverter::Flag;
        const Loaded clean = readDiagram(bytes(name));
        for (const QByteArray& spelling :
             {encoded(Utf8, WriteBom), encoded(Utf16LE, WriteBom), encoded(Utf16BE, WriteBom),
              encoded(Utf16LE, Default), encoded(Utf16BE, Default), encoded(Utf32LE, WriteBom),
              bytes(name).replace("\n", "\r\n"), bytes(name).replace('\n', '\r')}) {
            const Loaded loaded = readDiagram(spelling);
            EXPECT_EQ(loaded.diagram, clean.diagram) << name;
            EXPECT_EQ(loaded.warnings, clean.warnings) << name;
        }
    }
}

TEST(Spellings, LatinOneIsReadWithAWarning) {
    const Loaded loaded = readDiagram("graph TD\n a[Gr\xf6\xdf"
                                      "e]");
    EXPECT_EQ(loaded.diagram.pages.first().shapes.first().label, "Größe");
    EXPECT_TRUE(mentions(loaded.warnings.value(0), "Latin-1"));
}

TEST(Spellings, AnExtensionNamesItsFormatInAnyCase) {
    EXPECT_EQ(formatNamedBy("流程 图 (1).ELBOW"), Format::Elbow);
    EXPECT_EQ(formatNamedBy("a.drawio.Svg"), Format::DrawioSvg);
    EXPECT_EQ(formatNamedBy("svg"), std::nullopt);
}

} // namespace
} // namespace elbowroom
