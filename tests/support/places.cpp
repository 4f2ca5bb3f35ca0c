#include "support/places.h"

namespace elbowroom::places {

QString source(const QString& name) {
    return ELBOWROOM_SOURCE_DIR "/" + name;
}

QString program() {
    return ELBOWROOM_BINARY_DIR "/elbowroom";
}

} // namespace elbowroom::places
