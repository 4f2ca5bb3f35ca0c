#include "formats/page_words.h"
#include "io/formats/elbow/elbow_schema.h"
#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/json_view.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace elbowroom {
namespace {

using namespace fixtures;

TEST(Scripts, MayLeaveOutAllButShapesAndEnds) {
    const Loaded loaded = readDiagram(R"({"flow": "right",
        "shapes": [{"id": "a"}, {"id": 2, "label": "T", "rows": ["key", {"cells": ["n", 1], "ruled": true}]}],
        "connectors": [{"from": "a", "to": {"shape": 2, "row": "n"}, "labels": ["yes"]}, {"from": "a", "to": "a"},
                       {"from": "a", "to": "a"}]})");
    const Page& page = loaded.diagram.pages[0];
    EXPECT_EQ(loaded.warnings, QStringList());
    EXPECT_EQ(page.flow, Flow::Right);
    EXPECT_EQ(linksOf(page), "a>2:yes a>a a>a");
    EXPECT_EQ(page.shapes[1].kind, Kind::Table);
    EXPECT_EQ(tableOf(page.shapes[1]), "T; key; --n,1");
    EXPECT_EQ(page.connectors[0].id, "a->2.n");
    EXPECT_EQ(page.connectors[2].id, "a->a-2");
    EXPECT_EQ(readDiagram(writeElbow(loaded.diagram)).diagram, loaded.diagram);
}

TEST(Scripts, AreUnderstoodAndWarnedWhenTheyUseOtherNames) {
    const Loaded loaded = readDiagram(R"({"nodes": [{"id": "a", "text": "A", "type": "decision"}],
                                          "edges": [{"source": "a", "target": "a", "label": "again"}]})");
    EXPECT_EQ(loaded.warnings.size(), 7);
    EXPECT_EQ(linksOf(loaded.diagram.pages[0]), "a>a:again");
    EXPECT_EQ(loaded.diagram.pages[0].shapes[0].label, "A");
    EXPECT_EQ(loaded.diagram.pages[0].shapes[0].kind, Kind::Decision);

    const Loaded withHeader = readDiagram(elbow(R"({"id": "a", "text": "A"})"));
    EXPECT_TRUE(mentions(withHeader.warnings.value(0), R"(Write "label")"));
    EXPECT_EQ(withHeader.diagram.pages[0].shapes[0].label, "");
}

TEST(Scripts, CanEndAConnectorOnAnother) {
    const Page page{
        .connectors = {{.id = "c", .from = {.connector = "d"}, .to = {.point = {5, 6}, .connector = "d"}}}};
    EXPECT_TRUE(mentions(writeElbow({.pages = {page}}),
                         R"("from": {"connector": "d"}, "to": {"connector": "d", "x": 5, "y": 6})"));
}

TEST(Scripts, GetASchemaWithEachKeysTypeAndRange) {
    const QJsonObject definitions = QJsonDocument::fromJson(elbowSchema()).object().value("$defs").toObject();
    const auto property = [&](const char* object, const char* key) {
        return definitions.value(object).toObject().value("properties").toObject().value(key).toObject();
    };
    EXPECT_TRUE(property("shape", "kind").value("enum").toArray().contains("table"));
    EXPECT_EQ(property("shape", "rows").value("type").toString(), "array");
    EXPECT_EQ(property("style", "opacity").value("maximum").toDouble(), 1);
    EXPECT_EQ(property("connector", "to").value("$ref").toString(), "#/$defs/end");
}

TEST(JsonValues, KeepTheirExactText) {
    const QByteArray text = R"( {"a" :[1e2 ,-0.5,true,{ }],"b":"\"x\u0041" , "c":7})";
    EXPECT_EQ(JsonView::parse(text).normalised(),
              R"({"a": [1e2, -0.5, true, {}], "b": "\"x\u0041", "c": 7})");
    EXPECT_EQ(JsonView::parse(text).member("b")->string(), "\"xA");
    const QByteArray number = "12";
    EXPECT_EQ(JsonView::parse(number).number(), 12);
}

TEST(ForeignFormats, AreRefusedByName) {
    const std::initializer_list<std::pair<const char*, const char*>> cases{
        {"@startuml\nA -> B\n@enduml", "PlantUML"},
        {"direction: right\nshop -> bank: pays", "D2"},
        {"<b:definitions xmlns:b='http://www.omg.org/spec/BPMN/20100524/MODEL'/>", "BPMN"},
        {"<?xml version='1.0'?><VisioDocument/>", ".vdx"},
        {"<graphml/>", "GraphML"},
        {"sequenceDiagram\nA -> B: hi", "sequenceDiagram"}};
    for (const auto& [content, name] : cases)
        EXPECT_TRUE(mentions(refusalOf(content), name));
}

} // namespace
} // namespace elbowroom
