#pragma once

#include "model/diagram.h"

#include <QObject>

namespace elbowroom {

/// The selections that the user has kept for the palette. They are the pages of one ordinary diagram,
/// which can be opened, edited and handed to others.
class OwnStencils : public QObject {
    Q_OBJECT
public:
    /// Shared by all windows.
    static OwnStencils& instance();
    static QString path();

    // Each of these reads the file anew, and throws FileError.

    [[nodiscard]] static QList<Page> all();
    /// Replaces one of the same name.
    void add(const QString& name, Page fragment);
    void remove(const QString& name);

signals:
    void changed();

private:
    void store(const QList<Page>& pages);
};

} // namespace elbowroom
