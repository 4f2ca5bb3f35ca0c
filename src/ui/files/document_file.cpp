#include "ui/files/document_file.h"

#include "editor/document.h"
#include "io/export.h"
#include "io/formats/file_io.h"
#include "io/formats/save.h"
#include "io/open.h"
#include "io/recovery/recovery_file.h"
#include "model/default_look.h"
#include "model/wording.h"
#include "ui/files/diagram_update.h"
#include "ui/files/file_places.h"
#include "ui/files/samples.h"
#include "ui/messages/long_task.h"
#include "ui/messages/notice_bar.h"
#include "ui/messages/prompt.h"
#include "ui/review/compare_commands.h"
#include "ui/review/resolve_window.h"

#include <QApplication>
#include <QFileInfo>
#include <QScopedValueRollback>

#include <algorithm>

namespace elbowroom {
namespace {

bool isSample(const QString& path) {
    return path.startsWith(u":/");
}

} // namespace

struct DocumentFile::Content {
    Loaded loaded;
    QByteArray fingerprint;
};

QString displayName(const Origin& origin) {
    return origin.path.isEmpty() ? DocumentFile::tr("Untitled") : QFileInfo(origin.path).fileName();
}

DocumentFile::DocumentFile(QWidget& window, Document& document, NoticeBar& notices)
    : window_(window), document_(document), notices_(notices), autosave_([this] { return unsavedWork(); }) {
    connect(&document, &Document::edited, &autosave_, &Autosave::schedule);
    connect(&document, &Document::modifiedChanged, &autosave_, &Autosave::schedule);
    connect(&document, &Document::edited, this, [this] { onlyFileIsMissing_ = false; });
    // Text that is still being typed is work too.
    connect(&document, &Document::pageChanged, &autosave_, &Autosave::schedule);
    connect(&document, &Document::modifiedChanged, &window, &QWidget::setWindowModified);
    connect(&disk_, &DiskWatch::changed, this, &DocumentFile::followOutsideChange);
    connect(&autosave_, &Autosave::failed, this, &DocumentFile::reportAutosaveFailure);
    connect(&autosave_, &Autosave::safe, this, [this] { notices_.withdraw(Notice::Topic::Autosave); });
    setOrigin({});
}

std::optional<Autosave::Work> DocumentFile::unsavedWork() const {
    if (!document_.isModified() && !document_.isStepOpen())
        return std::nullopt;
    return Autosave::Work{document_.diagram(), origin_};
}

bool DocumentFile::isSpare() const {
    return (origin_.path.isEmpty() || isSample(origin_.path)) && !document_.isModified() &&
           !document_.isStepOpen();
}

void DocumentFile::startNew() {
    if (mayDiscard())
        replace(newDiagram(), {}, false);
}

bool DocumentFile::open(const QString& path) {
    return mayDiscard() && load(absolutePath(path));
}

bool DocumentFile::mayClose() {
    if (!mayDiscard())
        return false;
    autosave_.discard();
    return true;
}

bool DocumentFile::mayDiscard() {
    document_.endOpenStep();
    if (!document_.isModified())
        return true;
    const auto choice = ask(&window_, {.headline = tr("Save the changes to “%1”?").arg(displayName(origin_)),
                                       .explanation = tr("They will be lost if you do not save them."),
                                       .choices = {{tr("&Save"), QMessageBox::AcceptRole},
                                                   {tr("&Discard"), QMessageBox::DestructiveRole},
                                                   {tr("Cancel"), QMessageBox::RejectRole}}});
    return choice == QMessageBox::DestructiveRole || (choice == QMessageBox::AcceptRole && save());
}

/// Nothing if the user cancelled. Throws FileError.
std::optional<DocumentFile::Content> DocumentFile::read(const QString& path) {
    Content content;
    const auto work = [&](const Task& task) {
        const Input input = Input::file(path);
        content = {openDiagram(input, {task}), fingerprintOf(input.bytes)};
    };
    if (!runLongTask(&window_, tr("Opening “%1”…").arg(QFileInfo(path).fileName()), work))
        return std::nullopt;
    return content;
}

bool DocumentFile::load(const QString& path) try {
    std::optional<Content> content = read(path);
    if (!content)
        return false;
    if (isSample(path))
        translateSample(content->loaded.diagram);
    const Format format = content->loaded.format;
    const bool own = entryOf(format).lossless && !isSample(path);
    const bool repaired = own && format == Format::Elbow && !content->loaded.warnings.isEmpty();
    replace(std::move(content->loaded.diagram),
            {path, own, content->fingerprint, own ? format : Format::Elbow}, repaired);
    inFile_ = document_.diagram();
    reportOpening(content->loaded);
    if (!isSample(path))
        rememberFile(path);
    return true;
} catch (const FileError& error) {
    if (!QFileInfo::exists(path))
        forgetFile(path);
    return offerPreviousVersion(path, error.inFile(path).message());
}

bool DocumentFile::offerPreviousVersion(const QString& path, const QString& failure) {
    Prompt prompt{QMessageBox::Critical, tr("“%1” could not be opened.").arg(QFileInfo(path).fileName()),
                  failure};
    const std::optional<QString> previous = newestReadableVersionOf(path);
    if (previous) {
        const QString time = QLocale().toString(QFileInfo(*previous).lastModified(), QLocale::ShortFormat);
        prompt.explanation +=
            "\n\n" + tr("The version that the save of %1 replaced has been kept.").arg(time);
        prompt.choices = {{tr("Open &Previous Version")}, {tr("Cancel"), QMessageBox::RejectRole}};
    }
    if (ask(&window_, prompt) != QMessageBox::AcceptRole || !previous)
        return false;
    return loadStandIn(*previous, {.path = path});
}

bool DocumentFile::recover(const std::shared_ptr<RecoveryFile>& file) {
    if (!mayDiscard() || !loadStandIn(file->path(), file->origin()))
        return false;
    autosave_.adopt(file);
    try {
        if (const auto saved = origin_.own ? read(origin_.path) : std::nullopt;
            saved && saved->fingerprint == origin_.fingerprint)
            inFile_ = saved->loaded.diagram;
    } catch (const FileError&) {
        // The watch will tell of it.
    }
    return true;
}

bool DocumentFile::openPreviousVersion(const QString& copy) {
    return mayDiscard() && loadStandIn(copy, {.path = origin_.path});
}

void DocumentFile::takeOver(DocumentFile& other) {
    setOrigin(other.origin_);
    inFile_ = other.inFile_;
    window_.setWindowModified(document_.isModified());
    autosave_.takeOver(other.autosave_);
}

/// Opens a copy from the data folder as unsaved changes to the file that it stands in for.
bool DocumentFile::loadStandIn(const QString& copy, const Origin& origin) try {
    std::optional<Content> content = read(copy);
    if (content)
        replace(std::move(content->loaded.diagram), origin, true);
    return content.has_value();
} catch (const FileError& error) {
    ask(&window_, {QMessageBox::Critical, DocumentFile::tr("The copy could not be opened."),
                   error.inFile(copy).message()});
    return false;
}

void DocumentFile::replace(Diagram diagram, const Origin& origin, bool modified) {
    document_.reset(std::move(diagram));
    acceptedLosses_.clear();
    inFile_ = {};
    autosave_.discard();
    notices_.withdraw(Notice::Topic::Result);
    setOrigin(origin);
    document_.setModified(modified);
}

void DocumentFile::reportOpening(const Loaded& loaded) {
    QString summary;
    if (!entryOf(loaded.format).lossless)
        summary = tr("Imported; Save will make a new file.");
    else if (!loaded.warnings.isEmpty())
        summary = tr("The file has faults, which were repaired here; it stays as it is until you save.");
    else if (!loaded.summary.isEmpty())
        summary = tr("Not all of this file can be shown, but Save keeps all of it.");
    notices_.report(Notice::Topic::Opening, wording::paragraph({summary, loaded.summary}), loaded.warnings);
}

bool DocumentFile::save() {
    document_.endOpenStep();
    if (!origin_.own)
        return saveAs();
    const QScopedValueRollback saving(saving_, true);
    if (disk_.check() != DiskWatch::State::Changed)
        return writeTo(origin_.path, origin_.format);
    const auto choice =
        ask(&window_, {.headline = tr("Another program has changed “%1”.").arg(displayName(origin_)),
                       .explanation = tr("Saving over it would lose those changes."),
                       .choices = {{tr("Save &As…"), QMessageBox::AcceptRole},
                                   {tr("&Overwrite"), QMessageBox::DestructiveRole},
                                   {tr("Cancel"), QMessageBox::RejectRole}}});
    if (choice == QMessageBox::DestructiveRole)
        return writeTo(origin_.path, origin_.format);
    return choice == QMessageBox::AcceptRole && saveAs();
}

bool DocumentFile::saveAs(std::optional<Format> format) {
    document_.endOpenStep();
    const Format offered = format.value_or(origin_.format);
    const QString path = chooseFileToSave(&window_, origin_.path, offered);
    return !path.isEmpty() && writeTo(path, formatNamedBy(path).value_or(offered));
}

/// Asks once about each loss. DestructiveRole means that the save goes ahead, AcceptRole that it goes to
/// .elbow.
QMessageBox::ButtonRole DocumentFile::askAboutLosses(const QStringList& losses, Format format) {
    if (std::ranges::all_of(losses, [&](const QString& loss) { return acceptedLosses_.contains(loss); }))
        return QMessageBox::DestructiveRole;
    const auto choice =
        ask(&window_,
            {.headline = tr("A %1 cannot store everything in this diagram.").arg(formatTitle(format)),
             .explanation =
                 tr("It would leave out %1. An .elbow file keeps all of it.").arg(wording::clauses(losses)),
             .choices = {{tr("Save as .&elbow…"), QMessageBox::AcceptRole},
                         {tr("&Save Anyway"), QMessageBox::DestructiveRole},
                         {tr("Cancel"), QMessageBox::RejectRole}}});
    if (choice == QMessageBox::DestructiveRole)
        acceptedLosses_ += losses;
    return choice;
}

bool DocumentFile::writeTo(const QString& path, Format format) try {
    Origin saved{.path = path, .own = true, .format = format};
    const QString title = tr("Saving “%1”…").arg(displayName(saved));
    Exported exported;
    const auto prepare = [&, diagram = document_.diagram()](const Task& task) {
        exported = exportForSave(saved.path, format, diagram, task);
    };
    if (!runLongTask(&window_, title, prepare))
        return false;
    if (const auto choice = askAboutLosses(exported.losses, format); choice != QMessageBox::DestructiveRole)
        return choice == QMessageBox::AcceptRole && saveAs(Format::Elbow);
    runLongTask(
        &window_, title, [&](const Task&) { saveBytes(saved.path, exported.bytes); }, Cancelling::Refused);
    saved.fingerprint = fingerprintOf(exported.bytes);
    setOrigin(saved);
    inFile_ = document_.diagram();
    document_.setModified(false);
    autosave_.discard();
    rememberFile(saved.path);
    return true;
} catch (const FileError& error) {
    const Prompt prompt{
        QMessageBox::Critical,
        DocumentFile::tr("The diagram was not saved. Your changes are still here."),
        error.inFile(path).message(),
        {{DocumentFile::tr("Save &As…")}, {DocumentFile::tr("Cancel"), QMessageBox::RejectRole}}};
    return ask(&window_, prompt) == QMessageBox::AcceptRole && saveAs();
}

void DocumentFile::setOrigin(const Origin& origin) {
    origin_ = origin;
    onlyFileIsMissing_ = false;
    disk_.watch(origin.fingerprint.isEmpty() || isSample(origin.path) ? QString() : origin.path,
                origin.fingerprint);
    notices_.withdraw(Notice::Topic::OutsideChange);
    notices_.withdraw(Notice::Topic::Opening);
    // Qt shows a doubled placeholder as itself.
    window_.setWindowTitle(displayName(origin).replace("[*]", "[*][*]") + QStringLiteral("[*] — Elbowroom"));
}

void DocumentFile::followOutsideChange(DiskWatch::State state) {
    if (std::exchange(onlyFileIsMissing_, false)) // As on switching to a branch that lacks it, and back.
        document_.setModified(false);
    if (state == DiskWatch::State::Changed && !unsavedWork() && !saving_ &&
        !QApplication::activeModalWidget()) {
        reload();
        return;
    }
    Notice notice{.topic = Notice::Topic::OutsideChange, .warning = true};
    if (state == DiskWatch::State::Same || !origin_.own) { // Save does not write over an imported file.
        notices_.withdraw(notice.topic);
        return;
    }
    if (state == DiskWatch::State::Missing) {
        onlyFileIsMissing_ = !document_.isModified();
        document_.setModified(true); // This window now holds the only copy.
        notice.text = tr("“%1” has been deleted or moved.").arg(displayName(origin_));
        notice.buttons = {{tr("Save Again"), [this] { save(); }}, {tr("Save As…"), [this] { saveAs(); }}};
    } else {
        notice.text = tr("Another program has changed “%1”.").arg(displayName(origin_));
        notice.buttons = {
            {tr("Merge"), [this] { mergeWithFile(); }},
            {tr("Compare"),
             [this] { compareWithFile(&window_, document_.diagram(), notices_, origin_.path); }},
            {tr("Reload"), [this] { reload(); }},
            {tr("Keep Mine"), [this] { keepOwnVersion(); }}};
    }
    notices_.post(notice);
}

/// It is an undo step, so it loses nothing and need not ask.
void DocumentFile::reload() try {
    document_.endOpenStep();
    if (const std::optional<Content> content = read(origin_.path)) {
        adopt(*content, tr("Reload"), content->loaded.diagram);
        document_.setModified(content->loaded.format == Format::Elbow && !content->loaded.warnings.isEmpty());
        if (!content->loaded.warnings.isEmpty())
            reportOpening(content->loaded);
    } else {
        reportUnread(tr("Another program has changed “%1”.").arg(displayName(origin_)));
    }
} catch (const FileError& error) {
    reportUnread(DocumentFile::tr("“%1” has changed, and cannot be read: %2")
                     .arg(displayName(origin_), error.inFile({}).message()));
}

void DocumentFile::mergeWithFile() try {
    document_.endOpenStep();
    const std::optional<Content> content = read(origin_.path);
    if (!content)
        return;
    const MergeRequest request{{inFile_, document_.diagram(), content->loaded.diagram},
                               displayName(origin_),
                               tr("This Window"),
                               tr("The File")};
    if (const std::optional<Diagram> merged = mergeAsking(&window_, request)) {
        adopt(*content, tr("Merge"), *merged);
        document_.setModified(true);
    }
} catch (const FileError& error) {
    ask(&window_,
        {.headline = DocumentFile::tr("The changes could not be merged."), .explanation = error.message()});
}

/// Shows `diagram`, which has taken in what the file now holds.
void DocumentFile::adopt(const Content& file, const QString& step, const Diagram& diagram) {
    updateDiagram(window_, document_, step, diagram);
    const bool own = entryOf(file.loaded.format).lossless;
    setOrigin({origin_.path, own, file.fingerprint, own ? file.loaded.format : Format::Elbow});
    inFile_ = file.loaded.diagram;
}

/// A script may be halfway through its edits, so this does not interrupt, and the watch goes on.
void DocumentFile::reportUnread(const QString& text) {
    if (!origin_.own) // SourceWatch tells of that.
        return;
    notices_.post(
        {.topic = Notice::Topic::OutsideChange,
         .warning = true,
         .text = text,
         .buttons = {{tr("Reload"), [this] { reload(); }}, {tr("Keep Mine"), [this] { keepOwnVersion(); }}}});
}

/// The user has seen this change, so the next save replaces it without another question.
void DocumentFile::keepOwnVersion() {
    setOrigin({origin_.path, true, disk_.foundFingerprint(), origin_.format});
    document_.setModified(true);
}

void DocumentFile::reportAutosaveFailure(const QString& cause) {
    const QString text = tr("Autosave is failing, so a crash would lose your changes. %1").arg(cause);
    if (notices_.text(Notice::Topic::Autosave) != text)
        notices_.post({.topic = Notice::Topic::Autosave,
                       .warning = true,
                       .text = text,
                       .buttons = {{tr("Save Now"), [this] { save(); }}},
                       .closable = false});
}

} // namespace elbowroom
