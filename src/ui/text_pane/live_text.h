#pragma once

#include "editor/document.h"
#include "io/formats/file_error.h"
#include "io/formats/mermaid/page_text.h"
#include "io/sync/page_update.h"

#include <QTimer>

namespace elbowroom {

/// What typing has taken off a page, so that a line which is cut and then pasted elsewhere brings its
/// shapes and connectors back as they were.
class DepartedItems {
public:
    void note(const Page& before, const Page& after);
    /// Puts those that the update names again on the page, as if they had never gone.
    void restore(Page& page, PageUpdate& update) const;

private:
    QList<Shape> shapes_;
    QList<Connector> connectors_;
};

/// Keeps a document's current page and its Mermaid text in step, whichever is edited. Typing is one
/// undo step until it pauses.
class LiveText : public QObject {
    Q_OBJECT
public:
    /// `window` gets the progress dialog if a great many shapes arrive at once.
    LiveText(Document& document, QWidget* window);

    /// It follows the drawing only while active.
    void setActive(bool active);
    /// The user has changed the text to this. If it cannot be read, the drawing stays as it is.
    void type(const QString& text);
    /// Goes back to the text that describes the drawing.
    void discardTyping();

    [[nodiscard]] const std::optional<FileError>& error() const { return error_; }
    [[nodiscard]] QStringList warnings() const;
    /// What Mermaid itself would refuse, apart from spaces at the end of a line.
    [[nodiscard]] QList<mermaid::Correction> corrections() const;
    /// Empty while the text cannot be read.
    [[nodiscard]] QList<TextPlace> places() const;

signals:
    /// The drawing has changed the text.
    void rewritten(const QString& text);

private:
    void draw(const QString& text);
    [[nodiscard]] Page pageFor(const PageText& text) const;
    void commit();
    void followDrawing();
    void rewrite();

    Document& document_;
    QWidget* window_;
    std::optional<PageText> text_; ///< The last that could be read.
    std::optional<FileError> error_;
    bool active_ = false;
    bool stale_ = true;     ///< The drawing has changes that the text lacks.
    bool changing_ = false; ///< The document's signals are our own doing.

    // Each keystroke starts from the page and the text as they were when its step began.
    bool typing_ = false;
    Page drawn_;
    Page said_;
    DepartedItems departed_;
    QTimer pause_;
};

} // namespace elbowroom
