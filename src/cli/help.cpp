#include "cli/help.h"

#include <algorithm>

namespace elbowroom {
namespace {

using HelpRows = QList<std::pair<QString, QString>>;

/// Breaks between words, for text that starts at column `indent`.
QString wrapped(const QString& text, qsizetype indent = 0) {
    constexpr qsizetype columns = 100;
    QStringList lines{QString()};
    for (const QString& word : text.simplified().split(u' ')) {
        if (!lines.last().isEmpty() && indent + lines.last().size() + 1 + word.size() > columns)
            lines.append(word);
        else
            lines.last() += lines.last().isEmpty() ? word : u' ' + word;
    }
    return lines.join(u'\n' + QString(indent, u' '));
}

QString helpTable(const HelpRows& rows) {
    constexpr qsizetype widest = 28; // A longer term gets a line to itself.
    qsizetype width = 0;
    for (const auto& row : rows)
        width = std::max(width, row.first.size() > widest ? 0 : row.first.size());
    QString table;
    for (const auto& [term, meaning] : rows)
        table += "  " +
                 (term.size() > width ? term + "\n  " + QString(width, u' ') : term.leftJustified(width)) +
                 "  " + wrapped(meaning, width + 4) + u'\n';
    return table;
}

QString optionsHelp(const QList<QCommandLineOption>& options) {
    HelpRows rows;
    for (const QCommandLineOption& option : options + universalOptions())
        rows.append({optionSynopsis(option), option.description()});
    return "Options:\n" + helpTable(rows);
}

/// The fewest letters to add, drop, replace or swap with their neighbour.
qsizetype typingDistance(const QString& typed, const QString& meant) {
    QList<QList<qsizetype>> cost(typed.size() + 1, QList<qsizetype>(meant.size() + 1));
    for (qsizetype i = 0; i <= typed.size(); ++i) {
        for (qsizetype j = 0; j <= meant.size(); ++j) {
            cost[i][j] = i == 0 || j == 0
                             ? i + j
                             : std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                                         cost[i - 1][j - 1] + (typed[i - 1] == meant[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && typed[i - 1] == meant[j - 2] && typed[i - 2] == meant[j - 1])
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost.last().last();
}

} // namespace

QList<QCommandLineOption> universalOptions() {
    return {{{"h", "help"}, "Show this help."}, {"version", "Show the version."}};
}

QString optionSynopsis(const QCommandLineOption& option) {
    return "--" + (option.names().constLast() + u' ' + option.valueName()).trimmed();
}

QString synopsis(const Command& command) {
    return (QStringList{command.name} + command.operands).join(u' ');
}

QString commandHelp(const Command& command) {
    return QStringLiteral("Usage: elbowroom %1 [OPTION...]\n\n%2\n%3\n\n%4")
        .arg(synopsis(command), command.summary, wrapped(command.details), optionsHelp(optionsOf(command)));
}

QString programHelp(const QList<Command>& commands) {
    HelpRows rows;
    for (const Command& command : commands)
        rows.append({synopsis(command), command.summary});
    return QStringLiteral(
               "Usage: elbowroom [FILE...]\n"
               "       elbowroom COMMAND ...\n\n"
               "A flowchart editor whose connectors find their own way. With no command it opens the\n"
               "editor on each FILE: .elbow, draw.io, Visio, Mermaid, Graphviz, CSV, or a picture\n"
               "with a diagram embedded.\n\n"
               "Commands, which need no display and each take --help:\n%1\n%2\n"
               "A file named - is standard input or output.\n"
               "Exit status: 0 done, 1 a file could not be read or written, 2 wrong usage,\n"
               "3 a change, a conflict or a problem was found.\n")
        .arg(helpTable(rows), optionsHelp({}));
}

std::optional<QString> commandLike(const QString& word, const QList<Command>& commands) {
    const auto distance = [&](const Command& command) {
        return typingDistance(word.toLower(), command.name);
    };
    const Command& nearest = *std::ranges::min_element(commands, {}, distance);
    return distance(nearest) <= nearest.name.size() / 3 ? std::optional(nearest.name) : std::nullopt;
}

} // namespace elbowroom
