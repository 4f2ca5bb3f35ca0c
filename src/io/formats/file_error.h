#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace elbowroom {

/// The translation context of all that reading and writing tell the user.
struct FileText {
    Q_DECLARE_TR_FUNCTIONS(FileText)
};

/// Why a file could not be read or written, in plain text for the user.
class FileError : public std::runtime_error {
public:
    /// Lines count from 1, and 0 means that the cause has none.
    explicit FileError(const QString& cause, qint64 line = 0, const QString& path = {});

    [[nodiscard]] const QString& cause() const { return cause_; }
    [[nodiscard]] qint64 line() const { return line_; }
    /// "PATH: line N: CAUSE", without the parts that are not known.
    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
    [[nodiscard]] FileError inFile(const QString& path) const { return FileError(cause_, line_, path); }

private:
    QString cause_;
    qint64 line_;
};

/// A piece of the user's text for a message: in quotes, on one line and of bounded length.
QString quoted(QStringView text);

} // namespace elbowroom
