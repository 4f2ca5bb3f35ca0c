#include "review/charts.h"
#include "review/marked_page.h"
#include "scene/page_routes.h"

namespace elbowroom {
namespace {

using namespace charts;

QString changesBy(const Edit& edit) {
    return diffText(compare(chart(), chart(edit))).section(u'\n', 1).trimmed();
}

TEST(Diff, NamesEachValueThatChanged) {
    EXPECT_TRUE(compare(chart(), chart()).isEmpty());
    EXPECT_EQ(changesBy([](Page& page) {
                  Shape& left = at(page.shapes, "left");
                  left.label = "Pack";
                  left.style.edit().bold = true;
                  left.unknown = {{"ticket", "7"}};
              }),
              R"(~ shape left "Pack": label "left" → "Pack", style.bold none → true, ticket none → 7)");
    EXPECT_EQ(changesBy([](Page& page) { at(page.connectors, "c2").labels[0].text = "ja"; }),
              R"(~ connector c2 from "ask" to "left": labels.1.text "yes" → "ja")");
    EXPECT_EQ(changesBy([](Page& page) { removeShape(page, "start"); }),
              "- shape \"start\"\n- connector c1 from \"start\" to \"ask\"");
}

TEST(Diff, BlamesOnlyTheItemThatWasRestacked) {
    EXPECT_EQ(changesBy([](Page& page) { page.shapes.move(0, 4); }), R"(~ shape "start": order 1 → 5)");
}

TEST(Diff, FollowsAPageThatIsRenamedAndMoved) {
    Diagram after = chart([](Page& page) {
        page.name = "Renamed";
        at(page.shapes, "left").box.translate(10, 0);
    });
    after.pages.prepend({.name = "Cover"});
    after.routing.clearance = 12;
    EXPECT_EQ(diffText(compare(chart(), after)), R"(~ diagram: routing.clearance 10 → 12
@ page 1 "Cover"
+ page "Cover"
@ page 2 "Renamed"
~ page "Renamed": name "Flow" → "Renamed"
~ shape "left": x 0 → 10
)");
}

TEST(Diff, APageThatTakesARemovedOnesNameStaysItself) {
    Diagram before = chart();
    before.pages.prepend({.name = "Page 1", .shapes = {step("x", 0, 0)}});
    const Diff diff = compare(before, chart([](Page& page) { page.name = "Page 1"; }));
    ASSERT_EQ(diff.pages.size(), 2);
    EXPECT_EQ(diff.pages[0].before, 1);
    EXPECT_EQ(diff.pages[1].after, std::nullopt);
}

TEST(MarkedPage, ShowsWhatIsGoneAndTurnsOnlyTheRoutesThatWouldCrossIt) {
    const Diagram before = chart([](Page& page) { page.shapes.append(step("gone", 0, 325)); });
    const Diagram after = chart([](Page& page) { page.shapes.append(step("new", 500, 0)); });
    MarkedPage marked = markChanges(before, after).pages.first();
    EXPECT_EQ(marked.areas, (QList<QRectF>{{500, 0, 120, 60}, {0, 325, 120, 60}}));

    const auto ghost = std::ranges::find(marked.page.shapes, QString("gone"), &Shape::label);
    ASSERT_NE(ghost, marked.page.shapes.end());
    EXPECT_EQ(ghost->style->dash, Dash::Dashed);
    EXPECT_NE(at(marked.page.shapes, "new").style->fill, at(marked.page.shapes, "left").style->fill);

    PageRoutes plain(after.pages.first(), {});
    PageRoutes shown(marked.page, {});
    plain.update();
    shown.update();
    for (const QString& id : plain.connectorIds())
        EXPECT_EQ(shown.connector(id).points == plain.connector(id).points, id != u"c4") << id.toStdString();
}

} // namespace
} // namespace elbowroom
