#pragma once

#include "io/recovery/disk_watch.h"
#include "model/diagram.h"

namespace elbowroom {

class Document;
class NoticeBar;

/// Keeps a diagram and the Mermaid or Markdown file that it was made from in step, in both directions.
class SourceWatch : public QObject {
    Q_OBJECT
public:
    /// It belongs to `window`, which the other two must last as long as.
    SourceWatch(QWidget& window, Document& document, NoticeBar& notices);

    /// Brings the file's content into the diagram as one undo step, and remembers the file. Tells the
    /// user if it cannot.
    void updateFrom(const QString& path);
    /// Writes the pages that came from the remembered file back into their charts, and changes nothing else
    /// in it. Tells the user if it cannot.
    void writeBack();

private:
    bool catchUpWith(const QString& path);
    void followDocument();
    void compare();
    void forget();

    QWidget& window_;
    Document& document_;
    NoticeBar& notices_;
    Source watched_;
    DiskWatch disk_;
};

} // namespace elbowroom
