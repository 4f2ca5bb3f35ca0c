#pragma once

// What the commands share in reading their diagram and options.

#include "cli/command.h"
#include "io/formats/load.h"
#include "io/open.h"
#include "model/names.h"

#include <QCommandLineParser>

namespace elbowroom {

/// Lets text be measured and drawn with no display, until the program ends.
void startHeadlessGui();

/// The file, or standard input for "-".
Input inputAt(const QString& path);

/// What messages call an input: its path, or "standard input" for "-".
QString inputName(const QString& path);

/// Reads a file of any format and prints its warnings. Shapes without a place stay so.
Loaded loadInput(const QCommandLineParser& arguments, const QString& path,
                 Loaded (*read)(const QByteArray&, const Task&) = readDiagram);

/// The same, with every shape placed.
Diagram openInput(const QCommandLineParser& arguments, const QString& path);

/// Throws the UsageError for an option whose value is not among those that `allowed` describes.
[[noreturn]] void refuseValue(const QCommandLineParser& arguments, const QString& option,
                              const QString& allowed);

/// The words of an enumeration as an option's value name: "sparse|grid".
template <class Enum>
QString choicesOf() {
    QStringList words;
    for (const std::string_view name : namesOf<Enum>)
        words.append(QString::fromUtf8(QByteArrayView(name)));
    return words.join(u'|');
}

/// The enumerator that an option names, if it is set.
template <class Enum>
std::optional<Enum> chosen(const QCommandLineParser& arguments, const QString& option) {
    const auto value = named<Enum>(arguments.value(option).toLower().toStdString());
    if (arguments.isSet(option) && !value)
        refuseValue(arguments, option, choicesOf<Enum>().replace(u'|', " or "));
    return value;
}

QCommandLineOption pageOption(const QString& description);
/// The index that --page gives, if it is set.
std::optional<qsizetype> chosenPage(const QCommandLineParser& arguments, const Diagram& diagram);
/// The index that --page gives, or else every index.
QList<qsizetype> chosenPages(const QCommandLineParser& arguments, const Diagram& diagram);

} // namespace elbowroom
