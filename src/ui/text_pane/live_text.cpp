#include "ui/text_pane/live_text.h"

#include "editor/edits/replace_page.h"
#include "model/matching.h"
#include "ui/messages/long_task.h"

#include <QScopedValueRollback>

namespace elbowroom {

LiveText::LiveText(Document& document, QWidget* window) : document_(document), window_(window) {
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(1'500));
    connect(&pause_, &QTimer::timeout, this, &LiveText::commit);
    connect(&document, &Document::endingOpenStep, this, &LiveText::commit);
    connect(&document, &Document::stepEnded, this, [this] { typing_ = false; });
    connect(&document, &Document::edited, this, &LiveText::followDrawing);
    connect(&document, &Document::itemsReplaced, this, [this] {
        error_.reset();
        followDrawing();
    });
}

void LiveText::setActive(bool active) {
    active_ = active;
    if (!active)
        commit();
    rewrite();
}

void LiveText::type(const QString& text) {
    if (!text_)
        return;
    try {
        draw(text);
        error_.reset();
    } catch (const FileError& error) {
        error_ = error;
    } catch (const Cancelled&) {
        error_ = FileError(tr("drawing this text was cancelled"));
    }
    pause_.start();
}

void LiveText::draw(const QString& text) {
    PageText typed = text_->replacedBy(text);
    if (!typing_) {
        document_.endOpenStep();
        drawn_ = document_.page();
        said_ = text_->said();
    }
    const Page page = pageFor(typed);
    const QScopedValueRollback ours(changing_, true);
    if (!typing_)
        document_.beginStep();
    typing_ = true;
    text_ = std::move(typed);
    document_.preview([&] { replacePage(document_, page); });
}

Page LiveText::pageFor(const PageText& text) const {
    constexpr qsizetype mostAtOnce = 300;
    PageUpdate update{said_, text.said(), text.hints()};
    Page page = drawn_;
    departed_.restore(page, update);
    if (update.after.shapes.size() <= update.before.shapes.size() + mostAtOnce)
        return updated(page, update);
    if (!runLongTask(window_, tr("Drawing the text…"),
                     [&](const Task& task) { page = updated(page, update, task); }))
        throw Cancelled();
    return page;
}

void LiveText::commit() {
    if (!typing_ || changing_)
        return;
    departed_.note(drawn_, document_.page());
    {
        const QScopedValueRollback ours(changing_, true);
        document_.commitStep(tr("Typing"));
    }
    rewrite();
}

void LiveText::discardTyping() {
    commit();
    error_.reset();
    stale_ = true;
    rewrite();
}

void LiveText::followDrawing() {
    if (changing_)
        return;
    departed_ = {};
    stale_ = true;
    rewrite();
}

/// Text with an error is unfinished work, so it stays. Once repaired, it changes only what was typed.
void LiveText::rewrite() {
    if (!stale_ || !active_ || error_ || typing_)
        return;
    stale_ = false;
    try {
        text_.emplace(document_.page());
    } catch (const FileError& error) {
        text_.reset();
        error_ = error;
    }
    emit rewritten(text_ ? text_->text() : QString());
}

QStringList LiveText::warnings() const {
    return text_ && !error_ ? text_->warnings() : QStringList();
}

QList<mermaid::Correction> LiveText::corrections() const {
    QList<mermaid::Correction> all = text_ && !error_ ? text_->corrections() : QList<mermaid::Correction>();
    all.removeIf([&](const mermaid::Correction& one) {
        return one.text.isEmpty() && text_->text().mid(one.span.end, 1).trimmed().isEmpty();
    });
    return all;
}

QList<TextPlace> LiveText::places() const {
    return text_ && !error_ ? text_->placesOn(document_.page()) : QList<TextPlace>();
}

namespace {

template <class Item>
void noteDepartures(QList<Item>& departed, const QList<Item>& before, const QList<Item>& after) {
    const QSet<QString> old = idSetOf(before);
    const QSet<QString> present = idSetOf(after);
    departed.removeIf([&](const Item& item) { return old.contains(item.id); });
    departed += before;
    departed.removeIf([&](const Item& item) { return present.contains(item.id); });
}

} // namespace

void DepartedItems::note(const Page& before, const Page& after) {
    noteDepartures(shapes_, before.shapes, after.shapes);
    noteDepartures(connectors_, before.connectors, after.connectors);
}

void DepartedItems::restore(Page& page, PageUpdate& update) const {
    if (shapes_.isEmpty() && connectors_.isEmpty())
        return;
    const QSet<QString> named =
        idSetOf(update.after.shapes) - idSetOf(update.before.shapes) - idSetOf(page.shapes);
    for (const Shape& shape : shapes_) {
        if (named.contains(shape.id)) {
            page.shapes.append(shape);
            update.before.shapes.append(
                {.id = shape.id, .kind = shape.kind, .label = shape.label, .parent = shape.parent});
        }
    }
    const QList<qsizetype> old = matchedByEnds(update.before.connectors, update.after.connectors);
    QList<Connector> added;
    for (qsizetype i = 0; i < old.size(); ++i)
        if (old[i] < 0)
            added.append(update.after.connectors.at(i));
    for (const qsizetype index : matchedByEnds(connectors_, added)) {
        if (index < 0)
            continue;
        const Connector& connector = page.connectors.emplaceBack(connectors_[index]);
        const Connector said = pointingForward(connector);
        update.before.connectors.append(
            {.from = {.shape = said.from.shape},
             .to = {.shape = said.to.shape},
             .labels = said.labels,
             .style = Style{.dash = said.style->dash, .endArrow = said.style->endArrow}});
    }
}

} // namespace elbowroom
