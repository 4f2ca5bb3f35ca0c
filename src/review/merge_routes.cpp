#include "review/merge_routes.h"

#include "base/polyline.h"

namespace elbowroom {
namespace {

void takePins(Connector& connector, const Connector& model) {
    for (End Connector::*end : {&Connector::from, &Connector::to}) {
        (connector.*end).side = (model.*end).side;
        (connector.*end).at = (model.*end).at;
        if ((connector.*end).connector)
            (connector.*end).point = (model.*end).point;
    }
    connector.via = model.via;
}

void takeLabelPlaces(Connector& connector, const Connector& model) {
    for (qsizetype i = 0; i < std::min(connector.labels.size(), model.labels.size()); ++i) {
        Label& label = connector.labels[i];
        const Label& other = model.labels[i];
        std::tie(label.along, label.distance, label.beside, label.offset) =
            std::tie(other.along, other.distance, other.beside, other.offset);
    }
}

using TakePart = void (*)(Connector&, const Connector&);

bool differsIn(TakePart take, const Connector& connector, const Connector& model) {
    Connector copy = connector;
    take(copy, model);
    return copy != connector;
}

bool hasSameCourse(const Connector& one, const Connector& other) {
    return std::tie(one.from, one.to, one.via, one.route) ==
           std::tie(other.from, other.to, other.via, other.route);
}

bool linksTheSame(Connector one, const Connector& other) {
    takePins(one, other);
    return one.from == other.from && one.to == other.to;
}

/// The shapes of a page that another version lacks, or has with another outline or in another place.
class ShapeMoves {
public:
    ShapeMoves(const Page& page, const Page& other) {
        const auto others = byId(other.shapes);
        for (const Shape& shape : page.shapes) {
            const Shape* same = others.value(shape.id);
            if (!same || same->box != shape.box || same->pose != shape.pose || same->kind != shape.kind)
                moved_.insert(shape.id, shape.kind == Kind::Container ? QRectF() : shape.box);
        }
    }

    [[nodiscard]] bool isEmpty() const { return moved_.isEmpty(); }

    [[nodiscard]] bool includeAnEndOf(const Connector& connector) const {
        return moved_.contains(connector.from.shape.value_or(QString())) ||
               moved_.contains(connector.to.shape.value_or(QString()));
    }

    [[nodiscard]] bool block(const QList<QPointF>& route) const {
        return std::ranges::any_of(
            moved_, [&](const QRectF& box) { return !box.isNull() && runsThrough(route, grownBy(box, -1)); });
    }

private:
    QHash<QString, QRectF> moved_; ///< A container is no obstacle, so its box is null.
};

/// Why a side's course differs from the base's, from the most deliberate to the least.
enum class CourseCause { Hand, OtherItems, OwnShapes };

/// What one side did to the page.
class Rearrangement {
public:
    Rearrangement(const Page& side, const Page& base)
        : moves_(side, base),
          countsChanged_(side.shapes.size() != base.shapes.size() ||
                         side.connectors.size() != base.connectors.size()) {}

    [[nodiscard]] CourseCause causeOf(const Connector& connector, const Connector& base) const {
        if (connector.keptRoute.isEmpty() || !linksTheSame(connector, base))
            return CourseCause::Hand;
        if (moves_.includeAnEndOf(connector))
            return CourseCause::OwnShapes;
        return moves_.isEmpty() && !countsChanged_ ? CourseCause::Hand : CourseCause::OtherItems;
    }

private:
    ShapeMoves moves_;
    bool countsChanged_;
};

/// The more deliberate change stays. If each side moved one of the shapes, neither side's course fits.
void settleCourse(Connector& ours, CourseCause ourCause, Connector& theirs, CourseCause theirCause,
                  const Connector& base) {
    if (ourCause == CourseCause::Hand && theirCause == CourseCause::Hand)
        return;
    Connector& yielding = ourCause > theirCause ? ours : theirs;
    const Connector& other = ourCause > theirCause ? theirs : ours;
    if (differsIn(takeLabelPlaces, other, base))
        takeLabelPlaces(yielding, base);
    if (!differsIn(takePins, yielding, base) || hasSameCourse(ours, theirs))
        return;
    if (std::min(ourCause, theirCause) == CourseCause::OwnShapes && differsIn(takePins, other, base)) {
        for (Connector* connector : {&ours, &theirs}) {
            takePins(*connector, {.from = {.point = base.from.point}, .to = {.point = base.to.point}});
            connector->keptRoute.clear();
        }
    } else if (differsIn(takePins, other, base) || !linksTheSame(other, base)) {
        takePins(yielding, base);
        yielding.keptRoute.clear();
    }
}

QHash<QString, Connector*> editableById(QList<Connector>& connectors) {
    QHash<QString, Connector*> index;
    for (Connector& connector : connectors)
        index.insert(connector.id, &connector);
    return index;
}

} // namespace

void dropComputedRoutes(Versions<Page>& pages) {
    const Rearrangement byUs(pages.ours, pages.base);
    const Rearrangement byThem(pages.theirs, pages.base);
    auto ourConnectors = editableById(pages.ours.connectors);
    auto theirConnectors = editableById(pages.theirs.connectors);
    for (const Connector& base : std::as_const(pages.base.connectors)) {
        Connector* ours = ourConnectors.take(base.id);
        Connector* theirs = theirConnectors.take(base.id);
        if (ours && theirs) {
            settleCourse(*ours, byUs.causeOf(*ours, base), *theirs, byThem.causeOf(*theirs, base), base);
        } else if (Connector* only = ours ? ours : theirs;
                   only && (ours ? byUs : byThem).causeOf(*only, base) != CourseCause::Hand) {
            takePins(*only, base);
            takeLabelPlaces(*only, base);
            only->keptRoute.clear();
        }
    }
    for (Connector* theirs : std::as_const(theirConnectors)) { // Those that both sides added.
        if (const Connector* ours = ourConnectors.value(theirs->id); ours && !theirs->keptRoute.isEmpty()) {
            if (!hasSameCourse(*ours, *theirs))
                theirs->keptRoute.clear();
            takePins(*theirs, *ours);
            takeLabelPlaces(*theirs, *ours);
        }
    }
}

void releaseStaleRoutes(Page& merged, const Versions<Page>& pages) {
    const auto moves = pages.map([&](const Page& version) { return ShapeMoves(merged, version); });
    const auto drawn = pages.map([](const Page& version) { return byId(version.connectors); });
    for (Connector& connector : merged.connectors) {
        const auto fits = [&](const Connector* version, const ShapeMoves& since) {
            return version && version->keptRoute == connector.keptRoute &&
                   hasSameCourse(*version, connector) && !since.includeAnEndOf(connector) &&
                   !since.block(connector.keptRoute);
        };
        if (!connector.keptRoute.isEmpty() && !fits(drawn.ours.value(connector.id), moves.ours) &&
            !fits(drawn.theirs.value(connector.id), moves.theirs))
            connector.keptRoute.clear();
    }
}

} // namespace elbowroom
