#include "review/json_form.h"

#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/json_text.h"
#include "io/formats/json_view.h"
#include "model/matching.h"

namespace elbowroom {
namespace {

QByteArray textOf(const JsonView& value) {
    return QByteArrayView(value.text()).toByteArray();
}

/// Ranks the evidence that two pages without ids are one.
int pageLikeness(const Page& old, const Page& now) {
    const bool sameName = old.name == now.name;
    if (!haveMostInCommon(old, now))
        return sameName ? 2 : 0;
    return (sameName ? 4 : 1) + (old.shapes == now.shapes ? 2 : 0);
}

} // namespace

std::optional<Entries> Entries::ofObject(const QByteArray& json) {
    if (!json.startsWith('{'))
        return json.isEmpty() ? std::optional(Entries()) : std::nullopt;
    Entries members;
    JsonView::parse(json).forEachMember([&](std::string_view key, const JsonView& value) {
        members.set(QString::fromUtf8(QByteArrayView(key)), textOf(value));
    });
    return members;
}

std::optional<Entries> Entries::ofItems(const QByteArray& json) {
    if (!json.startsWith('['))
        return json.isEmpty() ? std::optional(Entries()) : std::nullopt;
    Entries items;
    bool distinct = true;
    JsonView::parse(json).forEachElement([&](const JsonView& element) {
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
    JsonView::parse(json).forEachElement([&](const JsonView& element) {
        elements.set(QString::number(elements.keys_.size() + 1), textOf(element));
    });
    return elements;
}

void Entries::set(const QString& key, const QByteArray& json) {
    if (json.isEmpty())
        return;
    if (!contains(key))
        keys_.append(key);
    values_.insert(key, json);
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

Entries operator+(Entries first, const Entries& second) {
    for (const QString& key : second.keys())
        first.set(key, second[key]);
    return first;
}

DiagramForm formOf(const Diagram& diagram) {
    DiagramForm form{.own = Entries::ofObject(writeElbow(diagram)).value()};
    form.own.take("source");
    form.tables = form.own.takeAll({"drawings", "images"});
    const Entries pages = Entries::ofList(form.own.take("pages")).value();
    for (const QString& number : pages.keys()) {
        PageForm page{.own = Entries::ofObject(pages[number]).value()};
        page.own.takeAll({"mermaid", "origin"});
        page.shapes = Entries::ofItems(page.own.take("shapes")).value();
        page.connectors = Entries::ofItems(page.own.take("connectors")).value();
        form.pages.append(page);
    }
    return form;
}

QByteArray fileOf(const DiagramForm& form) {
    QByteArrayList pages;
    for (const PageForm& page : form.pages) {
        Entries members = page.own;
        members.set("shapes", page.shapes.listJson());
        members.set("connectors", page.connectors.listJson());
        pages.append(members.objectJson());
    }
    Entries root = form.own + form.tables;
    root.set("pages", '[' + pages.join(", ") + ']');
    return root.objectJson();
}

bool haveMostInCommon(const Page& first, const Page& second) {
    const auto others = byId(second.shapes);
    const auto common = std::ranges::count_if(first.shapes, [&](const Shape& shape) {
        const Shape* other = others.value(shape.id);
        return other && (other->label == shape.label || other->box == shape.box);
    });
    return 2 * common > std::min(first.shapes.size(), second.shapes.size());
}

QStringList pageKeys(const QList<Page>& before, const QList<Page>& after, const QString& newPrefix) {
    const auto samePlace = [&](const Page& old, const Page& now) {
        return before.size() == after.size() && &old - before.data() == &now - after.data();
    };
    QStringList keys;
    for (const qsizetype old : Matching(before, after)
                                   .byScore(std::equal_to())
                                   .byKey(&Page::id)
                                   .byScore(pageLikeness)
                                   .byScore(samePlace)
                                   .matches())
        keys.append(old < 0 ? newPrefix + QString::number(keys.size()) : QString::number(old));
    return keys;
}

} // namespace elbowroom
