#include "io/formats/losses.h"

#include "io/formats/counterparts.h"
#include "io/formats/elbow/elbow_keys.h"
#include "io/formats/file_error.h"
#include "io/formats/loss_wording.h"
#include "io/formats/read_context.h"
#include "model/matching.h"
#include "model/visibility.h"

#include <QLineF>
#include <QVarLengthArray>

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

/// Formats round their numbers, so a number counts as kept if it is nearly the same.
template <class Value>
bool cameBack(const Value& written, const Value& reread) {
    if constexpr (std::is_floating_point_v<Value>) {
        return std::abs(written - reread) <= std::clamp(std::abs(written) / 20, 0.011, 0.5);
    } else if constexpr (std::is_same_v<Value, QRectF>) {
        return cameBack(DashPattern{written.x(), written.y(), written.width(), written.height()},
                        DashPattern{reread.x(), reread.y(), reread.width(), reread.height()});
    } else if constexpr (std::is_same_v<Value, DashPattern>) {
        return std::ranges::equal(written, reread, cameBack<double>);
    } else if constexpr (requires { written.has_value(); }) {
        return written && reread ? cameBack(*written, *reread) : !written && !reread;
    } else {
        return written == reread;
    }
}

class LossFinder {
public:
    explicit LossFinder(bool hasPlaces) : hasPlaces_(hasPlaces) {}

    QList<Loss> compare(const Diagram& written, const Diagram& reread) {
        require("routing", written.routing == reread.routing);
        require("defaults", written.defaults == reread.defaults);
        require("source", written.source.path.isEmpty() || written.source.path == reread.source.path);
        require("unknown", written.unknown == reread.unknown);
        require("pages", written.pages.size() <= reread.pages.size());
        for (qsizetype i = 0; i < std::min(written.pages.size(), reread.pages.size()); ++i) {
            const Page& page = written.pages[i];
            comparePage(page, withOriginalIds(reread.pages[i], page));
            require("name", written.pages.size() == 1 || page.name == reread.pages[i].name);
        }
        return losses_;
    }

private:
    /// Notes a loss of the key, for the item that is being compared, unless it was kept.
    void require(const char* key, bool kept) {
        if (kept)
            return;
        QString& what = wordings_[key];
        if (what.isEmpty())
            what = wordingOfLoss(key);
        auto loss = std::ranges::find(losses_, what, &Loss::what);
        if (loss == losses_.end())
            loss = losses_.insert(loss, {what});
        const QString name = item_ ? quotedItem(item_->first, item_->second) : QString();
        if (item_ && !loss->items.endsWith(name))
            loss->items.append(name);
    }

    /// Compares the keys that one of the visitors of elbow_keys.h lists, where `written` gives them a value.
    template <class Part, class VisitKeys>
    void compareKeys(const Part& written, const Part& reread, VisitKeys visitKeys) {
        QVarLengthArray<const void*> fields;
        visitKeys(reread, [&](const char*, const auto& field, auto...) { fields.append(&field); });
        qsizetype next = 0;
        visitKeys(written, [&]<class Field>(const char* key, const Field& field, auto...) {
            const auto& other = *static_cast<const Field*>(fields[next++]);
            require(key, field == Field() || cameBack(field, other));
        });
    }

    /// A property that the item leaves unset may take the other program's default, unless it bears meaning.
    void compareStyle(const Style& set, const ResolvedStyle& written, const ResolvedStyle& reread) {
        forEachStyleProperty([&](auto property) {
            const auto& setting = set.*property.setting;
            const bool counts = setting != std::remove_cvref_t<decltype(setting)>() ||
                                std::is_same_v<decltype(setting), const std::optional<Arrow>&>;
            require(property.key, !counts || cameBack(written.*property.resolved, reread.*property.resolved));
        });
    }

    template <PageItem Item>
    void compareItem(const Item& written, const Item& reread) {
        Extras extras = *written.extras;
        if (extras.layer == firstLayer_) // An item with no layer lies on the first too.
            extras.layer.clear();
        compareKeys(extras, *reread.extras, [](auto& part, auto visit) { visitExtraKeys(part, visit); });
        compareStyle(*written.style, resolvedStyle(written), resolvedStyle(reread));
        require("unknown",
                written.unknown == reread.unknown && written.style->unknown == reread.style->unknown);
    }

    void compareShape(const Shape& written, const Shape& reread) {
        compareItem(written, reread);
        compareKeys(written, reread, [](auto& part, auto visit) { visitShapeKeys(part, visit); });
        compareKeys(*written.art, *reread.art, [](auto& part, auto visit) { visitArtworkKeys(part, visit); });
        const qsizetype figures = written.art->drawing.figures.size();
        require("kind", written.kind == reread.kind || figures > 0);
        require("drawing", figures == 0 || !reread.art->drawing.figures.isEmpty());
        require("image", written.art->image.isNull() || !reread.art->image.isNull());
        require("label", written.label == reread.label);
        require("styled", !written.styled.styles(written.label) || written.styled == reread.styled);
        require("rows",
                std::ranges::equal(written.rows, reread.rows, {}, &TableRow::cells, &TableRow::cells));
        if (!hasPlaces_)
            return;
        // A format may move the whole page, as Visio does to put it on its sheet.
        const QPointF shift = reread.box.center() - written.box.center();
        shift_ = shift_.value_or(shift);
        const QSizeF growth = reread.box.size() - written.box.size();
        require("box",
                QLineF(shift, *shift_).length() < 1 && std::hypot(growth.width(), growth.height()) < 1);
    }

    void compareEnd(const End& written, const End& reread, bool routeIsKept) {
        require("ends", written.shape == reread.shape && written.connector == reread.connector);
        require("row", written.row.has_value() == reread.row.has_value());
        require("side", !hasPlaces_ || !written.side || written.side == reread.side || routeIsKept);
    }

    void compareConnector(const Connector& written, const Connector& reread) {
        compareItem(written, reread);
        const bool routeIsKept = !reread.keptRoute.isEmpty();
        compareEnd(written.from, reread.from, routeIsKept);
        compareEnd(written.to, reread.to, routeIsKept);
        require("route", written.route == reread.route);
        const bool placedByHand = !written.via.isEmpty() || !written.keptRoute.isEmpty();
        require("via", !hasPlaces_ || !placedByHand || routeIsKept || !reread.via.isEmpty() ||
                           written.route == RouteStyle::Straight);
        QList<Label> candidates = reread.labels;
        for (const Label& label : written.labels) {
            const auto found = std::ranges::find(candidates, label.text, &Label::text);
            require("labels", found != candidates.end() || label.text.isEmpty());
            if (found == candidates.end())
                continue;
            require("styled", !label.styled.styles(label.text) || label.styled == found->styled);
            compareStyle(*label.style, resolvedStyle(written, label), resolvedStyle(reread, *found));
            candidates.erase(found);
        }
    }

    /// `compareOne` gets each item with its counterpart. `listKey` is lost for a visible item that has none.
    template <class Item, class Compare>
    void compareItems(const char* listKey, const QList<Item>& written, const QList<Item>& shown,
                      const QList<Item>& reread, Compare compareOne) {
        const auto visible = byId(shown);
        const auto counterparts = byId(reread);
        for (const Item& item : written) {
            if constexpr (std::is_same_v<Item, Shape>)
                item_.emplace(item.label, item.id);
            else
                item_.emplace(item.labels.value(0).text, item.id);
            if (const Item* counterpart = counterparts.value(item.id))
                (this->*compareOne)(item, *counterpart);
            else
                require(visible.contains(item.id) ? listKey : "hidden", false);
        }
        item_.reset();
    }

    void comparePage(const Page& written, Page reread) {
        reread.id = written.id; // Only links use it, and they are compared.
        compareKeys(written, reread, [](auto& part, auto visit) { visitPageKeys(part, visit); });
        const auto state = [](const Layer& layer) {
            return std::tuple(layer.name, layer.visible, layer.locked);
        };
        const bool hasLayers = written.layers.size() > 1 || state(written.layers.value(0)) != state({});
        require("layers", !hasLayers || std::ranges::equal(written.layers, reread.layers, {}, state, state));
        require("paper", !written.paper || !hasPlaces_ ||
                             (reread.paper && isSamePaper(*written.paper, *reread.paper)));
        require("unknown", written.unknown == reread.unknown);

        firstLayer_ = written.layers.value(0).id;
        shift_.reset();
        const Page shown = shownPage(written);
        compareItems("shapes", written.shapes, shown.shapes, reread.shapes, &LossFinder::compareShape);
        compareItems("connectors", written.connectors, shown.connectors, reread.connectors,
                     &LossFinder::compareConnector);
    }

    static bool isSamePaper(const Paper& written, const Paper& reread) {
        const auto printed = [](const Paper& paper) {
            return QRectF({}, paper.size).marginsRemoved(paper.margins);
        };
        return cameBack(printed(written), printed(reread)) && written.tiled == reread.tiled &&
               cameBack(written.scale, reread.scale);
    }

    bool hasPlaces_;
    QList<Loss> losses_;
    QHash<const char*, QString> wordings_;
    std::optional<std::pair<QString, QString>> item_; ///< The label and the id of what is being compared.
    QString firstLayer_;
    std::optional<QPointF> shift_;
};

} // namespace

QString Loss::sentence() const {
    if (items.isEmpty())
        return FileText::tr("this format does not keep %1").arg(what);
    if (items.size() == 1)
        return FileText::tr("this format does not keep %1, which affects %2").arg(what, items.first());
    return FileText::tr("this format does not keep %1, which affects %2 and %3 more")
        .arg(what, items.first(), QString::number(items.size() - 1));
}

QList<Loss> findLosses(const Diagram& written, const Loaded& reread) {
    return LossFinder(reread.unplaced.isEmpty()).compare(written, reread.diagram);
}

} // namespace elbowroom
