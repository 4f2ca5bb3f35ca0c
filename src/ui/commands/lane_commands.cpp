#include "ui/commands/lane_commands.h"

#include "base/axis.h"
#include "editor/edits/lanes.h"
#include "editor/edits/phases.h"
#include "editor/edits/removal.h"
#include "editor/queries/family.h"
#include "ui/commands/commands.h"

#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace elbowroom {
namespace {

/// The pool of the selected shape or, with nothing selected, the page's only one.
std::optional<LaneSet> currentPool(const Document& document) {
    if (!document.selection().shapes.isEmpty()) {
        const Shape* shape = onlySelectedShape(document);
        return shape ? poolAround(document, shape->id) : std::nullopt;
    }
    const QList<LaneSet> pools = laneSetsOf(document.page());
    return pools.size() == 1 ? std::optional(pools[0]) : std::nullopt;
}

/// The place of the selected shape among these lanes or phases, or -1.
qsizetype selectedPlace(const Document& document, const QList<qsizetype>& bands) {
    const Shape* shape = onlySelectedShape(document);
    return shape ? bands.indexOf(document.shapeZIndex(shape->id)) : -1;
}

enum class Insertion { AfterSelected, AtEnd };

/// Adds a lane or a phase, and opens its title for typing.
void addBand(Canvas& canvas, ContainerRole role, Insertion where) {
    Document& document = canvas.workspace().document;
    document.endOpenStep();
    const std::optional<LaneSet> pool = currentPool(document);
    if (!pool)
        return;
    const QList<qsizetype>& bands = role == ContainerRole::Lane ? pool->lanes : pool->phases;
    const qsizetype selected = where == Insertion::AtEnd ? -1 : selectedPlace(document, bands);
    const qsizetype place = selected < 0 ? bands.size() : selected + 1;
    std::optional<QString> id;
    document.edit(role == ContainerRole::Lane ? Commands::tr("Add Lane") : Commands::tr("Add Phase"), [&] {
        if (role == ContainerRole::Phase)
            id = addPhase(document, *pool, place);
        else
            id = addLaneBeside(document, QString(document.page().shapes[bands[place - 1]].id),
                               endSideOf(across(pool->runs)));
    });
    if (id)
        canvas.editLabel({*id}, LabelEditor::Start::Replace);
}

/// A round "+" beyond the end of the current pool's lanes or phases.
class AddBandButton : public QToolButton {
public:
    AddBandButton(Canvas& canvas, ContainerRole role, const QString& name)
        : QToolButton(&canvas), canvas_(canvas), role_(role) {
        setToolTip(name);
        setAccessibleName(name);
        setFocusPolicy(Qt::NoFocus);
        setCursor(Qt::ArrowCursor);
        setFixedSize(diameter, diameter);
        setAttribute(Qt::WA_Hover);
        hide();
        connect(this, &QToolButton::clicked, this, [this] { addBand(canvas_, role_, Insertion::AtEnd); });
        const Document& document = canvas.workspace().document;
        for (const auto signal :
             {&Document::selectionChanged, &Document::edited, &Document::stepEnded, &Document::pageReplaced})
            connect(&document, signal, this, &AddBandButton::findPool);
        connect(&canvas, &Canvas::viewChanged, this, &AddBandButton::place);
    }

protected:
    /// The button paints itself, since a style sheet would keep the colours of the theme that it began in.
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        painter.setPen(palette().color(QPalette::Highlight));
        painter.setBrush(underMouse() ? palette().highlight() : palette().base());
        painter.drawEllipse(QPointF(), (diameter - 1) / 2.0, (diameter - 1) / 2.0);
        painter.setPen(QPen(underMouse() ? palette().highlightedText() : palette().highlight(), 2));
        painter.drawLines(QList<QLine>{{-4, 0, 4, 0}, {0, -4, 0, 4}});
    }

private:
    static constexpr int diameter = 22;

    /// The button for lanes continues their titles, and so does the one for phases.
    void findPool() {
        const Document& document = canvas_.workspace().document;
        corner_.reset();
        if (const std::optional<LaneSet> pool = currentPool(document)) {
            const QList<Shape>& shapes = document.page().shapes;
            const Axis along = role_ == ContainerRole::Lane ? across(pool->runs) : pool->runs;
            const Shape& last = shapes[role_ == ContainerRole::Lane
                                           ? pool->lanes.last()
                                           : pool->phases.value(pool->phases.size() - 1, pool->lanes[0])];
            if (document.visibility().isInReach(last))
                corner_ =
                    onAxis(along, extentOf(last.box, along).end, extentOf(last.box, across(along)).start);
            offset_ = onAxis(along, 8, 2).toPoint();
        }
        place();
    }

    void place() {
        const QPoint at = corner_ ? canvas_.mapFromScene(*corner_) + offset_ : QPoint();
        move(canvas_.viewport()->pos() + at);
        setVisible(corner_ && canvas_.viewport()->rect().contains(QRect(at, size())));
    }

    Canvas& canvas_;
    ContainerRole role_;
    std::optional<QPointF> corner_; ///< On the page. Unset while there is no current pool.
    QPoint offset_;
};

} // namespace

void addLaneCommands(Commands& commands, QMenu& menu) {
    Canvas& canvas = commands.canvas();
    Document& document = commands.document();
    QMenu& lanes = *menu.addMenu(Commands::tr("Lanes and Phases"));
    const Condition hasPool = [&document] { return currentPool(document).has_value(); };
    commands.add(lanes, {"add-lane", Commands::tr("Add &Lane"), {}, hasPool},
                 [&canvas] { addBand(canvas, ContainerRole::Lane, Insertion::AfterSelected); });
    commands.add(lanes, {"add-phase", Commands::tr("Add &Phase"), {}, hasPool},
                 [&canvas] { addBand(canvas, ContainerRole::Phase, Insertion::AfterSelected); });
    lanes.addSeparator();
    const auto isBandSelected = [&document] {
        const Shape* shape = onlySelectedShape(document);
        return shape && (isLane(*shape) || isPhase(*shape));
    };
    commands.add(lanes, {"rename-band", Commands::tr("&Rename Lane or Phase"), {}, isBandSelected},
                 [&canvas, &document] {
                     canvas.editLabel({onlySelectedShape(document)->id}, LabelEditor::Start::Replace);
                 });
    commands.addEdit(
        lanes, {"band-earlier", Commands::tr("Swap with Pre&vious"), {}, isBandSelected},
        [&document] { swapWithNeighbour(document, QString(onlySelectedShape(document)->id), -1); });
    commands.addEdit(lanes, {"band-later", Commands::tr("Swap with &Next"), {}, isBandSelected}, [&document] {
        swapWithNeighbour(document, QString(onlySelectedShape(document)->id), 1);
    });
    commands.addEdit(lanes, {"remove-band", Commands::tr("&Delete Lane or Phase"), {}, isBandSelected},
                     [&document] { removeItems(document, Selection(document.selection())); });
    lanes.addSeparator();
    commands.addEdit(lanes,
                     {"make-lane",
                      Commands::tr("&Make Container a Lane"),
                      {},
                      [&document] {
                          const Shape* shape = onlySelectedShape(document);
                          return shape && isPlainContainer(*shape);
                      }},
                     [&document] {
                         Shape lane = *onlySelectedShape(document);
                         lane.role = ContainerRole::Lane;
                         document.put(lane);
                     });
    new AddBandButton(canvas, ContainerRole::Lane, Commands::tr("Add a lane"));
    new AddBandButton(canvas, ContainerRole::Phase, Commands::tr("Add a phase"));
}

} // namespace elbowroom
