#include "exchange/open.h"

#include "formats/file_io.h"
#include "layout/auto/arrange.h"
#include "layout/text/shape_label.h"
#include "model/outline.h"
#include "model/precision.h"

#include <cmath>

namespace elbowroom {
namespace {

/// A title band grows to hold its lines, a circle stays round, and any other shape grows to fit.
void fitToLabel(Shape& shape) {
    if (shape.kind == Kind::Container) {
        constexpr double widestTitle = 2'000;
        const Look look = lookOf(shape);
        const QSizeF text = wrapText(shape.label, look, widestTitle).size;
        const double band = std::max(look.titleSize, std::ceil(text.height()) + 8);
        if (band > look.titleSize)
            shape.style.titleSize = storable(band);
        shape.box.setSize(shape.box.size().expandedTo({std::ceil(text.width()) + 24, band + 40}));
        return;
    }
    if (constexpr qsizetype essay = 2'000; shape.label.size() > essay) { // Too slow to try size after size.
        const double side = 1.5 * lookOf(shape).fontSize * std::sqrt(shape.label.size());
        shape.box.setSize(storable(QRectF(0, 0, side, side)).size());
        return;
    }
    const bool round = shape.kind == Kind::Ellipse && shape.box.width() == shape.box.height();
    // The author's own line breaks should be the only ones, as long as the lines are of a fair length.
    const double fairLine = shape.label.contains(u'\n') ? 300 : 200;
    if (shape.kind != Kind::Decision && !round) {
        const double line = wrapText(shape.label, lookOf(shape), fairLine).size.width();
        const double inset = shape.box.width() - labelArea(shape).width();
        shape.box.setWidth(std::max(shape.box.width(), 20 * std::ceil((line + inset + 16) / 20)));
    }
    const QSizeF size = sizeForLabel(shape);
    const double diameter = std::max(size.width(), size.height());
    shape.box.setSize(round ? QSizeF(diameter, diameter) : size);
}

/// Returns what went wrong with Graphviz, if anything.
QString placePage(Page& page, const LayoutHints& hints, const routing::Progress& progress) {
    for (qsizetype i = 0; i < page.shapes.size(); ++i) {
        if (i % 64 == 0 && progress &&
            !progress(static_cast<double>(i) / static_cast<double>(page.shapes.size())))
            throw Cancelled();
        fitToLabel(page.shapes[i]);
    }
    const auto arrangement = arrange(page, {.hints = hints}, progress);
    if (!arrangement)
        throw Cancelled();
    QHash<QString, QRectF> boxes;
    for (const Shape& shape : arrangement->change.shapes)
        boxes.insert(shape.id, shape.box);
    for (Shape& shape : page.shapes)
        shape.box = boxes.value(shape.id, shape.box);
    return arrangement->problem;
}

} // namespace

Input Input::file(const QString& path) {
    return {readFile(path), path};
}

Input Input::standard() {
    const QString name = FileText::tr("standard input");
    try {
        return {readStandardInput(), name};
    } catch (const FileError& error) {
        throw error.inFile(name);
    }
}

Loaded openDiagram(const Input& input, const OpenOptions& options) try {
    Loaded loaded = readDiagram(input.bytes, options.progress);
    if (!loaded.unplaced.isEmpty() && options.beforeMeasuring)
        options.beforeMeasuring();
    placeUnplaced(loaded, options.progress);
    return loaded;
} catch (const FileError& error) {
    throw error.inFile(input.name);
}

Loaded openDiagram(const QString& path, const routing::Progress& progress) {
    Loaded loaded = loadDiagram(path, progress);
    placeUnplaced(loaded, progress);
    return loaded;
}

Loaded openContent(const QByteArray& bytes, const routing::Progress& progress) {
    Loaded loaded = readDiagram(bytes, progress);
    placeUnplaced(loaded, progress);
    return loaded;
}

void placeUnplaced(Loaded& loaded, const routing::Progress& progress) {
    QStringList problems;
    for (qsizetype i = 0; i < loaded.unplaced.size(); ++i) {
        const QString problem = placePage(loaded.diagram.pages[i], loaded.unplaced[i], progress);
        if (!problem.isEmpty() && !problems.contains(problem))
            problems.append(problem);
    }
    for (const QString& problem : std::as_const(problems))
        loaded.warnings.append(FileText::tr("%1 The shapes were placed in plain rows.").arg(problem));
    loaded.unplaced.clear();
}

} // namespace elbowroom
