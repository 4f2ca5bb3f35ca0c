#include "cli/command_table.h"
#include "cli/console.h"
#include "cli/help.h"
#include "io/formats/file_error.h"

namespace elbowroom {
namespace {

/// The words that a value's name lists, with spaces between them; empty if it lists none.
QString wordsIn(QString valueName) {
    return valueName.contains(u'|') ? valueName.replace(u'|', u' ') : QString();
}

QString bashCases(const Command& command) {
    QString cases;
    QStringList flags;
    for (const QCommandLineOption& option : optionsOf(command) + universalOptions()) {
        flags.append("--" + option.names().constLast());
        if (!option.valueName().isEmpty() && option.valueName() != u"FILE")
            cases += QStringLiteral("    '%1 %2 '*) words='%3' ;;\n")
                         .arg(command.name, flags.last(), wordsIn(option.valueName()));
    }
    cases += QStringLiteral("    '%1 '*' -'*) words='%2' ;;\n").arg(command.name, flags.join(u' '));
    if (const QString words = wordsIn(command.operands.value(0)); !words.isEmpty())
        cases += QStringLiteral("    '%1 '*) words='%2' ;;\n").arg(command.name, words);
    return cases;
}

QString bashCompletion(const QList<Command>& commands) {
    QString cases;
    QStringList names;
    for (const Command& command : commands) {
        cases += bashCases(command);
        names.append(command.name);
    }
    return QStringLiteral(R"sh(_elbowroom() {
  local word=$2 words= files=
  if ((COMP_CWORD == 1)); then
    words='%1 --help --version' files=yes
  else
    case "${COMP_WORDS[1]} $3 $word" in
%2    *) files=yes ;;
    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word"; [[ $files ]] && compgen -f -- "$word")
}
complete -o filenames -F _elbowroom elbowroom
)sh")
        .arg(names.join(u' '), cases);
}

QString zshValue(const QString& valueName) {
    const QString words = wordsIn(valueName);
    return words.isEmpty() ? valueName + (valueName == u"FILE" ? ":_files" : ":") : "value:(" + words + u')';
}

QString zshCompletion(const QList<Command>& commands) {
    QString cases;
    QStringList names;
    for (const Command& command : commands) {
        names.append(shellQuoted(command.name + u':' + command.summary));
        QStringList specs;
        for (const QCommandLineOption& option : optionsOf(command) + universalOptions())
            specs.append(
                shellQuoted("--" + option.names().constLast() + u'[' + option.description() + u']' +
                            (option.valueName().isEmpty() ? "" : u':' + zshValue(option.valueName()))));
        specs.append(shellQuoted("*:" + zshValue(command.readsFiles ? "FILE" : command.operands.value(0))));
        cases +=
            QStringLiteral("  %1) _arguments \\\n    %2 ;;\n").arg(command.name, specs.join(" \\\n    "));
    }
    return QStringLiteral(R"sh(#compdef elbowroom
if ((CURRENT == 2)); then
  local -a subcommands=(
    %1)
  _describe command subcommands
  _files
  return
fi
shift words
((CURRENT--))
case $words[1] in
%2  *) _files ;;
esac
)sh")
        .arg(names.join("\n    "), cases);
}

QString fishCompletion(const QList<Command>& commands) {
    QString script;
    for (const Command& command : commands) {
        script += QStringLiteral("complete -c elbowroom -n __fish_use_subcommand -a %1 -d %2\n")
                      .arg(command.name, shellQuoted(command.summary));
        const QString start =
            QStringLiteral("complete -c elbowroom -n '__fish_seen_subcommand_from %1'").arg(command.name);
        if (!command.readsFiles)
            script += start + " -f -a " + shellQuoted(wordsIn(command.operands.value(0))) + u'\n';
        for (const QCommandLineOption& option : optionsOf(command) + universalOptions()) {
            script +=
                start + " -l " + option.names().constLast() + " -d " + shellQuoted(option.description());
            if (!option.valueName().isEmpty())
                script += option.valueName() == u"FILE"
                              ? " -r"
                              : " -x -a " + shellQuoted(wordsIn(option.valueName()));
            script += u'\n';
        }
    }
    return script;
}

Outcome printCompletion(const QCommandLineParser& arguments) {
    const QString shell = arguments.positionalArguments().constFirst();
    const auto write = shell == u"bash"   ? bashCompletion
                       : shell == u"zsh"  ? zshCompletion
                       : shell == u"fish" ? fishCompletion
                                          : nullptr;
    if (!write)
        throw UsageError(
            QStringLiteral("There is completion for bash, zsh and fish, not for %1.").arg(quoted(shell)));
    printResult(write(commandTable()).toUtf8());
    return Outcome::Done;
}

} // namespace

Command completionCommand() {
    return {.name = "completion",
            .operands = {"bash|zsh|fish"},
            .summary = "Prints a script that lets the shell complete commands and options.",
            .details = "An installed Elbowroom has these already.",
            .readsFiles = false,
            .run = printCompletion};
}

} // namespace elbowroom
