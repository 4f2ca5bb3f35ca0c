#pragma once

#include <QTemporaryDir>

namespace elbowroom {

/// While it lasts, settings and recovery files go to a temporary folder instead of the user's own.
class PrivateHome : public QTemporaryDir {
public:
    PrivateHome() {
        qputenv("XDG_DATA_HOME", filePath("data").toLocal8Bit());
        qputenv("XDG_CONFIG_HOME", filePath("config").toLocal8Bit());
    }
};

} // namespace elbowroom
