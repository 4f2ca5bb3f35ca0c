// Times Layout and Tidy on flowcharts of three sizes, and Graphviz's dot on the smallest if it is installed.
// Given a folder, it also leaves the charts there, for timing other programs on.

#include "arrange/lay_out.h"
#include "arrange/tidy.h"
#include "bench/timing.h"
#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/file_io.h"
#include "support/pages.h"

#include <QGuiApplication>
#include <QProcess>

#include <cstdio>
#include <random>

namespace elbowroom {
namespace {

struct Family {
    const char* name;
    bool loops;
    bool subgraphs;
};

/// Each step follows one of the last eight, and one in six a second one too. One in five is a decision.
/// A loop leads back from one step in ten to one of its ancestors; a subgraph holds twenty steps.
Page flowchartOf(int count, const Family& family) {
    std::mt19937 random(1);
    const auto below = [&](int end) { return static_cast<int>(random() % end); };
    const auto nameOf = [](int step) { return u's' + QString::number(step); };
    Page page{.name = family.name, .flow = Flow::Down, .trunks = true};
    const auto link = [&](int from, int to) {
        const QString id = u'c' + QString::number(page.connectors.size());
        page.connectors.append(pages::link(id, nameOf(from), nameOf(to), from % 5 == 0 ? "yes" : ""));
    };
    std::vector<int> sources(count);
    for (int step = 0; step < count; ++step) {
        const QString group = u'g' + QString::number(step / 20);
        if (family.subgraphs && step % 20 == 0)
            page.shapes.append(pages::box(group, {0, 0, 200, 200}, Kind::Container, group));
        page.shapes.append(
            pages::box(nameOf(step), {0, 0, 120, 60}, step % 5 == 0 ? Kind::Decision : Kind::Process));
        if (family.subgraphs)
            page.shapes.last().parent = group;
        if (step > 0)
            link(sources[step] = step - 1 - below(std::min(step, 8)), step);
        if (step > 8 && step % 6 == 0)
            link(step - 1 - below(8), step);
        if (family.loops && step % 10 == 9)
            link(step, sources[sources[sources[step]]]);
    }
    return page;
}

/// With the start of its process. Negative if it does not run.
double millisecondsOfDot(const Page& page) {
    QString text =
        "digraph { node [shape=box, fixedsize=true, width=1.67, height=0.83, label=\"\"]; splines=none;\n";
    for (const Shape& shape : page.shapes)
        if (shape.parent)
            text += QString("subgraph cluster_%1 { %2 }\n").arg(*shape.parent, shape.id);
    for (const Connector& link : page.connectors)
        text += QString("%1 -> %2 [label=\"%3\"]\n")
                    .arg(link.from.shape.value_or(""), link.to.shape.value_or(""), link.labels.value(0).text);
    bool ran = true;
    const double milliseconds = bench::bestMilliseconds([&] {
        QProcess dot;
        dot.start("dot", {"-Tplain"});
        dot.write(text.toUtf8() + '}');
        dot.closeWriteChannel();
        ran = dot.waitForFinished(-1) && dot.exitCode() == 0;
    });
    return ran ? milliseconds : -1;
}

void report(const Family& family, const QString& folder) {
    std::vector<double> times;
    Page placed;
    for (const int count : {500, 1'000, 10'000}) {
        const Page page = flowchartOf(count, family);
        times.push_back(bench::bestMilliseconds([&] { placed = layOut(page); }));
        if (!folder.isEmpty())
            writeFile(QString("%1/%2-%3.elbow").arg(folder, family.name).arg(count),
                      writeElbow({.pages = {placed}}));
    }
    const double dot = millisecondsOfDot(flowchartOf(500, family));
    std::printf("| %s | %.0f ms | %s | %.0f ms | %.0f ms | %.1f times | %.0f ms |\n", family.name, times[0],
                dot < 0 ? "not run" : qUtf8Printable(QString::number(dot, 'f', 0) + " ms"), times[1],
                times[2], times[2] / times[1], bench::millisecondsOf([&] { tidied(placed); }));
}

} // namespace
} // namespace elbowroom

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    std::printf("Layout, best of 3.\n\n| Chart | 500 shapes | dot, 500 | 1,000 | 10,000 | Growth from 1,000 "
                "| Tidy, 10,000 |\n|---|---|---|---|---|---|---|\n");
    for (const elbowroom::Family family :
         {elbowroom::Family{"plain", false, false}, {"loops", true, false}, {"subgraphs", true, true}})
        elbowroom::report(family, QGuiApplication::arguments().value(1));
}
