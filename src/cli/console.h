#pragma once

#include <QByteArray>
#include <QCommandLineParser>
#include <QStringList>

namespace elbowroom {

/// To standard output. Throws FileError if not all of it arrives.
void printResult(const QByteArray& text);

/// To standard error.
void printError(const QString& message);

/// The same, each after the file's name. With --strict, any warning then throws FileError.
void warn(const QCommandLineParser& arguments, const QString& path, const QStringList& warnings);

/// Makes sure that the editor has a display and the plugin for it, since Qt would abort without.
/// Throws an error that says what is missing.
void chooseDisplay(const QCommandLineParser& arguments);

inline QString shellQuoted(QString text) {
    return u'\'' + text.replace(u'\'', R"('\'')") + u'\'';
}

} // namespace elbowroom
