#include "ui/files/source_watch.h"

#include "editor/document.h"
#include "io/export.h"
#include "io/formats/file_io.h"
#include "io/formats/save.h"
#include "io/sync/source_file.h"
#include "io/sync/sync.h"
#include "model/wording.h"
#include "review/diff.h"
#include "ui/files/diagram_update.h"
#include "ui/messages/long_task.h"
#include "ui/messages/notice_bar.h"
#include "ui/messages/prompt.h"

#include <QFileInfo>
#include <QWidget>

namespace elbowroom {
namespace {

/// After a merge the digest is one side's, while the pages have both sides' origins.
bool hasReadAllOf(const Diagram& diagram, const Loaded& source) {
    QStringList origins;
    for (const Page& page : diagram.pages)
        if (!page.origin.isEmpty())
            origins.append(page.origin);
    const QString& digest = diagram.source.digest;
    const QList<bool> read = chartsAlreadyRead(source, digest);
    return (!read.contains(false) && digest.count(u' ') < read.size()) ||
           std::ranges::equal(origins, source.diagram.pages, {}, {}, &Page::mermaid);
}

/// The pages that came from the source, as they are to be written back.
Diagram chartsOf(Diagram diagram) {
    diagram.pages.removeIf([](const Page& page) { return page.origin.isEmpty(); });
    diagram.source = {};
    return diagram;
}

} // namespace

SourceWatch::SourceWatch(QWidget& window, Document& document, NoticeBar& notices)
    : QObject(&window), window_(window), document_(document), notices_(notices) {
    connect(&document, &Document::wasReset, this, &SourceWatch::followDocument);
    connect(&document, &Document::edited, this, &SourceWatch::followDocument);
    connect(&disk_, &DiskWatch::changed, this, &SourceWatch::compare);
}

void SourceWatch::followDocument() {
    const Source& source = document_.diagram().source;
    if (std::exchange(watched_, source) == source)
        return;
    notices_.withdraw(Notice::Topic::Source);
    // A diagram from elsewhere may name any path, such as a device's.
    const QFileInfo file(source.path);
    const bool safe = isSourceName(source.path) && file.isAbsolute() && (file.isFile() || !file.exists());
    disk_.watch(safe ? source.path : QString(), {});
}

void SourceWatch::compare() {
    const QString path = watched_.path;
    const QString name = QFileInfo(path).fileName();
    Notice notice{.topic = Notice::Topic::Source};
    try {
        if (!QFileInfo(path).isFile() || hasReadAllOf(document_.diagram(), readSource(readFile(path)))) {
            notices_.withdraw(notice.topic);
            return;
        }
        notice.text = tr("“%1”, which this diagram was made from, has changed.").arg(name);
        notice.buttons = {{tr("Update Diagram"), [this, path] { updateFrom(path); }}};
    } catch (const FileError& error) {
        notice.warning = true;
        notice.text = tr("“%1”, which this diagram was made from, can no longer be read: %2")
                          .arg(name, error.message());
    }
    notice.buttons.append({tr("Stop Following It"), [this] { forget(); }});
    notices_.post(notice);
}

void SourceWatch::updateFrom(const QString& path) try {
    document_.endOpenStep();
    const QString name = QFileInfo(path).fileName();
    Loaded source;
    Diagram diagram = document_.diagram();
    QStringList changes;
    const auto work = [&](const Task& task) {
        source = readSource(readFile(path), task);
        const Diagram before = std::exchange(diagram, synced(diagram, source, task));
        changes = diffText(elbowroom::compare(before, diagram)).split(u'\n', Qt::SkipEmptyParts);
    };
    if (!runLongTask(&window_, tr("Updating from “%1”…").arg(name), work))
        return;
    if (const Source file = sourceAt(path, source); !file.path.isEmpty())
        diagram.source = file;
    updateDiagram(window_, document_, tr("Update from “%1”").arg(name), diagram);
    const QString summary = changes.isEmpty() ? tr("“%1” has nothing new for this diagram.")
                                              : tr("The diagram was updated from “%1”.");
    notices_.post({.warning = !source.warnings.isEmpty(),
                   .text = wording::paragraph({summary.arg(name), source.summary}),
                   .details = source.warnings + changes});
} catch (const FileError& error) {
    ask(&window_, {.headline = SourceWatch::tr("The diagram was not updated."),
                   .explanation = error.inFile(path).message()});
}

/// What the file has gained since it was last read would be overwritten, so the diagram takes that in first.
bool SourceWatch::catchUpWith(const QString& path) {
    if (!hasReadAllOf(document_.diagram(), readSource(readFile(path)))) {
        const Prompt prompt{.headline = tr("“%1” has changed too.").arg(QFileInfo(path).fileName()),
                            .explanation = tr("Its changes will be brought into the diagram first. Where "
                                              "both have changed the same thing, the file wins."),
                            .choices = {{tr("&Update Both")}, {tr("Cancel"), QMessageBox::RejectRole}}};
        if (ask(&window_, prompt) != QMessageBox::AcceptRole)
            return false;
        updateFrom(path);
    }
    return hasReadAllOf(document_.diagram(), readSource(readFile(path)));
}

void SourceWatch::writeBack() try {
    document_.endOpenStep();
    const QString path = watched_.path;
    const QString name = QFileInfo(path).fileName();
    if (!QFileInfo(path).isFile())
        throw FileError(tr("the file is missing"));
    if (!catchUpWith(path))
        return;
    Diagram diagram = document_.diagram();
    Exported exported;
    const auto prepare = [&](const Task& task) {
        const QByteArray old = readFile(path);
        const Loaded source = readSource(old, task);
        diagram = synced(diagram, source, task); // A file of an earlier release gains its origins here.
        if (chartsOf(diagram).pages.isEmpty())
            throw FileError(tr("no page of this diagram came from it"));
        exported = exportFor(path, source.format, chartsOf(diagram), {}, task);
        if (source.format == Format::Mermaid && old.contains("\r\n"))
            exported.bytes.replace("\n", "\r\n");
        diagram = withChartsWritten(diagram, readSource(exported.bytes, task));
    };
    if (!runLongTask(&window_, tr("Writing to “%1”…").arg(name), prepare))
        return;
    replaceFile(path, exported.bytes);
    updateDiagram(window_, document_, tr("Write Back to “%1”").arg(name), diagram);
    notices_.report(Notice::Topic::Result, tr("The charts in “%1” are up to date.").arg(name),
                    textsOf(exported.warnings));
} catch (const FileError& error) {
    ask(&window_, {.headline = SourceWatch::tr("The source was not changed."),
                   .explanation = error.inFile(watched_.path).message()});
}

void SourceWatch::forget() {
    document_.edit(tr("Stop Following"),
                   [this] { document_.changeDiagram([](Diagram& properties) { properties.source = {}; }); });
}

} // namespace elbowroom
