#include "fixtures/fixtures.h"
#include "fuzz/reader_claims.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <random>

namespace elbowroom {
namespace {

/// Changes a number, or swaps, drops or repeats a line or a word, which often leaves a file readable.
QByteArray mutatedOnce(const QByteArray& original, std::mt19937& random) {
    static const QList<QRegularExpression> pieces{
        QRegularExpression(R"(-?\d+(\.\d+)?)"), QRegularExpression(R"([^\n]*\n)"),
        QRegularExpression(R"(\w+)"), QRegularExpression(R"(<[^<>]*/>)")};
    static const QStringList numbers{"0",    "-1",    "1",     "2",   "0.00001", "1e9",
                                     "-1e9", "1e300", "65534", "nan", "3.14159"};
    const auto below = [&](qsizetype count) {
        return static_cast<qsizetype>(random() % static_cast<std::size_t>(count));
    };
    QString text = QString::fromLatin1(original);
    const qsizetype kind = below(2) == 0 ? 0 : below(pieces.size());
    QList<QRegularExpressionMatch> found;
    for (const QRegularExpressionMatch& match : pieces[kind].globalMatch(text))
        found.append(match);
    if (found.isEmpty())
        return original;
    const QRegularExpressionMatch chosen = found[below(found.size())];
    const QStringList others{
        {}, chosen.captured() + chosen.captured(), found[below(found.size())].captured()};
    return text
        .replace(chosen.capturedStart(), chosen.capturedLength(),
                 kind == 0 ? numbers[below(numbers.size())] : others[below(others.size())])
        .toLatin1();
}

/// Returns how many of the mutants were read.
int checkMutants(const QString& name, const QByteArray& original) {
    const int rounds = std::max(qEnvironmentVariableIntValue("ELBOWROOM_MUTANTS"), 12);
    int read = 0;
    for (int seed = 0; seed < rounds; ++seed) {
        std::mt19937 random(seed);
        QByteArray input = original;
        for (int change = 0; change < seed % 6; ++change)
            input = mutatedOnce(input, random);
        try {
            read += fuzz::checkReading(input) ? 1 : 0;
        } catch (const std::exception& error) {
            ADD_FAILURE() << name.toStdString() << ", seed " << seed << ": " << error.what();
        }
    }
    return read;
}

TEST(Mutants, OfEveryFixtureAreRefusedOrSound) {
    int read = 0;
    for (QDirIterator files(fixtures::path({}), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (const QString file = files.next(); !file.endsWith(u".h"))
            read += checkMutants(files.fileName(), readFile(file));
    }
    EXPECT_GT(read, 40);
}

TEST(Mutants, WithALabelKeyOnAConnectorKeepItAndSaySo) {
    const QByteArray file = R"({"format": "elbowroom", "version": 1, "pages": [{"shapes": [], "connectors": [
        {"id": "c", "from": {"x": 0, "y": 0}, "to": {"x": 90, "y": 0}, "label": "yes"}]}]})";
    EXPECT_TRUE(fuzz::checkReading(file));
    const Loaded loaded = readDiagram(file);
    ASSERT_EQ(loaded.warnings.size(), 1);
    EXPECT_TRUE(loaded.warnings.first().contains(uR"("labels")"));
    EXPECT_TRUE(writeElbow(loaded.diagram).contains(R"("label": "yes")"));
}

TEST(Mutants, OfAZipFileItselfAreRefusedOrSound) {
    EXPECT_GT(checkMutants("order.vsdx", fixtures::packaged(fixtures::bytes("visio/order.parts"))), 0);
}

} // namespace
} // namespace elbowroom
