#include "review/drawio_notes.h"

#include "io/formats/drawio/cells.h"
#include "io/formats/drawio/mapping.h"
#include "io/formats/json_text.h"
#include "io/formats/json_view.h"
#include "io/formats/read_context.h"

#include <QRegularExpression>

namespace elbowroom {
namespace {

QString stringIn(const QByteArray& json) {
    return json.isEmpty() ? QString() : JsonView::parse(json).string().value_or(QString());
}

std::optional<drawio::Sheet> sheetIn(const QByteArray& source) {
    static const QRegularExpression start(R"(\A\s*<(diagram|mxGraphModel)\b)");
    const QString xml = stringIn(source);
    return xml.contains(start) ? drawio::parseSheet(xml) : std::nullopt;
}

std::optional<drawio::Cell> cellIn(const QByteArray& source) {
    using Type = drawio::Cell::Type;
    const auto cell = sheetIn(source) ? std::nullopt : drawio::parseCell(stringIn(source));
    return cell && (cell->type == Type::Vertex || cell->type == Type::Edge) ? cell : std::nullopt;
}

void addNotes(Entries& notes, const QString& prefix, const QMap<QString, QString>& values) {
    for (const auto& [key, value] : values.asKeyValueRange())
        notes.set(prefix + key, jsonString(value));
}

QMap<QString, QString> notesUnder(const Entries& notes, const QString& prefix) {
    QMap<QString, QString> values;
    for (const QString& key : notes.keys())
        if (key.startsWith(prefix))
            values.insert(key.mid(prefix.size()), stringIn(notes[key]));
    return values;
}

/// A part of a style that is a bare name, such as "ellipse", has the value true.
QString styleTextOf(const Entries& notes) {
    const QString prefix = "style.";
    QString style;
    for (const QString& key : notes.keys())
        if (key.startsWith(prefix))
            style += key.mid(prefix.size()) +
                     (notes[key] == "true" ? QString() : u'=' + stringIn(notes[key])) + u';';
    return style;
}

/// All that an import would make of the style in `notes`.
std::pair<Shape, Connector> modelOf(const Entries& notes, const drawio::Cell& cell) {
    const drawio::CellStyle style(styleTextOf(notes));
    Shape shape{.box = {0, 0, 120, 60}};
    Connector connector{.labels = {{.style = drawio::labelStyleOf(style)}}};
    ReadContext unheard;
    if (cell.type == drawio::Cell::Type::Edge) {
        drawio::importStyle(style, connector);
        return {shape, connector};
    }
    drawio::importStyle(style, cell.geometry, shape, unheard);
    return {shape, cell.geometry.relative ? connector : Connector()};
}

/// Whether the import sees the change in this one key. Trying it needs no list of keys, which would drift.
bool styleKeyShows(const QString& key, const Entries& notes, const Entries& other, const drawio::Cell& cell) {
    Entries changed = notes;
    changed.take(key);
    changed.set(key, other[key]);
    return modelOf(notes, cell) != modelOf(changed, cell);
}

/// Routes, layers and the paper are in the model, and the scroll position is nobody's edit.
bool followsFromModel(const QString& key) {
    static const QRegularExpression keys(
        R"(^(style\.(exit|entry|edgeStyle$|noEdgeStyle$|orthogonalLoop$)|data\.(link|tooltip)$|cell\.|model\.(d[xy]$|page|background$)))");
    return key.contains(keys);
}

/// The words of an item or a label, or of a connector's first label.
QByteArray wordsOf(const Entries& owner) {
    const Entries first =
        Entries::ofObject(Entries::ofList(owner["labels"]).value_or(Entries())["1"]).value_or(Entries());
    return owner["label"] + owner["text"] + owner["styled"] + first["text"] + first["styled"];
}

} // namespace

Entries drawioNotes(const QByteArray& source) {
    Entries notes;
    if (const auto sheet = sheetIn(source)) {
        addNotes(notes, "model.", sheet->model);
        for (const drawio::Cell& cell : sheet->cells)
            notes.set("cell." + cell.id, jsonString(cell.xml));
    } else if (const auto cell = cellIn(source)) {
        notes.set("label", jsonString(cell->label));
        for (const QString& part : cell->style.split(u';', Qt::SkipEmptyParts))
            notes.set("style." + part.section(u'=', 0, 0),
                      part.contains(u'=') ? jsonString(part.section(u'=', 1)) : "true");
        addNotes(notes, "data.", cell->data);
    }
    return notes;
}

QByteArray withDrawioNotes(const QByteArray& source, const Entries& notes) {
    const Entries old = drawioNotes(source);
    if (notes == old)
        return source;
    if (auto sheet = sheetIn(source)) {
        sheet->model = notesUnder(notes, "model.");
        sheet->cells.clear();
        for (const QString& key : notes.keys())
            if (const auto cell =
                    key.startsWith(u"cell.") ? drawio::parseCell(stringIn(notes[key])) : std::nullopt)
                sheet->cells.append(*cell);
        return jsonString(drawio::sheetXml(*sheet));
    }
    std::optional<drawio::Cell> cell = cellIn(source);
    if (!cell)
        return source;
    if (notes["label"] != old["label"])
        cell->label = stringIn(notes["label"]);
    if (styleTextOf(notes) != styleTextOf(old))
        cell->style = styleTextOf(notes);
    cell->data = notesUnder(notes, "data.");
    return jsonString(drawio::cellXml(*cell));
}

QStringList unmodelledChanges(const Entries& before, const Entries& after) {
    const QByteArray oldSource = before[drawioNotesKey];
    const QByteArray newSource = after[drawioNotesKey];
    if (oldSource == newSource || oldSource.isEmpty() || newSource.isEmpty())
        return {};
    const Entries old = drawioNotes(oldSource);
    const Entries now = drawioNotes(newSource);
    const drawio::Cell cell = cellIn(newSource).value_or(drawio::Cell());
    const Entries data = Entries::ofObject(before["data"]).value_or(Entries()) +
                         Entries::ofObject(after["data"]).value_or(Entries());
    QStringList keys = (now + old).keys();
    keys.removeIf([&](const QString& key) {
        if (old[key] == now[key] || followsFromModel(key))
            return true;
        if (key.startsWith(u"style."))
            return styleKeyShows(key, old, now, cell) || styleKeyShows(key, now, old, cell);
        return key == u"label" ? wordsOf(before) != wordsOf(after)
                               : key.startsWith(u"data.") && data.contains(key.section(u'.', 1));
    });
    return keys;
}

} // namespace elbowroom
