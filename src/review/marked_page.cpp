#include "review/marked_page.h"

#include "base/polyline.h"
#include "io/formats/file_error.h"
#include "model/resolved_style.h"
#include "model/visibility.h"
#include "render/shape_painter.h"
#include "scene/page_routes.h"

#include <array>
#include <set>

namespace elbowroom {
namespace {

enum class Mark { Added, Removed, Changed, Moved, Same };

struct MarkStyle {
    Colour line;
    Colour fill;
    Colour text;
    const char* sign; ///< For those who cannot tell the colours apart.
    const char* name;
};

const MarkStyle& styleOfMark(Mark mark) {
    static const std::array<MarkStyle, 5> looks{{
        {{0x1a7f37}, {0xdafbe1}, {0x0f5323}, "+", QT_TRANSLATE_NOOP("ReviewText", "Added")},
        {{0xcf222e}, {0xffebe9}, {0xa40e26}, "−", QT_TRANSLATE_NOOP("ReviewText", "Removed")},
        {{0xb07400}, {0xfff4c2}, {0x633c01}, "~", QT_TRANSLATE_NOOP("ReviewText", "Changed")},
        {{0x0969da}, {0xddf0ff}, {0x033d8b}, "›", QT_TRANSLATE_NOOP("ReviewText", "Moved")},
        {{0xb4bcc6}, {0xf8f9fb}, {0x69727d}, "", ""},
    }};
    return looks.at(static_cast<std::size_t>(mark));
}

Mark markOf(const Change& change) {
    if (change.type != Change::Type::Changed)
        return change.type == Change::Type::Added ? Mark::Added : Mark::Removed;
    const auto isPlace = [](const QString& key) { return key == u"x" || key == u"y"; };
    return std::ranges::all_of(change.keys(), isPlace) ? Mark::Moved : Mark::Changed;
}

void applyMark(Style& style, Mark mark) {
    style.fill.reset();
    style.stroke = styleOfMark(mark).line;
    style.fontColor = styleOfMark(mark).text;
    if (mark != Mark::Same)
        style.strokeWidth = 2;
    if (mark == Mark::Removed)
        style.dash = Dash::Dashed;
}

Shape marked(Shape shape, Mark mark) {
    const ResolvedStyle look = resolvedStyle(shape);
    applyMark(shape.style.edit(), mark);
    shape.style.edit().gradient.reset();
    shape.style.edit().bodyFill.reset();
    shape.style.edit().labelFill.reset();
    if (mark == Mark::Same && look.stroke.none)
        shape.style.edit().stroke = noColour;
    shape.style.edit().fill = look.fill.none ? noColour : styleOfMark(mark).fill;
    return shape;
}

/// The page with its routes and labels fixed where they are drawn.
Page asDrawn(Page page, const routing::Settings& settings, const Task& task) {
    PageRoutes layout(page, settings);
    layout.update(task.forRouter());
    task.check();
    for (Connector& connector : page.connectors) {
        const ConnectorGeometry& drawn = layout.connector(connector.id);
        connector.from = {.point = drawn.points.first()};
        connector.to = {.point = drawn.points.last()};
        connector.via.clear();
        connector.keptRoute = drawn.points;
        for (qsizetype i = 0; i < connector.labels.size(); ++i) {
            const RoutePlace place = placeNearest(drawn.points, drawn.labels[i].center());
            connector.labels[i].along = place.along;
            connector.labels[i].beside = place.beside;
            connector.labels[i].distance.reset();
            connector.labels[i].offset = {};
            connector.labels[i].style =
                Style{.fontSize = resolvedStyle(connector, connector.labels[i]).fontSize};
        }
    }
    return page;
}

class PageMarker {
public:
    /// `unfixed` is `after` before its routes were fixed.
    PageMarker(Page before, Page after, const Page& unfixed)
        : before_(std::move(before)),
          after_(std::move(after)),
          oldShapes_(byId(before_.shapes)),
          newShapes_(byId(after_.shapes)),
          oldConnectors_(byId(before_.connectors)),
          newConnectors_(byId(after_.connectors)),
          unfixed_(unfixed.connectors),
          page_(after_) {}

    MarkedPage run(const PageDiff& diff) {
        QMap<std::pair<DiagramPart, QString>, Mark> marks;
        for (const Change& change : diff.changes)
            marks.insert({change.subject, change.id}, markOf(change));
        for (Shape& shape : page_.shapes)
            shape = marked(shape, marks.value({DiagramPart::Shape, shape.id}, Mark::Same));
        for (Connector& connector : page_.connectors)
            applyMark(connector.style.edit(),
                      marks.value({DiagramPart::Connector, connector.id}, Mark::Same));
        QList<QRectF> areas;
        for (const Change& change : diff.changes)
            areas.append(change.subject == DiagramPart::Shape       ? showShape(change)
                         : change.subject == DiagramPart::Connector ? showConnector(change)
                                                                    : QRectF());
        page_.shapes += badges_;
        addKey();
        page_.name = diff.name;
        page_.background.reset();
        return {page_, areas};
    }

private:
    QString spareId() {
        QString id;
        do
            id = QStringLiteral("mark-%1").arg(++spareIds_);
        while (newShapes_.contains(id) || newConnectors_.contains(id));
        return id;
    }

    QRectF showShape(const Change& change) {
        const Shape* old = oldShapes_.value(change.id);
        const Shape* now = newShapes_.value(change.id);
        if (!now && !old)
            return {};
        const Shape& shown = now ? *now : *old;
        if (shown.group)
            return shown.box;
        if (!now)
            addGhost(marked(*old, Mark::Removed));
        else if (old && old->box.topLeft() != now->box.topLeft() && !movedWithParent(*old, *now))
            showMove(*old, *now);
        used_.insert(markOf(change));
        badges_.append(badge(markOf(change), shown.box.topLeft()));
        return old ? shown.box | old->box : shown.box;
    }

    [[nodiscard]] bool movedWithParent(const Shape& old, const Shape& now) const {
        if (!now.parent || now.parent != old.parent || !newShapes_.contains(*now.parent) ||
            !oldShapes_.contains(*now.parent))
            return false;
        const QPointF carried =
            newShapes_[*now.parent]->box.topLeft() - oldShapes_[*now.parent]->box.topLeft();
        return (now.box.topLeft() - old.box.topLeft() - carried).manhattanLength() < 1;
    }

    /// Draws a shape where it used to be, hollow if it would hide one that is there now.
    void addGhost(Shape ghost) {
        if (std::ranges::any_of(std::as_const(after_.shapes), [&](const Shape& shape) {
                return shape.box.intersects(ghost.box) && !shape.group &&
                       (shape.kind != Kind::Container || !shape.box.contains(ghost.box));
            })) {
            ghost.style.edit().fill = noColour;
            ghost.style.edit().labelPlace = LabelPlace::Below;
        } else if (ghost.style->fill != noColour && ghost.kind != Kind::Container) {
            routeRound(ghost.box);
        }
        ghost.id = spareId();
        ghost.parent.reset();
        page_.shapes.append(ghost);
    }

    /// A connector that took the room of a removed shape would seem to end at it.
    void routeRound(const QRectF& box) {
        for (qsizetype i = 0; i < unfixed_.size(); ++i) {
            Connector& shown = page_.connectors[i];
            if (runsThrough(shown.keptRoute, grownBy(box, -1))) {
                unfixed_[i].style = shown.style;
                shown = unfixed_[i];
            }
        }
    }

    void showMove(const Shape& old, const Shape& now) {
        const Style trail{.fill = noColour,
                          .stroke = styleOfMark(Mark::Moved).line,
                          .strokeWidth = 1,
                          .dash = Dash::Dotted};
        addGhost(
            {.kind = old.kind == Kind::Container ? Kind::Process : old.kind, .box = old.box, .style = trail});
        used_.insert(Mark::Moved);
        if (grownBy(old.box, 8).intersects(now.box))
            return;
        Connector arrow{.id = spareId(),
                        .from = {.shape = page_.shapes.last().id},
                        .to = {.shape = now.id},
                        .route = RouteStyle::Straight,
                        .style = trail};
        arrow.style.edit().endArrow = Arrow::Open;
        page_.connectors.append(arrow);
    }

    QRectF showConnector(const Change& change) {
        const Connector* now = newConnectors_.value(change.id);
        const Connector* old = oldConnectors_.value(change.id);
        if (!now && !old)
            return {};
        const auto isRelinking = [](const Difference& difference) {
            return difference.path.value(1) == u"shape";
        };
        used_.insert(markOf(change));
        if (old && (!now || std::ranges::any_of(change.differences, isRelinking))) {
            Connector ghost = *old;
            ghost.id = spareId();
            applyMark(ghost.style.edit(), Mark::Removed);
            page_.connectors.append(ghost);
            used_.insert(Mark::Removed);
        }
        return grownBy(QPolygonF((now ? now : old)->keptRoute).boundingRect(), 1);
    }

    Shape badge(Mark mark, QPointF centre) {
        const MarkStyle& look = styleOfMark(mark);
        return {.id = spareId(),
                .kind = Kind::Ellipse,
                .box = grownBy(QRectF(centre, centre), 9),
                .label = QString::fromUtf8(look.sign),
                .style =
                    Style{.fill = look.line, .stroke = paperColour, .fontColor = paperColour, .bold = true}};
    }

    void addKey() {
        QRectF bounds;
        for (const Shape& shape : std::as_const(page_.shapes))
            bounds |= paintedBounds(shape);
        for (const Connector& connector : std::as_const(page_.connectors))
            bounds |= QPolygonF(connector.keptRoute).boundingRect();
        QPointF place = bounds.bottomLeft() + QPointF(10, 40);
        for (const Mark mark : used_) {
            page_.shapes.append(badge(mark, place));
            page_.shapes.append({.id = spareId(),
                                 .kind = Kind::Text,
                                 .box = {place + QPointF(8, -12), QSizeF(80, 24)},
                                 .label = ReviewText::tr(styleOfMark(mark).name),
                                 .style = Style{.fontColor = styleOfMark(mark).text, .align = Align::Left}});
            place.rx() += 100;
        }
    }

    const Page before_;
    const Page after_;
    QHash<QString, const Shape*> oldShapes_;
    QHash<QString, const Shape*> newShapes_;
    QHash<QString, const Connector*> oldConnectors_;
    QHash<QString, const Connector*> newConnectors_;
    QList<Connector> unfixed_;
    Page page_;
    QList<Shape> badges_;
    std::set<Mark> used_;
    int spareIds_ = 0;
};

} // namespace

Diagram Comparison::diagram() const {
    Diagram whole;
    for (const MarkedPage& marked : pages)
        whole.pages.append(marked.page);
    return whole;
}

Comparison markChanges(const Diagram& before, const Diagram& after, const Task& task) {
    Comparison comparison{.diff = compare(before, after)};
    const PageDiff first{.before = 0, .after = 0, .name = after.pages.value(0).name};
    for (const PageDiff& page : comparison.diff.pages.isEmpty() ? QList{first} : comparison.diff.pages) {
        const Page now = shownPage(after.pages.value(page.after.value_or(-1)));
        PageMarker marker(
            asDrawn(shownPage(before.pages.value(page.before.value_or(-1))), before.routing, task),
            asDrawn(now, after.routing, task), now);
        comparison.pages.append(marker.run(page));
    }
    return comparison;
}

} // namespace elbowroom
