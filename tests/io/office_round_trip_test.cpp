#include "fixtures/fixtures.h"
#include "fixtures/packages.h"
#include "io/export.h"
#include "io/formats/read_context.h"
#include "model/resolved_style.h"
#include "model/visibility.h"
#include "support/pages.h"

#include <QBuffer>
#include <QImage>
#include <QLineF>

namespace elbowroom {
namespace {

using namespace fixtures;

/// What draw.io and Visio files must both keep.
class OfficeFormat : public testing::TestWithParam<Format> {
protected:
    static Page reread(const Page& page) {
        return readDiagram(exportAs(GetParam(), {.pages = {page}}).bytes).diagram.pages.at(0);
    }

    static QStringList lossesOf(const Diagram& diagram) { return exportAs(GetParam(), diagram).losses; }

    static Page twoSteps() {
        return {.shapes = {pages::box("a", {0, 0, 120, 60}, Kind::Process, "Ask"),
                           pages::box("b", {300, 200, 120, 80}, Kind::Decision, "Agreed?")},
                .connectors = {pages::link("c", "a", "b", "then")}};
    }
};

INSTANTIATE_TEST_SUITE_P(Formats, OfficeFormat, testing::Values(Format::Drawio, Format::Visio));

TEST_P(OfficeFormat, KeepsDataLinksAndTooltips) {
    Page page = twoSteps();
    page.name = "Main";
    const ItemData data{{"owner", "Night <shift>"},
                        {"Owner", "two\nlines"},
                        {"Due date", "007"},
                        {"label", "x"},
                        {"1st", "y"},
                        {"负责人", "李"},
                        {"a_x0020_b", "z"},
                        {"x:y", "\U0001F600"}};
    page.shapes[0].extras = Extras{.link = "https://example.invalid/a#b", .tooltip = "Tip", .data = data};
    page.connectors[0].extras = Extras{.link = "#Main", .data = data};
    const Page back = reread(page);
    EXPECT_EQ(*withId(back.shapes, "a").extras, *page.shapes[0].extras);
    EXPECT_EQ(*withId(back.connectors, "c").extras, *page.connectors[0].extras);
}

TEST_P(OfficeFormat, KeepsWhatSteersTheRouter) {
    Page page = twoSteps();
    page.flow = Flow::Left;
    page.trunks = true;
    page.search = routing::Search::Grid;
    page.connectors[0].route = RouteStyle::Direct;
    page.connectors[0].style.edit().trunk = false;
    page.shapes.prepend(pages::box("frame", {-300, 0, 200, 200}, Kind::Container, "Frame"));
    page.shapes[0].flow = Flow::Up;
    EXPECT_EQ(lossesOf({.pages = {page}}), QStringList());
}

TEST_P(OfficeFormat, KeepsTheStylesThatItCanSay) {
    Page page = twoSteps();
    page.shapes[0].style = Style{.strokeWidth = 2,
                                 .dash = Dash::Dashed,
                                 .labelPlace = LabelPlace::Below,
                                 .opacity = 0.3F,
                                 .dashPattern = {6, 3, 1, 3},
                                 .cornerRadius = 12,
                                 .textDirection = TextDirection::RightToLeft};
    page.shapes[1].style = Style{.wrap = Wrap::Words, .labelInBox = true, .labelDx = 9};
    page.connectors[0].style = Style{.strokeWidth = 2,
                                     .startArrow = Arrow::Hollow,
                                     .jumps = true,
                                     .startArrowSize = 7,
                                     .endArrowSize = 26,
                                     .opacity = 0.5F,
                                     .shadow = true};
    EXPECT_EQ(lossesOf({.pages = {page}}), QStringList());
}

TEST_P(OfficeFormat, KeepsACropWhateverTheBox) {
    QBuffer png;
    QImage pixels(40, 20, QImage::Format_RGB32);
    pixels.fill(Qt::red);
    pixels.save(&png, "PNG");
    for (const bool stretched : {false, true}) {
        Page page{.shapes = {pages::box("i", {0, 0, 100, 100}, Kind::Image)}};
        page.shapes[0].art =
            Artwork{.image = Image(png.data()), .stretched = stretched, .crop = QRectF(0.25, 0.1, 0.5, 0.6)};
        const Page back = reread(page);
        const auto pictured =
            std::ranges::find_if(back.shapes, [](const Shape& shape) { return !shape.art->image.isNull(); });
        ASSERT_NE(pictured, back.shapes.end());
        EXPECT_EQ(pictured->art->crop, page.shapes[0].art->crop);
    }
}

TEST_P(OfficeFormat, ShowsNothingThatWasHidden) {
    for (const bool collapsed : {false, true}) {
        Page page = twoSteps();
        page.layers = {{"base", "Base"}, {"off", "Notes", false}};
        page.shapes.prepend(pages::box("frame", {-20, -20, 200, 200}, Kind::Container, "Frame"));
        page.shapes[0].collapsed = collapsed;
        page.shapes[1].parent = "frame";
        page.shapes[1].extras.edit().layer = "off";
        page.shapes[2].extras.edit().hidden = true;
        const Page back = reread(page);
        EXPECT_EQ(back.layers, page.layers);
        EXPECT_EQ(back.shapes.size(), 3);
        EXPECT_EQ(shownPage(back).shapes.size(), 1);
        EXPECT_EQ(shownPage(back).connectors.size(), 0);
    }
}

TEST_P(OfficeFormat, KeepsLanesAndPhases) {
    Page page{.shapes = {pages::box("sales", {0, 30, 600, 100}, Kind::Container, "Sales"),
                         pages::box("stock", {0, 130, 600, 100}, Kind::Container, "Stock"),
                         pages::box("plan", {30, 0, 570, 230}, Kind::Container, "Plan"),
                         pages::box("step", {100, 50, 120, 60}, Kind::Process, "Step")}};
    for (Shape& lane : std::span(page.shapes.data(), 2)) {
        lane.role = ContainerRole::Lane;
        lane.style.edit().titleBand = TitleBand::Left;
    }
    page.shapes[2].role = ContainerRole::Phase;
    page.shapes[3].parent = "sales";
    EXPECT_EQ(lossesOf({.pages = {page}}), QStringList());
    EXPECT_EQ(reread(page).shapes.size(), 4);
}

TEST_P(OfficeFormat, KeepsAnEndOnAConnectorWhereItLies) {
    Page page = twoSteps();
    page.connectors[0].keptRoute = {{120, 30}, {360, 30}, {360, 200}};
    page.shapes.append(pages::box("d", {140, 200, 80, 60}));
    page.connectors.prepend({.id = "join",
                             .from = {.shape = "d"},
                             .to = {.point = {180, 30}, .connector = "c"},
                             .keptRoute = {{180, 200}, {180, 30}}});
    const Connector join = withId(reread(page).connectors, "join");
    EXPECT_EQ(join.to.connector, "c");
    EXPECT_EQ(join.route, RouteStyle::Orthogonal);
    EXPECT_LT(QLineF(join.keptRoute.last(), {180, 30}).length(), 0.1);
}

TEST_P(OfficeFormat, KeepsTablesWithTheirRowsAndTheEndsAtThem) {
    Page page{.shapes = {pages::box("order", {0, 0, 200, 102}, Kind::Table, "Order"),
                         pages::box("item", {400, 0, 160, 78}, Kind::Table, "Item")},
              .connectors = {pages::link("has", "order", "item")}};
    page.shapes[0].rows = {{"id", {"PK", "id"}}, {"note; 1", {"a short row"}}, {"total", {"", "a < b"}}};
    page.shapes[1].rows = {{"id", {"+ id"}}, {"save", {"+ save()"}}};
    page.shapes[0].rows[2].ruled = page.shapes[1].rows[1].ruled = true;
    page.connectors[0].from.row = "total";
    page.connectors[0].to.row = "id";
    page.connectors[0].keptRoute = {{200, 90}, {300, 90}, {300, 42}, {400, 42}};
    for (int edits = 0; edits < 2; ++edits) {
        EXPECT_EQ(lossesOf({.pages = {page}}), QStringList());
        Page back = reread(page);
        ASSERT_EQ(back.shapes.size(), 2);
        EXPECT_EQ(back.shapes[0].rows, page.shapes[0].rows);
        EXPECT_EQ(back.shapes[1].rows, page.shapes[1].rows);
        EXPECT_EQ(back.connectors.at(0).from.row, "total");
        page = std::move(back);
        page.shapes[0].rows[0].cells[1] += "x";
    }
}

TEST(DrawioWriting, WrapsAndShrinksTextAsItIsDrawnHere) {
    const QString words = QString("several words ").repeated(6).trimmed();
    const Page page{.shapes = {pages::box("a", {0, 0, 120, 80}, Kind::Decision, words),
                               pages::box("b", {600, 0, 120, 60})},
                    .connectors = {pages::link("c", "a", "b", words)}};
    const QByteArray file = exportAs(Format::Drawio, {.pages = {page}}).bytes;
    EXPECT_EQ(file.count("labelWidth="), 2);
    EXPECT_EQ(file.count("elbowroomFit=12,"), 1);
    const Diagram back = readDiagram(file).diagram;
    EXPECT_EQ(resolvedStyle(back.pages[0].shapes[0]).fontSize, 12);
    EXPECT_EQ(resolvedStyle(back.pages[0].shapes[0]).wrap, Wrap::Fit);
    EXPECT_EQ(exportAs(Format::Drawio, back).bytes, file);
}

TEST_P(OfficeFormat, RoundsTheForksOfATrunk) {
    Page page{.shapes = {pages::box("top", {200, 0, 120, 60}), pages::box("left", {0, 200, 120, 60}),
                         pages::box("right", {400, 200, 120, 60})},
              .connectors = {pages::link("l", "top", "left"), pages::link("r", "top", "right")},
              .flow = Flow::Down,
              .trunks = true};
    for (const Connector& connector : reread(page).connectors)
        EXPECT_EQ(connector.style->rounded, true);
}

TEST(VisioWriting, LinksToAPageByItsName) {
    Page page{.name = "Main", .shapes = {pages::box("1", {0, 0, 120, 60})}, .id = "p7"};
    page.shapes[0].extras.edit().link = "data:page/id,p7";
    const Exported exported = exportAs(Format::Visio, {.pages = {page}});
    ReadContext context;
    EXPECT_TRUE(mentions(ZipArchive(exported.bytes, context).read("visio/pages/page1.xml").value_or(""),
                         R"(N="SubAddress" V="Main")"));
    EXPECT_EQ(exported.losses, QStringList());
}

TEST(VisioWriting, GivesAStraightConnectorBreadthAndATextHandleOnAMetricPage) {
    const Page page{.shapes = {pages::box("1", {0, 0, 120, 60}), pages::box("2", {300, 0, 120, 60})},
                    .connectors = {pages::link("3", "1", "2", "yes")},
                    .paper = Paper()};
    ReadContext context;
    const ZipArchive archive(exportAs(Format::Visio, {.pages = {page}}).bytes, context);
    const QString contents = archive.read("visio/pages/page1.xml").value_or("");
    EXPECT_TRUE(mentions(contents, R"x(N="Height" V="0.19685039" F="GUARD(0.19685039DL)")x"));
    EXPECT_TRUE(mentions(contents, R"(<Row N="TextPosition">)"));
    EXPECT_TRUE(mentions(contents, "SETATREF(Controls.TextPosition.Y)"));
    EXPECT_TRUE(mentions(archive.read("visio/pages/pages.xml").value_or(""), R"(U="MM")"));
}

} // namespace
} // namespace elbowroom
