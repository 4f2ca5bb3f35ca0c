#include "cli/command_table.h"
#include "cli/console.h"
#include "cli/help.h"

namespace elbowroom {
namespace {

constexpr auto manualStart = R"(.TH ELBOWROOM 1 "" "Elbowroom )" ELBOWROOM_VERSION R"(" "User Commands"
.SH NAME
elbowroom \- flowchart editor whose connectors find their own way
.SH SYNOPSIS
.B elbowroom
.RI [ FILE ...]
.br
.B elbowroom
.IR "COMMAND OPERAND" ...
.RI [ OPTION ...]
.SH DESCRIPTION
With no command,
.B elbowroom
opens the editor on each
.IR FILE .
The commands need no display, and each takes
.B \-\-help
and
.BR \-\-version .
.PP
Any input may be an .elbow file, a draw.io or Visio diagram, a Graphviz graph, a spreadsheet,
a Mermaid diagram, Markdown that holds one, or an SVG or PNG with a diagram embedded; the format is found from the content.
A file named \- is standard input or output.
Pages count from 1.
.SH COMMANDS
)";

constexpr auto manualEnd = R"(.SH EXIT STATUS
.TP
.B 0
Done, perhaps with warnings on standard error.
.TP
.B 1
A file could not be read or written, or \-\-strict met a warning.
.TP
.B 2
Wrong usage.
.TP
.B 3
A change, a conflict or a problem was found.
.SH ENVIRONMENT
.TP
.B SOURCE_DATE_EPOCH
The time that a PDF gives as its creation, in seconds since 1970.
.SH FILES
.TP
.I /usr/share/elbowroom/samples
Sample diagrams.
.TP
.I /usr/share/doc/elbowroom
The manual.
.SH EXAMPLES
Draw every chart of a project's documentation:
.PP
.EX
elbowroom convert docs/*.md site/charts/ \-\-to svg \-\-strict
.EE
.PP
Let git compare and merge diagrams:
.PP
.EX
elbowroom git\-setup
.EE
.SH SEE ALSO
.BR gitattributes (5)
)";

/// Lines that roff takes as text, whatever they start with.
QString roffLines(QString text) {
    return "\\&" + text.replace(u'\\', "\\e").replace(u'-', "\\-").replace(u'\n', "\n\\&") + u'\n';
}

Outcome printManual(const QCommandLineParser& /*arguments*/) {
    QString page = manualStart;
    for (const Command& command : commandTable()) {
        page +=
            ".SS\n" + roffLines(synopsis(command)) + roffLines(command.summary) + roffLines(command.details);
        for (const QCommandLineOption& option : optionsOf(command))
            page += ".TP\n.B " + roffLines(optionSynopsis(option)) + roffLines(option.description());
    }
    printResult((page + manualEnd).toUtf8());
    return Outcome::Done;
}

} // namespace

Command manualCommand() {
    return {.name = "manual",
            .summary = "Prints the manual page.",
            .details = "To read it: elbowroom manual | man -l -",
            .readsFiles = false,
            .run = printManual};
}

} // namespace elbowroom
