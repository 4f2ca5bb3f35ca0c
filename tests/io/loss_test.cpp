#include "io/export.h"
#include "io/formats/elbow/elbow_keys.h"
#include "io/formats/loss_wording.h"
#include "io/formats/losses.h"
#include "support/pages.h"
#include "support/style_samples.h"

#include <gtest/gtest.h>

#include <random>

namespace elbowroom {
namespace {

Diagram twoSteps() {
    return {.pages = {{.name = "Page 1",
                       .shapes = {pages::box("a", {0, 0, 120, 60}, Kind::Process, "First"),
                                  pages::box("b", {240, 120, 120, 60}, Kind::Process, "Second")},
                       .connectors = {pages::link("c", "a", "b", "next")}}}};
}

QStringList lossesOf(const Diagram& written, const Diagram& reread) {
    QStringList found;
    for (const Loss& loss : findLosses(written, {reread}))
        found.append(loss.what);
    return found;
}

Style randomStyle(std::mt19937& random, int traits) {
    Style style;
    forEachStyleProperty([&](auto property) {
        if (property.has(traits) && random() % 5 == 0)
            setSampleValue(style, property);
    });
    return style;
}

/// Expects a warning for each property that `written` sets and that is plainly different in `reread`.
template <class Item>
void expectWarningsOfLostStyle(const Item& written, const Item& reread, const Exported& exported) {
    forEachStyleProperty([&](auto property) {
        const auto before = resolvedStyle(written).*property.resolved;
        const auto after = resolvedStyle(reread).*property.resolved;
        bool lost = before != after && (*written.style).*property.setting != Style().*property.setting;
        if constexpr (property.isNumber) {
            const double wanted = std::optional<double>(before).value_or(0);
            lost = lost && std::abs(std::optional<double>(after).value_or(0) - wanted) > wanted / 10;
        } else if constexpr (std::is_same_v<decltype(before), const DashPattern>) {
            lost = lost && before.size() != after.size();
        }
        EXPECT_TRUE(!lost || exported.losses.contains(wordingOfLoss(property.key))) << property.key;
    });
}

TEST(Losses, EveryStyleKeyThatARoundTripLosesRaisesAWarning) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 25; ++trial) {
        Diagram diagram = twoSteps();
        Page& page = diagram.pages[0];
        page.shapes[0].style = randomStyle(random, OnShapes);
        page.connectors[0].style = randomStyle(random, OnConnectors);
        for (const Format format : {Format::Drawio, Format::Visio, Format::Mermaid}) {
            const Exported exported = exportAs(format, diagram);
            const Page reread = readDiagram(exported.bytes).diagram.pages.at(0);
            const auto first = std::ranges::find(reread.shapes, "First", &Shape::label);
            ASSERT_NE(first, reread.shapes.end());
            expectWarningsOfLostStyle(page.shapes[0], *first, exported);
            expectWarningsOfLostStyle(page.connectors[0], reread.connectors.at(0), exported);
            EXPECT_GE(exported.warnings.size(), exported.losses.size());
        }
    }
}

TEST(Losses, APlainDiagramHasNone) {
    for (const Format format :
         {Format::Drawio, Format::DrawioSvg, Format::Visio, Format::Mermaid, Format::Markdown})
        EXPECT_EQ(textsOf(exportAs(format, twoSteps()).warnings), QStringList())
            << formatTitle(format).toStdString();
}

TEST(Losses, AreFoundInEveryPartOfTheModel) {
    const QList<std::pair<const char*, std::function<void(Page&)>>> edits{
        {"data", [](Page& page) { page.shapes[0].extras.edit().data["owner"] = "Desk"; }},
        {"link", [](Page& page) { page.connectors[0].extras.edit().link = "#b"; }},
        {"kind", [](Page& page) { page.shapes[0].kind = Kind::Decision; }},
        {"box", [](Page& page) { page.shapes[1].box.translate(5, 0); }},
        {"rotation", [](Page& page) { page.shapes[0].pose.rotation = 30; }},
        {"parent", [](Page& page) { page.shapes[0].parent = "b"; }},
        {"label", [](Page& page) { page.shapes[0].label = "Other"; }},
        {"labels", [](Page& page) { page.connectors[0].labels[0].text = "Other"; }},
        {"ends", [](Page& page) { page.connectors[0].to = {}; }},
        {"via", [](Page& page) { page.connectors[0].via = {{.x = 180}}; }},
        {"crop", [](Page& page) { page.shapes[0].art.edit().crop = QRectF(0, 0, 0.5, 1); }},
        {"flow", [](Page& page) { page.flow = Flow::Right; }},
        {"paper", [](Page& page) { page.paper = Paper(); }},
        {"hidden", [](Page& page) { page.shapes.append({.id = "x", .extras = Extras{.hidden = true}}); }},
        {"unknown", [](Page& page) {
             page.shapes[0].unknown = {{"x", "1"}};
         }}};
    for (const auto& [key, edit] : edits) {
        Diagram written = twoSteps();
        edit(written.pages[0]);
        EXPECT_EQ(lossesOf(written, twoSteps()), QStringList{wordingOfLoss(key)}) << key;
        EXPECT_EQ(lossesOf(written, written), QStringList()) << key;
    }
}

TEST(Losses, NewIdsAnotherOrderAndAShiftAreNone) {
    Diagram reread = twoSteps();
    Page& page = reread.pages[0];
    page.shapes = {pages::box("1", {250, 130, 120, 60}, Kind::Process, "Second"),
                   pages::box("2", {10, 10, 120, 60}, Kind::Process, "First")};
    page.connectors = {pages::link("3", "2", "1", "next")};
    EXPECT_EQ(lossesOf(twoSteps(), reread), QStringList());
}

TEST(Losses, EveryKeyHasWordsThatAUserKnows) {
    const auto expectWording = [](const char* key, auto&&...) {
        EXPECT_FALSE(wordingOfLoss(key).contains(u'"')) << key;
    };
    const Shape shape;
    visitKeys(*shape.style, expectWording);
    visitShapeKeys(shape, expectWording);
    visitExtraKeys(*shape.extras, expectWording);
    visitArtworkKeys(*shape.art, expectWording);
}

} // namespace
} // namespace elbowroom
