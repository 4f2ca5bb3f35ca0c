#include "io/formats/ids.h"
#include "io/formats/read_context.h"
#include "io/formats/sheet/csv.h"
#include "io/formats/sheet/sheet.h"
#include "model/default_look.h"
#include "model/names.h"
#include "model/resolved_style.h"

#include <QRegularExpression>

#include <map>

namespace elbowroom {
namespace {

enum class SheetType { Process, Links, Tree };
enum class Column { Id, Text, Next, Label, Type, Lane, Phase, From, To, Manager, Title };

/// A column's headings, the likeliest first, as headingKey() gives them.
struct ColumnHeadings {
    SheetType type;
    Column column;
    const char* headings;
    bool required = false;
};

constexpr auto knownColumns = std::to_array<ColumnHeadings>({
    {SheetType::Process, Column::Next, "next nextstepid nextstep nextid nextsteps nextstepids 下一步", true},
    {SheetType::Process, Column::Id, "id processstepid stepid no number 编号"},
    {SheetType::Process, Column::Text,
     "step processstepdescription stepdescription description name task activity text 步骤 描述"},
    {SheetType::Process, Column::Label,
     "connectorlabel connectorlabels linklabel condition label 连接线标签"},
    {SheetType::Process, Column::Type, "type shapetype shape kind 类型"},
    {SheetType::Process, Column::Lane, "lane swimlane function 泳道"},
    {SheetType::Process, Column::Phase, "phase 阶段"},
    {SheetType::Links, Column::From, "from source 起点", true},
    {SheetType::Links, Column::To, "to target destination 终点", true},
    {SheetType::Links, Column::Label, "label connectorlabel 标签"},
    {SheetType::Tree, Column::Text, "name employeename fullname employee 姓名 名称", true},
    {SheetType::Tree, Column::Manager,
     "managerid parentid manager parent reportsto supervisor managername 上级", true},
    {SheetType::Tree, Column::Id, "id employeeid 编号"},
    {SheetType::Tree, Column::Title, "title jobtitle position 职位"},
});

QString headingKey(const QString& heading) {
    return QString(heading).normalized(QString::NormalizationForm_KC).toLower().removeIf([](QChar mark) {
        return !mark.isLetterOrNumber();
    });
}

struct SheetHeader {
    SheetType type = SheetType::Process;
    char delimiter = ',';
    qsizetype row = 0;
    std::map<Column, qsizetype> columns;
};

std::optional<SheetHeader> headerOfType(SheetType type, const QStringList& keys) {
    SheetHeader header{.type = type};
    for (const ColumnHeadings& known : knownColumns) {
        if (known.type != type)
            continue;
        for (const QString& heading : QString::fromUtf8(known.headings).split(u' '))
            if (const qsizetype index = keys.indexOf(heading); index >= 0)
                header.columns.try_emplace(known.column, index);
        if (known.required && !header.columns.contains(known.column))
            return std::nullopt;
    }
    const bool namesSteps = header.columns.contains(Column::Id) || header.columns.contains(Column::Text);
    return type != SheetType::Process || namesSteps ? std::optional(header) : std::nullopt;
}

constexpr std::array sheetDelimiters{'\t', ',', ';', '|'};

QList<QStringList> firstRowsOf(const QByteArray& utf8, char delimiter) {
    constexpr qsizetype mostBytes = 50'000;
    constexpr qsizetype mostRows = 30;
    return parseCsv(utf8.left(mostBytes), delimiter).rows.mid(0, mostRows);
}

std::optional<SheetHeader> findSheetHeader(const QByteArray& utf8) {
    for (const char delimiter : sheetDelimiters) {
        const QList<QStringList> rows = firstRowsOf(utf8, delimiter);
        for (qsizetype row = 0; row < rows.size(); ++row) {
            QStringList keys;
            std::ranges::transform(rows[row], std::back_inserter(keys), headingKey);
            for (const SheetType type : {SheetType::Process, SheetType::Links, SheetType::Tree})
                if (const auto header = keys.size() > 1 ? headerOfType(type, keys) : std::nullopt)
                    return SheetHeader{type, delimiter, row, header->columns};
        }
    }
    return std::nullopt;
}

/// Our own names of kinds, and those of Visio's Data Visualizer.
std::optional<Kind> kindInSheet(const QString& type) {
    static const QHash<QString, Kind> words{
        {"", Kind::Process},       {"step", Kind::Process},        {"start", Kind::Terminator},
        {"end", Kind::Terminator}, {"startend", Kind::Terminator}, {"subprocess", Kind::Subroutine}};
    const QString key = headingKey(type);
    if (words.contains(key))
        return words[key];
    for (const Kind kind : allKinds())
        if (key.compare(QLatin1StringView(QByteArrayView(nameOf(kind))), Qt::CaseInsensitive) == 0)
            return kind;
    return kindInVisio(type);
}

class SheetReader {
public:
    SheetReader(const SheetHeader& header, const QList<QStringList>& rows, ReadContext& context)
        : header_(header), headings_(rows.value(header.row)), context_(context) {
        for (qsizetype index = header.row + 1; index < rows.size(); ++index) {
            // A long sheet may repeat its header on each printed page.
            if (!rows[index].join(QString()).isEmpty() && rows[index] != headings_)
                rows_.append({index + 1, rows[index]});
        }
        static const QStringList totals{"total", "totals", "grandtotal", "sum", "合计", "总计"};
        const auto isLinked = [&](const Row& row) {
            return !(cell(row, Column::To) + cell(row, Column::Manager) + cell(row, Column::Type)).isEmpty();
        };
        if (rows_.size() > 1 && totals.contains(headingKey(rows_.last().cells[0])) && !isLinked(rows_.last()))
            warn(rows_.takeLast(), FileText::tr("it looks like a row of totals and was left out"));
    }

    Loaded read() {
        if (header_.type == SheetType::Links)
            readLinks();
        else if (header_.type == SheetType::Tree)
            readTree();
        else
            readProcess();
        nameConnectorsByEnds(page_.connectors);
        applyDefaultLook(page_);
        return {.diagram = {.pages = {page_}},
                .unplaced = {LayoutHints()},
                .equalBoxes = header_.type == SheetType::Tree};
    }

private:
    struct Row {
        qsizetype number;
        QStringList cells;
        QString id = {}; ///< Of its shape. Null if it has none.
    };

    [[nodiscard]] QString cell(const Row& row, Column column) const {
        const auto found = header_.columns.find(column);
        return found == header_.columns.end() ? QString()
                                              : withFormulaRestored(row.cells.value(found->second));
    }

    void warn(const Row& row, const QString& warning) {
        context_.warn(FileText::tr("row %1: %2").arg(QString::number(row.number), warning));
    }

    /// The cells of the columns that have no other meaning.
    Extras dataOf(const Row& row) {
        context_.advance(static_cast<double>(row.number) / static_cast<double>(rows_.last().number));
        Extras extras;
        IdPool names;
        for (qsizetype index = 0; index < row.cells.size(); ++index) {
            const bool known = std::ranges::any_of(header_.columns,
                                                   [&](const auto& entry) { return entry.second == index; });
            if (known || row.cells[index].isEmpty())
                continue;
            if (headings_.value(index).isEmpty())
                warn(row, FileText::tr("%1 is in a column without a heading and was left out")
                              .arg(quoted(row.cells[index])));
            else
                extras.data.insert(names.take(withFormulaRestored(headings_[index])),
                                   withFormulaRestored(row.cells[index]));
            context_.countInflated(headings_.value(index).size());
        }
        return extras;
    }

    Shape& addShape(const QString& id, const QString& label, Kind kind) {
        context_.countItems();
        return page_.shapes.emplaceBack(
            Shape{.id = ids_.take(id), .kind = kind, .box = {{}, defaultSize(kind)}, .label = label});
    }

    Connector& addConnector(const QString& from, const QString& to, const QString& label = {}) {
        context_.countItems();
        return page_.connectors.emplaceBack(
            Connector{.from = {.shape = from},
                      .to = {.shape = to},
                      .labels = label.isEmpty() ? QList<Label>() : QList<Label>{{label}}});
    }

    /// People differ in how they type a name, so case and spacing count only between names that are both
    /// there.
    static QString nameKey(const QString& name) {
        static const QRegularExpression tail(R"((?<=\d)\.0++\z|\.\z)"); // Programs write the number 2 as 2.0.
        return name.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded().remove(tail);
    }

    /// The id of the shape that a cell names by its id or its text. Null if there is none.
    [[nodiscard]] QString shapeNamed(const QString& name) const {
        return ids_.contains(name) ? name : byName_.value(nameKey(name));
    }

    /// Makes the shape of a step or of a member of a tree. Null if the row has neither an id nor a text.
    Shape* addShapeOf(Row& row, Kind kind) {
        const QString text = cell(row, Column::Text);
        const QString id = cell(row, Column::Id).isEmpty() ? text : cell(row, Column::Id);
        if (id.isEmpty()) {
            warn(row, FileText::tr("it names no shape and was left out"));
            return nullptr;
        }
        Shape& shape = addShape(id, header_.columns.contains(Column::Text) ? text : id, kind);
        if (shape.id != id)
            warn(row,
                 FileText::tr("%1 is repeated; the later one is now %2").arg(quoted(id), quoted(shape.id)));
        shape.extras = dataOf(row);
        row.id = shape.id;
        for (const QString& name : {nameKey(id), nameKey(text)})
            if (!byName_.contains(name))
                byName_.insert(name, shape.id);
        return &shape;
    }

    QString referredTo(const Row& row, const QString& name) {
        QString id = shapeNamed(name);
        if (id.isNull())
            warn(row, FileText::tr("no row has %1, so the link to it was left out").arg(quoted(name)));
        return id;
    }

    void readLinks() {
        const auto shapeFor = [&](const QString& name) {
            return name.isEmpty() || ids_.contains(name) ? name : addShape(name, name, Kind::Process).id;
        };
        for (const Row& row : std::as_const(rows_)) {
            const QString from = shapeFor(cell(row, Column::From));
            const QString to = shapeFor(cell(row, Column::To));
            if (from.isEmpty() || to.isEmpty())
                warn(row, FileText::tr("a link needs both of its ends, so this one was left out"));
            else
                addConnector(from, to, cell(row, Column::Label)).extras = dataOf(row);
        }
    }

    void readTree() {
        for (Row& row : rows_) {
            Shape* shape = addShapeOf(row, Kind::Rounded);
            if (!shape)
                continue;
            StyledText text = StyledText::fromPlain(shape->label);
            for (Paragraph& line : text.paragraphs)
                for (TextRun& run : line.runs)
                    run.style.bold = true;
            if (const QString title = cell(row, Column::Title); !title.isEmpty())
                text.paragraphs += StyledText::fromPlain(title).paragraphs;
            storeText(text, shape->label, shape->styled);
        }
        for (const Row& row : std::as_const(rows_)) {
            const QString name = cell(row, Column::Manager);
            const QString manager =
                row.id.isNull() || headingKey(name).isEmpty() ? QString() : referredTo(row, name);
            if (!manager.isNull() && manager != row.id) // Some sheets make the head their own manager.
                addConnector(manager, row.id).style = Style{.endArrow = Arrow::None};
        }
    }

    static QStringList listIn(const QString& cell) {
        const char delimiter = cell.contains(u',') || !cell.contains(u';') ? ',' : ';';
        QStringList items;
        for (const QStringList& line : parseCsv(cell.toUtf8(), delimiter).rows)
            items += line;
        return items;
    }

    void readProcess() {
        for (Row& row : rows_) {
            const std::optional<Kind> kind = kindInSheet(cell(row, Column::Type));
            if (!kind)
                warn(row,
                     FileText::tr("%1 is not a known type of shape").arg(quoted(cell(row, Column::Type))));
            const bool asks = cell(row, Column::Type).isEmpty() && cell(row, Column::Text).endsWith(u'?') &&
                              listIn(cell(row, Column::Next)).size() > 1;
            addShapeOf(row, asks ? Kind::Decision : kind.value_or(Kind::Process));
        }
        rows_.removeIf([](const Row& row) { return row.id.isNull(); });
        for (const Row& row : std::as_const(rows_))
            addNextSteps(row);
        addLanes();
    }

    void addNextSteps(const Row& row) {
        const QString next = cell(row, Column::Next);
        const QString label = cell(row, Column::Label);
        const QStringList names = ids_.contains(next) ? QStringList{next} : listIn(next);
        const QStringList labels = names.size() > 1 || label.isEmpty() ? listIn(label) : QStringList{label};
        if (labels.size() > names.size())
            warn(row, FileText::tr("it has more connector labels than next steps"));
        for (qsizetype index = 0; index < names.size(); ++index)
            if (const QString id = headingKey(names[index]).isEmpty() && !ids_.contains(names[index])
                                       ? QString()
                                       : referredTo(row, names[index]);
                !id.isNull())
                addConnector(row.id, id, labels.value(index));
    }

    /// The distinct values of a column in the order of their first rows, and the index of each row's.
    [[nodiscard]] std::pair<QStringList, QList<qsizetype>> groupsBy(Column column) const {
        QStringList names;
        QHash<QString, qsizetype> indexOfName;
        QList<qsizetype> indices;
        for (const Row& row : rows_) {
            const QString name = cell(row, column);
            // Merged cells have their text in the first of their rows only.
            const bool continues = name.isEmpty() && !indices.isEmpty();
            indices.append(continues ? indices.last() : indexOfName.value(nameKey(name), names.size()));
            if (indices.last() == names.size()) {
                indexOfName.insert(nameKey(name), names.size());
                names.append(name);
            }
        }
        return {names, indices};
    }

    /// Builds a grid of lanes by phases with each step in its cell, which is how layout learns its phase.
    void addLanes() {
        const auto [lanes, laneOfRow] = groupsBy(Column::Lane);
        const auto [phases, phaseOfRow] = groupsBy(Column::Phase);
        const bool hasPhases = !phases.join(QString()).isEmpty();
        if (lanes.join(QString()).isEmpty() && !hasPhases)
            return;
        constexpr QSizeF cellSize(400, 160);
        constexpr double band = 28;
        const auto cellAt = [&](qsizetype phase, qsizetype lane) {
            return QRectF({cellSize.width() * static_cast<double>(phase),
                           cellSize.height() * static_cast<double>(lane)},
                          cellSize);
        };
        const auto addBand = [&](const QString& name, ContainerRole role, const QRectF& box) {
            const bool lane = role == ContainerRole::Lane;
            Shape& shape = addShape((lane ? "lane-" : "phase-") + name, name, Kind::Container);
            shape.role = role;
            shape.box = box + (lane ? QMarginsF(band, 0, 0, 0) : QMarginsF(0, band, 0, 0));
            shape.style = lane ? Style{.titleBand = TitleBand::Left}
                               : Style{.titleBand = TitleBand::Top, .bodyFill = noColour};
        };
        page_.flow = Flow::Right;
        QList<Shape> steps = std::exchange(page_.shapes, {});
        for (qsizetype lane = 0; lane < lanes.size(); ++lane)
            addBand(lanes[lane], ContainerRole::Lane, cellAt(0, lane) | cellAt(phases.size() - 1, lane));
        for (qsizetype phase = 0; hasPhases && phase < phases.size(); ++phase)
            addBand(phases[phase], ContainerRole::Phase, cellAt(phase, 0) | cellAt(phase, lanes.size() - 1));
        for (qsizetype index = 0; index < steps.size(); ++index) {
            steps[index].parent = page_.shapes[laneOfRow[index]].id;
            steps[index].box.moveCenter(cellAt(phaseOfRow[index], laneOfRow[index]).center());
        }
        page_.shapes += steps;
    }

    const SheetHeader& header_;
    QStringList headings_;
    ReadContext& context_;
    QList<Row> rows_;
    Page page_{.name = FileText::tr("Page %1").arg(1), .flow = Flow::Down, .trunks = true};
    IdPool ids_;
    QHash<QString, QString> byName_;
};

} // namespace

std::optional<char> delimiterOfSheet(const QByteArray& utf8) {
    const std::optional<SheetHeader> header = findSheetHeader(utf8);
    return header ? std::optional(header->delimiter) : std::nullopt;
}

bool looksLikeRows(const QByteArray& utf8) {
    return std::ranges::any_of(sheetDelimiters, [&](char delimiter) {
        const QList<QStringList> rows = firstRowsOf(utf8, delimiter);
        return rows.size() > 2 && rows[0].size() > 1 && rows[0].size() == rows[1].size();
    });
}

Loaded readSheet(const QByteArray& utf8, ReadContext& context) {
    const std::optional<SheetHeader> header = findSheetHeader(utf8);
    if (!header)
        throw FileError(
            FileText::tr(R"(no row is a known header: a sheet needs the columns "from" and "to", or )"
                         R"("id", "step" and "next", or "name" and "manager")"));
    context.countPage();
    context.countDetails(utf8.count(header->delimiter) + utf8.count('\n'));
    const CsvRows parsed = parseCsv(utf8, header->delimiter);
    if (parsed.unclosed)
        throw FileError(
            FileText::tr("row %1: %2")
                .arg(QString::number(parsed.rows.size()), FileText::tr("a quotation mark is never closed")));
    return SheetReader(*header, parsed.rows, context).read();
}

QByteArray sheetOfNumberedList(const QString& text) {
    static const QRegularExpression item(R"(\A(\d{1,6})(?:[.)]\s|[、．）])\s*+(\S.*)\z)");
    const QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
    QString sheet = "id,step,next\n";
    for (qsizetype index = 1; index <= lines.size(); ++index) {
        const QRegularExpressionMatch match = item.match(lines[index - 1]);
        if (!match.hasMatch() || lines.size() < 2)
            return {};
        const QString next = index < lines.size() ? "step" + QString::number(index + 1) : QString();
        sheet +=
            csvRow({"step" + QString::number(index), withoutFormula(match.captured(2)), next}, ',') + u'\n';
    }
    return lines.isEmpty() ? QByteArray() : sheet.toUtf8();
}

} // namespace elbowroom
