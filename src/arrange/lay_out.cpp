#include "arrange/lay_out.h"

#include "layout/auto/arrange.h"

namespace elbowroom {

std::optional<PageChange> layOut(const Page& page, const LayoutOptions& options,
                                 const routing::Progress& progress) {
    LayoutHints hints = options.hints;
    hints.flow = options.flow;
    const auto arrangement = arrange(page, {.hints = hints, .only = options.only}, progress);
    return arrangement ? std::optional(arrangement->change) : std::nullopt;
}

} // namespace elbowroom
