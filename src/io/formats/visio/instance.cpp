#include "io/formats/visio/instance.h"

#include "io/formats/read_context.h"
#include "io/formats/visio/codes.h"
#include "model/limits.h"

#include <algorithm>

namespace elbowroom::visio {
namespace {

const Sheet blankSheet;

template <class Key, class Value>
const Value* entryAt(const std::map<Key, Value>& entries, const Key& key) {
    const auto found = entries.find(key);
    return found == entries.end() ? nullptr : &found->second;
}

const Cell* cellAt(const Cells* cells, const QString& name) {
    if (!cells)
        return nullptr;
    const auto found = cells->constFind(name);
    return found == cells->cend() ? nullptr : &*found;
}

/// Calls visit(own, inherited) for each key that the shape has not deleted, with a blank for a missing side.
template <class Entry, class Visit>
void forEachMerged(const std::map<int, Entry>& own, const std::map<int, Entry>& inherited, Visit visit) {
    static const Entry blank;
    std::map<int, std::pair<const Entry*, const Entry*>> pairs;
    for (const auto& [key, entry] : inherited)
        pairs[key] = {&blank, &entry};
    for (const auto& [key, entry] : own)
        pairs.try_emplace(key, &blank, &blank).first->second.first = &entry;
    for (const auto& [key, pair] : pairs) {
        if (!(pair.first == &blank ? pair.second : pair.first)->deleted)
            visit(*pair.first, *pair.second);
    }
}

} // namespace

Instance::Instance(const VisioFile& file, const FilePage& page, ReadContext& context)
    : file_(&file),
      context_(&context),
      page_(&page.sheet),
      own_(&page.sheet),
      inherited_(&blankSheet),
      members_(&page.shapes),
      id_(page.id) {
    size_ = {number("PageWidth", 8.5), number("PageHeight", 11)};
    const double ratio = number("PageScale", 1) / std::max(number("DrawingScale", 1), 1e-9);
    const double scale = pixelsPerInch * (ratio > 0 ? ratio : 1);
    toPage_.translate(toNumber(user(own::originX)).value_or(0), toNumber(user(own::originY)).value_or(0));
    toPage_.scale(scale, -scale).translate(0, -size_.height());
}

/// An implied shape is a piece of the master that the instance does not list.
Instance::Instance(const Instance& parent, const Sheet& own, bool implied) : Instance(parent) {
    checkDepth(++depth_);
    context_->countDetails();
    context_->advance(0);
    own_ = implied ? &blankSheet : &own;
    id_ = implied ? parent.id_ + u'.' + own.id : own.id;
    if (!own_->master.isEmpty())
        master_ = entryAt(file_->masters, own_->master);
    inherited_ = implied ? &own : &blankSheet;
    if (master_ && !own_->masterShape.isEmpty())
        inherited_ = master_->pieces.value(own_->masterShape, &blankSheet);
    else if (master_ && !own_->master.isEmpty())
        inherited_ = master_->top.get();
    members_ = &own_->shapes;
    isPiece_ = parent.depth_ > 0 && (implied || (!own_->masterShape.isEmpty() && own_->master.isEmpty()) ||
                                     !user(own::piece).isEmpty());

    size_ = {}; // So that no share of it is taken while it is read.
    size_ = {number("Width"), number("Height")};
    flippedAcross_ = flippedAcross_ != (number("FlipX") != 0);
    parentToPage_ = parent.toPage_;
    toPage_.translate(number("PinX"), number("PinY")).rotateRadians(number("Angle"));
    toPage_.scale(number("FlipX") != 0 ? -1 : 1, number("FlipY") != 0 ? -1 : 1);
    toPage_.translate(-number("LocPinX", size_.width() / 2), -number("LocPinY", size_.height() / 2));
}

QString Instance::masterName() const {
    return master_ && inherited_ == master_->top.get() ? master_->name : QString();
}

std::vector<Instance> Instance::children() const {
    const bool implied = members_->empty();
    const std::vector<Sheet>& sheets = implied ? inherited_->shapes : *members_;
    context_->countDetails(std::ranges::count(sheets, true, &Sheet::deleted));
    std::vector<Instance> found;
    for (const Sheet& sheet : sheets) {
        if (!sheet.deleted)
            found.push_back(Instance(*this, sheet, implied));
    }
    return found;
}

/// A style that is applied to an instance replaces its master's formatting.
template <class Find>
QString Instance::lookUp(Find find, std::optional<Aspect> aspect) const {
    const auto styleOf = [&](const Sheet* sheet) {
        return sheet->styles.at(static_cast<std::size_t>(*aspect));
    };
    const bool restyled = aspect && !styleOf(own_).isEmpty() && styleOf(own_) != styleOf(inherited_);
    const Cell* cell = find(*own_, false);
    if (!cell && !restyled)
        cell = find(*inherited_, true);
    const Sheet* style = restyled ? own_ : inherited_;
    for (int step = 0; aspect && !cell && step < limits::depth; ++step) {
        style = entryAt(file_->styles, styleOf(style));
        if (!style)
            break;
        cell = find(*style, true);
    }
    return cell ? cell->value : QString();
}

QString Instance::value(const QString& cell, std::optional<Aspect> aspect) const {
    return lookUp([&](const Sheet& sheet, bool) { return cellAt(&sheet.cells, cell); }, aspect);
}

QString Instance::value(const QString& section, int row, const QString& cell, Aspect aspect) const {
    const auto find = [&](const Sheet& sheet, bool inherited) -> const Cell* {
        const SheetSection* rows = entryAt(sheet.sections, section);
        const Row* found = rows ? entryAt(rows->rows, row) : nullptr;
        if (!found && rows && inherited && aspect == Aspect::Text)
            found = entryAt(rows->rows, 0); // Each run of text starts from the first.
        return found && !found->deleted ? cellAt(&found->cells, cell) : nullptr;
    };
    return lookUp(find, aspect);
}

QString Instance::value(const QString& section, const QString& row, const QString& cell) const {
    static const Cell deleted;
    const auto find = [&](const Sheet& sheet, bool) -> const Cell* {
        const SheetSection* rows = entryAt(sheet.sections, section);
        const Row* found = rows ? entryAt(rows->namedRows, row) : nullptr;
        return !found ? nullptr : found->deleted ? &deleted : cellAt(&found->cells, cell);
    };
    return lookUp(find, {});
}

QStringList Instance::rowNames(const QString& section) const {
    QStringList names;
    for (const Sheet* sheet : {own_, inherited_}) {
        if (const SheetSection* rows = entryAt(sheet->sections, section)) {
            context_->countDetails(std::ssize(rows->namedRows));
            for (const auto& entry : rows->namedRows)
                names.append(entry.first);
        }
    }
    return names;
}

double Instance::number(const QString& cell, double fallback) const {
    return number(&own_->cells, &inherited_->cells, cell, fallback);
}

/// Visio stores every value that differs from the master's, but other writers resize an instance and
/// leave the rest to its formulas.
double Instance::number(const Cells* own, const Cells* inherited, const QString& cell,
                        double fallback) const {
    if (const Cell* local = cellAt(own, cell))
        return toNumber(local->value).value_or(fallback);
    const Cell* master = cellAt(inherited, cell);
    if (master && master->of != Cell::Of::Nothing && size_ != QSizeF())
        return master->share * (master->of == Cell::Of::Width ? size_.width() : size_.height());
    return master ? toNumber(master->value).value_or(fallback) : fallback;
}

int Instance::themeChoice(const QString& cell) const {
    constexpr double leftToPage = 65534;
    double choice = toNumber(value(cell, Aspect::Fill)).value_or(leftToPage);
    if (choice == leftToPage)
        choice = toNumber(page_->cells.value(cell).value).value_or(0);
    return choice == leftToPage ? 0 : static_cast<int>(choice);
}

QList<GeometrySection> Instance::geometry() const {
    QList<GeometrySection> sections;
    context_->countDetails(std::ssize(inherited_->geometry));
    forEachMerged(own_->geometry, inherited_->geometry,
                  [&](const SheetSection& own, const SheetSection& inherited) {
                      if (number(&own.cells, &inherited.cells, "NoShow", 0) == 0)
                          sections.append(merged(own, inherited));
                  });
    return sections;
}

GeometrySection Instance::merged(const SheetSection& own, const SheetSection& inherited) const {
    GeometrySection section{.filled = number(&own.cells, &inherited.cells, "NoFill", 0) == 0,
                            .stroked = number(&own.cells, &inherited.cells, "NoLine", 0) == 0};
    context_->countDetails(std::ssize(inherited.rows));
    forEachMerged(own.rows, inherited.rows, [&](const Row& local, const Row& master) {
        const auto at = [&](const char* cell) { return number(&local.cells, &master.cells, cell, 0); };
        const QString type = local.type.isEmpty() ? master.type : local.type;
        const QString list = type == u"PolylineTo" ? "A" : "E";
        section.rows.append({type, at("X"), at("Y"), at("A"), at("B"), at("C"), at("D"),
                             local.cells.value(list, master.cells.value(list)).value});
    });
    return section;
}

QList<TextSpan> Instance::text() const {
    if (number("HideText") != 0)
        return {};
    if (own_->text)
        return *own_->text;
    const QList<TextSpan> spans = inherited_->text.value_or(QList<TextSpan>());
    context_->countDetails(spans.size());
    for (const TextSpan& span : spans)
        context_->countInflated(span.text.size());
    return spans;
}

bool Instance::textSetsWidth() const {
    return own_->cells.value("TxtWidth").followsText || inherited_->cells.value("TxtWidth").followsText;
}

std::optional<QString> Instance::foreign() const {
    return own_->foreign ? own_->foreign : inherited_->foreign;
}

} // namespace elbowroom::visio
