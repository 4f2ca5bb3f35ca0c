#pragma once

// What the commands share in writing a diagram.

#include "io/export.h"

#include <QCommandLineParser>

namespace elbowroom {

/// --to, which every command with an OUT takes.
QCommandLineOption toOption();
/// The format that it names, if it is set.
std::optional<Format> formatOption(const QCommandLineParser& arguments);

struct PendingFile {
    QString path;
    QByteArray bytes;
};

/// Where a diagram goes, and in which format. Made before the work, so that wrong usage shows at once.
class Output {
public:
    /// For OUT, the last operand, which may be "-". The format is the one that --to names, or else the path's
    /// extension, or else `usual`.
    Output(const QCommandLineParser& arguments, const QString& path, std::optional<Format> usual = {});
    /// For a further file, which an option names. It may not be one of the operands.
    static Output beside(const QCommandLineParser& arguments, const QString& option);

    /// What messages call it.
    [[nodiscard]] QString name() const;

    /// Prints the warnings. Throws FileError where an input would be replaced by less than it held.
    [[nodiscard]] PendingFile prepare(const Diagram& diagram, ExportOptions options) const;
    /// The same, and then writes wholly or not at all, keeping the previous version.
    void write(const Diagram& diagram, const ExportOptions& options = {}) const;

private:
    Output(const QCommandLineParser& arguments, Format format, QString path);

    const QCommandLineParser& arguments_;
    Format format_;
    QString path_;
};

} // namespace elbowroom
