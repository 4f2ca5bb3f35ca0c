#include "fixtures/fixtures.h"
#include "model/limits.h"

#include <QTemporaryDir>

namespace elbowroom {
namespace {

using namespace fixtures;

QByteArray shapeJson(const QByteArray& id, const QByteArray& more = {}) {
    return R"({"id": ")" + id + R"(", "x": 0, "y": 0, "width": 100, "height": 50)" +
           (more.isEmpty() ? more : ", " + more) + '}';
}

/// The page, which must come with exactly one warning.
Page mended(const QByteArray& content, const QString& warning) {
    const Loaded loaded = readDiagram(content);
    EXPECT_EQ(loaded.warnings.size(), 1) << loaded.warnings.join(u'\n').toStdString();
    EXPECT_TRUE(mentions(loaded.warnings.value(0), warning));
    return loaded.diagram.pages.first();
}

TEST(Mending, LoosensAnEndAtAMissingShape) {
    const Page page =
        mended(elbow(shapeJson("a"),
                     R"({"id": "c", "from": {"shape": "a"}, "to": {"shape": "gone", "side": "top"}})"),
               "\"gone\"");
    EXPECT_EQ(page.connectors.at(0).from.shape, "a");
    EXPECT_EQ(page.connectors.at(0).to, End{.point = QPointF(130, 25)});
}

TEST(Mending, DropsAConnectorWithNoEnd) {
    EXPECT_TRUE(
        mended(elbow({}, R"({"id": "c", "from": {"shape": "gone"}})"), "dropped").connectors.isEmpty());
}

TEST(Mending, CutsOneLinkOfAParentCycle) {
    const Page page =
        mended(elbow(shapeJson("a", R"("parent": "b")") + ',' + shapeJson("b", R"("parent": "a")")),
               "inside itself");
    EXPECT_EQ(page.shapes[0].parent, "b");
    EXPECT_EQ(page.shapes[1].parent, std::nullopt);
    EXPECT_EQ(mended(elbow(shapeJson("a", R"("parent": "gone")")), "does not exist").shapes[0].parent,
              std::nullopt);
}

TEST(Mending, RenamesTheLaterHolderOfAnIdToAFreeOne) {
    const Page page =
        mended(elbow(shapeJson("a") + ',' + shapeJson("a") + ',' + shapeJson("a-2")), "repeated");
    EXPECT_EQ(page.shapes[0].id, "a");
    EXPECT_EQ(page.shapes[1].id, "a-3");
}

TEST(Mending, ReplacesImpossibleSizesAndPositions) {
    EXPECT_EQ(mended(elbow(shapeJson("a", R"("width": -40)")), "size").shapes[0].box, QRectF(0, 0, 40, 50));
    EXPECT_EQ(mended(elbow(shapeJson("a", R"("height": 0)")), "size").shapes[0].box, QRectF(0, 0, 100, 60));
    EXPECT_EQ(mended(elbow(shapeJson("a") + ',' + shapeJson("b", R"("x": 1e300)")), "position").shapes[1].box,
              QRectF(140, 0, 100, 50));
    const QByteArray connector =
        R"({"id": "c", "from": {"x": 0, "y": 0}, "to": {"x": 9, "y": 9}, "via": [{"x": 1e9}, {"y": 4}]})";
    EXPECT_EQ(mended(elbow({}, connector), "waypoints").connectors[0].via, QList{Via{.y = 4}});
}

TEST(Mending, IgnoresABadValueAndNamesItsLine) {
    EXPECT_EQ(
        mended(elbow("\n\n" + shapeJson("a", R"("kind": "teapot")")), "line 3: \"teapot\"").shapes[0].kind,
        Kind::Process);
    EXPECT_EQ(
        mended(elbow(shapeJson("a", R"("style": {"fill": 7, "bold": true})")), "\"fill\"").shapes[0].style,
        Style{.bold = true});
    EXPECT_EQ(mended(elbow("null, " + shapeJson("a")), "ignored").shapes.size(), 1);
}

TEST(Mending, ClampsSettings) {
    const Loaded loaded =
        readDiagram(R"({"format": "elbowroom", "version": 1, "routing": {"step": 0.001}, "pages": [{}]})");
    EXPECT_EQ(loaded.diagram.routing.step, 1);
    EXPECT_TRUE(mentions(loaded.warnings.value(0), "\"step\""));
}

TEST(Mending, WorksInEveryFormat) {
    const QByteArray cycle =
        graphModel(R"(<mxCell id="a" parent="a" vertex="1"><mxGeometry width="9" height="9"/></mxCell>)");
    EXPECT_EQ(mended(cycle, "inside itself").shapes.size(), 1);
    EXPECT_EQ(mended("graph TD\nsubgraph a\nb\nend\nsubgraph b\na\nend", "inside itself").shapes.size(), 2);
}

TEST(Refusal, NamesTheCauseAndTheLine) {
    const std::initializer_list<std::pair<QByteArray, const char*>> cases{
        {" \n", "empty"},
        {QByteArray(4096, '\0'), "zero bytes"},
        {elbow({}) + '\0' + "more", "binary"},
        {"{\n\"format\": ", "line 2: the file ends too early"},
        {"{\n\n\"format\" 1}", "line 3: invalid JSON"},
        {"{\n<<<<<<< ours\n}", "line 2: the file holds an unresolved merge conflict"},
        {elbow({}) + "\n{}", "line 2: invalid JSON"},
        {R"({"name": "other"})", "not a diagram"},
        {R"({"format": "elbowroom", "version": 2, "pages": []})", "newer"},
        {R"({"format": "elbowroom", "version": 1})", "\"pages\""},
        {"<mxfile>\n<diagram", "line 2: the file ends too early"},
        {"<mxfile>\n<diagram></mxfile>", "line 2: invalid XML"},
        {"<mxfile>\n<diagram name='a'>bm90IGRlZmxhdGU=</diagram></mxfile>",
         "line 2: page \"a\": the compressed content is damaged"},
        {"<!DOCTYPE a [<!ENTITY b 'c'>]><mxfile/>", "entities"},
        {"<html/>", "not a diagram"},
        {"<svg/>", "only a picture"},
        {bytes("drawio/picture.drawio.png").left(80), "ends too early"},
        {"%PDF-1.4", "PDF"},
        {"Dear reader", "not a diagram in a format that Elbowroom reads"}};
    for (const auto& [content, cause] : cases)
        EXPECT_TRUE(mentions(refusalOf(content), cause));
}

TEST(Refusal, NamesTheFile) {
    const QTemporaryDir folder;
    EXPECT_TRUE(
        mentions(errorOf([&] { readFile(folder.filePath("gone.elbow")); }), "gone.elbow: cannot be read"));
    EXPECT_TRUE(mentions(errorOf([&] { readFile(folder.path()); }), "it is a folder"));
}

TEST(Refusal, NoCutOfAFileGetsThroughAsWhole) {
    for (const char* name : {"elbow/version-1.elbow", "drawio/lanes.drawio"}) {
        const QByteArray whole = bytes(name).trimmed();
        for (qsizetype length = 0; length < whole.size(); length += 37)
            EXPECT_FALSE(refusalOf(whole.left(length)).isEmpty()) << name << ' ' << length;
    }
}

TEST(Limits, AFileIsRefusedByItsSizeWithoutBeingRead) {
    const QTemporaryDir folder;
    QFile file(folder.filePath("huge.elbow"));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly) && file.resize(limits::bytes + 1));
    EXPECT_TRUE(mentions(errorOf([&] { readFile(file.fileName()); }), "100 MB"));
}

TEST(Limits, CountWhatAFileExpandsTo) {
    const QByteArray deflated =
        qCompress(QByteArray(limits::bytes / 20, ' ').prepend("<mxGraphModel/>"), 1).sliced(4);
    EXPECT_TRUE(mentions(
        refusalOf("<mxfile>" + ("<diagram>" + deflated.toBase64() + "</diagram>").repeated(21) + "</mxfile>"),
        "100 MB"));

    const QByteArray filled = R"(<a id="a" placeholders="1" v=")" + QByteArray(100'000, 'v') +
                              R"(" label=")" + QByteArray("%v%").repeated(1'001) +
                              R"("><mxCell vertex="1" parent="1"/></a>)";
    EXPECT_TRUE(mentions(refusalOf(graphModel(filled)), "100 MB"));

    const QByteArray many = QByteArray("a & ").repeated(500) + 'a';
    EXPECT_TRUE(mentions(refusalOf("graph TD\n" + many + " --> " + many), "200000 shapes and connectors"));
}

TEST(Limits, BoundItemsAndPages) {
    EXPECT_TRUE(mentions(refusalOf(elbow(QByteArray("{},").repeated(limits::items) + "{}")),
                         "200000 shapes and connectors"));
    EXPECT_TRUE(mentions(
        refusalOf("<mxfile>" + QByteArray("<diagram/>").repeated(limits::pages + 1) + "</mxfile>"), "pages"));
}

TEST(Limits, BoundNestingInEveryFormat) {
    const auto nestedShapes = [](int depth) {
        QByteArrayList shapes{shapeJson("0")};
        for (int i = 1; i <= depth; ++i)
            shapes.prepend(
                shapeJson(QByteArray::number(i), R"("parent": ")" + QByteArray::number(i - 1) + '"'));
        return elbow(shapes.join(','));
    };
    EXPECT_EQ(refusalOf(nestedShapes(limits::depth)), QString());
    for (const QByteArray& content : std::initializer_list<QByteArray>{
             nestedShapes(limits::depth + 1), "{\"a\": " + QByteArray(100'000, '['),
             "<mxfile>" + QByteArray("<a>").repeated(100'000),
             "graph TD\n" + QByteArray("subgraph\n").repeated(100'000)})
        EXPECT_TRUE(mentions(refusalOf(content), "64 levels"));
}

TEST(Progress, RisesAndCanCancelInEveryFormat) {
    constexpr int count = 3'000;
    for (const QByteArray& content : std::initializer_list<QByteArray>{
             elbow((shapeJson("a") + ',').repeated(count) + "{}"),
             graphModel(QByteArray(R"(<mxCell vertex="1" parent="1"/>)").repeated(count)),
             "graph TD\n" + QByteArray("a --> b\n").repeated(count)}) {
        QList<double> shares;
        readDiagram(content, Task({}, [&](double share) { shares.append(share); }));
        EXPECT_TRUE(std::ranges::is_sorted(shares));
        EXPECT_GT(shares.value(shares.size() - 1), 0.8);
        std::stop_source stop;
        const Task halfway(stop.get_token(), [&](double share) {
            if (share >= 0.5)
                stop.request_stop();
        });
        EXPECT_THROW(readDiagram(content, halfway), Cancelled);
    }
}

} // namespace
} // namespace elbowroom
