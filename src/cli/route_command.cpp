// The commands that print routes: `route` and `replay`.

#include "cli/command_table.h"
#include "cli/console.h"
#include "cli/input.h"
#include "io/formats/json_text.h"
#include "io/formats/json_view.h"
#include "io/formats/read_context.h"
#include "io/formats/text_encoding.h"
#include "model/matching.h"
#include "model/names.h"
#include "model/outline.h"
#include "model/quantize.h"
#include "model/visibility.h"
#include "scene/page_router.h"
#include "scene/page_routes.h"
#include "scene/text/shape_label.h"
#include "scene/text/table_text.h"

#include <QElapsedTimer>

namespace elbowroom {
namespace {

struct RoutingInput {
    Page page;
    routing::Settings settings;
};

QList<QCommandLineOption> routingOptions() {
    return {
        pageOption("The page to route, counted from 1. Default: 1."),
        {"search", "The search to use. Default: the one that the file names.", choicesOf<routing::Search>()}};
}

/// What is seen of the page of the first operand's file, and its settings, as routingOptions() choose them.
RoutingInput openRoutingInput(const QCommandLineParser& arguments) {
    const auto search = chosen<routing::Search>(arguments, "search");
    Diagram diagram = openInput(arguments, arguments.positionalArguments().constFirst());
    diagram.routing.search = search.value_or(diagram.routing.search);
    Page page = shownPage(diagram.pages.at(chosenPage(arguments, diagram).value_or(0)));
    if (search)
        page.search.reset();
    return {page, diagram.routing};
}

QByteArray pointsJson(const std::vector<routing::Point>& points) {
    QByteArrayList pairs;
    for (const auto [x, y] : points)
        pairs.append('[' + numberText(x) + ", " + numberText(y) + ']');
    return '[' + pairs.join(", ") + ']';
}

/// The list of a page's routes, in the page's order and one to a line.
QByteArray routesJson(const Page& page, const routing::Router& router, bool withStages = false) {
    QByteArray json = "[";
    for (const Connector& connector : page.connectors) {
        const std::string id = connector.id.toStdString();
        const routing::Route& route = router.route(id);
        json += json.size() > 1 ? ",\n " : "\n ";
        json += R"({"id": )" + jsonString(connector.id) + R"(, "status": ")" + nameOf(route.status).data() +
                R"(", "points": )" + pointsJson(route.points);
        if (connector.keptRoute.size() >= 2)
            json += R"(, "kept": true)";
        if (withStages) {
            const routing::Stages stages = router.stages(id);
            json += R"(, "raw": )" + pointsJson(stages.raw) + R"(, "straightened": )" +
                    pointsJson(stages.straightened) + R"(, "expanded": )" +
                    QByteArray::number(stages.expanded);
        }
        json += '}';
    }
    return json + "\n]";
}

/// `more` is further members, each with a comma before it.
QByteArray textJson(const QString& owner, const char* role, const QRectF& box, double fontSize,
                    const QByteArray& more = {}) {
    const QRectF rounded = quantized(box);
    const QByteArrayList numbers{numberText(rounded.x()), numberText(rounded.y()),
                                 numberText(rounded.width()), numberText(rounded.height())};
    return "\n {\"of\": " + jsonString(owner) + R"(, "role": ")" + role + R"(", "box": [)" +
           numbers.join(", ") + R"(], "size": )" + numberText(quantized(fontSize)) + more + '}';
}

void addRowTexts(QByteArrayList& texts, const Shape& table) {
    const QList<QList<ShapeLabel>> rows = layOutCells(table);
    for (qsizetype index = 0; index < rows.size(); ++index) {
        QPolygonF corners;
        double scale = 1;
        for (const ShapeLabel& cell : rows[index]) {
            corners += QPolygonF(cell.box);
            scale = std::min(scale, cell.text.scale);
        }
        if (corners.isEmpty())
            corners = rowAreas(table).at(index);
        texts.append(textJson(table.id, "row", rotatedBounds(table, corners),
                              cellStyle(table).fontSize * scale,
                              R"(, "row": )" + jsonString(table.rows[index].id)));
    }
}

/// The boxes of the titles, of the labels outside shapes, of tables' rows and of the connectors' labels.
QByteArray textsJson(const Page& page, const PageRoutes& layout) {
    QByteArrayList texts;
    for (const Shape& shape : page.shapes) {
        if (const std::optional<Caption> caption = captionOf(shape))
            texts.append(
                textJson(shape.id, caption->role == Caption::Role::Title ? "title" : "outside", caption->box,
                         resolvedStyle(shape).fontSize * layOutLabel(shape, Metrics::Standard).text.scale));
        if (!shape.rows.isEmpty())
            addRowTexts(texts, shape);
    }
    for (const Connector& connector : page.connectors) {
        const QList<QRectF>& boxes = layout.connector(connector.id).labels;
        for (qsizetype index = 0; index < boxes.size(); ++index)
            if (!boxes[index].isEmpty())
                texts.append(textJson(connector.id, "label", boxes[index],
                                      resolvedStyle(connector, connector.labels[index]).fontSize));
    }
    return '[' + texts.join(',') + "\n]";
}

struct Move {
    const Shape* shape;
    QPointF corner;
};

Move readMove(const JsonView& json, const QHash<QString, const Shape*>& shapes) {
    const auto id = json.member("shape");
    const auto x = json.member("x");
    const auto y = json.member("y");
    if (!id || !id->string() || !x || !x->number() || !y || !y->number())
        throw FileError(R"(a move needs a "shape" and the numbers "x" and "y")");
    if (!shapes.contains(*id->string()))
        throw FileError(QStringLiteral("the page has no shape %1").arg(quoted(*id->string())));
    return {shapes.value(*id->string()), quantized(QPointF(*x->number(), *y->number()))};
}

QList<Move> readMoves(const QString& path, const Page& page) try {
    ReadContext context;
    const QByteArray text = asUtf8(inputAt(path).bytes, context);
    const auto list = JsonView::parse(text).member("moves");
    if (!list || !list->isArray())
        throw FileError(R"(the file has no list of "moves")");
    const auto shapes = byId(page.shapes);
    QList<Move> moves;
    list->forEachElement([&](const JsonView& json) {
        try {
            moves.append(readMove(json, shapes));
        } catch (const FileError& error) {
            throw FileError(error.cause(), lineAt(text, json.text().data() - text.constData()));
        }
    });
    return moves;
} catch (const FileError& error) {
    throw error.inFile(inputName(path));
}

QByteArray millisecondsOf(const QElapsedTimer& timer) {
    return QByteArray::number(static_cast<double>(timer.nsecsElapsed()) / 1e6, 'f', 4);
}

QByteArray replayMove(routing::Router& router, const Move& move) {
    PageChange change{.shapes = {*move.shape}};
    change.shapes.first().box.moveTopLeft(move.corner);
    QElapsedTimer timer;
    timer.start();
    applyChange(router, change);
    const std::size_t changed = router.update().changed.size();
    const QByteArray milliseconds = millisecondsOf(timer);
    return R"({"ms": )" + milliseconds + R"(, "changed": )" + QByteArray::number(changed) + '}';
}

Outcome printReplay(const QCommandLineParser& arguments) {
    const RoutingInput input = openRoutingInput(arguments);
    const QList<Move> moves = readMoves(arguments.positionalArguments().at(1), input.page);

    QElapsedTimer timer;
    timer.start();
    routing::Router router = routerFor(input.page, input.settings);
    router.update();
    const QByteArray fromNothing = millisecondsOf(timer);

    QByteArrayList steps;
    for (const Move& move : moves)
        steps.append("\n " + replayMove(router, move));
    printResult(R"({"ms": )" + fromNothing + R"(, "steps": [)" + steps.join(',') +
                "\n], \"connectors\": " + routesJson(input.page, router) + "}\n");
    return Outcome::Done;
}

Outcome printRoutes(const QCommandLineParser& arguments) {
    const RoutingInput input = openRoutingInput(arguments);
    const bool withStages = arguments.isSet("stages");
    QByteArray json = R"({"connectors": )";
    if (arguments.isSet("labels")) {
        PageRoutes layout(input.page, input.settings);
        layout.update();
        json += routesJson(input.page, layout.router(), withStages) + R"(, "texts": )" +
                textsJson(input.page, layout);
    } else {
        routing::Router router = routerFor(input.page, input.settings);
        router.update();
        json += routesJson(input.page, router, withStages);
    }
    printResult(json + "}\n");
    return Outcome::Done;
}

} // namespace

Command routeCommand() {
    const QCommandLineOption stages("stages",
                                    "Add each route's raw and straightened points and expanded nodes.");
    const QCommandLineOption labels("labels",
                                    "Add the boxes and font sizes of labels, titles and tables' rows.");
    return {.name = "route",
            .operands = {"FILE"},
            .summary = "Prints the routes of a page's connectors as JSON.",
            .details =
                "Each has an id, a status (ok, tight or blocked) and its points, from outline to outline.",
            .options = routingOptions() << stages << labels,
            .run = printRoutes};
}

Command replayCommand() {
    return {
        .name = "replay",
        .operands = {"FILE", "MOVES"},
        .summary = "Routes a page, moves shapes as a drag would, and prints times and routes.",
        .details =
            R"(MOVES is JSON, {"moves": [{"shape": ID, "x": X, "y": Y}, ...]}; each places a top-left corner.)",
        .options = routingOptions(),
        .run = printReplay};
}

} // namespace elbowroom
