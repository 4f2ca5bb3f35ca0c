// Times laying out and routing, on families of charts in two sizes, and Graphviz's dot if it is installed.
// Given a folder, it also leaves the charts there, for timing other programs on.

#include "arrange/lay_out.h"
#include "arrange/tidy.h"
#include "bench/timing.h"
#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/file_io.h"
#include "scene/page_routes.h"
#include "support/pages.h"

#include <QGuiApplication>
#include <QProcess>

#include <cstdio>
#include <random>

namespace elbowroom {
namespace {

/// Builds a chart step by step.
struct ChartMaker {
    int count;
    Page page{.flow = Flow::Down, .trunks = true};
    std::mt19937 random{1};

    static QString nameOf(int step) { return u's' + QString::number(step); }
    int below(int end) { return static_cast<int>(random() % end); }

    void link(int from, int to, const QString& label = {}) {
        page.connectors.append(
            pages::link(u'c' + QString::number(page.connectors.size()), nameOf(from), nameOf(to), label));
    }

    /// The step follows one of the last six, and one step in three follows a second one too.
    void linkLocally(int step) {
        for (int links = step % 3 == 0 ? 2 : 1; links > 0; --links)
            link(step - 1 - below(std::min(step, 6)), step);
    }
};

struct Family {
    const char* name;
    void (*addLinks)(ChartMaker&, int step);
    int branching = -1; ///< Of containers with eight steps each: 0 if they lie side by side, and -1 for none.
};

constexpr auto locally = [](ChartMaker& chart, int step) { chart.linkLocally(step); };

const std::array<Family, 9> families{{
    {"plain", locally},
    {"loops",
     [](ChartMaker& chart, int step) {
         chart.linkLocally(step);
         if (step % 4 == 0)
             chart.link(step, step - 1 - chart.below(std::min(step, 30)));
     }},
    {"tree", [](ChartMaker& chart, int step) { chart.link((step - 1) / 5, step); }},
    {"hub", [](ChartMaker& chart, int step) { chart.link(0, step); }},
    {"one handler",
     [](ChartMaker& chart, int step) {
         chart.link(step - 1, step);
         if (step % 2 == 0 && step + 2 < chart.count)
             chart.link(step, chart.count - 1, "fails");
     }},
    {"long edges",
     [](ChartMaker& chart, int step) {
         chart.link(step - 1, step);
         if (step % 5 == 0)
             chart.link(chart.below(step), step);
     }},
    {"dependencies",
     [](ChartMaker& chart, int step) {
         chart.link(step, chart.below(step));
         chart.link(step, chart.below(chart.below(step) + 1));
     }},
    {"subgraphs", locally, 0},
    {"nested", locally, 3},
}};

Page chartOf(int count, const Family& family) {
    ChartMaker chart{count};
    const auto groupName = [](int group) { return u'g' + QString::number(group); };
    for (int step = 0; step < count; ++step) {
        const int group = step / 8;
        if (family.branching >= 0 && step % 8 == 0) {
            chart.page.shapes.append(
                pages::box(groupName(group), {0, 0, 200, 200}, Kind::Container, groupName(group)));
            if (family.branching > 0 && group > 0)
                chart.page.shapes.last().parent = groupName((group - 1) / family.branching);
        }
        chart.page.shapes.append(pages::box(ChartMaker::nameOf(step), {0, 0, 120, 60}));
        if (family.branching >= 0)
            chart.page.shapes.last().parent = groupName(group);
        if (step > 0)
            family.addLinks(chart, step);
    }
    return chart.page;
}

QString membersInDot(const Page& page, const std::optional<QString>& parent) {
    QString text;
    for (const Shape& shape : page.shapes)
        if (shape.parent == parent)
            text += shape.kind == Kind::Container
                        ? "subgraph cluster_" + shape.id + " {\n" + membersInDot(page, shape.id) + "}\n"
                        : shape.id + u'\n';
    return text;
}

/// With the start of its process.
QString timeOfDot(const Page& page) {
    constexpr int patience = 10'000;
    QString text = "digraph { node [shape=box, fixedsize=true, width=1.67, height=0.83, label=\"\"]\n" +
                   membersInDot(page, {});
    for (const Connector& link : page.connectors) {
        const QString label = link.labels.isEmpty() ? QString() : " [label=" + link.labels[0].text + u']';
        text += link.from.shape.value_or("") + " -> " + link.to.shape.value_or("") + label + u'\n';
    }
    QProcess dot;
    dot.setStandardOutputFile(QProcess::nullDevice());
    const double milliseconds = bench::millisecondsOf([&] {
        dot.start("dot", {"-Tplain"});
        dot.write(text.toUtf8() + '}');
        dot.closeWriteChannel();
        dot.waitForFinished(patience);
    });
    if (dot.error() == QProcess::FailedToStart)
        return "not run";
    dot.kill();
    dot.waitForFinished();
    return milliseconds < patience ? QString::number(milliseconds, 'f', 0)
                                   : "over " + QString::number(patience);
}

void report(const Family& family, const QString& folder) {
    std::printf("| %s |", family.name);
    for (const int count : {500, 5'000}) {
        const Page page = chartOf(count, family);
        Page placed;
        const double placing = bench::bestMilliseconds([&] { placed = layOut(page); });
        const double routing = bench::bestMilliseconds([&] { PageRoutes(placed, {}).update(); });
        std::printf(" %.0f + %.0f |", placing, routing);
        if (count == 500)
            std::printf(" %s |", qUtf8Printable(timeOfDot(page)));
        else
            std::printf(" %.0f |\n", bench::millisecondsOf([&] { tidied(placed); }));
        if (!folder.isEmpty())
            writeFile(QString("%1/%2-%3.elbow").arg(folder, family.name).arg(count),
                      writeElbow({.pages = {placed}}));
    }
}

} // namespace
} // namespace elbowroom

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    std::printf("Layout + routing in ms, best of 3.\n\n| Chart | 500 shapes | dot, 500 | 5,000 shapes | "
                "Tidy, 5,000 |\n|---|--:|--:|--:|--:|\n");
    for (const elbowroom::Family& family : elbowroom::families)
        elbowroom::report(family, QGuiApplication::arguments().value(1));
}
