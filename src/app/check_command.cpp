#include "app/command_table.h"
#include "app/console.h"
#include "app/input.h"
#include "formats/json_text.h"
#include "review/slips.h"

namespace elbowroom {
namespace {

QByteArray slipJson(const Slip& slip, qsizetype page) {
    QByteArrayList ids;
    for (const QString& id : slip.ids)
        ids.append(jsonString(id));
    return R"({"page": )" + QByteArray::number(page + 1) + R"(, "rule": )" + jsonString(ruleName(slip.rule)) +
           R"(, "ids": [)" + ids.join(", ") + R"(], "text": )" + jsonString(slip.text) + '}';
}

QByteArray slipLine(const Slip& slip, qsizetype page, const QString& path) {
    QStringList ids;
    for (const QString& id : slip.ids)
        ids.append(cited(id).mid(1).chopped(1));
    return QStringLiteral("%1: page %2: %3: %4 (%5)\n")
        .arg(inputName(path), QString::number(page + 1), ruleName(slip.rule), slip.text, ids.join(", "))
        .toUtf8();
}

QStringList ignoredRules(const QCommandLineParser& arguments) {
    QStringList rules = arguments.values("ignore").join(u',').split(u',', Qt::SkipEmptyParts);
    for (const QString& rule : std::as_const(rules))
        if (!ruleNames().contains(rule))
            refuseValue(arguments, "ignore", ruleNames().join(", "));
    return rules;
}

Outcome printSlips(const QCommandLineParser& arguments) {
    const QStringList ignored = ignoredRules(arguments);
    const QString path = arguments.positionalArguments().constFirst();
    const Diagram diagram = openInput(arguments, path);
    const bool json = arguments.isSet("json");
    startHeadlessGui();
    QByteArrayList findings;
    for (const qsizetype page : chosenPages(arguments, diagram))
        for (const Slip& slip : findSlips(diagram.pages[page], diagram.routing))
            if (!ignored.contains(ruleName(slip.rule)))
                findings.append(json ? slipJson(slip, page) : slipLine(slip, page, path));
    printResult(json ? R"({"findings": )" + jsonLines(findings) + "}\n" : findings.join());
    return findings.isEmpty() ? Outcome::Done : Outcome::Found;
}

} // namespace

Command checkCommand() {
    return {.name = "check",
            .operands = {"FILE"},
            .summary = "Finds slips, such as a loose end or a branch without a label.",
            .details =
                "The exit status is 3 if there is one. The rules are:\n" + ruleNames().join(", ") + '.',
            .options = {{"json", "Print the findings as JSON."},
                        {"ignore", "Leave these rules out.", "RULE,..."},
                        pageOption("Only this page, counted from 1. Default: all.")},
            .run = printSlips};
}

} // namespace elbowroom
