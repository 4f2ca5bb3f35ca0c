#include "layout/auto/graphviz.h"

#include <QProcess>
#include <QTextStream>

#include <cmath>

namespace elbowroom {
namespace {

constexpr double pixelsPerInch = 72;

/// dot's ways to rank a graph with clusters, best first. Each gives up on some graphs that the next can do.
enum class Ranking { CompactClusters, WholeGraph, ByCluster };

/// A label that takes up room and has no text to measure.
QString blankLabel(QSizeF size) {
    const auto points = [](double pixels) { return std::clamp(std::lround(pixels), 4L, 60'000L); };
    return QStringLiteral(R"(label=<<TABLE BORDER="0" CELLPADDING="0" CELLSPACING="0" FIXEDSIZE="TRUE" )"
                          R"(WIDTH="%1" HEIGHT="%2"><TR><TD></TD></TR></TABLE>>)")
        .arg(points(size.width()))
        .arg(points(size.height()));
}

void writeClusters(QTextStream& out, const LayoutGraph& graph, Ranking ranking) {
    // Both by cluster, with the graph itself first.
    QList<QList<qsizetype>> nodes(graph.clusters.size() + 1);
    QList<QList<qsizetype>> inner(graph.clusters.size() + 1);
    for (qsizetype i = 0; i < graph.nodes.size(); ++i)
        nodes[graph.nodes[i].cluster + 1].append(i);
    for (qsizetype i = 0; i < graph.clusters.size(); ++i)
        inner[graph.clusters[i].parent + 1].append(i);

    const std::function<void(qsizetype)> write = [&](qsizetype cluster) {
        out << "subgraph cluster" << cluster
            << (ranking == Ranking::CompactClusters ? " {compact=true; " : " {")
            << "margin=" << std::lround(graph.clusters[cluster].margin) << "; "
            << blankLabel({graph.clusters[cluster].leastWidth, 0}) << ";\n";
        for (const qsizetype node : nodes.at(cluster + 1))
            out << node << ";\n";
        std::ranges::for_each(inner.at(cluster + 1), write);
        out << "}\n";
    };
    std::ranges::for_each(inner.at(0), write);
}

void writeGraph(QTextStream& out, const LayoutGraph& graph, Ranking ranking) {
    out << "digraph {splines=none; nodesep=" << LayoutGraph::nodeGap / pixelsPerInch
        << "; ranksep=" << LayoutGraph::rankGap / pixelsPerInch
        << "; newrank=" << (ranking != Ranking::ByCluster && !graph.clusters.isEmpty() ? "true" : "false")
        << ";\n";
    if (graph.nodes.size() > 200) // Polishing takes most of the time, and gains little on a large graph.
        out << "nslimit=2; mclimit=0.25;\n";
    out << "node [shape=box, fixedsize=true, label=\"\"];\n";
    for (qsizetype i = 0; i < graph.nodes.size(); ++i) {
        const QSizeF inches = graph.nodes[i].size / pixelsPerInch;
        out << i << " [width=" << inches.width() << ", height=" << inches.height() << "];\n";
    }
    writeClusters(out, graph, ranking);
    for (const LayoutGraph::Link& link : graph.links) {
        out << link.from << " -> " << link.to << " [minlen=" << link.span << ' '
            << (link.label.isEmpty() ? QString() : blankLabel(link.label)) << "];\n";
    }
    out << "}\n";
}

QByteArray dotInput(const QList<LayoutGraph>& graphs, Ranking ranking) {
    QByteArray input;
    QTextStream out(&input);
    out.setRealNumberNotation(QTextStream::FixedNotation);
    for (const LayoutGraph& graph : graphs)
        writeGraph(out, graph, ranking);
    out.flush();
    return input;
}

/// Reads dot's plain format: for each graph, lines "node NAME X Y ..." and then "stop".
std::optional<QList<Centres>> centresIn(const QByteArray& output, const QList<LayoutGraph>& graphs) {
    QList<Centres> all;
    Centres centres;
    for (const QByteArray& line : output.split('\n')) {
        if (line == "stop") {
            if (all.size() == graphs.size() || centres.size() != graphs[all.size()].nodes.size())
                return std::nullopt;
            all.append(std::exchange(centres, {}));
        } else if (line.startsWith("node ")) {
            const QByteArrayList words = line.split(' ');
            const QPointF inches(words.value(2).toDouble(), -words.value(3).toDouble());
            if (words.value(1).toInt() != centres.size() || !std::isfinite(inches.manhattanLength()))
                return std::nullopt;
            centres.append(inches * pixelsPerInch);
        }
    }
    return all.size() == graphs.size() ? std::optional(all) : std::nullopt;
}

} // namespace

Graphviz::Graphviz(QString program, std::chrono::milliseconds timeLimit, std::function<bool()> carryOn)
    : program_(std::move(program)),
      timeLimit_(timeLimit),
      deadline_(timeLimit),
      carryOn_(std::move(carryOn)) {}

std::optional<QList<Centres>> Graphviz::place(const QList<LayoutGraph>& graphs) {
    constexpr qsizetype mostNodes = 5'000; // Past this it would only run out of time or memory.
    if (std::ranges::any_of(graphs, [](const LayoutGraph& graph) {
            return graph.nodes.size() > mostNodes || graph.links.size() > 2 * mostNodes;
        })) {
        problem_ = tr("The diagram is too large for Graphviz.");
        return std::nullopt;
    }
    for (const Ranking ranking : {Ranking::CompactClusters, Ranking::WholeGraph, Ranking::ByCluster}) {
        const auto output = run(dotInput(graphs, ranking));
        if (!output)
            return std::nullopt;
        if (auto centres = centresIn(*output, graphs))
            return centres;
    }
    problem_ = tr("Graphviz could not lay out this diagram.");
    return std::nullopt;
}

std::optional<QByteArray> Graphviz::run(const QByteArray& input) {
    QProcess process;
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(program_, {"-Tplain"});
    if (!process.waitForStarted()) {
        problem_ = tr("Automatic layout needs the program dot from Graphviz, which was not found. Install it "
                      "with \"sudo apt install graphviz\" or from graphviz.org.");
        return std::nullopt;
    }
    process.write(input);
    process.closeWriteChannel();
    if (waitFor(process))
        return process.readAllStandardOutput();
    process.kill();
    process.waitForFinished();
    return std::nullopt;
}

bool Graphviz::waitFor(QProcess& process) {
    constexpr int pollMilliseconds = 15;
    while (process.state() != QProcess::NotRunning) {
        cancelled_ = !carryOn_();
        if (cancelled_)
            return false;
        if (deadline_.hasExpired()) {
            problem_ = tr("Graphviz did not finish within %1 s.")
                           .arg(static_cast<double>(timeLimit_.count()) / 1000);
            return false;
        }
        process.waitForFinished(pollMilliseconds);
    }
    return true;
}

} // namespace elbowroom
