#include "app/command_table.h"
#include "app/console.h"
#include "app/input.h"
#include "app/route_json.h"
#include "layout/page_router.h"
#include "model/visibility.h"

namespace elbowroom {
namespace {

Outcome printRoutes(const QCommandLineParser& arguments) {
    RoutingInput input = openRoutingInput(arguments);
    input.page = shownPage(input.page);
    routing::Router router = routerFor(input.page, input.settings);
    router.update();
    const RouteDetail detail = arguments.isSet("stages") ? RouteDetail::Stages : RouteDetail::Final;
    QByteArray json = R"({"connectors": )" + routesJson(input.page, router, detail);
    if (arguments.isSet("labels"))
        json += R"(, "texts": )" + textsJson(input.page, input.settings);
    printResult(json + "}\n");
    return Outcome::Done;
}

} // namespace

Command routeCommand() {
    const QCommandLineOption stages("stages",
                                    "Add each route's raw and straightened points and expanded nodes.");
    const QCommandLineOption labels("labels", "Add the boxes of labels and titles that lie outside shapes.");
    return {.name = "route",
            .operands = {"FILE"},
            .summary = "Prints the routes of a page's connectors as JSON.",
            .details =
                "Each has an id, a status (ok, tight or blocked) and its points, from outline to outline.",
            .options = routingOptions() << stages << labels,
            .run = printRoutes};
}

} // namespace elbowroom
