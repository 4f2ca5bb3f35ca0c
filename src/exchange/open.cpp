#include "exchange/open.h"

namespace elbowroom {

Loaded openDiagram(const QString& path, const routing::Progress& progress) {
    Loaded loaded = loadDiagram(path, progress);
    placeUnplaced(loaded, progress);
    return loaded;
}

Loaded openContent(const QByteArray& bytes, const routing::Progress& progress) {
    Loaded loaded = readDiagram(bytes, progress);
    placeUnplaced(loaded, progress);
    return loaded;
}

void placeUnplaced(Loaded& loaded, const routing::Progress&) {
    loaded.unplaced.clear();
}

} // namespace elbowroom
