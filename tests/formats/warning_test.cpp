#include "fixtures/fixtures.h"

namespace elbowroom {
namespace {

using namespace fixtures;

QByteArray labelledShape(const QByteArray& id, const QByteArray& label, const QByteArray& width = "9") {
    return R"({"id": ")" + id + R"(", "label": ")" + label + R"(", "x": 0, "y": 0, "height": 9, "width": )" +
           width + "}";
}

TEST(Warnings, NameAShapeByItsLabel) {
    EXPECT_TRUE(mentions(readDiagram(elbow(labelledShape("s7", "Pay", "-4"))).warnings.value(0),
                         R"(shape "Pay" (id "s7"))"));
}

TEST(Warnings, NameTheConnectorsThatARepeatedIdLeavesInDoubt) {
    const QStringList warnings =
        readDiagram(
            elbow(
                labelledShape("a", "Pay") + ',' + labelledShape("a", "Ship") + ',' +
                    labelledShape("b", "Ask"),
                R"({"id": "c1", "from": {"shape": "b"}, "to": {"shape": "a"}}, {"id": "c2", "from": {"shape": "b"}, "to": {"x": 0, "y": 90}})"))
            .warnings;
    ASSERT_EQ(warnings.size(), 2);
    EXPECT_TRUE(mentions(warnings[1], R"(connector "c1" from "Ask" to "Pay")"));
    EXPECT_TRUE(mentions(warnings[1], R"(may have meant "Ship")"));
}

TEST(Warnings, PointFromLabelToLabelsOnAConnector) {
    const QByteArray file =
        elbow({}, R"({"id": "c", "from": {"x": 0, "y": 0}, "to": {"x": 9, "y": 0}, "label": "yes"})");
    EXPECT_TRUE(mentions(readDiagram(file).warnings.value(0), R"("labels")"));
}

} // namespace
} // namespace elbowroom
