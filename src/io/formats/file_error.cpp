#include "io/formats/file_error.h"

#include "model/wording.h"

namespace elbowroom {
namespace {

std::string composeMessage(const QString& cause, qint64 line, const QString& path) {
    const QString located = line > 0 ? FileText::tr("line %1: %2").arg(QString::number(line), cause) : cause;
    return (path.isEmpty() ? located : wording::explained(path, located)).toStdString();
}

} // namespace

FileError::FileError(const QString& cause, qint64 line, const QString& path)
    : std::runtime_error(composeMessage(cause, line, path)), cause_(cause), line_(line) {}

QString quoted(QStringView text) {
    constexpr qsizetype longest = 60;
    QString shown = text.left(longest).toString();
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control)
            character = u' ';
    }
    return FileText::tr("\"%1\"").arg(text.size() > longest ? shown + u'…' : shown);
}

} // namespace elbowroom
