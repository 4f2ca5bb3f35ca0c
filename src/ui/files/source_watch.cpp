#include "ui/files/source_watch.h"

#include "editor/document.h"
#include "io/formats/file_io.h"
#include "io/sync/source_file.h"
#include "io/sync/sync.h"
#include "ui/messages/long_task.h"
#include "ui/messages/notice_bar.h"
#include "ui/messages/prompt.h"

#include <QFileInfo>
#include <QWidget>

namespace elbowroom {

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
        if (!QFileInfo(path).isFile() ||
            sourceAt(path, readDiagram(readFile(path))).digest == watched_.digest) {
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
    document_.settle();
    const QString name = QFileInfo(path).fileName();
    Loaded source;
    Diagram diagram = document_.diagram();
    const auto work = [&](const Task& task) {
        source = readDiagram(readFile(path), task);
        diagram = synced(diagram, source, task);
    };
    if (!runLongTask(&window_, tr("Updating from “%1”…").arg(name), work))
        return;
    document_.edit(tr("Update from “%1”").arg(name), [&] {
        document_.setPages(diagram.pages,
                           std::min(document_.pageIndex(), static_cast<int>(diagram.pages.size()) - 1));
        if (const Source file = sourceAt(path, source); !file.path.isEmpty())
            document_.changeDiagram([&](Diagram& properties) { properties.source = file; });
    });
    notices_.report(Notice::Topic::Result, source.summary, source.warnings);
} catch (const FileError& error) {
    ask(&window_, {.headline = SourceWatch::tr("The diagram was not updated."),
                   .explanation = error.inFile(path).message()});
}

void SourceWatch::forget() {
    document_.edit(tr("Stop Following"),
                   [this] { document_.changeDiagram([](Diagram& properties) { properties.source = {}; }); });
}

} // namespace elbowroom
