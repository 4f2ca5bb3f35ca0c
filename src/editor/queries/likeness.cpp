#include "editor/queries/likeness.h"

#include "base/polyline.h"
#include "editor/queries/family.h"
#include "model/proximity.h"
#include "model/shape_type.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace elbowroom {
namespace {

constexpr double likenessReach = 400;
constexpr qsizetype mostVoters = 50; ///< Keeps a drag from a hub quick.

bool annotates(const Document& document, const Connector& connector) {
    return std::ranges::any_of(std::array{&connector.from, &connector.to}, [&](const End* end) {
        const Shape* shape = end->shape ? document.shape(*end->shape) : nullptr;
        return shape && typeOf(*shape).purpose == Purpose::Annotation;
    });
}

/// The shapes at the connector's ends, and those within `reach` of its ends.
QSet<QString> shapesRoundEnds(const Document& document, const Connector& connector, double reach) {
    QSet<QString> shapes;
    for (const End* end : {&connector.from, &connector.to}) {
        const Shape* own = end->shape ? document.shape(*end->shape) : nullptr;
        if (own)
            shapes.insert(own->id);
        if (reach > 0)
            for (const Shape* near :
                 document.shapesIn(own ? grownBy(own->box, reach) : squareAround(end->point, reach)))
                shapes.insert(near->id);
    }
    return shapes;
}

QList<const Connector*> votersAt(const Document& document, const Connector& connector, double reach) {
    QList<const Connector*> voters;
    const bool annotation = annotates(document, connector);
    const QSet<QString> ids = connectorsOf(document, shapesRoundEnds(document, connector, reach));
    for (const QString& id : connectorsInOrder(document, ids))
        if (const Connector* other = document.connector(id);
            voters.size() < mostVoters && id != connector.id && other->style->stroke != noColour &&
            annotates(document, *other) == annotation)
            voters.append(other);
    return voters;
}

} // namespace

const Shape* modelFor(const Document& document, const Shape& shape, const std::optional<QString>& source,
                      const std::function<bool(const Shape&)>& alike) {
    QSet<QString> siblings;
    for (const QString& id : source ? document.connectorsAt(*source) : QSet<QString>())
        if (const Connector& link = *document.connector(id); link.from.shape == source && link.to.shape)
            siblings.insert(*link.to.shape);
    const Visibility visibility = document.visibility();
    const Shape* best = nullptr;
    std::tuple<bool, bool, double> least;
    for (const Shape& other : document.page().shapes) {
        if (other.id == shape.id || other.group || !alike(other))
            continue;
        const std::tuple remoteness(!siblings.contains(other.id), other.id != source,
                                    distanceBetween(shape.box, other.box));
        // A heading far away says nothing about a remark.
        if (shape.kind == Kind::Text && std::get<double>(remoteness) > likenessReach / 2)
            continue;
        if ((!best || remoteness < least) && visibility.shows(other) && other.art->stencil.isEmpty()) {
            best = &other;
            least = remoteness;
        }
    }
    return best;
}

const Connector* modelFor(const Document& document, const Connector& connector) {
    const QList<const Connector*> own = votersAt(document, connector, 0);
    const QList<const Connector*> around = votersAt(document, connector, likenessReach);
    if (own.isEmpty() && around.isEmpty()) {
        const QList<Connector>& all = document.page().connectors;
        const auto any = std::ranges::find_if(all, [&](const Connector& other) {
            return other.style->stroke != noColour && !annotates(document, other);
        });
        return any == all.end() ? nullptr : &*any;
    }
    return std::ranges::max(own.isEmpty() ? around : own, {}, [&](const Connector* candidate) {
        const auto agrees = [&](const Connector* voter) { return voter->style == candidate->style; };
        return std::pair(std::ranges::count_if(own, agrees), std::ranges::count_if(around, agrees));
    });
}

} // namespace elbowroom
