#pragma once

// What the commands share in writing a diagram.

#include "exchange/export.h"

#include <QCommandLineParser>

namespace elbowroom {

/// --to, which every command with an OUT takes.
QCommandLineOption toOption();

/// Where a diagram goes, and in which format. Made before the work, so that wrong usage shows at once.
class Output {
public:
    /// `path` may be "-". The format is the one that --to names, or else the path's extension.
    Output(const QCommandLineParser& arguments, const QString& path);

    /// Writes wholly or not at all, and prints the warnings.
    void write(const Diagram& diagram, const ExportOptions& options = {}) const;

private:
    const QCommandLineParser& arguments_;
    QString path_;
    Format format_;
};

} // namespace elbowroom
