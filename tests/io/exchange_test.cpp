#include "fixtures/fixtures.h"
#include "io/export.h"
#include "io/open.h"
#include "scene/page_routes.h"
#include "scene/text/shape_label.h"
#include "support/pages.h"

#include <QLineF>
#include <QTemporaryDir>

namespace elbowroom {
namespace {

using namespace fixtures;

Diagram twoPages() {
    Page first = pages::lattice(2, 2);
    first.shapes[0].label = awkward;
    first.connectors.append(pages::link("across", "0,0", "1,1", "label"));
    return {.pages = {first, pages::lattice(1, 1)}};
}

Diagram reopened(Format format, const Diagram& diagram, const ExportOptions& options = {}) {
    return openDiagram(Input{exportAs(format, diagram, options).bytes}).diagram;
}

TEST(Opening, SizesAndPlacesAMermaidChart) {
    const Loaded loaded = openDiagram(Input{"graph LR\n a[" + QByteArray("many words ").repeated(20) +
                                            "] --> b((a round label))\n"
                                            "subgraph s [one<br>two<br>three]\n c\n end"});
    EXPECT_EQ(loaded.warnings, QStringList());
    EXPECT_TRUE(loaded.unplaced.isEmpty());
    const QList<Shape> shapes = loaded.diagram.pages[0].shapes;
    for (const Shape& shape : shapes) {
        EXPECT_TRUE(shape.box.contains(layOutLabel(shape).box)) << shape.id.toStdString();
        EXPECT_EQ(layOutLabel(shape).text.scale, 1) << shape.id.toStdString();
    }
    EXPECT_LT(withId(shapes, "a").box.right(), withId(shapes, "b").box.left());
    EXPECT_EQ(withId(shapes, "b").box.width(), withId(shapes, "b").box.height());
}

TEST(Exporting, PicturesReopenUnlessAskedNotTo) {
    for (const Format format : {Format::Svg, Format::Png}) {
        EXPECT_EQ(reopened(format, twoPages()).pages, twoPages().pages.mid(0, 1));
        EXPECT_EQ(reopened(format, twoPages(), {.embedding = Embedding::Pages}), twoPages());
        EXPECT_EQ(reopened(format, twoPages(), {.page = 1, .embedding = Embedding::Diagram}), twoPages());
        EXPECT_EQ(reopened(format, twoPages(), {.page = 1}).pages, twoPages().pages.mid(1));
        EXPECT_TRUE(
            mentions(refusalOf(exportAs(format, twoPages(), {.embed = false}).bytes), "only a picture"));
        EXPECT_EQ(exportAs(format, twoPages()).warnings.value(0).kind, Warning::Kind::Pages);
    }
}

TEST(Exporting, ASelectionCarriesNothingElse) {
    Diagram diagram = twoPages();
    diagram.unknown = diagram.pages[0].unknown = {{"secret", "1"}};
    diagram.pages[0].shapes[1].parent = "0,0";
    const ExportOptions options{.content = {.only = PictureContent::Part{{"1,0"}, {"1,0<"}}}};
    PageRoutes whole(diagram.pages[0], {});
    whole.update();
    const Page part{.name = "Lattice",
                    .shapes = {twoPages().pages[0].shapes[1]},
                    .connectors = {{.id = "1,0<",
                                    .from = {.point = whole.connector("1,0<").points.first()},
                                    .to = {.shape = "1,0"}}}};
    EXPECT_EQ(reopened(Format::Svg, diagram, options), Diagram{.pages = {part}});
    EXPECT_EQ(reopened(Format::Drawio, diagram, options).pages.at(0).shapes.size(), 1);
    EXPECT_TRUE(exportAs(Format::Mermaid, diagram, options).losses.contains("some connectors"));
}

TEST(Exporting, DrawioGetsTheRoutesAndLabelsAsDrawn) {
    const Page page = twoPages().pages[0];
    PageRoutes before(page, {});
    PageRoutes after(reopened(Format::Drawio, twoPages()).pages.at(0), {});
    before.update();
    after.update();
    for (const Connector& connector : page.connectors)
        EXPECT_EQ(after.connector(connector.id).points, before.connector(connector.id).points);
    EXPECT_LT(
        QLineF(after.connector("across").labels[0].center(), before.connector("across").labels[0].center())
            .length(),
        0.5);
}

TEST(Exporting, APdfHasAPageForEachPage) {
    EXPECT_TRUE(exportAs(Format::Pdf, twoPages()).bytes.contains("/Count 2"));
}

TEST(Exporting, CanBeCancelled) {
    std::stop_source stop;
    stop.request_stop();
    for (const Format format : {Format::Drawio, Format::Png})
        EXPECT_THROW(exportAs(format, {.pages = {pages::lattice(20, 20)}}, {}, Task(stop.get_token())),
                     Cancelled);
}

} // namespace
} // namespace elbowroom
