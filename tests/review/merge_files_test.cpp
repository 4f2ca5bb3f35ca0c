// Two people edit one file, and each saves it in its own format, so that whatever the writer computes is
// there.

#include "io/export.h"
#include "io/open.h"
#include "io/sync/source_file.h"
#include "review/charts.h"
#include "review/merge.h"
#include "review/problems.h"

#include <random>

namespace elbowroom {
namespace {

using namespace charts;

using Ends = std::pair<QString, QString>;

const Connector* linkBetween(const Page& page, const Ends& ends) {
    const auto found = std::ranges::find_if(page.connectors, [&](const Connector& line) {
        return line.from.shape == ends.first && line.to.shape == ends.second;
    });
    return found == page.connectors.end() ? nullptr : &*found;
}

/// An edit that was made, and how to tell that a page has it.
struct Deed {
    QString shape; ///< What it is about: a shape or, if that is empty, a link.
    Ends link;
    std::function<bool(const Page&)> shows;

    [[nodiscard]] bool isNamedBy(const Conflict& conflict) const {
        if (conflict.subject == DiagramPart::Shape)
            return conflict.id == shape;
        const Connector* line = linkBetween(conflict.pages.base, link);
        return line && line->id == conflict.id;
    }
};

/// Edits each shape or link at most once, so that no edit undoes another of the same side.
class Colleague {
public:
    Colleague(Page& page, QString name, unsigned seed, bool canMove)
        : page_(page), name_(std::move(name)), random_(seed), canMove_(canMove) {}

    QList<Deed> work() {
        QList<Deed> deeds;
        for (const Connector& line : QList(page_.connectors))
            if (random_() % 5 == 0)
                deeds.append(editLink({*line.from.shape, *line.to.shape}));
        for (const QString& id : idsOf(page_.shapes))
            if (random_() % 3 == 0)
                deeds.append(editShape(id));
        return deeds;
    }

private:
    Deed editLink(const Ends& ends) {
        const QString id = linkBetween(page_, ends)->id;
        busy_ << ends.first << ends.second;
        if (random_() % 2 == 0) {
            page_.connectors.removeIf([&](const Connector& line) { return line.id == id; });
            return {{}, ends, [ends](const Page& page) { return !linkBetween(page, ends); }};
        }
        QList<Label>& labels = at(page_.connectors, id).labels;
        labels.resize(1);
        labels[0].text = name_;
        return {{}, ends, [ends, text = name_](const Page& page) {
                    return linkBetween(page, ends) && linkBetween(page, ends)->labels.value(0).text == text;
                }};
    }

    /// Sets one value, which `part` picks out.
    template <class Part>
    Deed expecting(const QString& id, const Part& part) {
        return {id, {}, [id, part, wanted = part(at(page_.shapes, id))](const Page& page) {
                    const Shape* shape = byId(page.shapes).value(id);
                    return shape && part(*shape) == wanted;
                }};
    }

    Deed editShape(const QString& id) {
        Shape& shape = at(page_.shapes, id);
        const auto kind = random_() % 6;
        if (kind == 0 && !busy_.contains(id)) {
            removeShape(page_, id);
            return {id, {}, [id](const Page& page) { return !byId(page.shapes).contains(id); }};
        }
        if (kind <= 2 && canMove_) {
            shape.box.translate(-20.0 * static_cast<double>(1 + random_() % 3), 10);
            for (Connector& line : page_.connectors)
                if (line.from.shape == id || line.to.shape == id)
                    line.keptRoute.clear();
            return expecting(id, [](const Shape& moved) { return moved.box; });
        }
        if (kind == 3) {
            shape.style.edit().fill = Colour{static_cast<std::uint32_t>(0xf0f000 + random_() % 200)};
            return expecting(id, [](const Shape& filled) { return filled.style->fill; });
        }
        if (kind == 4) {
            const Ends ends{id, name_ + id};
            page_.shapes << step(ends.second, 500 + 200 * static_cast<double>(name_.size() % 2),
                                 shape.box.y());
            page_.connectors << pages::link("to" + ends.second, id, ends.second);
            return {{}, {}, [ends](const Page& page) { return linkBetween(page, ends) != nullptr; }};
        }
        shape.label = name_;
        return expecting(id, [](const Shape& worded) { return worded.label; });
    }

    Page& page_;
    QString name_;
    std::mt19937 random_;
    bool canMove_;
    QSet<QString> busy_; ///< The shapes whose removal would undo an edit to a link.
};

class MergeOfFiles : public testing::TestWithParam<Format> {
protected:
    static Diagram reopened(const Diagram& diagram) {
        Loaded loaded = readDiagram(exportAs(GetParam(), diagram).bytes);
        locateSource(loaded, {});
        return loaded.diagram;
    }
};

TEST_P(MergeOfFiles, EveryEditIsInTheResultOrIsNamedAsAConflict) {
    const Diagram base = reopened(chart());
    qsizetype arrived = 0;
    for (unsigned seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        Diagram ours = base;
        Diagram theirs = base;
        const bool canMove = GetParam() != Format::Mermaid;
        const QList<Deed> deeds = Colleague(ours.pages[0], "ann", 2 * seed, canMove).work() +
                                  Colleague(theirs.pages[0], "bert", 2 * seed + 1, canMove).work();
        const Merged merged = merge(base, reopened(ours), reopened(theirs));
        const Page result = reopened(merged.diagram).pages.first();
        for (const Deed& deed : deeds) {
            const bool named = std::ranges::any_of(
                merged.conflicts, [&](const Conflict& each) { return deed.isNamedBy(each); });
            EXPECT_TRUE(named || deed.shows(result))
                << qPrintable(deed.shape + deed.link.first + deed.link.second);
            arrived += named ? 0 : 1;
        }
        for (const Conflict& conflict : merged.conflicts) // None is about what a writer computed.
            EXPECT_TRUE(std::ranges::any_of(deeds, [&](const Deed& deed) {
                return deed.isNamedBy(conflict);
            })) << qPrintable(conflictText(conflict));
        for (const Problem& problem : findProblems(merged.diagram.pages.first(), routing::Settings()))
            EXPECT_NE(ruleName(problem.rule), "detached") << qPrintable(problem.text);
    }
    EXPECT_GT(arrived, 100);
}

INSTANTIATE_TEST_SUITE_P(Formats, MergeOfFiles,
                         testing::Values(Format::Elbow, Format::Drawio, Format::Mermaid));

} // namespace
} // namespace elbowroom
