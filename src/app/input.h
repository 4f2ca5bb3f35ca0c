#pragma once

// What the commands share in reading their diagram and options.

#include "model/diagram.h"

#include <QCommandLineParser>

namespace elbowroom {

/// Lets text be measured and drawn with no display, until the program ends.
void startHeadlessGui();

/// Reads and, if need be, lays out a file of any format, and prints its warnings.
Diagram openInput(const QString& path);

QCommandLineOption pageOption(const QString& description);
/// The index that --page gives, if it is set.
std::optional<qsizetype> chosenPage(const QCommandLineParser& arguments, const Diagram& diagram);

struct RoutingInput {
    Page page;
    routing::Settings settings;
};

/// --page and --search.
QList<QCommandLineOption> routingOptions();
/// The page of the first operand's file, and its settings, as routingOptions() choose them.
RoutingInput openRoutingInput(const QCommandLineParser& arguments);

} // namespace elbowroom
