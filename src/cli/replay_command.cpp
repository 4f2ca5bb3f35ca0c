#include "cli/command_table.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/route_json.h"
#include "io/formats/file_io.h"
#include "io/formats/json_view.h"
#include "io/formats/read_context.h"
#include "io/formats/text_encoding.h"
#include "model/quantize.h"
#include "scene/page_router.h"

#include <QElapsedTimer>
#include <QHash>

namespace elbowroom {
namespace {

struct Move {
    const Shape* shape;
    QPointF corner;
};

Move readMove(JsonView json, const QHash<QString, const Shape*>& shapes) {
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
    QHash<QString, const Shape*> shapes;
    for (const Shape& shape : page.shapes)
        shapes.insert(shape.id, &shape);
    QList<Move> moves;
    list->forEachElement([&](JsonView json) {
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

} // namespace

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
