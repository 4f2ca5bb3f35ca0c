#include "cli/command_table.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/route_json.h"
#include "scene/page_layout.h"
#include "scene/page_router.h"

namespace elbowroom {
namespace {

Outcome printRoutes(const QCommandLineParser& arguments) {
    const RoutingInput input = openRoutingInput(arguments);
    const RouteDetail detail = arguments.isSet("stages") ? RouteDetail::Stages : RouteDetail::Final;
    QByteArray json = R"({"connectors": )";
    if (arguments.isSet("labels")) {
        PageLayout layout(input.page, input.settings);
        layout.update();
        json += routesJson(input.page, layout.router(), detail) + R"(, "texts": )" +
                textsJson(input.page, layout);
    } else {
        routing::Router router = routerFor(input.page, input.settings);
        router.update();
        json += routesJson(input.page, router, detail);
    }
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
