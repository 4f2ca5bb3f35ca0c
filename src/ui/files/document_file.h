#pragma once

#include "io/recovery/autosave.h"
#include "io/recovery/disk_watch.h"

#include <QMessageBox>

namespace elbowroom {

class Document;
class NoticeBar;
struct Loaded;

/// Ties a window's document to its file: opens, saves, asks before anything would be lost, and keeps
/// the window's title. Functions that return bool tell the user themselves why they did not succeed.
class DocumentFile : public QObject {
    Q_OBJECT
public:
    /// All three must outlive this.
    DocumentFile(QWidget& window, Document& document, NoticeBar& notices);

    void startNew();
    /// A file of any format, or a sample in the resources. On failure the open diagram stays.
    bool open(const QString& path);
    bool save();
    bool saveAs(std::optional<Format> format = {});
    /// For the window's close event: offers to save, and on true has dropped the recovery file.
    bool mayClose();
    /// Takes over what a crashed editor left.
    bool recover(const std::shared_ptr<RecoveryFile>& file);
    /// Opens a kept copy of the file as unsaved changes to it.
    bool openPreviousVersion(const QString& copy);
    /// Carries on for a window that showed the same document.
    void takeOver(DocumentFile& other);

    [[nodiscard]] const Origin& origin() const { return origin_; }
    /// Whether this is a new diagram or a sample that nobody has touched.
    [[nodiscard]] bool isSpare() const;

private:
    struct Content;

    [[nodiscard]] std::optional<Autosave::Work> unsavedWork() const;
    bool mayDiscard();
    bool load(const QString& path);
    std::optional<Content> read(const QString& path);
    bool offerPreviousVersion(const QString& path, const QString& failure);
    bool loadStandIn(const QString& copy, const Origin& origin);
    void replace(Diagram diagram, const Origin& origin, bool modified);
    void reportOpening(const Loaded& loaded);
    bool writeTo(const QString& path, Format format);
    QMessageBox::ButtonRole askAboutLosses(const QStringList& losses, Format format);
    void setOrigin(const Origin& origin);
    void followOutsideChange(DiskWatch::State state);
    void reload();
    void mergeWithFile();
    void adopt(const Content& file, const QString& step, const Diagram& diagram);
    void reportUnread(const QString& text);
    void keepOwnVersion();
    void reportAutosaveFailure(const QString& cause);

    QWidget& window_;
    Document& document_;
    NoticeBar& notices_;
    Origin origin_;
    QStringList acceptedLosses_; ///< What the user knows that a save leaves out.
    Diagram inFile_; ///< As last read or written, for merging. It has no pages if that is not known.
    bool onlyFileIsMissing_ = false; ///< The document counts as modified for no other reason.
    bool saving_ = false;
    DiskWatch disk_;
    Autosave autosave_;
};

/// The file's name, or "Untitled".
QString displayName(const Origin& origin);

} // namespace elbowroom
