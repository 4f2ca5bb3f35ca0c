#include "ui/own_stencils.h"

#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/file_io.h"
#include "io/formats/load.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace elbowroom {
namespace {

QList<Page> ownStencilsBut(const QString& name) {
    QList<Page> pages = OwnStencils::all();
    pages.removeIf([&](const Page& page) { return page.name == name; });
    return pages;
}

} // namespace

OwnStencils& OwnStencils::instance() {
    static OwnStencils stencils;
    return stencils;
}

QString OwnStencils::path() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/my-shapes.elbow";
}

QList<Page> OwnStencils::all() try {
    QList<Page> pages =
        QFileInfo::exists(path()) ? readDiagram(readFile(path())).diagram.pages : QList<Page>();
    pages.removeIf([](const Page& page) { return page.shapes.isEmpty() && page.connectors.isEmpty(); });
    return pages;
} catch (const FileError& error) {
    throw error.inFile(path());
}

void OwnStencils::add(const QString& name, Page fragment) {
    fragment.name = name;
    store(ownStencilsBut(name) << fragment);
}

void OwnStencils::remove(const QString& name) {
    store(ownStencilsBut(name));
}

void OwnStencils::store(const QList<Page>& pages) {
    QDir().mkpath(QFileInfo(path()).path());
    writeFile(path(), writeElbow({.pages = pages}));
    emit changed();
}

} // namespace elbowroom
