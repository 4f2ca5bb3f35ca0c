#include "ui/panels/search_caption.h"

#include <QCoreApplication>
#include <QLocale>

namespace elbowroom {
namespace {

struct SearchCaption {
    Q_DECLARE_TR_FUNCTIONS(SearchCaption)

public:
    using Reason = routing::Revision::Reason;

    static QString nameOf(const routing::SearchRun& run) {
        const std::array spaces{tr("Sparse search"), tr("Grid search"), tr("Direct search")};
        const std::array strategies{tr("A*"), tr("Dijkstra"), tr("Greedy best-first")};
        return tr("%1, %2").arg(spaces.at(std::size_t(run.space)), strategies.at(std::size_t(run.strategy)));
    }

    static QString stageOf(Reason reason) {
        switch (reason) {
        case Reason::Found:
        case Reason::Unsearched: return tr("Raw path");
        case Reason::SawPast:
        case Reason::KeptCorner: return tr("Floyd smoothing");
        case Reason::Centred:
        case Reason::Detoured:
        case Reason::Spread: return tr("Placing");
        default: return tr("Straightening");
        }
    }

    static QString ruleOf(routing::Strategy strategy) {
        switch (strategy) {
        case routing::Strategy::AStar:
            return tr("Expands the open node with the least f = g + h = %1 + %2 = %3.");
        case routing::Strategy::Dijkstra:
            return tr(
                "Expands the open node with the least g, which is %1. No estimate is made: h = %2, f = %3.");
        case routing::Strategy::Greedy:
            return tr("Expands the open node with the least h, which is %2. Its g of %1 is ignored: f = %3.");
        }
        return {};
    }

    static QString explain(const SearchMoment& moment) {
        const auto rounded = [](double cost) { return QLocale().toString(cost, 'f', 0); };
        const routing::SearchNode* node = moment.current();
        if (!node && moment.run->bounded)
            return tr(
                "A way is known. This search tries a wider window, in case a cheaper one lies outside.");
        if (!node)
            return tr(
                "The start is put on the frontier. g is the cost so far, and h an estimate of the rest.");
        if (!moment.isLast())
            return ruleOf(moment.run->strategy).arg(rounded(node->g), rounded(node->h), rounded(node->f));
        if (moment.run->found)
            return tr("The goal has the least f, so the search ends. This way costs %1.")
                .arg(rounded(node->g));
        if (moment.countOpen() > 0)
            return tr("The search stops here: it has grown too large.");
        return moment.run->bounded ? tr("The frontier is empty, so no way is cheaper than the one known.")
                                   : tr("The frontier is empty, so this window holds no way.");
    }

    static QString explain(Reason reason) {
        switch (reason) {
        case Reason::Found: return tr("The path as the search found it.");
        case Reason::Unsearched:
            return tr("This connector needs no search: its line is straight, or was drawn by hand.");
        case Reason::DroppedPoint: return tr("Drops a point, because it lies in line with its neighbours.");
        case Reason::FlippedCorner:
            return tr(
                "Flips a corner across its rectangle, because the other side is clear and has fewer bends.");
        case Reason::CutU: return tr("Cuts off a U, because the short cut across it is clear.");
        case Reason::SawPast: return tr("From here a later point is in sight, so those between are dropped.");
        case Reason::KeptCorner:
            return tr("From here shapes hide all points but the next, so that one stays.");
        case Reason::Tautened:
            return tr("Pulls the path taut, so that it bends only at the corners of keep-out zones.");
        case Reason::FreedEnds:
            return tr(
                "Carries free ends to their shapes' centres, so that a flip can take them to another side.");
        case Reason::MovedStep:
            return tr(
                "Moves a step: into an end that can slide, or next to a fork where it can share a trunk.");
        case Reason::FittedEnds: return tr("Puts the ends back on their shapes.");
        case Reason::Centred:
            return tr(
                "Centres each step in its channel and sets each U clear, so that no line hugs a shape.");
        case Reason::Detoured:
            return tr("Takes a detour, because it crosses or crowds other connectors less.");
        case Reason::Spread:
            return tr(
                "Joins trunks, parts the route from its neighbours and carries its ends to the outlines.");
        }
        return {};
    }
};

} // namespace

QString headingOf(const SearchPlayback& playback, const SearchPlayback::Moment& moment) {
    const auto* search = std::get_if<SearchMoment>(&moment);
    if (!search)
        return SearchCaption::stageOf(std::get<RevisionMoment>(moment).revision->reason);
    const QString name = SearchCaption::nameOf(*search->run);
    return playback.runCount() == 1
               ? name
               : SearchCaption::tr("%1, run %2 of %3").arg(name).arg(search->number).arg(playback.runCount());
}

QString explanationOf(const SearchPlayback::Moment& moment) {
    const auto* search = std::get_if<SearchMoment>(&moment);
    return search ? SearchCaption::explain(*search)
                  : SearchCaption::explain(std::get<RevisionMoment>(moment).revision->reason);
}

} // namespace elbowroom
