#include "app/command_table.h"
#include "app/console.h"
#include "app/input.h"
#include "app/route_json.h"
#include "layout/page_router.h"

namespace elbowroom {
namespace {

Outcome printRoutes(const QCommandLineParser& arguments) {
    const RoutingInput input = openRoutingInput(arguments);
    routing::Router router = routerFor(input.page, input.settings);
    router.update();
    const RouteDetail detail = arguments.isSet("stages") ? RouteDetail::Stages : RouteDetail::Final;
    printResult(R"({"connectors": )" + routesJson(input.page, router, detail) + "}\n");
    return Outcome::Done;
}

} // namespace

Command routeCommand() {
    const QCommandLineOption stages("stages",
                                    "Add each route's raw and straightened points and expanded nodes.");
    return {.name = "route",
            .operands = {"FILE"},
            .summary = "Prints the routes of a page's connectors as JSON.",
            .details =
                "Each has an id, a status (ok, tight or blocked) and its points, from outline to outline.",
            .options = routingOptions() << stages,
            .run = printRoutes};
}

} // namespace elbowroom
