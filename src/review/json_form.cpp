#include "review/json_form.h"

#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/json_text.h"
#include "io/formats/json_view.h"

namespace elbowroom {
namespace {

QByteArray textOf(JsonView value) {
    return QByteArrayView(value.text()).toByteArray();
}

} // namespace

std::optional<Entries> Entries::ofObject(const QByteArray& json) {
    if (!json.startsWith('{'))
        return json.isEmpty() ? std::optional(Entries()) : std::nullopt;
    Entries members;
    JsonView::parse(json).forEachMember([&](std::string_view key, JsonView value) {
        members.set(QString::fromUtf8(QByteArrayView(key)), textOf(value));
    });
    return members;
}

std::optional<Entries> Entries::ofItems(const QByteArray& json) {
    if (!json.startsWith('['))
        return json.isEmpty() ? std::optional(Entries()) : std::nullopt;
    Entries items;
    bool distinct = true;
    JsonView::parse(json).forEachElement([&](JsonView element) {
        const auto member = element.member("id");
        const auto id = member ? member->string() : std::nullopt;
        distinct = distinct && id && !items.contains(*id);
        if (distinct)
            items.set(*id, textOf(element));
    });
    return distinct ? std::optional(items) : std::nullopt;
}

std::optional<Entries> Entries::ofList(const QByteArray& json) {
    if (!json.startsWith('['))
        return json.isEmpty() ? std::optional(Entries()) : std::nullopt;
    Entries elements;
    JsonView::parse(json).forEachElement(
        [&](JsonView element) { elements.set(QString::number(elements.keys_.size() + 1), textOf(element)); });
    return elements;
}

void Entries::set(const QString& key, const QByteArray& json) {
    if (json.isEmpty())
        return;
    if (!contains(key))
        keys_.append(key);
    values_.insert(key, json);
}

void Entries::setAll(const Entries& others) {
    for (const QString& key : others.keys_)
        set(key, others[key]);
}

QByteArray Entries::take(const QString& key) {
    keys_.removeOne(key);
    return values_.take(key);
}

Entries Entries::takeAll(const QStringList& keys) {
    Entries taken;
    for (const QString& key : keys)
        taken.set(key, take(key));
    return taken;
}

QByteArray Entries::objectJson() const {
    QByteArrayList members;
    for (const QString& key : keys_)
        members.append(jsonString(key) + ": " + values_[key]);
    return '{' + members.join(", ") + '}';
}

QByteArray Entries::listJson() const {
    QByteArrayList elements;
    for (const QString& key : keys_)
        elements.append(values_[key]);
    return '[' + elements.join(", ") + ']';
}

QStringList keysOfBoth(const Entries& first, const Entries& second) {
    QStringList keys = first.keys();
    for (const QString& key : second.keys())
        if (!first.contains(key))
            keys.append(key);
    return keys;
}

DiagramForm formOf(const Diagram& diagram) {
    DiagramForm form{.own = Entries::ofObject(writeElbow(diagram)).value()};
    form.notes = form.own.takeAll({"source"});
    form.tables = form.own.takeAll({"drawings", "images"});
    const Entries pages = Entries::ofList(form.own.take("pages")).value();
    for (const QString& number : pages.keys()) {
        PageForm page{.own = Entries::ofObject(pages[number]).value()};
        page.notes = page.own.takeAll({"mermaid"});
        page.shapes = Entries::ofItems(page.own.take("shapes")).value();
        page.connectors = Entries::ofItems(page.own.take("connectors")).value();
        form.pages.append(page);
    }
    return form;
}

QByteArray fileOf(const DiagramForm& form) {
    QByteArrayList pages;
    for (PageForm page : form.pages) {
        page.own.setAll(page.notes);
        page.own.set("shapes", page.shapes.listJson());
        page.own.set("connectors", page.connectors.listJson());
        pages.append(page.own.objectJson());
    }
    Entries root = form.own;
    root.setAll(form.notes);
    root.setAll(form.tables);
    root.set("pages", '[' + pages.join(", ") + ']');
    return root.objectJson();
}

} // namespace elbowroom
