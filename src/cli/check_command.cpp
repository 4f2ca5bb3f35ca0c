#include "cli/command_table.h"
#include "cli/console.h"
#include "cli/input.h"
#include "io/formats/json_text.h"
#include "review/problems.h"

namespace elbowroom {
namespace {

QByteArray problemJson(const Problem& problem, qsizetype page, const QString& path) {
    QByteArrayList ids;
    for (const QString& id : problem.ids)
        ids.append(jsonString(id));
    return R"({"file": )" + jsonString(path) + R"(, "page": )" + QByteArray::number(page + 1) +
           R"(, "rule": )" + jsonString(ruleName(problem.rule)) + R"(, "ids": [)" + ids.join(", ") +
           R"(], "text": )" + jsonString(problem.text) + '}';
}

QByteArray problemLine(const Problem& problem, qsizetype page, const QString& path) {
    QStringList ids;
    for (const QString& id : problem.ids)
        ids.append(quoted(id).mid(1).chopped(1));
    return QStringLiteral("%1: page %2: %3: %4 (%5)\n")
        .arg(inputName(path), QString::number(page + 1), ruleName(problem.rule), problem.text, ids.join(", "))
        .toUtf8();
}

QStringList ignoredRules(const QCommandLineParser& arguments) {
    QStringList rules = arguments.values("ignore").join(u',').split(u',', Qt::SkipEmptyParts);
    for (const QString& rule : std::as_const(rules))
        if (!ruleNames().contains(rule))
            refuseValue(arguments, "ignore", ruleNames().join(", "));
    return rules;
}

Outcome printProblems(const QCommandLineParser& arguments) {
    const QStringList ignored = ignoredRules(arguments);
    const bool json = arguments.isSet("json");
    const QStringList paths = arguments.positionalArguments();
    startHeadlessGui();
    QByteArrayList findings;
    qsizetype unread = 0;
    for (const QString& path : paths) {
        try {
            const Diagram diagram = openInput(arguments, path);
            for (const qsizetype page : chosenPages(arguments, diagram))
                for (const Problem& problem : findProblems(diagram.pages[page], diagram.routing))
                    if (!ignored.contains(ruleName(problem.rule)))
                        findings.append((json ? problemJson : problemLine)(problem, page, path));
        } catch (const FileError& error) {
            if (paths.size() == 1)
                throw;
            printError(error.message());
            ++unread;
        }
    }
    printResult(json ? R"({"findings": )" + jsonLines(findings) + "}\n" : findings.join());
    if (unread > 0)
        throw FileError(QStringLiteral("%1 of %2 files could not be checked").arg(unread).arg(paths.size()));
    return findings.isEmpty() ? Outcome::Done : Outcome::Found;
}

} // namespace

Command checkCommand() {
    return {.name = "check",
            .operands = {"FILE..."},
            .summary = "Finds problems, such as a loose end or a branch without a label.",
            .details =
                "The exit status is 3 if there is one, and 1 if a file cannot be read. The rules are:\n" +
                ruleNames().join(", ") + '.',
            .options = {{"json", "Print the findings as JSON."},
                        {"ignore", "Leave these rules out.", "RULE,..."},
                        pageOption("Only this page, counted from 1. Default: all.")},
            .run = printProblems};
}

} // namespace elbowroom
