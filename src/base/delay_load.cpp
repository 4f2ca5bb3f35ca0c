#include "base/delay_load.h"

#include <QLibrary>

namespace elbowroom {

QFunctionPointer loadFunction(const char* library, const char* name) {
    QLibrary loaded(QString::fromUtf8(library)); // It stays loaded after this object has gone.
    const QFunctionPointer function = loaded.resolve(name);
    if (!function)
        throw LibraryError(loaded.errorString().toStdString());
    return function;
}

} // namespace elbowroom
